"""From a spreadsheet's export to a comparison, an explanation and a saved model.

Run it from any folder: python examples/flats.py. It writes flats.nsvm there.
"""

from pathlib import Path

from sklearn.linear_model import RidgeCV
from sklearn.model_selection import KFold, cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from nsvm_cli import AutoNSVMRegressor, ColumnEncoder, explain, load_dataset, load_model, save_model

# The file has a title, semicolons, decimal commas, dates, text and gaps. Its figures are invented.
flats = load_dataset(Path(__file__).parents[1] / "docs" / "flats.csv", drop="id")
X, X_test, y, y_test = train_test_split(flats.X, flats.y["rent"], random_state=0)

# `auto` takes the table as it is. ColumnEncoder makes a matrix of it for any other model.
models = {
    "auto": AutoNSVMRegressor(random_state=0),
    "ridge": make_pipeline(ColumnEncoder(), StandardScaler(), RidgeCV()),
}
folds = KFold(5, shuffle=True, random_state=0)
for name, candidate in models.items():
    errors = -cross_val_score(candidate, X, y, cv=folds, scoring="neg_root_mean_squared_error")
    print(f"{name}: RMSE {errors.mean():.0f}, from {errors.min():.0f} to {errors.max():.0f}")

# Explain it on rows that it has not seen.
model = models["auto"].fit(X, y)
print(f"\nR2 on the test rows: {model.score(X_test, y_test):.2f}")
print(explain(model, X_test, y_test))

# `nsvm predict` and `nsvm explain` take this file too.
save_model(model, "flats.nsvm")
request = X_test.head(1).to_dict("records")
(lower,), (upper,) = load_model("flats.nsvm").predict_interval(request, level=0.9)
print(f"\n{request[0]}\nrents for {lower:.0f} to {upper:.0f}, nine times in ten")

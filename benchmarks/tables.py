"""What surrounds a fit, each on an input and on ten times as much: encoding a table, finding
copies, intervals, probabilities and explanations.

python benchmarks/tables.py    (on an idle machine)
"""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.inspection import permutation_importance
from sklearn.preprocessing import OneHotEncoder
from timing import heading, quickest, row

from nsvm_cli import AutoNSVMClassifier, AutoNSVMRegressor, ColumnEncoder, explain, save_model
from nsvm_cli.models.tables.copies import copy_groups
from nsvm_cli.models.tables.counters import row_counters
from nsvm_cli.models.tables.wild_targets import wild_rows

NSVM = str(Path(sys.executable).with_name("nsvm"))
TRAINING_ROWS = 1000


def made_table(rows, numbers=10, categories=4):
    random = np.random.default_rng(rows)
    X = pd.DataFrame(random.normal(size=(rows, numbers)).round(4)).add_prefix("x")
    y = 2 * X["x0"] + np.sin(2 * X["x1"]) + random.normal(0, 0.5, rows)
    for place in range(categories):
        X[f"c{place}"] = random.choice(list("abcdefgh"), rows)
    X["x2"] = X["x2"].mask(random.random(rows) < 0.1)
    return X, y.rename("y")


def fitted(X, y):
    return AutoNSVMRegressor(random_state=0).fit(X, y)


def their_encoder():
    numbers = SimpleImputer(strategy="median", add_indicator=True)
    categories = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    return make_column_transformer(
        (numbers, make_column_selector(dtype_include="number")), remainder=categories
    )


def encoding(rows):
    X, _ = made_table(rows)
    return [partial(encoder.fit_transform, X) for encoder in (ColumnEncoder(), their_encoder())]


def checking(X, y):
    columns = ColumnEncoder(most_categories=None).fit(X)
    inputs, target = columns.inputs(X), y.to_numpy()

    def check():
        copy_groups(inputs, target)
        row_counters(columns, inputs, target)
        wild_rows(inputs, target)

    return check, partial(fitted, X, y)


def with_near_copies(rows):
    X, y = made_table(rows)
    again = np.arange(rows) % (rows * 3 // 4)
    X, y = X.take(again), y.take(again)
    return X.assign(x0=X["x0"] + np.random.default_rng(0).normal(0, 1e-3, rows)), y


def predicting(model, method, rows):
    X, _ = made_table(rows)
    return partial(getattr(model, method), X), partial(model.predict, X)


def explaining(rows, numbers=10):
    model, (X, y) = fitted(*made_table(300, numbers)), made_table(rows, numbers)
    return partial(explain, model, X, y), partial(permutation_importance, model, X, y)


def commands(ours, plain, rows):
    X, _ = made_table(rows)
    X.to_csv("new.csv", index=False)
    lines = ([NSVM, *line.split(), "new.csv"] for line in (ours, plain))
    return [partial(subprocess.run, line, check=True, capture_output=True) for line in lines]


def cases():
    """A name, the smaller size, what is timed beside it, and the two actions for a size."""
    X, y = made_table(TRAINING_ROWS)
    regressor, classifier = fitted(X, y), AutoNSVMClassifier(random_state=0).fit(X, y > 0)
    save_model(regressor, "r.nsvm")
    save_model(classifier, "c.nsvm")
    fit, theirs = "the whole fit of `auto`", "scikit-learn's `permutation_importance`"
    yield "`ColumnEncoder`, rows", 10_000, "scikit-learn's imputer and one-hot encoder", encoding
    for kind, make in [("rows", made_table), ("rows with near copies", with_near_copies)]:
        yield f"Checking a table, {kind}", 1000, fit, lambda n, make=make: checking(*make(n))
    yield "Checking a table, columns", 1000, fit, lambda n: checking(*made_table(100, n))
    for model, method in [(regressor, "predict_interval"), (classifier, "predict_proba")]:
        yield f"`{method}`, rows", 10_000, "`predict`", partial(predicting, model, method)
    yield "`explain`, rows", 2000, theirs, explaining
    yield "`explain`, columns", 20, theirs, partial(explaining, 1000)
    for ours, plain in [
        ("predict --interval 0.9 r.nsvm", "predict r.nsvm"),
        ("predict --probabilities c.nsvm", "predict c.nsvm"),
        ("explain r.nsvm", "predict r.nsvm"),
    ]:
        yield f"`nsvm {ours[:-7]}`, rows", 20_000, "`nsvm predict`", partial(commands, ours, plain)


def main():
    columns = "Size", "Seconds", "At ten times the size", "Beside", "Time / that", "At ten times"
    heading("Around a fit", "Work", *columns)
    for name, size, beside, actions in cases():
        (small, theirs), (large, more) = (quickest(*actions(n), most=3) for n in (size, 10 * size))
        row(name, f"{size:,}", small, large, beside, small / theirs, large / more)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        main()

"""What a user would run instead of the NSVM. Each takes X and y and returns a fitted model.

The kernel methods are given standardised data by the caller.
"""

from sklearn.model_selection import GridSearchCV, KFold, StratifiedKFold
from sklearn.svm import SVC, SVR

C_GRID = [0.25, 1.0, 3.0, 10.0, 30.0, 100.0]
GAMMA_GRID = [0.02, 0.08, 0.25, 0.7, 2.0, 6.0]  # times 1 / inputs
EPSILON_GRID = [0.02, 0.15]


def best_libsvm_settings(X, y, classify=False, jobs=-1):
    grid = {"C": C_GRID, "gamma": [gamma / X.shape[1] for gamma in GAMMA_GRID]}
    if classify:
        machine, folds, scoring = SVC(), StratifiedKFold, "accuracy"
    else:
        machine, folds, scoring, grid["epsilon"] = (
            SVR(),
            KFold,
            "neg_mean_squared_error",
            EPSILON_GRID,
        )
    splits = folds(5, shuffle=True, random_state=0)
    search = GridSearchCV(machine, grid, scoring=scoring, n_jobs=jobs, refit=False, cv=splits)
    return search.fit(X, y).best_params_


def grid_libsvm(X, y, classify=False, jobs=1):
    settings = best_libsvm_settings(X, y, classify, jobs)
    return (SVC if classify else SVR)(**settings).fit(X, y)


def for_catboost(table):
    """Dates as numbers, and a missing category as one more."""
    dates = {name: table[name].astype("int64") for name in table.select_dtypes("datetime")}
    others = table.select_dtypes(exclude=["number", "bool", "datetime"])
    return table.assign(**dates, **{name: others[name].astype(object).map(str) for name in others})


def catboost(X, y, classify=False, threads=1):
    """Its defaults, with native categories."""
    from catboost import CatBoostClassifier, CatBoostRegressor

    numbers = X.select_dtypes(["number", "bool"]) if hasattr(X, "columns") else ()
    categories = [name for name in getattr(X, "columns", ()) if name not in numbers]
    settings = {"verbose": False, "allow_writing_files": False, "thread_count": threads}
    return (CatBoostClassifier if classify else CatBoostRegressor)(**settings).fit(X, y, categories)

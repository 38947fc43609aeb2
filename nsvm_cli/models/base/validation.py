"""Input is checked once, here, and leaves in the one layout that the engine is compiled for."""

from datetime import date
from typing import Any, TypeGuard

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.validation import check_array, check_is_fitted, validate_data

from nsvm_cli.engine.columns import Doubles
from nsvm_cli.errors import InputError

_LAYOUT: dict[str, Any] = {"dtype": np.float64, "order": "C", "force_writeable": True}


def _is_ready(array: object, dimensions: int) -> TypeGuard[Doubles]:
    """Whether scikit-learn's checks, which take longer than a small fit, would pass it."""
    return (
        type(array) is np.ndarray
        and array.dtype == np.float64
        and array.ndim == dimensions
        and array.size > 0
        and bool(np.isfinite(array).all())
    )


def _laid_out(array: np.ndarray) -> np.ndarray:
    return array if array.flags.carray else array.copy()


def _unnamed(estimator: BaseEstimator, X: Doubles) -> Doubles:
    """Record ready training rows as scikit-learn would."""
    estimator.n_features_in_ = X.shape[1]
    vars(estimator).pop("feature_names_in_", None)
    return _laid_out(X)


def _validated(estimator: BaseEstimator, X: ArrayLike, **options: object) -> Any:
    """scikit-learn's checks, with an error that names the column where one holds no numbers."""
    try:
        return validate_data(estimator, X, **options, **_LAYOUT)
    except (ValueError, TypeError) as error:
        if not (fault := _column_fault(X)):
            raise
        raise InputError(
            f"{type(estimator).__name__} takes only numbers, but {fault}. Put a ColumnEncoder "
            "before it, as in make_pipeline(ColumnEncoder(), model), or use AutoNSVMRegressor or "
            "AutoNSVMClassifier, which take a table as it is"
        ) from error


def _column_fault(X: ArrayLike) -> str | None:
    import pandas as pd

    cells = np.asarray(X, object)
    if cells.ndim != 2:
        return None
    names = getattr(X, "column_names", getattr(X, "columns", range(cells.shape[1])))
    for name, column in zip(names, cells.T, strict=True):
        if pd.isna(column).any():
            return f"column {name!r} has a missing value (NaN)"
        for cell in column[pd.isna(pd.to_numeric(column, errors="coerce"))]:
            if isinstance(cell, str | date):
                kind = "text" if isinstance(cell, str) else "dates"
                return f"column {name!r} holds {kind}, such as {str(cell)[:40]!r}"
    return None


def training_rows(
    estimator: BaseEstimator, X: Any, y: Any, sample_weight: ArrayLike | None
) -> tuple[Doubles, Any, Doubles]:
    """X, y and the rows' weights. Records the inputs' number and names on the estimator."""
    labels = isinstance(estimator, ClassifierMixin)
    plain_labels = labels and type(y) is np.ndarray and y.ndim == 1 and y.dtype.kind in "iubU"
    if _is_ready(X, 2) and (plain_labels or _is_ready(y, 1)) and len(X) == len(y):
        X, y = _unnamed(estimator, X), _laid_out(y)
    else:
        X, y = _validated(estimator, X, y=y, multi_output=not labels)
        if not labels:
            y = check_array(y, ensure_2d=False, input_name="y", **_LAYOUT)
    return X, y, row_weights(sample_weight, len(X))


def row_weights(sample_weight: ArrayLike | None, rows: int) -> Doubles:
    if sample_weight is None:
        return np.ones(rows)
    weights = check_array(sample_weight, ensure_2d=False, input_name="sample_weight", **_LAYOUT)
    if weights.shape != (rows,):
        raise InputError(f"sample_weight has shape {weights.shape}, but there are {rows} rows")
    if weights.min() < 0 or not weights.any():
        raise InputError("sample weights must not be negative, nor all zero")
    return weights


def weighted_rows(
    estimator: BaseEstimator, X: Any, y: Any, sample_weight: ArrayLike | None
) -> tuple[Doubles, Any, Doubles, NDArray[np.int64]]:
    """`training_rows` without those of zero weight, and the numbers of the rows that remain."""
    X, y, weights = training_rows(estimator, X, y, sample_weight)
    rows = weights.nonzero()[0]
    return (X, y, weights, rows) if len(rows) == len(X) else (X[rows], y[rows], weights[rows], rows)


def unlabelled_rows(estimator: BaseEstimator, X: ArrayLike) -> Doubles:
    """X for an estimator that has no target. Records the inputs' number and names on it."""
    return _unnamed(estimator, X) if _is_ready(X, 2) else _validated(estimator, X)


def query_rows(estimator: BaseEstimator, X: ArrayLike, fitted: str = "intercept_") -> Doubles:
    """X for a fitted estimator."""
    state = vars(estimator)
    fitted_alike = fitted in state and "feature_names_in_" not in state
    if fitted_alike and _is_ready(X, 2) and X.shape[1] == estimator.n_features_in_:
        return _laid_out(X)
    check_is_fitted(estimator, fitted)
    return _validated(estimator, X, reset=False)

"""Input is checked once, here, and leaves in the one layout that the engine is compiled for."""

from typing import Any

import numpy as np
from sklearn.base import is_classifier
from sklearn.utils.validation import check_array, check_is_fitted, validate_data

from nsvm_cli.engine.simd.arrays import Doubles, Indices
from nsvm_cli.errors import InputError

_LAYOUT: dict[str, Any] = {"dtype": np.float64, "order": "C", "force_writeable": True}


def _is_ready(array: Any, dimensions: int) -> bool:
    """Whether scikit-learn's checks, which take longer than a small fit, would change nothing."""
    return (
        type(array) is np.ndarray
        and array.dtype == np.float64
        and array.ndim == dimensions
        and array.size > 0
        and array.flags.carray
        and bool(np.isfinite(array).all())
    )


def training_rows(
    estimator: Any, X: Any, y: Any, sample_weight: Any
) -> tuple[Doubles, Any, Doubles]:
    """X, y and the rows' weights. Records the inputs' number and names on the estimator."""
    labels = is_classifier(estimator)
    plain_labels = labels and type(y) is np.ndarray and y.ndim == 1 and y.dtype.kind in "iubU"
    if _is_ready(X, 2) and (plain_labels or _is_ready(y, 1)) and len(X) == len(y):
        estimator.n_features_in_ = X.shape[1]
        vars(estimator).pop("feature_names_in_", None)
    else:
        X, y = validate_data(estimator, X, y, multi_output=not labels, **_LAYOUT)
        if not labels:
            y = check_array(y, ensure_2d=False, input_name="y", **_LAYOUT)
    if sample_weight is None:
        return X, y, np.ones(len(X))
    weights = check_array(sample_weight, ensure_2d=False, input_name="sample_weight", **_LAYOUT)
    if weights.shape != (len(X),):
        raise InputError(f"sample_weight has shape {weights.shape}, but there are {len(X)} rows")
    if weights.min() < 0 or not weights.any():
        raise InputError("sample weights must not be negative, nor all zero")
    return X, y, weights


def weighted_rows(
    estimator: Any, X: Any, y: Any, sample_weight: Any
) -> tuple[Doubles, Any, Doubles, Indices]:
    """`training_rows` without those of zero weight, and the numbers of the rows that remain."""
    X, y, weights = training_rows(estimator, X, y, sample_weight)
    rows = weights.nonzero()[0]
    return (X, y, weights, rows) if len(rows) == len(X) else (X[rows], y[rows], weights[rows], rows)


def query_rows(estimator: Any, X: Any, fitted: str = "intercept_") -> Doubles:
    """X for a fitted estimator."""
    state = vars(estimator)
    fitted_alike = fitted in state and "feature_names_in_" not in state
    if fitted_alike and _is_ready(X, 2) and X.shape[1] == estimator.n_features_in_:
        return X
    check_is_fitted(estimator, fitted)
    return validate_data(estimator, X, reset=False, **_LAYOUT)

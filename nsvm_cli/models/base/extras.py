"""What a caller knows about the rows besides their cells, for estimators that can use it."""

from typing import Any

from numpy.typing import ArrayLike
from sklearn.utils.validation import has_fit_parameter


def fit_extras(estimator: Any, **extras: ArrayLike | None) -> dict[str, ArrayLike]:
    """Those of `groups`, `times` and the like that are known and that `estimator.fit` takes."""
    return {
        name: values
        for name, values in extras.items()
        if values is not None and has_fit_parameter(estimator, name)
    }

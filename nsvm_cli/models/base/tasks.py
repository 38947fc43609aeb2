"""Regression and classification: each turns its targets into the one dual, and outputs back."""

import warnings
from typing import Any, NamedTuple

import numpy as np
from sklearn.base import ClassifierMixin, RegressorMixin
from sklearn.utils import Tags
from sklearn.utils.class_weight import compute_class_weight
from sklearn.utils.multiclass import check_classification_targets

from nsvm_cli.engine.scaling import ABSURD_WIDTHS, summarise
from nsvm_cli.engine.simd.arrays import Doubles
from nsvm_cli.errors import InputError
from nsvm_cli.models.base.class_weights import ClassWeight, by_label
from nsvm_cli.models.base.settings import with_settings


class Targets(NamedTuple):
    """Targets in the engine's units, (y − centre) / scale, with each one's share of C."""

    values: Doubles  # (rows, outputs)
    centre: Doubles
    scale: Doubles
    weights: Doubles  # (rows,)
    unit: float  # how much of the user's C and epsilon makes one of the engine's
    epsilon: float
    hinge: bool


def numeric_targets(y: Doubles, weights: Doubles, epsilon: float, standardize: bool) -> Targets:
    y = y.reshape(len(y), -1)
    centre, scale, low, high = summarise(y, standardize)
    if standardize and (absurd := ((y < low) | (y > high)).any(axis=1)).any():
        # Even at its bound, such a row would pull a close fit well away from its neighbours.
        warnings.warn(
            f"{absurd.sum()} of {len(y)} training rows are left out: a target lies more than "
            f"{ABSURD_WIDTHS:g} times the usual range outside it (standardize=False keeps them)",
            stacklevel=2,
        )
        weights = weights * ~absurd
    unit = 1.0 if standardize else float(scale[0])
    return Targets((y - centre) / scale, centre, scale, weights, unit, epsilon, False)


class Task:
    def _targets(self, y: Any, weights: Doubles, settings: Any) -> Targets:
        raise NotImplementedError

    def _outputs(self, X: Any) -> Doubles:
        """f(x) for each row and output, which the machine that a task is mixed with computes."""
        raise NotImplementedError


class Regression(RegressorMixin, Task):
    def _targets(self, y: Any, weights: Doubles, settings: Any) -> Targets:
        self.target_is_vector_ = y.ndim == 1
        return numeric_targets(y, weights, settings.epsilon, settings.standardize)

    def predict(self, X: Any) -> Doubles:
        outputs = self._outputs(X)
        return outputs[:, 0] if self.target_is_vector_ else outputs

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.target_tags.multi_output = True
        return tags


@with_settings
class Classification(ClassifierMixin, Task):
    """Two classes are one output of ±1. More are one output for each, against the rest."""

    class_weight: ClassWeight = None

    def _targets(self, y: Any, weights: Doubles, settings: Any) -> Targets:
        if y.dtype.kind not in "iubU":
            check_classification_targets(y)
        self.classes_, labels = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise InputError(
                f"the training rows have only one class, {str(self.classes_[0])!r}; "
                "classification needs at least two"
            )
        if settings.class_weight is not None:
            given = by_label(settings.class_weight, y)
            weights = weights * compute_class_weight(given, classes=self.classes_, y=y)[labels]
            if not weights.any():
                raise InputError("class_weight leaves no row with any weight")
        positives = np.arange(len(self.classes_) == 2, len(self.classes_))
        signs = np.where(labels[:, None] == positives, 1.0, -1.0)
        ones = np.ones(len(positives))
        return Targets(signs, 0 * ones, ones, weights, 1.0, 0.0, True)

    def decision_function(self, X: Any) -> Doubles:
        outputs = self._outputs(X)
        return outputs[:, 0] if len(self.classes_) == 2 else outputs

    def predict(self, X: Any) -> Any:
        scores = self.decision_function(X)
        return self.classes_[(scores > 0).astype(int) if scores.ndim == 1 else scores.argmax(1)]

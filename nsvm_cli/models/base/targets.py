"""Numbers and class labels, each as the targets of the one dual."""

from typing import NamedTuple

import numpy as np
from sklearn.utils.class_weight import compute_class_weight
from sklearn.utils.multiclass import check_classification_targets

from nsvm_cli.engine.columns import deviations
from nsvm_cli.engine.scaling import summarise
from nsvm_cli.engine.simd.arrays import Doubles, Indices
from nsvm_cli.errors import InputError
from nsvm_cli.models.base.class_weights import ClassWeight, by_label
from nsvm_cli.models.tables.inputs import Inputs
from nsvm_cli.models.tables.wild_targets import warn_of_wild_rows, wild_rows


class Targets(NamedTuple):
    """Targets in the engine's units, (y − centre) / scale, with each one's share of C."""

    values: Doubles  # (rows, outputs)
    centre: Doubles
    scale: Doubles
    weights: Doubles  # (rows,)
    unit: float = 1.0  # how much of the user's C and epsilon makes one of the engine's
    hinge: bool = False


def tame_rows(X: Doubles, y: Doubles) -> Indices:
    """The rows without a wild target. Even at its bound, one would pull a close fit astray."""
    inputs, left_out = Inputs.of_matrix(X), np.zeros(len(y), bool)
    for target in y.reshape(len(y), -1).T:
        wild = wild_rows(inputs, target)
        warn_of_wild_rows(target, wild)
        left_out |= wild
    if left_out.all():
        raise InputError("every row has a wild value in some target; fit the targets one by one")
    return (~left_out).nonzero()[0]


def numeric_targets(y: Doubles, weights: Doubles, standardize: bool) -> Targets:
    y = y.reshape(len(y), -1)
    centre, scale, low, high = summarise(y, standardize)
    if standardize and ((y < low) | (y > high)).any():  # These are real, so they count.
        centre, scale = y.mean(axis=0), deviations(y)
    unit = 1.0 if standardize else float(scale[0])
    return Targets((y - centre) / scale, centre, scale, weights, unit)


def class_labels(y: np.ndarray) -> tuple[np.ndarray, Indices]:
    """The classes, and each row's place among them."""
    if y.dtype.kind not in "iubU":
        check_classification_targets(y)
    classes, labels = np.unique(y, return_inverse=True)
    if len(classes) < 2:
        raise InputError(
            f"the training rows have only one class, {str(classes[0])!r}; "
            "classification needs at least two"
        )
    return classes, labels


def best_classes(classes: np.ndarray, scores: Doubles) -> np.ndarray:
    """Each row's class with the highest score. Two classes share one score, the second's."""
    return classes[(scores > 0).astype(int) if scores.ndim == 1 else scores.argmax(1)]


def class_shares(y: np.ndarray, classes: np.ndarray, class_weight: ClassWeight) -> Doubles:
    """Each class's weight."""
    if class_weight is None:
        return np.ones(len(classes))
    shares = compute_class_weight(by_label(class_weight, y), classes=classes, y=y)
    if not shares.any():
        raise InputError("class_weight leaves no row with any weight")
    return shares


def class_targets(
    y: np.ndarray, weights: Doubles, class_weight: ClassWeight
) -> tuple[np.ndarray, Targets]:
    """The classes, and one output of ±1 if there are two, or one for each against the rest."""
    classes, labels = class_labels(y)
    weights = weights * class_shares(y, classes, class_weight)[labels]
    positives = np.arange(len(classes) == 2, len(classes))
    signs, ones = np.where(labels[:, None] == positives, 1.0, -1.0), np.ones(len(positives))
    return classes, Targets(signs, 0 * ones, ones, weights, hinge=True)

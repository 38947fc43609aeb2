"""Scores that add up batch by batch, so that rows of any number can be scored."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import TYPE_CHECKING, Any

import numpy as np

from nsvm_cli.errors import InputError

if TYPE_CHECKING:
    from sklearn.base import BaseEstimator

Label = str | int | float  # of a class
Measures = dict[str, float | None]  # None where the rows or the model leave one undefined
LEAST_PROBABILITY = float(np.finfo(float).eps)  # as in scikit-learn's log loss


class Errors:
    """Errors in the targets' own units. Each target is scored on the rows that have it."""

    def __init__(self, targets: Sequence[str]) -> None:
        self.targets, self.rows = targets, 0
        self._origin: np.ndarray | None = None  # sums are taken around it, to keep their digits
        self._sums = np.zeros((5, 1))

    @np.errstate(over="ignore")
    def add(self, actual: np.ndarray, predicted: np.ndarray) -> None:
        actual = np.asarray(actual, float).reshape(len(actual), -1)
        if self._origin is None:
            self._origin = actual[0]
        residuals, counts = actual - predicted.reshape(actual.shape), [len(actual)] * len(actual.T)
        offsets = actual - self._origin
        if np.isnan(offsets).any():
            known = ~np.isnan(actual)
            self._origin = np.where(np.isnan(self._origin), np.fmax.reduce(actual), self._origin)
            residuals, offsets = (np.where(known, x, 0) for x in (residuals, actual - self._origin))
            counts = known.sum(axis=0)
        self.rows += len(actual)
        self._sums = self._sums + np.array(
            [
                counts,
                np.vecdot(residuals.T, residuals.T),
                np.add.reduce(np.abs(residuals)),
                np.add.reduce(offsets),
                np.vecdot(offsets.T, offsets.T),
            ]
        )

    def by_column(self) -> list[Measures]:
        """For the columns that had any value."""
        return [_measures(*_means(*sums)) for sums in self._sums.T.tolist() if sums[0]]

    def measures(self) -> Measures:
        """Named targets each have an R², and they are averaged. An autoencoder's are pooled."""
        means = [_means(*sums) for sums in self._sums.T.tolist() if sums[0]]
        pooled = _measures(*map(fmean, zip(*means, strict=True)))
        if self.targets:
            shares = [own["r2"] for own in self.by_column() if own["r2"] is not None]
            pooled["r2"] = fmean(shares) if shares else None
        return pooled

    def summary(self) -> dict[str, Any]:
        result: dict[str, Any] = {"rows": self.rows, **self.measures()}
        if len(self.targets) > 1:
            counts = [
                (name, int(n)) for name, n in zip(self.targets, self._sums[0], strict=True) if n
            ]
            pairs = zip(counts, self.by_column(), strict=True)
            result["by_target"] = {name: {"rows": rows, **own} for (name, rows), own in pairs}
        return result


def _means(
    count: float, squared: float, absolute: float, total: float, squares: float
) -> tuple[float, float, float]:
    """The mean squared error, the mean absolute error, and the target's variance."""
    if not math.isfinite(squares):
        raise InputError("the target's values are too large to square; give it in larger units")
    return squared / count, absolute / count, (squares - total / count * total) / count


def _measures(mse: float, mae: float, variance: float) -> Measures:
    r2 = 1 - mse / variance if variance > 0 else None
    return {"mse": mse, "rmse": math.sqrt(mse), "mae": mae, "r2": r2}


class Confusion:
    """Counts of actual against predicted class. A label unknown to the model is always wrong."""

    MOST_UNKNOWN_LABELS = 50
    MOST_RANKED_VALUES = 20_000_000  # past this, AUC is that of a random sample of the rows

    def __init__(self, classes: Sequence[Label]) -> None:
        self.labels = {str(label): label for label in np.asarray(classes, object).tolist()}
        self.counts: Counter[tuple[str, str]] = Counter()
        self.rows = 0
        self._codes = {label: code for code, label in enumerate(self.labels)}
        self._surprise: float | None = None
        self._ranked: list[np.ndarray] = []  # a row's class, then its value for each class
        self._ranked_share = 1.0

    def add(
        self,
        actual: np.ndarray,
        predicted: np.ndarray,
        probabilities: np.ndarray | None = None,
        decisions: np.ndarray | None = None,
    ) -> None:
        """The last two are from `predict_proba` and `decision_function`. See `class_values`."""
        truths = list(map(str, actual.ravel().tolist()))
        pairs = Counter(zip(truths, predicted.ravel().tolist(), strict=True))
        room = len(self._codes) + self.MOST_UNKNOWN_LABELS
        for (truth, guess), count in pairs.items():
            label = truth if truth in self.labels or len(self.labels) < room else "..."
            self.labels.setdefault(label, label)
            self.counts[label, str(guess)] += count
        self.rows += len(truths)
        values = decisions if probabilities is None else probabilities
        if values is None:
            return
        codes = np.array([self._codes.get(truth, -1) for truth in truths])
        if probabilities is not None:
            given = np.where(codes < 0, 0.0, probabilities[np.arange(len(codes)), codes])
            surprise = -np.log(np.maximum(given, LEAST_PROBABILITY, dtype=float)).sum()
            self._surprise = (self._surprise or 0.0) + float(surprise)
        self._rank(np.column_stack([codes, *([-values] if values.ndim == 1 else []), values]))

    def _rank(self, rows: np.ndarray) -> None:
        def thinned(part: np.ndarray, share: float) -> np.ndarray:
            return part[np.random.default_rng([self.rows, len(part)]).random(len(part)) < share]

        self._ranked.append(rows if self._ranked_share == 1 else thinned(rows, self._ranked_share))
        if sum(part.size for part in self._ranked) > self.MOST_RANKED_VALUES:
            self._ranked_share /= 2
            self._ranked = [thinned(np.vstack(self._ranked), 0.5)]

    def measures(self) -> Measures:
        sizes: Counter[str] = Counter()
        for (truth, _), count in self.counts.items():
            sizes[truth] += count
        right = {label: self.counts[label, label] for label in sizes}
        ranked = np.vstack(self._ranked) if self._ranked else None
        return {
            "error_rate": (self.rows - sum(right.values())) / self.rows,
            "balanced_accuracy": fmean(right[label] / size for label, size in sizes.items()),
            "auc": None if ranked is None else area_under_roc(ranked[:, 0], ranked[:, 1:]),
            "log_loss": None if self._surprise is None else self._surprise / self.rows,
        }

    def summary(self) -> dict[str, Any]:
        matrix = [[self.counts[a, b] for b in self.labels] for a in self.labels]
        return {
            "rows": self.rows,
            "accuracy": sum(self.counts[label, label] for label in self.labels) / self.rows,
            **self.measures(),
            "labels": list(self.labels.values()),
            "confusion_matrix": matrix,
        }


def area_under_roc(codes: np.ndarray, values: np.ndarray) -> float | None:
    """The chance that a class's row outranks another row, averaged over the classes present."""
    areas = []
    for code in np.unique(codes[codes >= 0]).astype(int):
        own, others = values[codes == code, code], np.sort(values[codes != code, code])
        if len(others):
            below = others.searchsorted(own, "left") + others.searchsorted(own, "right")
            areas.append(below.mean() / 2 / len(others))
    return fmean(areas) if areas else None


def class_values(model: "BaseEstimator", X: object) -> dict[str, np.ndarray]:
    """What a classifier offers to rank the rows by, as keywords for `Confusion.add`."""
    if hasattr(model, "predict_proba"):
        return {"probabilities": np.asarray(model.predict_proba(X))}
    if hasattr(model, "decision_function"):
        return {"decisions": np.asarray(model.decision_function(X))}
    return {}


def scorer(targets: Sequence[str], classes: Sequence[Label]) -> Errors | Confusion:
    return Confusion(classes) if len(classes) else Errors(targets)

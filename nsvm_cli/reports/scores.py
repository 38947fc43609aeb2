"""Scores that add up batch by batch, so that rows of any number can be scored."""

from collections import Counter
from typing import Any

import numpy as np

from nsvm_cli.errors import InputError


class Errors:
    """Squared errors in the targets' own units. R² is None where the targets do not vary."""

    def __init__(self, targets: list[str]) -> None:
        self.targets, self.rows = targets, 0
        self.origin: Any = None  # sums are taken around the first row, to keep their digits
        self.squared_error: Any = 0.0
        self.total: Any = 0.0
        self.squares: Any = 0.0

    @np.errstate(over="ignore")
    def add(self, actual: np.ndarray, predicted: np.ndarray) -> None:
        actual = actual.astype(float).reshape(len(actual), -1)
        self.origin = actual[0] if self.origin is None else self.origin
        self.rows += len(actual)
        self.squared_error += ((actual - predicted.reshape(actual.shape)) ** 2).sum(axis=0)
        self.total += (actual - self.origin).sum(axis=0)
        self.squares += ((actual - self.origin) ** 2).sum(axis=0)

    def summary(self) -> dict[str, Any]:
        variation = self.squares - self.total**2 / self.rows
        # An autoencoder's columns are pooled; named targets each have an R², which are averaged.
        result = _errors(self.squared_error.mean(), variation.mean(), self.rows)
        if len(self.targets) > 1:
            parts = [
                _errors(*pair, self.rows)
                for pair in zip(self.squared_error, variation, strict=True)
            ]
            shares = [part["r2"] for part in parts if part["r2"] is not None]
            result["r2"] = float(np.mean(shares)) if shares else None
            result["by_target"] = dict(zip(self.targets, parts, strict=True))
        return {"rows": self.rows, **result}


def _errors(squared_error: float, variation: float, rows: int) -> dict[str, Any]:
    mse = float(squared_error / rows)
    if not np.isfinite([mse, variation]).all():
        raise InputError("the target's values are too large to square; give it in larger units")
    r2 = float(1 - squared_error / variation) if variation > 0 else None
    return {"mse": mse, "rmse": mse**0.5, "r2": r2}


class Confusion:
    """Counts of actual against predicted class. A label unknown to the model is always wrong."""

    MOST_UNKNOWN_LABELS = 50

    def __init__(self, classes: list[Any]) -> None:
        self.labels = {str(label): label for label in classes}
        self.room = len(classes) + self.MOST_UNKNOWN_LABELS
        self.counts: Counter[tuple[str, str]] = Counter()
        self.rows = 0

    def add(self, actual: np.ndarray, predicted: np.ndarray) -> None:
        pairs = Counter(zip(actual.ravel().tolist(), predicted.ravel().tolist(), strict=True))
        for (truth, guess), count in pairs.items():
            label = (
                str(truth) if str(truth) in self.labels or len(self.labels) < self.room else "..."
            )
            self.labels.setdefault(label, label)
            self.counts[label, str(guess)] += count
        self.rows += len(actual)

    def summary(self) -> dict[str, Any]:
        matrix = np.array([[self.counts[a, b] for b in self.labels] for a in self.labels])
        right, sizes = matrix.diagonal(), matrix.sum(axis=1)
        return {
            "rows": self.rows,
            "accuracy": float(right.sum() / self.rows),
            "balanced_accuracy": float((right[sizes > 0] / sizes[sizes > 0]).mean()),
            "labels": list(self.labels.values()),
            "confusion_matrix": matrix.tolist(),
        }


def scorer(targets: list[str], classes: list[Any]) -> Errors | Confusion:
    return Confusion(classes) if classes else Errors(targets)

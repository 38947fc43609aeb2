"""Whether a model's intervals and probabilities hold on rows whose targets are known."""

from typing import NamedTuple

import numpy as np

FIFTHS = 5
MOST_BINS, ROWS_IN_A_BIN = 10, 20


class Coverage(NamedTuple):
    overall: float
    by_fifth: list[float]  # from the lowest predictions to the highest


class Calibration(NamedTuple):
    """Rows in bins of about equal size, by the probability that was stated for them."""

    stated: np.ndarray
    observed: np.ndarray
    rows: np.ndarray

    @property
    def error(self) -> float:
        return float(np.average(np.abs(self.stated - self.observed), weights=self.rows))


def coverage(actual: np.ndarray, predicted: np.ndarray, bounds: np.ndarray) -> Coverage:
    """Of one target, which may have gaps."""
    order = np.argsort(predicted, kind="stable")
    inside = ((bounds[0] <= actual) & (actual <= bounds[1]))[order[~np.isnan(actual[order])]]
    fifths = np.array_split(inside, min(FIFTHS, len(inside)))
    return Coverage(float(inside.mean()), [float(part.mean()) for part in fifths])


def calibration(truth: np.ndarray, probabilities: np.ndarray) -> Calibration:
    """Of the second of two classes, and else of each row's likeliest class."""
    each = np.arange(len(truth))
    classes = np.ones_like(each) if truth.shape[1] == 2 else probabilities.argmax(axis=1)
    stated, happened = probabilities[each, classes], truth[each, classes]
    count = np.clip(len(truth) // ROWS_IN_A_BIN, 1, MOST_BINS)
    bins = np.unique(np.quantile(stated, np.arange(count) / count)).searchsorted(stated, "right")
    rows = np.bincount(bins)
    stated, happened = (np.bincount(bins, x)[rows > 0] / rows[rows > 0] for x in (stated, happened))
    return Calibration(stated, happened, rows[rows > 0])

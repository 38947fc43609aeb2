"""Permutation importance: how much worse the model does when a column comes from another row.

It is `sklearn.inspection.permutation_importance` with each row's loss kept. So its standard error
counts the choice of rows as well as the shuffles, and the work can go to the columns that matter.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from nsvm_cli.models.explaining.probe import Probe
from nsvm_cli.scores import LEAST_PROBABILITY

# Each of the two rounds predicts at most so many changed rows, with about so many cells.
ROUND_ROWS, ROUND_CELLS = 40_000, 1_500_000
FEWEST_SWAPS, MOST_SHUFFLES = 30, 20
MOST_GROUPS = 250  # More columns than these are first shuffled in runs of neighbours.
FINALISTS = 15

Loss = Callable[[np.ndarray, np.ndarray], np.ndarray]  # (truth, outputs) -> one for each row


class Measure(NamedTuple):
    name: str
    loss: Loss


def measure_for(probe: Probe, truth: np.ndarray, own: bool) -> Measure:
    """`own` says that the truth is only the model's own outputs."""

    def log_loss(truth: np.ndarray, outputs: np.ndarray) -> np.ndarray:
        return -np.sum(truth * np.log(np.maximum(outputs, LEAST_PROBABILITY)), axis=1)

    def mistakes(truth: np.ndarray, outputs: np.ndarray) -> np.ndarray:
        return 1 - np.sum(truth * outputs, axis=1)

    if hasattr(probe.model, "predict_proba"):
        name = "divergence of the probabilities" if own else "rise in log loss"
        return Measure(name, log_loss)
    if probe.model.labels:
        return Measure(
            "share of predictions that change" if own else "rise in error rate", mistakes
        )

    variance = np.nanvar(truth, axis=0) * np.mean(~np.isnan(truth), axis=0)
    if probe.model.task == "autoencoding":  # The codes share one unit.
        variance[:] = variance.mean()

    def unexplained(truth: np.ndarray, outputs: np.ndarray) -> np.ndarray:
        return np.nan_to_num((truth - outputs) ** 2 / np.where(variance > 0, variance, 1)).mean(1)

    name = "mean squared change in the output, over its variance" if own else "drop in R2"
    return Measure(name, unexplained)


def importances(
    probe: Probe,
    ask: Callable[[np.ndarray], np.ndarray],
    answers: np.ndarray,
    truth: np.ndarray,
    loss: Loss,
    random: np.random.Generator,
) -> np.ndarray:
    """Each column's mean rise in the loss, and its standard error, as two rows.

    `answers` is what `ask` gives for the rows as they are.
    """
    count = len(probe.names)

    def shuffled(groups: Sequence[np.ndarray]) -> np.ndarray:
        """For each group of columns: the rise, its standard error, and how far the answers move."""
        rows, donors = _swaps(probe.cells.shape, len(groups), random)
        before, changes = loss(truth[rows], answers[rows]), []
        for group in groups:
            old, new = (probe.cells[np.ix_(which, group)] for which in (rows, donors))
            changes.append(np.flatnonzero(((old != new) & ((old == old) | (new == new))).any(1)))

        def variant(group: np.ndarray, changed: np.ndarray) -> np.ndarray:
            cells = probe.cells[rows[changed]]
            cells[:, group] = probe.cells[np.ix_(donors[changed], group)]
            return cells

        shape, results = (len(groups), len(rows)), []
        made = probe.each(ask, map(variant, groups, changes), shape, "Shuffling columns")
        for changed, after in zip(changes, made, strict=True):
            rises, own = np.zeros(len(rows)), answers[rows[changed]]
            rises[changed] = loss(truth[rows[changed]], after) - before[changed]
            moved = np.sum(loss(own, after) - loss(own, own))
            results.append([rises.mean(), _standard_error(rises, rows, donors), moved])
        return np.array(results).T

    groups = np.array_split(np.arange(count), min(count, MOST_GROUPS))
    sizes, first = np.array(list(map(len, groups))), shuffled(groups)
    found = np.repeat(first[:2] / sizes, sizes, axis=1)
    if count > FINALISTS:
        # New shuffles, so that the luck which chose a column is not in its figure.
        finalists = np.concatenate([groups[i] for i in np.argsort(-first[2])[:FINALISTS]])
        found[:, finalists] = shuffled(list(finalists[:, None]))[:2]
    return found


def _swaps(shape: tuple[int, ...], groups: int, random: np.random.Generator) -> np.ndarray:
    """The rows that are changed, and for each the row that its new cells come from."""
    rows, columns = shape
    swaps = max(FEWEST_SWAPS, min(ROUND_ROWS, ROUND_CELLS // columns) // groups)
    shuffles = int(np.clip(swaps // rows, 1, MOST_SHUFFLES))
    pairs = [[random.permutation(rows)[:swaps] for _ in range(2)] for _ in range(shuffles)]
    return np.hstack(pairs)


def _standard_error(rises: np.ndarray, rows: np.ndarray, donors: np.ndarray) -> float:
    """Swaps that share a row, in either part, are not independent (Fafchamps and Gubert, 2007)."""
    centred = rises - rises.mean()
    by_row = np.bincount(np.r_[rows, donors], np.r_[centred, centred])
    squares = centred @ centred
    return float(np.sqrt(max(by_row @ by_row - squares, squares)) / len(rises))

"""Prediction intervals: a model of each row's likely error, and conformal quantiles of the errors
of unseen rows in units of it (Lei and others, 2018).
"""

import math
from typing import NamedTuple

import numpy as np
import pandas as pd

from nsvm_cli.engine.capacity.column_map import Features
from nsvm_cli.engine.capacity.kernel_sum import fill
from nsvm_cli.engine.capacity.ridge import fit_ridge
from nsvm_cli.engine.capacity.rows import Rows, tamed
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, as_floats, padded
from nsvm_cli.errors import InputError
from nsvm_cli.models.auto.training.members import Member

MOST_ROWS, LANDMARKS, MOST_INPUTS = 10_000, 512, 50
# A quantile needs this many errors beyond it. With fewer, the two tails are pooled.
TAIL_ERRORS = 5
MOST_BANDS = 8


class Spread(NamedTuple):
    """A row's likely error, from its prediction, its inputs and its distance from the data."""

    levels: Doubles  # quantiles of the predictions
    reads_numbers: bool
    marks: Floats  # the codes of the commonest categories and gaps
    landmarks: Floats  # training rows, in a member's features
    landmark_count: int
    distances: Doubles  # the least usual, the median and the largest usual distance from them
    centre: Doubles
    slopes: Doubles

    def distance(self, features: Features, ignored: np.ndarray | None = None) -> Doubles:
        """The squared distance to the nearest landmark in the kernel's space, from 0 to 1."""
        size, kernel, layer, _, _ = features
        likeness = fill(kernel, as_floats(self.landmarks), self.landmark_count, layer, 0)[:, :size]
        nearest = likeness.max(axis=0, initial=0, where=True if ignored is None else ~ignored)
        return (1 - nearest.astype(float) / kernel.diagonal).clip(1e-6)

    def clues(self, rows: Rows, predicted: Doubles, distances: Doubles) -> Doubles:
        """Each is scaled by how likely it is to tell."""
        ranks = np.interp(predicted, self.levels, np.linspace(0, 1, len(self.levels)))
        bends = [3.5 * ranks, 2 * (2 * ranks - 1) ** 2, 2 * (2 * ranks - 1) ** 5]
        novelty = np.log(distances.clip(*self.distances[::2]) / self.distances[1])
        numbers = rows.numbers if self.reads_numbers else rows.numbers[:0]
        marked = (rows.codes == self.marks[:, None, None]).any(axis=1)
        inputs = np.vstack([0.3 * tamed(numbers), 0.6 * marked])[:, : rows.size]
        return np.vstack([*bends, novelty, inputs])

    def strangeness(self, distances: Doubles) -> Doubles:
        return np.sqrt(np.maximum(distances / self.distances[2], 1))

    def __call__(self, member: Member, rows: Rows, predicted: Doubles) -> Doubles:
        distances = self.distance(member.features(rows))
        clues = self.clues(rows, predicted, distances) - self.centre[:, None]
        return np.exp((clues * self.slopes[:, None]).sum(axis=0)) * self.strangeness(distances)


class Intervals(NamedTuple):
    spread: Spread
    # Of unseen rows, in the order of their predictions:
    predicted: Doubles
    scores: Doubles  # their errors over their spreads
    piles: np.ndarray  # (2, rows): whether the target lay at its floor, and at its ceiling
    independent: bool  # If not, what sets one band's errors apart need not last.

    def quantiles(self, predicted: Doubles, level: float) -> tuple[Doubles, Doubles]:
        """The scores between which this share of rows with such predictions fall."""
        count, miss = len(self.scores), 1 - level
        if count * miss < 2 * TAIL_ERRORS:
            half = np.full(len(predicted), conformal_quantile(np.abs(self.scores), level))
            return -half, half
        bands = int(
            np.clip(count * miss / (3 * TAIL_ERRORS), 1, MOST_BANDS if self.independent else 1)
        )
        middles, bounds = [], []
        for band in np.array_split(np.arange(count), bands):
            # The interval includes an end at which targets pile up, and misses only at the other.
            floor, ceiling = self.piles[:, band].mean(axis=1) > miss / 2
            below = 0.0 if floor else miss if ceiling else miss / 2
            shares = [below, 1.0 if ceiling else 1 - miss + below]
            bounds.append(np.quantile(self.scores[band], shares, method="weibull"))
            middles.append(np.median(self.predicted[band]))
        lower, upper = (np.interp(predicted, middles, side) for side in np.transpose(bounds))
        return lower.clip(None, 0), upper.clip(0, None)


def conformal_quantile(errors: np.ndarray, level: float) -> np.ndarray:
    """The size that a new error stays within with this chance, for each column of `errors`."""
    count = len(errors)
    rank = math.ceil((count + 1) * level)
    if rank > count:
        raise InputError(
            f"{count} out-of-fold errors support a level of at most "
            f"{math.floor(1e4 * count / (count + 1)) / 1e4}, not {level}"
        )
    return np.partition(errors, rank - 1, axis=0)[rank - 1]


def fit_spread(
    member: Member,
    rows: Rows,
    predicted: Doubles,
    errors: Doubles,
    subjects: Indices,
    dependent: bool,
) -> tuple[Spread, Doubles]:
    """Also returns each row's spread as the other rows give it.

    The rows are in a random order. If they are `dependent`, a group's or a period's error would
    pass for an effect of its inputs, so the inputs are no clues.
    """
    features, count, none = member.features(rows), min(rows.size, LANDMARKS), np.zeros(0)
    codes, counts = np.unique(rows.codes[:, : rows.size], return_counts=True)
    room = 0 if dependent else MOST_INPUTS
    marks = codes[np.argsort(-counts, kind="stable")[: min(room, np.sum(counts >= 20))]]
    levels, landmarks = (
        np.quantile(predicted, np.linspace(0, 1, 21)),
        padded(features.layer[:, :count]),
    )
    spread = Spread(levels, len(rows.numbers) <= room, marks, landmarks, count, none, none, none)
    distances = spread.distance(features, subjects[:count, None] == subjects)
    # Rows that recur have no distance, and must not make every new row a stranger.
    usual = np.quantile(distances, [0.05, 0.5, 0.99]).clip([1e-3, 1e-3, 0.05])
    spread = spread._replace(distances=usual)
    clues, sizes = spread.clues(rows, predicted, distances), np.abs(errors)
    logs = np.log(sizes + 0.1 * np.median(sizes) + 1e-12)
    # A subject's rows share their luck, so the slopes are judged by leaving subjects out.
    table = pd.DataFrame(np.vstack([clues, logs]).T).groupby(subjects)
    means, own = table.mean().to_numpy(), table.ngroup().to_numpy()
    centre = means.mean(axis=0)
    line = fit_ridge(means[:, :-1].T, means[:, -1:] - centre[-1])
    spread = spread._replace(centre=centre[:-1], slopes=line.slopes[:, 0])
    fitted = line.fitted[own, 0] + (clues.T - means[own, :-1]) @ spread.slopes
    return spread, np.exp(fitted) * spread.strangeness(distances)

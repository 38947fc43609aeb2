"""Prediction intervals: a model of each row's likely error, and conformal quantiles of the errors
of unseen rows in units of it (Lei and others, 2018).
"""

import math
from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.capacity.kernel_sum import KernelSum, fill
from nsvm_cli.engine.capacity.ridge import fit_ridge
from nsvm_cli.engine.capacity.rows import Rows, tamed
from nsvm_cli.engine.simd.arrays import Doubles, Floats, as_floats, gather
from nsvm_cli.errors import InputError
from nsvm_cli.models.auto.members import Member

MOST_ROWS, LANDMARKS, MOST_NUMBERS = 10_000, 512, 50
# A quantile needs this many errors beyond it. With fewer, the two tails are pooled.
TAIL_ERRORS = 5
MOST_BANDS = 8


class Spread(NamedTuple):
    """A row's likely error, from its prediction, its numbers and its distance from the data."""

    levels: Doubles  # quantiles of the predictions
    landmarks: Floats  # training rows, in a member's features
    landmark_count: int
    distances: Doubles  # the least usual, the median and the largest usual distance from them
    centre: Doubles
    slopes: Doubles

    def distance(self, kernel: KernelSum, layer: Floats, size: int, rank: int = 1) -> Doubles:
        """The squared distance in the kernel's space to the nearest landmark, or the second."""
        likeness = fill(kernel, as_floats(self.landmarks), self.landmark_count, layer, 0)[:, :size]
        likeness = np.partition(likeness, -rank, axis=0)[-rank] if rank > 1 else likeness.max(0)
        return (1 - likeness.astype(float) / kernel.diagonal).clip(1e-6)

    def clues(self, rows: Rows, predicted: Doubles, distances: Doubles) -> Doubles:
        ranks = np.interp(predicted, self.levels, np.linspace(0, 1, len(self.levels)))
        bends = [3.5 * ranks, 2 * (2 * ranks - 1) ** 2, 2 * (2 * ranks - 1) ** 5]
        novelty = np.log(distances.clip(*self.distances[::2]) / self.distances[1])
        numbers = rows.numbers[
            : len(rows.numbers) * (len(rows.numbers) <= MOST_NUMBERS), : rows.size
        ]
        return np.vstack([*bends, novelty, 0.3 * tamed(numbers)])

    def __call__(self, member: Member, rows: Rows, predicted: Doubles) -> Doubles:
        features = member.column_map(rows)
        distances = self.distance(features.kernel, features.layer, rows.size)
        clues = self.clues(rows, predicted, distances) - self.centre[:, None]
        stranger = np.sqrt(np.maximum(distances / self.distances[2], 1))
        return np.exp((clues * self.slopes[:, None]).sum(axis=0)) * stranger


class Intervals(NamedTuple):
    spread: Spread
    # Of unseen rows, in the order of their predictions:
    predicted: Doubles
    scores: Doubles  # their errors over their spreads
    piles: np.ndarray  # (2, rows): whether the target lay at its floor, and at its ceiling

    def quantiles(self, predicted: Doubles, level: float) -> tuple[Doubles, Doubles]:
        """The scores between which this share of rows with such predictions fall."""
        count, miss = len(self.scores), 1 - level
        if count * miss < 2 * TAIL_ERRORS:
            half = np.full(len(predicted), conformal_quantile(np.abs(self.scores), level))
            return -half, half
        bands = int(np.clip(count * miss / (3 * TAIL_ERRORS), 1, MOST_BANDS))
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
    member: Member, rows: Rows, predicted: Doubles, errors: Doubles, random: np.random.Generator
) -> tuple[Spread, Doubles]:
    """Also returns each row's spread as the other rows give it."""
    features = member.column_map(rows)
    chosen = random.permutation(rows.size)[:LANDMARKS]
    levels, none = np.quantile(predicted, np.linspace(0, 1, 21)), np.zeros(0)
    spread = Spread(levels, gather(features.layer, chosen), len(chosen), none, none, none)
    distances = spread.distance(features.kernel, features.layer, rows.size)
    distances[chosen] = spread.distance(
        features.kernel, spread.landmarks, len(chosen), min(2, len(chosen))
    )
    # Rows that recur have no distance, and must not make every new row a stranger.
    usual = np.quantile(distances, [0.05, 0.5, 0.99]).clip([1e-3, 1e-3, 0.05])
    spread = spread._replace(distances=usual)
    clues, sizes = spread.clues(rows, predicted, distances), np.abs(errors)
    logs = np.log(sizes + 0.1 * np.median(sizes) + 1e-12)
    logs -= logs.mean()
    line = fit_ridge(clues, logs[:, None])
    spread = spread._replace(centre=clues.mean(axis=1), slopes=line.slopes[:, 0])
    return spread, np.exp(line.fitted[:, 0]) * np.sqrt(np.maximum(distances / usual[2], 1))

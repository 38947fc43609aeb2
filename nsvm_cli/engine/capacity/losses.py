"""Each loss enters the dual as a squared one, with a target and a noise for every row.

For classes these two are multipliers that improve as training goes: expectation propagation
(Minka, 2001) matches them to the probit loss, given each row's leave-one-out prediction.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.special import log_ndtr, ndtri

from nsvm_cli.engine.simd.arrays import Doubles, Indices
from nsvm_cli.engine.training.capacity_dual import Optimum

# How much of the way a row's multipliers move to their match.
DAMPING = 0.8
MOST_NOISE = 1e4


class Posed(NamedTuple):
    """Outputs that share one noise, and so one factorisation."""

    outputs: slice
    targets: Doubles
    noise: Doubles

    def left_out(self, beta: Doubles, precision: Doubles) -> tuple[Doubles, Doubles]:
        """Each row's leave-one-out prediction, and that prediction's variance."""
        return self.targets - beta / precision[:, None], 1 / precision - self.noise


class SquaredLoss:
    updates = 0  # how many a solve needs before its last round

    def __init__(self, targets: Doubles, weights: Doubles) -> None:
        self.targets, self.weights, self.offsets = targets, weights, np.zeros(targets.shape[1])

    def pose(self, rows: Indices, noise: Doubles, turn: int | None = None) -> Iterator[Posed]:
        yield Posed(slice(None), self.targets[rows], noise / self.weights[rows])

    def update(self, rows: Indices, posed: Posed, optimum: Optimum) -> None:
        """Improve the rows' targets and noise, from the optimum that they gave."""

    def noise_slopes(self, rows: Indices, coupled: np.ndarray) -> Doubles:
        """W's slope in the feature map's noise, from the coupling's diagonal."""
        return -0.5 * coupled / self.weights[rows]


class TailedLoss(SquaredLoss):
    """The squared loss, but while the features train, a row far from its prediction is noisier.

    Otherwise they would bend to explain one huge target. The solve must estimate the mean, so
    there every row counts alike, and all of them share what those rows left unexplained.
    """

    DEVIATIONS = 3.0

    def __init__(self, targets: Doubles, weights: Doubles) -> None:
        super().__init__(targets, weights)
        self.excess = np.ones(len(targets))  # each row's noise, over the usual

    def pose(self, rows: Indices, noise: Doubles, turn: int | None = None) -> Iterator[Posed]:
        shared = 1 + np.mean(self.excess - 1) * self.DEVIATIONS**2 if turn is None else None
        return super().pose(rows, noise * (shared or self.excess[rows]))

    def update(self, rows: Indices, posed: Posed, optimum: Optimum) -> None:
        mean, variance = posed.left_out(optimum.beta, optimum.precision)
        room = np.mean((posed.targets - mean) ** 2, axis=1) / self.DEVIATIONS**2 - variance
        self.excess[rows] = np.maximum(room * self.excess[rows] / posed.noise, 1)

    def noise_slopes(self, rows: Indices, coupled: np.ndarray) -> Doubles:
        return super().noise_slopes(rows, coupled) * self.excess[rows]


class ProbitLoss(SquaredLoss):
    """−log Φ(y·f) for targets of ±1."""

    updates = 1

    def __init__(self, targets: Doubles, weights: Doubles) -> None:
        super().__init__(targets, weights)
        shares = (np.sum(targets > 0, axis=0) + 0.5) / (len(targets) + 1)
        self.offsets = np.sqrt(2) * ndtri(shares)
        self.matched, self.noise = _match(targets, self.offsets, 0.0, 1.0)

    def pose(self, rows: Indices, noise: Doubles, turn: int | None = None) -> Iterator[Posed]:
        """In training, the outputs take turns."""
        count = len(self.offsets)
        for c in range(count) if turn is None else [turn % count]:
            own = slice(c, c + 1)
            yield Posed(own, self.matched[rows, own], self.noise[rows, c] / self.weights[rows])

    def update(self, rows: Indices, posed: Posed, optimum: Optimum) -> None:
        mean, variance = posed.left_out(optimum.beta, optimum.precision)
        own = rows, posed.outputs
        matched, noise = _match(
            self.targets[own], self.offsets[posed.outputs], mean, variance.clip(1e-4)[:, None]
        )
        old, new = (1 - DAMPING) / self.noise[own], DAMPING / noise
        self.matched[own] = (old * self.matched[own] + new * matched) / (old + new)
        self.noise[own] = 1 / (old + new)

    def noise_slopes(self, rows: Indices, coupled: np.ndarray) -> Doubles:
        return np.zeros(len(rows))


def _match(
    signs: Doubles, offsets: Doubles, mean: Doubles | float, variance: Doubles | float
) -> tuple[Doubles, Doubles]:
    """The target and noise that move a Gaussian's two moments as Φ(sign·(f + offset)) does."""
    width = np.sqrt(1 + variance)
    z = signs * (mean + offsets) / width
    hazard = np.exp(-z * z / 2 - log_ndtr(z)) / np.sqrt(2 * np.pi)
    curvature = np.maximum(hazard * (z + hazard) / width**2, 1 / (MOST_NOISE + variance))
    return mean + signs * hazard / (width * curvature), 1 / curvature - variance

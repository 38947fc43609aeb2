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
    rounds = 1

    def __init__(self, targets: Doubles, weights: Doubles) -> None:
        self.targets, self.weights, self.offsets = targets, weights, np.zeros(targets.shape[1])

    def pose(self, rows: Indices, noise: Doubles, turn: int | None = None) -> Iterator[Posed]:
        yield Posed(slice(None), self.targets[rows], noise / self.weights[rows])

    def update(self, rows: Indices, posed: Posed, optimum: Optimum) -> None:
        pass

    def noise_slopes(self, rows: Indices, coupled: np.ndarray) -> Doubles:
        """W's slope in the feature map's noise, from the coupling's diagonal."""
        return -0.5 * coupled / self.weights[rows]


class ProbitLoss(SquaredLoss):
    """−log Φ(y·f) for targets of ±1."""

    rounds = 2
    OUTPUTS_AT_A_TIME = 4

    def __init__(self, targets: Doubles, weights: Doubles) -> None:
        super().__init__(targets, weights)
        shares = (np.sum(targets > 0, axis=0) + 0.5) / (len(targets) + 1)
        self.offsets = np.sqrt(2) * ndtri(shares)
        self.matched, self.noise = _match(targets, self.offsets, 0.0, 1.0)

    def pose(self, rows: Indices, noise: Doubles, turn: int | None = None) -> Iterator[Posed]:
        """Every output, or those whose `turn` it is."""
        count, few = len(self.offsets), min(len(self.offsets), self.OUTPUTS_AT_A_TIME)
        for c in range(count) if turn is None else (turn * few + np.arange(few)) % count:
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

"""The finishing solver's long stride: a Newton step on the rows that are not at a bound.

Pair steps crawl where a small ridge leaves most rows free and K is nearly singular. One linear
solve takes all those rows to their joint optimum.
"""

import numpy as np
from scipy.linalg import lapack

from nsvm_cli.engine.dual import Dual
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices
from nsvm_cli.engine.simd.compiling import compiled

MOST_SOLVES = 8


@compiled
def principal_block(matrix: Floats, rows: Indices) -> Doubles:
    block = np.empty((len(rows), len(rows)))
    for i in range(len(rows)):
        for j in range(i + 1):
            block[i, j] = matrix[rows[i], rows[j]]
    return block


@compiled
def combine_rows(matrix: Floats, weights: Doubles) -> Doubles:
    """weights @ matrix, summed in float64."""
    summed = np.zeros(len(weights))
    for i in range(len(weights)):
        if weights[i] != 0:
            for j in range(len(weights)):
                summed[j] += weights[i] * matrix[i, j]
    return summed


class NewtonSteps:
    """Steps on `matrix`, K + ridge. Outputs with the same free rows share a factorisation."""

    def __init__(self, matrix: Floats, dual: Dual) -> None:
        self.matrix, self.dual = matrix, dual
        self.factored = np.empty(0, np.int64)
        self.factor: Doubles | None = None

    def solve(self, rows: Indices, slopes: Doubles, total: float) -> Doubles | None:
        """The change in these rows' β that levels their slopes and adds up to `total`."""
        if not np.array_equal(rows, self.factored):
            block = principal_block(self.matrix, rows).T
            factor, failed = lapack.dpotrf(block, overwrite_a=True, clean=False)
            self.factored, self.factor = rows, None if failed else factor
        if self.factor is None:
            return None
        level, unit = lapack.dpotrs(self.factor, np.array([slopes, np.ones(len(rows))]).T)[0].T
        return level + unit * ((total - level.sum()) / unit.sum())

    def take(self, c: int, beta: Doubles, residuals: Doubles) -> None:
        """Move output c's β and residuals in place, if that raises W."""
        epsilon = self.dual.epsilon
        high, low = self.dual.upper[:, c], -self.dual.lower[:, c]
        if epsilon > 0:  # W is quadratic only while each β keeps its sign.
            high, low = high * (beta > 0), low * (beta < 0)
        free = np.flatnonzero((low < beta) & (beta < high))
        slopes, held = residuals - epsilon * np.sign(beta), np.zeros(len(beta))
        for _ in range(MOST_SOLVES):
            if len(free) < 2:
                return
            change = self.solve(free, (slopes - combine_rows(self.matrix, held))[free], -held.sum())
            if change is None:
                return
            wanted = beta[free] + change
            allowed = wanted.clip(low[free], high[free])
            stopped = allowed != wanted
            if not stopped.any():
                held[free] = change
                shift = combine_rows(self.matrix, held)
                if held @ (slopes - shift / 2) > 0:
                    beta[:] = (beta + held).clip(low, high)
                    residuals -= shift
                return
            held[free[stopped]] = (allowed - beta[free])[stopped]
            free = free[~stopped]

"""Pair steps on the rows that may still move, which are few once most have reached a bound.

The same rounds serve more rows than K can be stored for, in linear memory.
"""

import numpy as np

from nsvm_cli.engine.dual import BLOCKED, Dual, restrict, side_slopes
from nsvm_cli.engine.expansion import evaluate
from nsvm_cli.engine.kernels import Kernel
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, gather
from nsvm_cli.engine.simd.compiling import compiled
from nsvm_cli.engine.solvers.pairs import RowCache, empty_cache, pair_steps

# The most rows in a round, where K cannot be stored.
WORKING_ROWS = 992
# A row at a bound joins a round if it is within this share of the violation of wanting to move.
MARGIN = 0.1
# Leaving out fewer rows than this share does not repay computing K again.
LEAST_SAVING = 0.35


def round_steps(features: Floats, rows: int) -> int:
    """Enough steps on so many of the rows to outweigh the kernel values that a round computes."""
    return (features.shape[1] + 2 * rows) * (len(features) + 8) // 6


@compiled
def survey(dual: Dual, beta: Doubles, residuals: Doubles) -> tuple[Doubles, Doubles]:
    """W's slope as each row's β rises, and as it falls."""
    rise, fall = residuals.copy(), residuals.copy()
    for i in range(len(beta)):
        above, below = side_slopes(dual, 0, i, beta[i])
        rise[i] += above
        fall[i] += below
    return rise, fall


def solve_in_working_sets(
    kernel: Kernel,
    features: Floats,
    dual: Dual,
    beta: Doubles,
    residuals: Doubles,
    whole: RowCache | None,
    tolerance: float,
    most_steps: int,
) -> float:
    """One output's pair steps. Returns the bias. `whole` is for all rows, if K can be stored."""
    moved = np.empty(0, np.int64)
    while True:
        rise, fall = survey(dual, beta, residuals)
        top, bottom = rise.max(), fall.min()
        if not top - bottom > tolerance or most_steps <= 0:
            return float(np.mean([end for end in (top, bottom) if abs(end) < BLOCKED / 2] or [0]))
        middle, reach = (top + bottom) / 2, MARGIN * (top - bottom)
        rows = np.flatnonzero((rise > middle - reach) | (fall < middle + reach))
        if whole is None and len(rows) > WORKING_ROWS:
            rows = most_pressing(rise, fall, moved)
        goal = (
            max(0.9 * tolerance, (top - bottom) / 10),
            min(most_steps, round_steps(features, len(rows))),
        )
        if whole and len(rows) > (1 - LEAST_SAVING) * len(beta):
            _, steps = pair_steps(kernel, features, dual, beta[None], residuals[None], whole, *goal)
        else:
            local, after = gather(features, rows), beta[None, rows]
            part, cache = restrict(dual, rows), empty_cache(local, len(rows))
            _, steps = pair_steps(kernel, local, part, after, residuals[None, rows], cache, *goal)
            change = after[0] - beta[rows]
            moved, change = rows[change != 0], change[change != 0]
            beta[rows] = after[0]
            residuals -= evaluate(
                kernel, gather(features, moved), change[None], features, len(beta)
            )[0]
            residuals[moved] -= dual.ridge[moved] * change
        # A round that can take no step has met the limit of float32.
        most_steps = most_steps - int(steps[0]) if steps[0] else 0


def most_pressing(rise: Doubles, fall: Doubles, moved: Indices) -> Indices:
    """The worst violators on each side, and rows that just moved, which damps zigzagging."""

    def lowest(values: Doubles) -> Indices:
        rows = np.argpartition(values, WORKING_ROWS)[:WORKING_ROWS]
        return rows[np.argsort(values[rows])]

    free_first = moved[np.argsort(rise[moved] != fall[moved], kind="stable")]
    violators = np.column_stack([lowest(-rise), lowest(fall)]).ravel()
    wanted = np.concatenate([free_first[: WORKING_ROWS // 2], violators])
    return wanted[np.sort(np.unique(wanted, return_index=True)[1])[:WORKING_ROWS]]

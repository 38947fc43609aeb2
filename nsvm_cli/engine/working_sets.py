"""The finishing solver on more rows than K can be stored for: a few rows at a time."""

import numpy as np

from nsvm_cli.engine.arrays import Doubles, Floats, Indices, gather
from nsvm_cli.engine.dual import Problem, restrict
from nsvm_cli.engine.expansion import evaluate
from nsvm_cli.engine.kernels import Kernel
from nsvm_cli.engine.pairs import pair_steps

WORKING_ROWS = 1024


def solve_in_working_sets(
    kernel: Kernel,
    features: Floats,
    problem: Problem,
    beta: Doubles,
    residuals: Doubles,
    tolerance: float,
    most_steps: int,
) -> float:
    """One output's pair steps, on a few rows at a time, in linear memory. Returns the bias."""
    matrix = np.empty((WORKING_ROWS, WORKING_ROWS), np.float32)
    upper, lower, epsilon = problem.upper[:, 0], problem.lower[:, 0], problem.epsilon
    moved = np.empty(0, np.int64)
    while True:
        rise = np.where(beta < upper, residuals - np.where(beta >= 0, epsilon, -epsilon), -np.inf)
        fall = np.where(beta > -lower, residuals + np.where(beta <= 0, epsilon, -epsilon), np.inf)
        top, bottom = rise.max(), fall.min()
        if not top - bottom > tolerance or most_steps <= 0:
            return float(np.mean([end for end in (top, bottom) if np.isfinite(end)] or [np.nan]))
        rows = working_set(rise, fall, moved)
        local, local_beta = gather(features, rows), beta[None, rows]
        _, steps = pair_steps(
            kernel,
            local,
            restrict(problem, rows),
            local_beta,
            residuals[None, rows],
            matrix,
            max(tolerance / 2, (top - bottom) / 10),
            most_steps,
        )
        change = local_beta[0] - beta[rows]
        moved, change = rows[change != 0], change[change != 0]
        beta[rows] = local_beta[0]
        residuals -= evaluate(kernel, gather(features, moved), change[None], features, len(beta))[0]
        residuals[moved] -= problem.ridge[moved] * change
        # A round that can take no step has met the limit of float32.
        most_steps = most_steps - int(steps[0]) if steps[0] else 0
        at_rest = (
            (beta[moved] == upper[moved]) | (beta[moved] == -lower[moved]) | (beta[moved] == 0)
        )
        moved = moved[np.argsort(at_rest, kind="stable")]


def working_set(rise: Doubles, fall: Doubles, moved: Indices) -> Indices:
    """The worst violators on each side, and rows that just moved, which damps zigzagging."""

    def lowest(values: Doubles) -> Indices:
        rows = np.argpartition(values, WORKING_ROWS)[:WORKING_ROWS]
        return rows[np.argsort(values[rows])]

    violators = np.column_stack([lowest(-rise), lowest(fall)]).ravel()
    wanted = np.concatenate([moved[: WORKING_ROWS // 2], violators])
    return wanted[np.sort(np.unique(wanted, return_index=True)[1])[:WORKING_ROWS]]

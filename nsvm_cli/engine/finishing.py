"""Turn features and a rough dual into a solution: by the paper's rule, or to a tolerance."""

import numpy as np

from nsvm_cli.engine.arrays import Doubles, Floats, Indices, gather
from nsvm_cli.engine.ascent import STORED_ROWS, Rule, ascend, workspace
from nsvm_cli.engine.dual import Multipliers, Problem, Solution, optimality, restrict
from nsvm_cli.engine.expansion import evaluate
from nsvm_cli.engine.kernels import Kernel
from nsvm_cli.engine.pairs import balanced, pair_steps

WORKING_ROWS = 1024


def residuals_of(kernel: Kernel, features: Floats, problem: Problem, beta: Doubles) -> Doubles:
    """y − Kβ, as (outputs, rows)."""
    fitted = evaluate(kernel, features, beta, features, beta.shape[1])
    return np.subtract(problem.targets.T, fitted, order="C")


def solution(
    features: Floats, problem: Problem, beta: Doubles, residuals: Doubles, bias: Doubles
) -> Solution:
    support = np.flatnonzero(beta.any(axis=0))
    violation, gap = optimality(problem, beta, residuals - bias[:, None])
    return Solution(support, features[:, support], beta[:, support], bias, violation, gap)


def stop_after_sweeps(
    kernel: Kernel, rule: Rule, features: Floats, problem: Problem, state: Multipliers,
    counted: Doubles, seed: int,
) -> Solution:  # fmt: skip
    """The paper's ending: sweep on the final features, and take the mean error as the bias.

    `counted` is (outputs, rows): the weight of each error in that mean.
    """
    work = workspace(kernel, rule, problem, len(features), seed)
    ascend(kernel, rule, problem, state, features, work, np.empty((0, 0), np.float32))
    beta = state.beta[:, : len(problem.targets)].astype(np.float64)
    residuals = residuals_of(kernel, features, problem, beta)
    bias = (residuals * counted).sum(axis=1) / counted.sum(axis=1)
    return solution(features, problem, beta, residuals, bias)


def solve_exactly(
    kernel: Kernel, features: Floats, problem: Problem, start: Floats | None, tolerance: float,
    most_steps: int,
) -> Solution:  # fmt: skip
    """Pair steps from `start`, or from zero, until no KKT violation is above `tolerance`."""
    rows, outputs = problem.targets.shape
    if start is None:
        beta, residuals = np.zeros((outputs, rows)), problem.targets.T.astype(np.float64, "C")
    else:
        beta = balanced(start, rows)
        residuals = residuals_of(kernel, features, problem, beta) - problem.ridge * beta
    if rows <= STORED_ROWS:
        matrix = np.empty((rows, features.shape[1]), np.float32)
        bias, _ = pair_steps(
            kernel, features, problem, beta, residuals, matrix, tolerance, most_steps
        )
    else:
        bias = np.empty(outputs)
        for c in range(outputs):
            targets, upper, lower = (part[:, [c]] for part in problem[:3])
            single = problem._replace(targets=targets, upper=upper, lower=lower)
            bias[c] = solve_in_working_sets(
                kernel, features, single, beta[c], residuals[c], tolerance, most_steps
            )
    return solution(features, problem, beta, residuals + problem.ridge * beta, bias)


def solve_in_working_sets(
    kernel: Kernel, features: Floats, problem: Problem, beta: Doubles, residuals: Doubles,
    tolerance: float, most_steps: int,
) -> float:  # fmt: skip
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
            kernel, local, restrict(problem, rows), local_beta, residuals[None, rows], matrix,
            max(tolerance / 2, (top - bottom) / 10), most_steps,
        )  # fmt: skip
        change = local_beta[0] - beta[rows]
        moved, change = rows[change != 0], change[change != 0]
        beta[rows] = local_beta[0]
        residuals -= evaluate(kernel, gather(features, moved), change[None], features, len(beta))[0]
        residuals[moved] -= problem.ridge[moved] * change
        # A round that can take no step has met the limit of float32.
        most_steps = most_steps - int(steps[0]) if steps[0] else 0
        moved = moved[
            np.argsort(
                (beta[moved] >= upper[moved]) | (beta[moved] <= -lower[moved]) | (beta[moved] == 0),
                kind="stable",
            )
        ]


def working_set(rise: Doubles, fall: Doubles, moved: Indices) -> Indices:
    """The worst violators on each side, and rows that just moved, which damps zigzagging."""

    def lowest(values: Doubles) -> Indices:
        rows = np.argpartition(values, WORKING_ROWS)[:WORKING_ROWS]
        return rows[np.argsort(values[rows])]

    violators = np.column_stack([lowest(-rise), lowest(fall)]).ravel()
    wanted = np.concatenate([moved[: WORKING_ROWS // 2], violators])
    return wanted[np.sort(np.unique(wanted, return_index=True)[1])[:WORKING_ROWS]]

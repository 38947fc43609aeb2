"""Turn features and a rough dual into a solution: by the paper's rule, or to a tolerance."""

import numpy as np

from nsvm_cli.engine.arrays import Doubles, Floats
from nsvm_cli.engine.ascent import STORED_ROWS, Rule, ascend, is_support, workspace
from nsvm_cli.engine.compiling import compiled
from nsvm_cli.engine.dual import Multipliers, Problem, Solution, optimality
from nsvm_cli.engine.expansion import evaluate
from nsvm_cli.engine.kernels import Kernel, kernel_matrix
from nsvm_cli.engine.newton import NewtonSteps
from nsvm_cli.engine.pairs import balanced, pair_steps
from nsvm_cli.engine.working_sets import solve_in_working_sets


def residuals_of(kernel: Kernel, features: Floats, problem: Problem, beta: Doubles) -> Doubles:
    """y − Kβ, as (outputs, rows)."""
    fitted = evaluate(kernel, features, beta, features, beta.shape[1])
    return np.subtract(problem.targets.T, fitted, order="C", dtype=np.float64)


@compiled
def solution(
    features: Floats, problem: Problem, beta: Doubles, residuals: Doubles, bias: Doubles
) -> Solution:
    """Keep the support vectors, and measure how near the optimum they are."""
    support, count = np.empty(beta.shape[1], np.int64), 0
    for i in range(beta.shape[1]):
        support[count] = i
        count += is_support(beta, i)
    centres = np.empty((len(features), count), np.float32)
    coefficients = np.empty((len(beta), count))
    for k in range(count):
        for a in range(len(features)):
            centres[a, k] = features[a, support[k]]
        for c in range(len(beta)):
            coefficients[c, k] = beta[c, support[k]]
    violation, gap = optimality(problem, beta, residuals, bias)
    return Solution(support[:count], centres, coefficients, bias, violation, gap)


def mean_error(residuals: Doubles, weights: Doubles) -> Doubles:
    """The paper's bias, for each output."""
    return residuals @ weights / weights.sum()


def stop_after_sweeps(
    kernel: Kernel,
    rule: Rule,
    features: Floats,
    problem: Problem,
    state: Multipliers,
    weights: Doubles,
    seed: int,
) -> Solution:
    """The paper's ending: sweep on the final features, and take the mean error as the bias."""
    work = workspace(kernel, rule, problem, len(features), seed)
    ascend(kernel, rule, problem, state, features, work, np.empty((0, 0), np.float32))
    beta = state.beta[:, : len(problem.targets)].astype(np.float64)
    residuals = residuals_of(kernel, features, problem, beta)
    return solution(features, problem, beta, residuals, mean_error(residuals, weights))


def solve_exactly(
    kernel: Kernel,
    features: Floats,
    problem: Problem,
    start: Floats | None,
    tolerance: float,
    most_steps: int,
) -> Solution:
    """Pair steps from `start`, or from zero, until no KKT violation is above `tolerance`."""
    rows, outputs = problem.targets.shape
    if start is None:
        beta, residuals = np.zeros((outputs, rows)), problem.targets.T.astype(np.float64, "C")
    else:
        beta = balanced(start, rows)
        residuals = residuals_of(kernel, features, problem, beta) - problem.ridge * beta
    if rows <= STORED_ROWS:
        bias = solve_whole(kernel, features, problem, beta, residuals, tolerance, most_steps)
    else:
        bias = np.empty(outputs)
        for c in range(outputs):
            targets, upper, lower = (part[:, c : c + 1].copy() for part in problem[:3])
            single = problem._replace(targets=targets, upper=upper, lower=lower)
            bias[c] = solve_in_working_sets(
                kernel, features, single, beta[c], residuals[c], tolerance, most_steps
            )
    return solution(features, problem, beta, residuals + problem.ridge * beta, bias)


def solve_whole(
    kernel: Kernel,
    features: Floats,
    problem: Problem,
    beta: Doubles,
    residuals: Doubles,
    tolerance: float,
    most_steps: int,
) -> Doubles:
    """Pair steps on all rows, and a Newton step whenever they have cost about as much as one."""
    outputs, rows = beta.shape
    matrix, newton = np.empty((rows, features.shape[1]), np.float32), None
    # Without a ridge the free rows' K may be singular, and pair steps do well alone.
    batch = (8 * rows + rows * rows // 200) // outputs + 1 if problem.ridge[0] > 0 else most_steps
    while True:
        batch = min(batch, most_steps)
        bias, steps = pair_steps(
            kernel, features, problem, beta, residuals, matrix, tolerance, batch
        )
        most_steps -= batch
        if most_steps == 0 or steps.max() < batch:
            return bias
        if newton is None:
            matrix = kernel_matrix(kernel, features, rows, features)
            matrix[np.diag_indices(rows)] += problem.ridge
            newton = NewtonSteps(matrix, problem)
        for c in np.flatnonzero(steps == batch).tolist():
            newton.take(c, beta[c], residuals[c])
        batch *= 2

"""Turn features and a rough dual into a solution: by the paper's rule, or to a tolerance."""

import numpy as np

from nsvm_cli.engine.dual import Problem, Solution, optimality
from nsvm_cli.engine.expansion import evaluate
from nsvm_cli.engine.kernels import Kernel, kernel_matrix
from nsvm_cli.engine.simd.arrays import STORED_ROWS, Doubles, Floats
from nsvm_cli.engine.simd.compiling import compiled
from nsvm_cli.engine.solvers.newton import NewtonSteps
from nsvm_cli.engine.solvers.pairs import RowCache, balanced, empty_cache, pair_steps
from nsvm_cli.engine.solvers.working_sets import round_steps, solve_in_working_sets
from nsvm_cli.engine.sweeps.ascent import ascend
from nsvm_cli.engine.sweeps.rule import Multipliers, Rule, beta_of

# So few steps on all the rows cost less than the rounds that could replace them.
FEWEST_FIRST_STEPS = 3000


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
        support[count], used = i, False
        for c in range(len(beta)):
            used |= beta[c, i] != 0
        count += used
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
) -> Solution:
    """The paper's ending: sweep on the final features, and take the mean error as the bias."""
    ascend(kernel, rule, problem, state, features, False)
    beta = beta_of(state)
    residuals = residuals_of(kernel, features, problem, beta)
    return solution(features, problem, beta, residuals, mean_error(residuals, weights))


def solve_exactly(
    kernel: Kernel,
    features: Floats,
    problem: Problem,
    start: Multipliers | None,
    tolerance: float,
    most_steps: int,
) -> Solution:
    """Pair steps from `start`, or from zero, until no KKT violation is above `tolerance`."""
    rows, outputs = problem.targets.shape
    if start is None:
        beta, residuals = np.zeros((outputs, rows)), problem.targets.T.astype(np.float64, "C")
    else:
        beta = balanced(beta_of(start))
        residuals = residuals_of(kernel, features, problem, beta) - problem.ridge * beta
    whole = empty_cache(features, rows) if rows <= STORED_ROWS else None
    bias, unfinished = np.empty(outputs), list(range(outputs))
    if whole:
        dual = kernel, features, problem, beta, residuals, whole, tolerance
        # Without a ridge the free rows' K may be singular, so Newton steps cannot help.
        if problem.ridge[0] > 0:
            bias, unfinished = solve_with_newton(*dual, most_steps), []
        else:
            first = min(most_steps, max(round_steps(features, rows) // 6, FEWEST_FIRST_STEPS))
            bias, steps = pair_steps(*dual, first)
            unfinished, most_steps = np.flatnonzero(steps == first).tolist(), most_steps - first
    for c in unfinished:
        targets, upper, lower = (part[:, c : c + 1].copy() for part in problem[:3])
        single = problem._replace(targets=targets, upper=upper, lower=lower)
        bias[c] = solve_in_working_sets(
            kernel, features, single, beta[c], residuals[c], whole, tolerance, most_steps
        )
    return solution(features, problem, beta, residuals + problem.ridge * beta, bias)


def solve_with_newton(
    kernel: Kernel,
    features: Floats,
    problem: Problem,
    beta: Doubles,
    residuals: Doubles,
    cache: RowCache,
    tolerance: float,
    most_steps: int,
) -> Doubles:
    """Pair steps on all rows, and a Newton step whenever they have cost about as much as one."""
    (outputs, rows), newton = beta.shape, None
    batch = (8 * rows + rows * rows // 200) // outputs + 1
    while True:
        batch = min(batch, most_steps)
        bias, steps = pair_steps(
            kernel, features, problem, beta, residuals, cache, tolerance, batch
        )
        most_steps -= batch
        if most_steps == 0 or steps.max() < batch:
            return bias
        if newton is None:
            cache = RowCache(kernel_matrix(kernel, features, rows, features), np.ones(rows, bool))
            cache.matrix[np.diag_indices(rows)] += problem.ridge
            newton = NewtonSteps(cache.matrix, problem)
        for c in np.flatnonzero(steps == batch).tolist():
            newton.take(c, beta[c], residuals[c])
        batch *= 2

"""Turn features and a rough dual into a solution: by the paper's rule, or to a tolerance."""

from collections.abc import Callable

import numpy as np

from nsvm_cli.engine.dual import Dual, Solution, optimality
from nsvm_cli.engine.expansion import evaluate
from nsvm_cli.engine.kernel_matrices import kernel_matrix
from nsvm_cli.engine.kernels import Kernel
from nsvm_cli.engine.simd.arrays import STORED_ROWS, Doubles, Floats
from nsvm_cli.engine.simd.compiling import compiled
from nsvm_cli.engine.solvers.newton import NewtonSteps
from nsvm_cli.engine.solvers.pairs import RowCache, balanced, empty_cache, pair_steps
from nsvm_cli.engine.solvers.working_sets import round_steps, solve_in_working_sets
from nsvm_cli.engine.sweeps.ascent import ascend
from nsvm_cli.engine.sweeps.rule import Multipliers, Rule, beta_of

# So few steps on all the rows cost less than the rounds that could replace them.
FEWEST_FIRST_STEPS = 3000
# Kernel values met in one compiled call, between which Ctrl-C and progress are seen.
VALUES_PER_CALL = 2 * 10**10


def residuals_of(kernel: Kernel, features: Floats, dual: Dual, beta: Doubles) -> Doubles:
    """y − Kβ, as (outputs, rows)."""
    fitted = evaluate(kernel, features, beta, features, beta.shape[1])
    return np.subtract(dual.targets.T, fitted, order="C", dtype=np.float64)


@compiled
def solution(
    features: Floats, dual: Dual, beta: Doubles, residuals: Doubles, bias: Doubles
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
    violation, gap = optimality(dual, beta, residuals, bias)
    return Solution(support[:count], centres, coefficients, bias, violation, gap)


def mean_error(residuals: Doubles, weights: Doubles) -> Doubles:
    """The paper's bias, for each output."""
    return residuals @ weights / weights.sum()


def stop_after_sweeps(
    kernel: Kernel,
    rule: Rule,
    features: Floats,
    dual: Dual,
    state: Multipliers,
    weights: Doubles,
    report: Callable[[int, int], None],
) -> Solution:
    """The paper's ending: sweep on the final features, and take the mean error as the bias."""
    stride = max(1, VALUES_PER_CALL // len(weights) ** 2)
    for done in range(0, rule.sweeps, stride):
        report(done, rule.sweeps)
        some = rule._replace(sweeps=min(stride, rule.sweeps - done))
        ascend(kernel, some, dual, state, features, False)
    beta = beta_of(state)
    residuals = residuals_of(kernel, features, dual, beta)
    return solution(features, dual, beta, residuals, mean_error(residuals, weights))


def solve_exactly(
    kernel: Kernel,
    features: Floats,
    dual: Dual,
    start: Multipliers | None,
    tolerance: float,
    most_steps: int,
) -> Solution:
    """Pair steps from `start`, or from zero, until no KKT violation is above `tolerance`."""
    rows, outputs = dual.targets.shape
    if start is None:
        beta, residuals = np.zeros((outputs, rows)), dual.targets.T.astype(np.float64, "C")
    else:
        beta = balanced(beta_of(start))
        residuals = residuals_of(kernel, features, dual, beta) - dual.ridge * beta
    whole = empty_cache(features, rows) if rows <= STORED_ROWS else None
    bias, unfinished = np.empty(outputs), list(range(outputs))
    if whole:
        arguments = kernel, features, dual, beta, residuals, whole, tolerance
        # Without a ridge the free rows' K may be singular, so Newton steps cannot help.
        if dual.ridge[0] > 0:
            bias, unfinished = solve_with_newton(*arguments, most_steps), []
        else:
            first = min(most_steps, max(round_steps(features, rows) // 6, FEWEST_FIRST_STEPS))
            bias, steps = pair_steps(*arguments, first)
            unfinished, most_steps = np.flatnonzero(steps == first).tolist(), most_steps - first
    for c in unfinished:
        targets, upper, lower = (part[:, c : c + 1].copy() for part in dual[:3])
        single = dual._replace(targets=targets, upper=upper, lower=lower)
        bias[c] = solve_in_working_sets(
            kernel, features, single, beta[c], residuals[c], whole, tolerance, most_steps
        )
    return solution(features, dual, beta, residuals + dual.ridge * beta, bias)


def solve_with_newton(
    kernel: Kernel,
    features: Floats,
    dual: Dual,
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
        bias, steps = pair_steps(kernel, features, dual, beta, residuals, cache, tolerance, batch)
        most_steps -= batch
        if most_steps == 0 or steps.max() < batch:
            return bias
        if newton is None:
            cache = RowCache(kernel_matrix(kernel, features, rows, features), np.ones(rows, bool))
            cache.matrix[np.diag_indices(rows)] += dual.ridge
            newton = NewtonSteps(cache.matrix, dual)
        for c in np.flatnonzero(steps == batch).tolist():
            newton.take(c, beta[c], residuals[c])
        batch *= 2

"""Gradient ascent on the dual (equations 9 and 10), and its gradient in the features (11, 14).

One sweep serves two rules. The paper's steps by a fixed λ and leaves Σβ = 0 to a penalty. The
convergent one steps to each coordinate's maximum and also keeps a multiplier for Σβ = 0, which
becomes the bias (an augmented Lagrangian).
"""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.arrays import Doubles, Floats, Indices, blank, dots
from nsvm_cli.engine.compiling import compiled, in_place, inner
from nsvm_cli.engine.dual import Multipliers, Problem
from nsvm_cli.engine.kernels import LINEAR, RBF, Kernel, fill_row, self_similarity
from nsvm_cli.engine.lanes import WIDTH, load, spread, store, total

# The most rows for which K is kept whole (64 MB).
STORED_ROWS = 4096
# Up to here K stays in the processor's cache, and storing it pays even for a single sweep.
CACHED_ROWS = 256


class Rule(NamedTuple):
    convergent: bool
    rate: float  # the paper's λ; the convergent rule works out its own
    p1: float
    p2: float
    sweeps: int


class Workspace(NamedTuple):
    values: Floats  # K if it is stored, or else its current row
    slopes: Floats  # likewise −∂K/∂s; empty where that equals K
    pulls: Floats  # the current row of slopeᵢⱼ·(βᵢ · βⱼ)
    weights: Floats  # (features, outputs): gamma·Zᵀβ, which stands in for a linear K
    fitted: Floats  # the current row of Kβ
    steps: Floats  # the current row's change in β
    moments: Floats  # (features,)
    order: Indices
    random: Indices  # the state of the generator that shuffles `order`


@compiled
def workspace(kernel: Kernel, rule: Rule, problem: Problem, width: int, seed: int) -> Workspace:
    rows, outputs = problem.targets.shape
    reused = rule.sweeps > 1 or not rule.convergent
    stored = kernel.kind != LINEAR and rows <= (STORED_ROWS if reused else CACHED_ROWS)
    slots = rows if stored else 1
    return Workspace(
        blank(slots, rows),
        blank(0 if kernel.kind == RBF else slots, rows),
        blank(1, rows),
        np.zeros((width, outputs), np.float32),
        np.zeros(outputs, np.float32),
        np.zeros(outputs, np.float32),
        np.zeros(width, np.float32),
        np.arange(rows),
        np.full(1, seed),
    )


@inner
def shuffle(order: Indices, random: Indices) -> None:
    """Fisher-Yates on Knuth's 64-bit generator, which leaves numba's global one alone."""
    for i in range(len(order) - 1, 0, -1):
        random[0] = random[0] * 6364136223846793005 + 1442695040888963407
        j = (((random[0] >> 33) & 0x7FFFFFFF) * (i + 1)) >> 31
        order[i], order[j] = order[j], order[i]


@inner
def step_row(
    rule: Rule, problem: Problem, state: Multipliers, i: int, diagonal: float, work: Workspace
) -> float:
    """Equations 9 and 10 for α*ᵢ and then αᵢ, in each output. Returns the row's share of W."""
    ridge, epsilon, zero = problem.ridge[i], np.float32(problem.epsilon), np.float32(0)
    p1, p2, half = np.float32(2 * rule.p1), np.float32(rule.p2), np.float32(0.5)
    curvature = np.float32(diagonal) + ridge + p1
    rate = np.float32(1 / max(curvature, 1e-12) if rule.convergent else rule.rate)
    share = zero
    for c in range(len(work.fitted)):
        star, alpha, target = state.alpha_star[i, c], state.alpha[i, c], problem.targets[i, c]
        before = star - alpha
        error = target - work.fitted[c] - ridge * before - p1 * state.beta_sum[c] - state.bias[c]
        new_star = star + rate * (error - epsilon - p2 * alpha)
        new_star = min(max(new_star, zero), problem.upper[i, c])
        error -= curvature * (new_star - star)
        new_alpha = alpha + rate * (-error - epsilon - p2 * new_star)
        new_alpha = min(max(new_alpha, zero), problem.lower[i, c])
        # What P2 encourages, done exactly: their common part only lowers W.
        common = min(new_star, new_alpha) if rule.convergent else zero
        star, alpha = new_star - common, new_alpha - common
        state.alpha_star[i, c], state.alpha[i, c] = star, alpha
        beta = star - alpha
        work.steps[c] = beta - before
        state.beta_sum[c] += beta - before
        fitted = work.fitted[c] + np.float32(diagonal) * (beta - before) + ridge * beta
        share += beta * (target - half * fitted) - epsilon * (star + alpha)
    for c in range(len(work.fitted)):
        state.beta[c, i] = state.alpha_star[i, c] - state.alpha[i, c]
    return float(share)


@inner
def distance_gradient(
    kernel: Kernel,
    features: Floats,
    beta: Floats,
    i: int,
    slot: int,
    work: Workspace,
    gradient: Floats,
) -> None:
    """Equation 11, summed over the outputs: ∂W/∂zᵢ = 2·gamma·Σⱼ (βᵢ · βⱼ)·slopeᵢⱼ·(zᵢ − zⱼ)."""
    slopes, summed = work.slopes if len(work.slopes) else work.values, spread(0)
    for j in range(0, features.shape[1], WIDTH):
        coupling = beta[0, i] * load(beta, 0, j)
        for c in range(1, len(beta)):
            coupling = coupling + beta[c, i] * load(beta, c, j)
        pull = coupling * load(slopes, slot, j)
        store(work.pulls, 0, j, pull)
        summed = summed + pull
    dots(features, work.pulls, 0, work.moments)
    pulled = total(summed)
    for a in range(len(features)):
        gradient[a, i] = 2 * kernel.gamma * (pulled * features[a, i] - work.moments[a])


@inner
def linear_gradient(state: Multipliers, i: int, weights: Floats, gradient: Floats) -> None:
    """Equation 14: ∂W/∂zᵢ = −Σ_c βᵢc·w_c, with w_c = gamma·Σⱼ βⱼc zⱼ."""
    for a in range(len(weights)):
        summed = np.float32(0)
        for c in range(weights.shape[1]):
            summed += (state.alpha_star[i, c] - state.alpha[i, c]) * weights[a, c]
        gradient[a, i] = -summed


@inner
def linear_fitted(features: Floats, i: int, work: Workspace) -> None:
    for c in range(len(work.fitted)):
        work.fitted[c] = 0
    for a in range(len(features)):
        feature = features[a, i]
        for c in range(len(work.fitted)):
            work.fitted[c] += feature * work.weights[a, c]


@inner
def linear_update(kernel: Kernel, features: Floats, i: int, work: Workspace) -> None:
    for a in range(len(features)):
        feature = np.float32(kernel.gamma) * features[a, i]
        for c in range(len(work.steps)):
            work.weights[a, c] += feature * work.steps[c]


@inner
def is_support(beta: Floats | Doubles, i: int) -> bool:
    for c in range(len(beta)):  # noqa: SIM110 (numba has no generator expressions)
        if beta[c, i] != 0:
            return True
    return False


@inner
def visit_rows(
    kernel: Kernel,
    rule: Rule,
    problem: Problem,
    state: Multipliers,
    features: Floats,
    work: Workspace,
    gradient: Floats,
    moving: bool,
    collecting: bool,
) -> float:
    """One pass over the rows, which steps their multipliers, takes their gradients, or both."""
    linear, stored, objective = kernel.kind == LINEAR, len(work.values) > 1, 0.0
    for position in range(len(work.order)):
        i = work.order[position] if moving else position
        slot = i if stored else 0
        if not (stored or linear):
            fill_row(kernel, features, i, features, work.values, slot, work.slopes)
        if moving:
            if linear:
                linear_fitted(features, i, work)
            else:
                dots(state.beta, work.values, slot, work.fitted)
            diagonal = self_similarity(kernel, features, i)
            objective += step_row(rule, problem, state, i, diagonal, work)
            if linear:
                linear_update(kernel, features, i, work)
        if collecting and is_support(state.beta, i):
            if linear:
                linear_gradient(state, i, work.weights, gradient)
            else:
                distance_gradient(kernel, features, state.beta, i, slot, work, gradient)
    return objective


@in_place
def ascend(
    kernel: Kernel,
    rule: Rule,
    problem: Problem,
    state: Multipliers,
    features: Floats,
    work: Workspace,
    gradient: Floats,
) -> float:
    """Sweep the rows `rule.sweeps` times, and put ∂W/∂z in `gradient`, zeros or else empty.

    The gradient is taken in a further pass. Where that would mean computing K again, the convergent
    rule takes each row's during the last sweep instead, while its row of K is at hand.
    Returns W, summed over the rows as the last sweep met them.
    """
    stored, wanted = len(work.values) > 1, len(gradient) > 0
    if stored:
        for i in range(len(work.order)):
            fill_row(kernel, features, i, features, work.values, i, work.slopes)
    elif kernel.kind == LINEAR:
        for a in range(len(features)):
            dots(state.beta, features, a, work.fitted)
            for c in range(len(work.fitted)):
                work.weights[a, c] = kernel.gamma * work.fitted[c]
    fused = rule.convergent and not stored and kernel.kind != LINEAR
    passes, objective = rule.sweeps + (1 if wanted and not fused else 0), 0.0
    for sweep in range(passes):
        moving, collecting = sweep < rule.sweeps, wanted and sweep == passes - 1
        if moving:
            shuffle(work.order, work.random)
        seen = visit_rows(
            kernel, rule, problem, state, features, work, gradient, moving, collecting
        )
        objective = seen if moving else objective
        if moving and rule.convergent:
            for c in range(len(state.bias)):
                state.bias[c] += 2 * rule.p1 * state.beta_sum[c]
    return objective

"""Gradient ascent on one row's multipliers (equations 9 and 10).

One step serves two rules. The paper's moves by a fixed λ and leaves Σβ = 0 to a penalty. The
convergent one moves to each coordinate's maximum and also keeps a multiplier for Σβ = 0, which
becomes the bias (an augmented Lagrangian).
"""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.dual import Dual
from nsvm_cli.engine.simd.arrays import Floats, Indices
from nsvm_cli.engine.simd.compiling import compiled, inner, unsigned


class Rule(NamedTuple):
    convergent: bool
    rate: float  # the paper's λ; the convergent rule works out its own
    p1: float
    p2: float
    sweeps: int


class Multipliers(NamedTuple):
    """The state of the gradient ascent."""

    alpha_star: Floats  # (rows, outputs)
    alpha: Floats
    beta_sum: Floats  # (outputs,)
    bias: Floats
    order: Indices  # of the rows, in the first sweep on the latest features
    random: Indices  # the state of the generator that shuffles them


@compiled
def zero_multipliers(rows: int, outputs: int, seed: int) -> Multipliers:
    return Multipliers(
        np.zeros((rows, outputs), np.float32),
        np.zeros((rows, outputs), np.float32),
        np.zeros(outputs, np.float32),
        np.zeros(outputs, np.float32),
        np.arange(rows),
        np.full(1, seed),
    )


@inner
def clear(state: Multipliers) -> None:
    for c in range(len(state.bias)):
        state.beta_sum[c] = state.bias[c] = 0
        for i in range(len(state.alpha)):
            state.alpha_star[i, c] = state.alpha[i, c] = 0


def beta_of(state: Multipliers) -> np.ndarray:
    """α* − α, as (outputs, rows)."""
    return np.subtract(state.alpha_star.T, state.alpha.T, order="C", dtype=np.float64)


@inner
def shuffle(order: Indices, random: Indices) -> None:
    """Fisher-Yates on Knuth's 64-bit generator, which leaves numba's global one alone."""
    seed = random[0]
    for i in range(len(order) - 1, 0, -1):
        seed = seed * 6364136223846793005 + 1442695040888963407
        j = (((seed >> 33) & 0x7FFFFFFF) * (i + 1)) >> 31
        order[i], order[j] = order[j], order[i]
    random[0] = seed


@inner
def step(
    rule: Rule, dual: Dual, state: Multipliers, i: int, c: int, diagonal: float, fitted: float
) -> tuple[float, float]:
    """Step α*ᵢ and then αᵢ of output c, where (Kβ)ᵢ is `fitted` and Kᵢᵢ is `diagonal`.

    Returns the change in βᵢ, and its share of W.
    """
    i, c = unsigned(i), unsigned(c)
    ridge, epsilon, zero = dual.ridge[i], np.float32(dual.epsilon), np.float32(0)
    p1, p2, own = np.float32(2 * rule.p1), np.float32(rule.p2), np.float32(diagonal)
    curvature = own + ridge + p1
    rate = np.float32(rule.rate)
    if rule.convergent:
        rate = np.float32(1) / max(curvature, np.float32(1e-12))
    elif own > 1:  # Under an inner product Kᵢᵢ has no bound, and a longer step would overshoot.
        rate = min(rate, np.float32(1) / curvature)
    star, alpha, target = state.alpha_star[i, c], state.alpha[i, c], dual.targets[i, c]
    before = star - alpha
    error = (target - ridge * before - state.bias[c] - p1 * state.beta_sum[c]) - fitted
    new_star = star + rate * (error - epsilon - p2 * alpha)
    new_star = min(max(new_star, zero), dual.upper[i, c])
    error -= curvature * (new_star - star)
    new_alpha = alpha + rate * (-error - epsilon - p2 * new_star)
    new_alpha = min(max(new_alpha, zero), dual.lower[i, c])
    # What P2 encourages, done exactly: their common part only lowers W.
    common = min(new_star, new_alpha) if rule.convergent else zero
    star, alpha, beta = new_star - common, new_alpha - common, new_star - new_alpha
    state.alpha_star[i, c], state.alpha[i, c] = star, alpha
    state.beta_sum[c] += beta - before
    after = fitted + own * (beta - before) + ridge * beta
    return beta - before, beta * (target - np.float32(0.5) * after) - epsilon * (star + alpha)


@inner
def end_sweep(rule: Rule, state: Multipliers) -> None:
    if rule.convergent:
        for c in range(len(state.bias)):
            state.bias[c] += 2 * rule.p1 * state.beta_sum[c]

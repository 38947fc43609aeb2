"""The finishing solver: second-order pair steps on the dual, to a tolerance.

Moving δ from βⱼ to βᵢ keeps Σβ = 0 and raises W at the rate (rᵢ + riseᵢ) − (rⱼ + fallⱼ). Here r is
y − Kβ, and rise and fall are the slopes of −ε|β| to each side, infinite at a bound. Each step takes
the steepest i, and the j that gains most (Fan, Chen and Lin, 2005).
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nsvm_cli.engine.dual import BLOCKED, Dual, side_slopes
from nsvm_cli.engine.kernel_matrices import fill_row, self_similarity
from nsvm_cli.engine.kernels import Kernel
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, blank
from nsvm_cli.engine.simd.compiling import compiled, inner
from nsvm_cli.engine.simd.lanes import (
    WIDTH,
    Lanes,
    allocate,
    largest,
    load,
    maximum,
    numbered,
    spread,
    store,
    where_greater,
)

RESIDUAL, RISE, FALL, DIAGONAL = range(4)
FLATTEST = 1e-7
# Stepping this far past the pair's own maximum still raises W, and zigzags less.
OVERSHOOT = 1.4


class RowCache(NamedTuple):
    """Rows of K + ridge, each computed when it is first needed."""

    matrix: Floats
    ready: NDArray[np.bool_]


@compiled
def empty_cache(features: Floats, rows: int) -> RowCache:
    return RowCache(allocate(rows, features.shape[1]), np.zeros(rows, np.bool_))


@inner
def best_row(scores: Lanes, starts: Lanes) -> tuple[int, float]:
    """The row and value of the largest score, from each lane's best and the block it was in."""
    best = largest(scores)
    return int(largest(where_greater(best, scores, 0.0, numbered(starts)))), best


@inner
def move_and_select(
    table: Floats, matrix: Floats, i: int, j: int, step: float
) -> tuple[int, float]:
    """Apply a step to the residuals. Returns the row that now rises most steeply, and how much."""
    best, starts = spread(-BLOCKED), spread(0)
    for k in range(0, table.shape[1], WIDTH):
        residual = load(table, RESIDUAL, k)
        if step:
            residual = residual - step * (load(matrix, i, k) - load(matrix, j, k))
            store(table, RESIDUAL, k, residual)
        slope = residual + load(table, RISE, k)
        starts, best = where_greater(slope, best, k, starts), maximum(slope, best)
    return best_row(best, starts)


@inner
def select_partner(table: Floats, matrix: Floats, i: int, top: float) -> int:
    """The row whose pairing with row i raises W most, were there no bounds."""
    best, starts = spread(0), spread(0)
    for k in range(0, table.shape[1], WIDTH):
        slope = maximum(top - (load(table, RESIDUAL, k) + load(table, FALL, k)), 0.0)
        curvature = (table[DIAGONAL, i] + load(table, DIAGONAL, k)) - 2.0 * load(matrix, i, k)
        gain = slope * slope / maximum(curvature, FLATTEST)
        starts, best = where_greater(gain, best, k, starts), maximum(gain, best)
    return best_row(best, starts)[0]


@inner
def lowest_fall(table: Floats) -> float:
    best = spread(-BLOCKED)
    for k in range(0, table.shape[1], WIDTH):
        best = maximum(best, 0.0 - (load(table, RESIDUAL, k) + load(table, FALL, k)))
    return -largest(best)


@compiled
def pair_steps(
    kernel: Kernel,
    features: Floats,
    dual: Dual,
    beta: Doubles,
    residuals: Doubles,
    cache: RowCache,
    tolerance: float,
    most_steps: int,
) -> tuple[Doubles, Indices]:
    """Improve `beta` and its `residuals`, y − (K + ridge)β, both (outputs, rows), in place.

    Returns each output's bias and number of steps.
    """
    outputs, rows = beta.shape
    table, (matrix, ready) = blank(4, rows), cache
    for k in range(table.shape[1]):
        table[RISE, k], table[FALL, k] = -BLOCKED, BLOCKED
    for k in range(rows):
        table[DIAGONAL, k] = self_similarity(kernel, features, k) + dual.ridge[k]
    bias, steps = np.zeros(outputs), np.zeros(outputs, np.int64)

    def need_row(k: int) -> None:
        if not ready[k]:
            fill_row(kernel, features, k, matrix)
            matrix[k, k], ready[k] = table[DIAGONAL, k], True

    for c in range(outputs):
        for k in range(rows):
            table[RESIDUAL, k] = residuals[c, k]
            table[RISE, k], table[FALL, k] = side_slopes(dual, c, k, beta[c, k])
        i, j, step = 0, 0, 0.0
        while True:
            i, top = move_and_select(table, matrix, i, j, step)
            if top <= -BLOCKED or steps[c] >= most_steps:
                break
            need_row(i)
            j = select_partner(table, matrix, i, top)
            slope = top - (table[RESIDUAL, j] + table[FALL, j])
            # The partner's slope bounds the violation from below, so the full check is rare.
            if not slope > tolerance and not (slope > 0 and top - lowest_fall(table) > tolerance):
                break
            need_row(j)
            curvature = max(table[DIAGONAL, i] + table[DIAGONAL, j] - 2.0 * matrix[i, j], FLATTEST)
            # A step ends at a bound, or at zero, where the slope of ε|β| changes.
            ceiling = 0.0 if beta[c, i] < 0 and dual.epsilon > 0 else dual.upper[i, c]
            floor = 0.0 if beta[c, j] > 0 and dual.epsilon > 0 else -dual.lower[j, c]
            room_i, room_j = ceiling - beta[c, i], beta[c, j] - floor
            step = min(OVERSHOOT * slope / curvature, room_i, room_j)
            beta[c, i] = ceiling if step == room_i else beta[c, i] + step
            beta[c, j] = floor if step == room_j else beta[c, j] - step
            table[RISE, i], table[FALL, i] = side_slopes(dual, c, i, beta[c, i])
            table[RISE, j], table[FALL, j] = side_slopes(dual, c, j, beta[c, j])
            steps[c] += 1
        bottom = lowest_fall(table)
        bias[c] = bottom if top <= -BLOCKED else top if bottom >= BLOCKED else (top + bottom) / 2
        for k in range(rows):
            residuals[c, k] = table[RESIDUAL, k]
    return bias, steps


@compiled
def balanced(beta: Doubles) -> Doubles:
    """A warm start with Σβ = 0: the heavier sign is shrunk, which keeps every bound."""
    result, rows = np.zeros_like(beta), beta.shape[1]
    for c in range(len(beta)):
        positive = negative = 0.0
        for i in range(rows):
            positive += max(beta[c, i], 0.0)
            negative -= min(beta[c, i], 0.0)
        lighter = min(positive, negative)
        for i in range(rows if lighter > 0 else 0):
            result[c, i] = beta[c, i] * (lighter / (positive if beta[c, i] > 0 else negative))
    return result

"""The finishing solver: second-order pair steps on the dual, to a tolerance.

Moving δ from βⱼ to βᵢ keeps Σβ = 0 and raises W at the rate (rᵢ + riseᵢ) − (rⱼ + fallⱼ). Here r is
y − Kβ, and rise and fall are the slopes of −ε|β| to each side, infinite at a bound. Each step takes
the steepest i, and the j that gains most (Fan, Chen and Lin, 2005).
"""

import numpy as np

from nsvm_cli.engine.arrays import Doubles, Floats, Indices, blank
from nsvm_cli.engine.compiling import compiled, inner
from nsvm_cli.engine.dual import Problem
from nsvm_cli.engine.kernels import Kernel, fill_row, self_similarity
from nsvm_cli.engine.lanes import (
    WIDTH,
    Lanes,
    largest,
    load,
    maximum,
    numbered,
    spread,
    store,
    where_greater,
)

RESIDUAL, RISE, FALL, DIAGONAL = range(4)
BLOCKED = 1e30
FLATTEST = 1e-7


@inner
def set_slopes(problem: Problem, c: int, beta: Doubles, i: int, table: Floats) -> None:
    b, epsilon = beta[c, i], problem.epsilon
    table[RISE, i] = -BLOCKED if b >= problem.upper[i, c] else -epsilon if b >= 0 else epsilon
    table[FALL, i] = BLOCKED if b <= -problem.lower[i, c] else epsilon if b <= 0 else -epsilon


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
    problem: Problem,
    beta: Doubles,
    residuals: Doubles,
    matrix: Floats,
    tolerance: float,
    most_steps: int,
) -> tuple[Doubles, Indices]:
    """Improve `beta` and its `residuals`, y − (K + ridge)β, both (outputs, rows), in place.

    Rows of K are computed into `matrix` when first needed, and serve every output. Returns each
    output's bias and number of steps.
    """
    outputs, rows = beta.shape
    table, no_slopes, ready = blank(4, rows), blank(0, 0), np.zeros(rows, np.bool_)
    for k in range(table.shape[1]):
        table[RISE, k], table[FALL, k] = -BLOCKED, BLOCKED
    for k in range(rows):
        table[DIAGONAL, k] = self_similarity(kernel, features, k) + problem.ridge[k]
    bias, steps = np.zeros(outputs), np.zeros(outputs, np.int64)

    def need_row(k: int) -> None:
        if not ready[k]:
            fill_row(kernel, features, k, features, matrix, k, no_slopes)
            matrix[k, k], ready[k] = table[DIAGONAL, k], True

    for c in range(outputs):
        for k in range(rows):
            table[RESIDUAL, k] = residuals[c, k]
            set_slopes(problem, c, beta, k, table)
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
            ceiling = 0.0 if beta[c, i] < 0 and problem.epsilon > 0 else problem.upper[i, c]
            floor = 0.0 if beta[c, j] > 0 and problem.epsilon > 0 else -problem.lower[j, c]
            room_i, room_j = ceiling - beta[c, i], beta[c, j] - floor
            step = min(slope / curvature, room_i, room_j)
            beta[c, i] = ceiling if step == room_i else beta[c, i] + step
            beta[c, j] = floor if step == room_j else beta[c, j] - step
            set_slopes(problem, c, beta, i, table)
            set_slopes(problem, c, beta, j, table)
            steps[c] += 1
        bottom = lowest_fall(table)
        bias[c] = bottom if top <= -BLOCKED else top if bottom >= BLOCKED else (top + bottom) / 2
        for k in range(rows):
            residuals[c, k] = table[RESIDUAL, k]
    return bias, steps


@compiled
def balanced(beta: Floats, rows: int) -> Doubles:
    """A warm start with Σβ = 0: the heavier sign is shrunk, which keeps every bound."""
    result = np.zeros((len(beta), rows))
    for c in range(len(beta)):
        positive = negative = 0.0
        for i in range(rows):
            positive += max(beta[c, i], 0.0)
            negative -= min(beta[c, i], 0.0)
        lighter = min(positive, negative)
        for i in range(rows if lighter > 0 else 0):
            result[c, i] = beta[c, i] * (lighter / (positive if beta[c, i] > 0 else negative))
    return result

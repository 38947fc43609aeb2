"""Sweeps and equation 14 for the linear kernel, where w = gamma·Zᵀβ stands in for K.

Here the outputs lie along the lanes.
"""

import numpy as np

from nsvm_cli.engine.dual import Dual
from nsvm_cli.engine.kernel_matrices import squared_length
from nsvm_cli.engine.kernels import Kernel
from nsvm_cli.engine.simd.arrays import Floats, blank
from nsvm_cli.engine.simd.compiling import compiled, inner
from nsvm_cli.engine.simd.lanes import WIDTH, item, load, spread, store
from nsvm_cli.engine.sweeps.rule import Multipliers, Rule, end_sweep, shuffle, step


@inner
def move_and_fit(
    features: Floats, moved: int, steps: Floats, weights: Floats, i: int, fitted: Floats
) -> None:
    """Add row `moved`'s steps to w, and take row i's outputs, in one pass over w."""
    for c in range(0, weights.shape[1], WIDTH):
        change, summed = load(steps, 0, c), spread(0)
        for a in range(len(features)):
            lanes = load(weights, a, c) + item(features, a, moved) * change
            store(weights, a, c, lanes)
            summed = summed + item(features, a, i) * lanes
        store(fitted, 0, c, summed)


@compiled
def sweep_linear(
    kernel: Kernel, rule: Rule, dual: Dual, state: Multipliers, features: Floats, wanted: bool
) -> tuple[float, Floats]:
    (rows, outputs), gamma = dual.targets.shape, np.float32(kernel.gamma)
    layer = np.ascontiguousarray(features[:, :rows])
    weights, steps, fitted = blank(len(features), outputs), blank(1, outputs), blank(1, outputs)
    summed = np.dot(layer, state.alpha_star - state.alpha)
    for a in range(len(summed)):
        for c in range(outputs):
            weights[a, c] = gamma * summed[a, c]
    order, moved, objective = state.order.copy(), 0, 0.0
    for sweep in range(rule.sweeps):
        if sweep:
            shuffle(order, state.random)
        objective = 0.0
        for i in order:
            move_and_fit(features, moved, steps, weights, i, fitted)
            diagonal, moved, shares = kernel.gamma * squared_length(features, i), i, np.float32(0)
            for c in range(outputs):
                change, share = step(rule, dual, state, i, c, diagonal, fitted[0, c])
                steps[0, c] = gamma * change
                shares += share
            objective += float(shares)
        end_sweep(rule, state)
    gradient = blank(len(features) if wanted else 0, rows)
    if wanted:  # ∂W/∂zᵢ = −Σ_c βᵢc·w_c
        move_and_fit(features, moved, steps, weights, 0, fitted)
        pulls = np.dot(
            np.ascontiguousarray(weights[:, :outputs]), (state.alpha_star - state.alpha).T
        )
        for a in range(len(pulls)):
            for i in range(rows):
                gradient[a, i] = -pulls[a, i]
    return objective, gradient

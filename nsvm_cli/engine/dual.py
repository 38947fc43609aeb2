"""The dual that every model shares (equation 8), with β = α* − α for each output:

    W = yᵀβ − ε·Σ(α* + α) − ½ βᵀ(K + diag(ridge))β,   0 ≤ α* ≤ upper,  0 ≤ α ≤ lower,  Σβ = 0.

Regression has upper = lower = C. The hinge loss has ε = 0, y = ±1 and one of each row's two bounds
at zero. A ridge rounds the loss's corner into Huber's parabola.
"""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices
from nsvm_cli.engine.simd.compiling import compiled, inner

# Further out than this, a target's multiplier is at its bound whatever its size.
FURTHEST_TARGET = 1e6
# The slope towards a bound that a multiplier has reached.
BLOCKED = 1e30


class Dual(NamedTuple):
    targets: Floats  # (rows, outputs), like the two bounds
    upper: Floats
    lower: Floats
    ridge: Floats  # (rows,)
    epsilon: float


class Solution(NamedTuple):
    """f(z) = Σᵢ coefficientsᵢ·K(centreᵢ, z) + bias, and how near the optimum that is."""

    support: Indices  # the training rows that are centres
    centres: Floats  # (features, centres)
    coefficients: Doubles  # (outputs, centres)
    bias: Doubles
    violation: float
    gap: float


@compiled
def pose(
    targets: Doubles, weights: Doubles, C: float, ridge: float, epsilon: float, hinge: bool
) -> Dual:
    """The dual for these targets. A row of weight w counts as w copies of it."""
    values, ridges = np.empty(targets.shape, np.float32), np.empty(len(targets), np.float32)
    upper, lower = np.empty_like(values), np.empty_like(values)
    for i in range(len(targets)):
        ridges[i] = ridge / max(weights[i], 1e-12)
        for c in range(targets.shape[1]):
            values[i, c] = min(max(targets[i, c], -FURTHEST_TARGET), FURTHEST_TARGET)
            upper[i, c] = 0 if hinge and targets[i, c] < 0 else C * weights[i]
            lower[i, c] = 0 if hinge and targets[i, c] > 0 else C * weights[i]
    return Dual(values, upper, lower, ridges, epsilon)


@compiled
def restrict(dual: Dual, rows: Indices) -> Dual:
    targets, upper, lower, ridge, epsilon = dual
    return Dual(targets[rows], upper[rows], lower[rows], ridge[rows], epsilon)


@inner
def side_slopes(dual: Dual, c: int, i: int, b: float) -> tuple[float, float]:
    """The slopes of −ε|β| above and below βᵢ = b. With its residual added, they are W's."""
    epsilon = dual.epsilon
    rise = -BLOCKED if b >= dual.upper[i, c] else -epsilon if b >= 0 else epsilon
    fall = BLOCKED if b <= -dual.lower[i, c] else epsilon if b <= 0 else -epsilon
    return rise, fall


@inner
def optimality(dual: Dual, beta: Doubles, residuals: Doubles, bias: Doubles) -> tuple[float, float]:
    """The largest KKT violation and the duality gap, from β and y − Kβ, both (outputs, rows).

    A row's violation is how far its error is from those that its β allows. Its share of the gap is
    its loss, less what β earns in the dual: never negative, and zero at the optimum.
    """
    violation, gap, epsilon = 0.0, 0.0, dual.epsilon
    for c in range(len(beta)):
        for i in range(beta.shape[1]):
            b, error, ridge = beta[c, i], residuals[c, i] - bias[c], dual.ridge[i]
            rise, fall = side_slopes(dual, c, i, b)
            violation = max(violation, error - ridge * b + rise, ridge * b - error - fall)
            excess = max(abs(error) - epsilon, 0.0)
            best = dual.upper[i, c] if error > 0 else dual.lower[i, c]
            if ridge * best > excess:
                best = excess / ridge
            loss = best * excess - 0.5 * ridge * best * best
            gap += loss - (b * error - epsilon * abs(b) - 0.5 * ridge * b * b)
    return violation, gap

"""Kernels on the feature layer, with s = gamma·‖a − b‖².

rbf        exp(−s)
matern32   (1 + r)·exp(−r),          r = √(6s)
matern52   (1 + r + r²/3)·exp(−r),   r = √(10s)
linear     gamma·(a · b)

The Matérn kernels have the length scale of the RBF kernel with the same gamma.
"""

import math
from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.arrays import MISFIT, NEAR_FLOATS, Floats, blank
from nsvm_cli.engine.compiling import compiled, inner
from nsvm_cli.engine.lanes import WIDTH, Lanes, exp2, load, maximum, minimum, spread, sqrt, store
from nsvm_cli.errors import InputError

RBF, MATERN32, MATERN52, LINEAR = range(4)
KINDS = {"rbf": RBF, "matern32": MATERN32, "matern52": MATERN52, "linear": LINEAR}

LOG2_E = math.log2(math.e)
# Smaller kernel values would matter to no sum, and their products would be subnormal and slow.
LARGEST_EXPONENT = 40.0
# Features read side by side. More would defeat the processor's prefetching.
STREAMS = 8


class Kernel(NamedTuple):
    kind: int
    gamma: float


@inner
def compare(kernel: Kernel, left: Floats, i: int, right: Floats, values: Floats, slot: int) -> None:
    """values[slot] = row i of `left` against all of `right`: dot products or squared distances."""
    for first in range(0, len(left), STREAMS):
        for j in range(0, right.shape[1], WIDTH):
            summed = load(values, slot, j) if first else spread(0)
            for a in range(first, min(first + STREAMS, len(left))):
                if kernel.kind == LINEAR:
                    summed = summed + left[a, i] * load(right, a, j)
                else:
                    difference = left[a, i] - load(right, a, j)
                    summed = summed + difference * difference
            store(values, slot, j, summed)


@inner
def value_and_slope(kernel: Kernel, compared: Lanes) -> tuple[Lanes, Lanes]:
    """K, and −∂K/∂s for the kernels of a distance."""
    if kernel.kind == RBF:
        value = exp2(maximum(compared * (-LOG2_E * kernel.gamma), -LOG2_E * LARGEST_EXPONENT))
        return value, value
    if kernel.kind == LINEAR:
        return compared * kernel.gamma, spread(0)
    stretch = 6.0 if kernel.kind == MATERN32 else 10.0
    r = minimum(sqrt(compared * (stretch * kernel.gamma)), LARGEST_EXPONENT)
    decay = exp2(r * -LOG2_E)
    first_terms = decay + r * decay
    if kernel.kind == MATERN32:
        return first_terms, 3.0 * decay
    return first_terms + (r * r) * (decay * (1 / 3)), (5 / 3) * first_terms


@inner
def self_similarity(kernel: Kernel, features: Floats, i: int) -> float:
    """K(zᵢ, zᵢ)."""
    if kernel.kind != LINEAR:
        return 1.0
    squares = 0.0
    for a in range(len(features)):
        squares += features[a, i] * features[a, i]
    return kernel.gamma * squares


@inner
def fill_row(
    kernel: Kernel, left: Floats, i: int, right: Floats, values: Floats, slot: int, slopes: Floats
) -> None:
    """values[slot] = K(leftᵢ, right). The slopes go to `slopes`, unless that is empty."""
    # Two short loops overlap better in the processor than one long one.
    compare(kernel, left, i, right, values, slot)
    for j in range(0, right.shape[1], WIDTH):
        value, slope = value_and_slope(kernel, load(values, slot, j))
        store(values, slot, j, value)
        if len(slopes):
            store(slopes, slot, j, slope)


@compiled
def kernel_matrix(kernel: Kernel, left: Floats, rows: int, right: Floats) -> Floats:
    """K between the first `rows` rows of `left` and all of `right`."""
    values, no_slopes = blank(rows, right.shape[1]), blank(0, 0)
    for i in range(rows):
        fill_row(kernel, left, i, right, values, i, no_slopes)
    return values


@compiled
def expand(kernel: Kernel, centres: Floats, coefficients: Floats, queries: Floats) -> Floats:
    """Equation 6 without the bias: Σᵢ βᵢ K(centreᵢ, query), for each output and query."""
    if len(centres) != len(queries) or coefficients.shape[1] > centres.shape[1]:
        raise InputError(MISFIT)
    outputs = blank(len(coefficients), queries.shape[1])
    by_row = np.ascontiguousarray(centres.T).T
    # A tile of the queries stays in the nearest cache while all the centres pass by.
    size = max(NEAR_FLOATS // 2 // (len(queries) + 2) // WIDTH, 1) * WIDTH
    for start in range(0, queries.shape[1], size):
        tile = blank(len(queries), min(size, queries.shape[1] - start))
        values, no_slopes = blank(1, tile.shape[1]), blank(0, 0)
        for a in range(len(tile)):
            for j in range(0, tile.shape[1], WIDTH):
                store(tile, a, j, load(queries, a, start + j))
        for i in range(coefficients.shape[1]):
            fill_row(kernel, by_row, i, tile, values, 0, no_slopes)
            for c in range(len(coefficients)):
                coefficient = coefficients[c, i]
                for j in range(0, tile.shape[1], WIDTH):
                    term = coefficient * load(values, 0, j)
                    store(outputs, c, start + j, load(outputs, c, start + j) + term)
    return outputs

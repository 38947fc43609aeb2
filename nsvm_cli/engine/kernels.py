"""Kernels on the feature layer, with s = gamma·‖a − b‖².

rbf        exp(−s)
matern32   (1 + r)·exp(−r),          r = √(6s)
matern52   (1 + r + r²/3)·exp(−r),   r = √(10s)
linear     gamma·(a · b)

The Matérn kernels have the length scale of the RBF kernel with the same gamma.
"""

import math
from typing import NamedTuple

from nsvm_cli.engine.simd.arrays import MISFIT, Floats, blank
from nsvm_cli.engine.simd.compiling import compiled, in_place, inner
from nsvm_cli.engine.simd.lanes import (
    WIDTH,
    Lanes,
    exp2,
    item,
    load,
    maximum,
    minimum,
    spread,
    sqrt,
    store,
)
from nsvm_cli.engine.simd.products import add_product, copy_lanes
from nsvm_cli.errors import InputError

RBF, MATERN32, MATERN52, LINEAR = range(4)
KINDS = {"rbf": RBF, "matern32": MATERN32, "matern52": MATERN52, "linear": LINEAR}

LOG2_E = math.log2(math.e)
# Smaller kernel values would matter to no sum, and their products would be subnormal and slow.
LARGEST_EXPONENT = 40.0
# Features read side by side. More would defeat the processor's prefetching.
STREAMS = 8
CENTRES_AT_ONCE = 96


class Kernel(NamedTuple):
    kind: int
    gamma: float


@inner
def compare(kernel: Kernel, left: Floats, i: int, right: Floats, j: int) -> Lanes:
    """Row i of `left` against the rows of `right` from j: dot products or squared distances."""
    summed = spread(0)
    for a in range(len(left)):
        if kernel.kind == LINEAR:
            summed = summed + item(left, a, i) * load(right, a, j)
        else:
            difference = item(left, a, i) - load(right, a, j)
            summed = summed + difference * difference
    return summed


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
def fill_row(kernel: Kernel, features: Floats, i: int, values: Floats) -> None:
    """values[i] = K(zᵢ, every row)."""
    for first in range(0, len(features), STREAMS):
        some = features[first : first + STREAMS]
        for j in range(0, features.shape[1], WIDTH):
            earlier = load(values, i, j) if first else spread(0)
            store(values, i, j, earlier + compare(kernel, some, i, some, j))
    for j in range(0, features.shape[1], WIDTH):
        store(values, i, j, value_and_slope(kernel, load(values, i, j))[0])


@inner
def store_value(
    kernel: Kernel, compared: Lanes, values: Floats, slopes: Floats, slot: int, j: int
) -> None:
    value, slope = value_and_slope(kernel, compared)
    store(values, slot, j, value)
    if kernel.kind != RBF and len(slopes):
        store(slopes, slot, j, slope)


@inner
def fill_strip_of_kind(
    kernel: Kernel,
    left: Floats,
    first: int,
    right: Floats,
    start: int,
    values: Floats,
    slopes: Floats,
) -> None:
    for j in range(start, right.shape[1], WIDTH):
        for r in range(0, len(values), 2):  # Two rows' exponentials overlap in the processor.
            s = min(r + 1, len(values) - 1)
            upper = compare(kernel, left, first + r, right, j)
            lower = compare(kernel, left, first + s, right, j)
            store_value(kernel, upper, values, slopes, r, j)
            store_value(kernel, lower, values, slopes, s, j)


@in_place
def fill_strip(
    kernel: Kernel,
    left: Floats,
    first: int,
    right: Floats,
    start: int,
    values: Floats,
    slopes: Floats,
) -> None:
    """values = K(`left` from row `first`, `right` from row `start`).

    The slopes go to `slopes`, unless that is empty. The RBF kernel's are its values.
    """
    # With the kind as a constant, the loops are compiled without branches.
    if kernel.kind == RBF:
        fill_strip_of_kind(Kernel(RBF, kernel.gamma), left, first, right, start, values, slopes)
    elif kernel.kind == LINEAR:
        fill_strip_of_kind(Kernel(LINEAR, kernel.gamma), left, first, right, start, values, slopes)
    else:
        fill_strip_of_kind(kernel, left, first, right, start, values, slopes)


@compiled
def kernel_matrix(kernel: Kernel, left: Floats, rows: int, right: Floats) -> Floats:
    """K between the first `rows` rows of `left` and all of `right`."""
    values = blank(rows, right.shape[1])
    for first in range(0, rows, WIDTH):
        fill_strip(kernel, left, first, right, 0, values[first : first + WIDTH], values[:0])
    return values


@compiled
def expand(kernel: Kernel, centres: Floats, coefficients: Floats, queries: Floats) -> Floats:
    """Equation 6 without the bias: Σᵢ βᵢ K(centreᵢ, query), for each output and query."""
    count = coefficients.shape[1]
    if len(centres) != len(queries) or count > centres.shape[1]:
        raise InputError(MISFIT)
    outputs = blank(len(coefficients), queries.shape[1])
    tile, values = blank(len(queries), WIDTH), blank(CENTRES_AT_ONCE, WIDTH)
    for j in range(0, queries.shape[1], WIDTH):
        # A tile of the queries stays in the nearest cache while all the centres pass by.
        sums = blank(len(coefficients), WIDTH)
        copy_lanes(queries, j, tile, 0)
        for first in range(0, count, CENTRES_AT_ONCE):
            strip = values[: count - first]
            fill_strip(kernel, centres, first, tile, 0, strip, strip[:0])
            add_product(coefficients[:, first:], strip, sums, 0, WIDTH)
        copy_lanes(sums, 0, outputs, j)
    return outputs

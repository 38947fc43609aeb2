"""Kernel values between rows of the feature layer: a row, a strip or all of K, or an expansion."""

from nsvm_cli.engine.kernels import (
    INNER,
    LINEAR,
    RBF,
    SQUARED,
    Kernel,
    distance_of,
    value_and_slope,
)
from nsvm_cli.engine.simd.arrays import MISFIT, Floats, blank
from nsvm_cli.engine.simd.compiling import compiled, in_place, inner
from nsvm_cli.engine.simd.lanes import WIDTH, Lanes, absolute, item, largest, load, spread, store
from nsvm_cli.engine.simd.products import add_product, copy_lanes
from nsvm_cli.errors import InputError

# Features read side by side. More would defeat the processor's prefetching.
STREAMS = 8
CENTRES_AT_ONCE = 96


@inner
def compare(distance: int, left: Floats, i: int, right: Floats, j: int) -> Lanes:
    """The distances from row i of `left` to the rows of `right` from j."""
    summed = spread(0)
    if distance == SQUARED:
        for a in range(len(left)):
            difference = item(left, a, i) - load(right, a, j)
            summed = summed + difference * difference
    elif distance == INNER:
        for a in range(len(left)):
            summed = summed + item(left, a, i) * load(right, a, j)
    else:
        for a in range(len(left)):
            summed = summed + absolute(item(left, a, i) - load(right, a, j))
    return summed


@inner
def squared_length(features: Floats, i: int) -> float:
    squares = 0.0
    for a in range(len(features)):
        squares += features[a, i] * features[a, i]
    return squares


@inner
def self_similarity(kernel: Kernel, features: Floats, i: int) -> float:
    """K(zᵢ, zᵢ)."""
    d = squared_length(features, i) if distance_of(kernel) == INNER else 0.0
    return (
        kernel.gamma * d
        if kernel.kind == LINEAR
        else largest(value_and_slope(kernel, spread(d))[0])
    )


@inner
def fill_row(kernel: Kernel, features: Floats, i: int, values: Floats) -> None:
    """values[i] = K(zᵢ, every row)."""
    distance = distance_of(kernel)
    for first in range(0, len(features), STREAMS):
        some = features[first : first + STREAMS]
        for j in range(0, features.shape[1], WIDTH):
            earlier = load(values, i, j) if first else spread(0)
            store(values, i, j, earlier + compare(distance, some, i, some, j))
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
    distance = distance_of(kernel)
    for j in range(start, right.shape[1], WIDTH):
        for r in range(0, len(values), 2):  # Two rows' exponentials overlap in the processor.
            s = min(r + 1, len(values) - 1)
            upper = compare(distance, left, first + r, right, j)
            lower = compare(distance, left, first + s, right, j)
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
    gamma = kernel.gamma
    if kernel.kind == RBF:
        fill_strip_of_kind(Kernel(RBF, gamma, 0, 0.0), left, first, right, start, values, slopes)
    elif kernel.kind == LINEAR:
        fill_strip_of_kind(Kernel(LINEAR, gamma, 0, 0.0), left, first, right, start, values, slopes)
    else:
        fill_strip_of_kind(kernel, left, first, right, start, values, slopes)


@compiled
def kernel_matrix(kernel: Kernel, left: Floats, rows: int, right: Floats) -> Floats:
    """K between the first `rows` rows of `left` and all of `right`."""
    if len(left) != len(right) or rows > left.shape[1] or right.shape[1] % WIDTH:
        raise InputError(MISFIT)
    values = blank(rows, right.shape[1])
    for first in range(0, rows, WIDTH):
        fill_strip(kernel, left, first, right, 0, values[first : first + WIDTH], values[:0])
    return values


@compiled
def expand(kernel: Kernel, centres: Floats, coefficients: Floats, queries: Floats) -> Floats:
    """Equation 6 without the bias: Σᵢ βᵢ K(centreᵢ, query), for each output and query."""
    count = coefficients.shape[1]
    if len(centres) != len(queries) or count > centres.shape[1] or queries.shape[1] % WIDTH:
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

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
from nsvm_cli.engine.simd.lanes import (
    GROUP,
    WIDTH,
    Lanes,
    absolute,
    group_sums,
    item,
    largest,
    load,
    spread,
    store,
)
from nsvm_cli.engine.simd.products import add_product, copy_lanes
from nsvm_cli.errors import InputError

# Features read side by side. More would defeat the processor's prefetching.
STREAMS = 8
CENTRES_AT_ONCE = 96


@inner
def add_term(distance: int, summed: Lanes, own: float, others: Lanes) -> Lanes:
    """Add one feature's share of the distances from one row to some others."""
    if distance == INNER:
        return summed + own * others
    difference = own - others
    if distance == SQUARED:
        return summed + difference * difference
    return summed + absolute(difference)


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
            summed = spread(0)
            for a in range(len(some)):
                summed = add_term(distance, summed, item(some, a, i), load(some, a, j))
            store(values, i, j, load(values, i, j) + summed if first else summed)
    for j in range(0, features.shape[1], WIDTH):
        store(values, i, j, value_and_slope(kernel, load(values, i, j))[0])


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
    distance, last = distance_of(kernel), len(values) - 1
    for j in range(start, right.shape[1], WIDTH):
        for r in range(0, len(values), GROUP):
            group = group_sums()
            for a in range(len(left)):
                others = load(right, a, j)
                for g in range(GROUP):
                    own = item(left, a, first + min(r + g, last))
                    store(group, g, 0, add_term(distance, load(group, g, 0), own, others))
            for g in range(GROUP):
                value, slope = value_and_slope(kernel, load(group, g, 0))
                store(values, min(r + g, last), j, value)
                if kernel.kind != RBF and len(slopes):
                    store(slopes, min(r + g, last), j, slope)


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
            add_product(coefficients, first, strip, sums, 0, WIDTH)
        copy_lanes(sums, 0, outputs, j)
    return outputs

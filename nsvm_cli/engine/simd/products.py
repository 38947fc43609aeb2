"""Matrix products along the lanes. Unlike BLAS, they round alike in any batch of rows.

Each works on a GROUP of rows at once, and a short group repeats its last row. `start` and `stop`
bound the columns that lie along the lanes.
"""

import numpy as np

from nsvm_cli.engine.simd.arrays import MISFIT, Floats, blank
from nsvm_cli.engine.simd.compiling import compiled, inner, unsigned
from nsvm_cli.engine.simd.lanes import GROUP, WIDTH, group_sums, load, spread, store, total
from nsvm_cli.errors import InputError

# The floats that fit in a first-level cache.
NEAR_FLOATS = 8192


@inner
def add_product(
    factors: Floats, skip: int, matrix: Floats, sums: Floats, start: int, stop: int
) -> None:
    """sums += factors[:, skip:] @ matrix. A slice would hide its strides from the compiler."""
    paired = len(sums) - len(sums) % 2
    for j in range(start, stop, WIDTH):
        for a in range(0, paired, GROUP):
            group = group_sums()
            for g in range(GROUP):
                store(group, g, 0, load(sums, min(a + g, paired - 1), j))
            for k in range(len(matrix)):
                lanes = load(matrix, k, j)
                for g in range(GROUP):
                    factor = factors[unsigned(min(a + g, paired - 1)), unsigned(skip + k)]
                    store(group, g, 0, load(group, g, 0) + factor * lanes)
            for g in range(GROUP):
                store(sums, min(a + g, paired - 1), j, load(group, g, 0))
        if len(sums) % 2:  # A row without a partner takes two terms at once.
            a, terms = len(sums) - 1, len(matrix)
            first, second = load(sums, a, j), spread(0)
            for k in range(0, terms - 1, 2):
                first = first + factors[a, unsigned(skip + k)] * load(matrix, k, j)
                second = second + factors[a, unsigned(skip + k + 1)] * load(matrix, k + 1, j)
            if terms % 2:
                first = first + factors[a, skip + terms - 1] * load(matrix, terms - 1, j)
            store(sums, a, j, first + second)


@inner
def add_dots(left: Floats, right: Floats, sums: Floats, start: int, stop: int) -> None:
    """sums += left @ right.T."""
    for r in range(0, len(right), GROUP):
        for a in range(len(left)):
            group = group_sums()
            for j in range(start, stop, WIDTH):
                lanes = load(left, a, j)
                for g in range(GROUP):
                    other = load(right, min(r + g, len(right) - 1), j)
                    store(group, g, 0, load(group, g, 0) + lanes * other)
            for g in range(GROUP):
                if r + g < len(right):
                    sums[a, unsigned(r + g)] += total(load(group, g, 0))


@inner
def copy_lanes(source: Floats, i: int, target: Floats, j: int) -> None:
    for a in range(len(source)):
        store(target, a, j, load(source, a, i))


@compiled
def product(factors: Floats, matrix: Floats) -> Floats:
    if factors.shape[1] != len(matrix) or matrix.shape[1] % WIDTH:
        raise InputError(MISFIT)
    sums = blank(len(factors), matrix.shape[1])
    if matrix.size <= 2 * NEAR_FLOATS:
        add_product(factors, 0, matrix, sums, 0, matrix.shape[1])
        return sums
    # Side by side, a tile's rows stay in the cache.
    tile, part = blank(len(matrix), WIDTH), blank(len(factors), WIDTH)
    for j in range(0, matrix.shape[1], WIDTH):
        copy_lanes(sums, j, part, 0)
        copy_lanes(matrix, j, tile, 0)
        add_product(factors, 0, tile, part, 0, WIDTH)
        copy_lanes(part, 0, sums, j)
    return sums


@compiled
def cross(left: Floats, right: Floats) -> Floats:
    """left @ right.T. BLAS first copies both sides, which small ones do not repay."""
    sums = np.zeros((len(left), len(right)), np.float32)
    if right.size > NEAR_FLOATS:
        return np.dot(left, right.T, sums)
    add_dots(right, left, sums.T, 0, left.shape[1])
    return sums

"""Matrix products along the lanes. Unlike BLAS, they round alike in any batch of rows.

Each works on two rows at once, which keeps the processor's multipliers busy. `start` and `stop`
bound the columns that lie along the lanes.
"""

import numpy as np

from nsvm_cli.engine.simd.arrays import MISFIT, Floats, blank
from nsvm_cli.engine.simd.compiling import compiled, inner
from nsvm_cli.engine.simd.lanes import WIDTH, load, spread, store, total
from nsvm_cli.errors import InputError

# The floats that fit in a first-level cache.
NEAR_FLOATS = 8192


@inner
def add_product(factors: Floats, matrix: Floats, sums: Floats, start: int, stop: int) -> None:
    """sums += factors @ matrix."""
    for j in range(start, stop, WIDTH):
        for a in range(0, len(sums) - 1, 2):
            first, second = load(sums, a, j), load(sums, a + 1, j)
            for k in range(len(matrix)):
                lanes = load(matrix, k, j)
                first = first + factors[a, k] * lanes
                second = second + factors[a + 1, k] * lanes
            store(sums, a, j, first)
            store(sums, a + 1, j, second)
        if len(sums) % 2:  # A row without a partner takes two terms at once.
            a, terms = len(sums) - 1, len(matrix)
            first, second = load(sums, a, j), spread(0)
            for k in range(0, terms - 1, 2):
                first = first + factors[a, k] * load(matrix, k, j)
                second = second + factors[a, k + 1] * load(matrix, k + 1, j)
            if terms % 2:
                first = first + factors[a, terms - 1] * load(matrix, terms - 1, j)
            store(sums, a, j, first + second)


@inner
def add_dots(left: Floats, right: Floats, sums: Floats, start: int, stop: int) -> None:
    """sums += left @ right.T."""
    for r in range(0, len(right), 2):
        s = min(r + 1, len(right) - 1)
        for a in range(len(left)):
            first = second = spread(0)
            for j in range(start, stop, WIDTH):
                lanes = load(left, a, j)
                first = first + lanes * load(right, r, j)
                second = second + lanes * load(right, s, j)
            sums[a, r] += total(first)
            if s > r:
                sums[a, s] += total(second)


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
        add_product(factors, matrix, sums, 0, matrix.shape[1])
        return sums
    tile = blank(len(matrix), WIDTH)  # Side by side, its rows stay in the cache.
    for j in range(0, matrix.shape[1], WIDTH):
        part = blank(len(factors), WIDTH)
        copy_lanes(matrix, j, tile, 0)
        add_product(factors, tile, part, 0, WIDTH)
        copy_lanes(part, 0, sums, j)
    return sums


@compiled
def cross(left: Floats, right: Floats) -> Floats:
    """left @ right.T. BLAS first copies both sides, which small ones do not repay."""
    if right.size > NEAR_FLOATS:
        return np.dot(left, right.T)
    sums = np.zeros((len(left), len(right)), np.float32)
    add_dots(right, left, sums.T, 0, left.shape[1])
    return sums

"""The engine's array layout and its matrix products.

Data is *feature-major*: float32 of shape (features, padded rows), so that a vector instruction
covers neighbouring rows. The padding is finite and its dual coefficients are zero.
"""

import numpy as np
from numpy.typing import NDArray

from nsvm_cli.engine.compiling import compiled, inner
from nsvm_cli.engine.lanes import WIDTH, load, spread, store, total

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Indices = NDArray[np.int64]

# The floats that fit in a first-level cache.
NEAR_FLOATS = 8192
# Compiled code checks no bounds, so whatever a stored model enters checks its shapes first.
MISFIT = "the model is damaged: its arrays do not fit each other"


@compiled
def blank(height: int, rows: int) -> Floats:
    """Zeros with room for `rows`, padded to whole lanes. numba aligns them to 32 bytes."""
    return np.zeros((height, -(-rows // WIDTH) * WIDTH), np.float32)


@compiled
def gather(matrix: Floats, rows: Indices) -> Floats:
    """The chosen rows of a feature-major matrix."""
    chosen = blank(len(matrix), len(rows))
    for a in range(len(matrix)):
        for i in range(len(rows)):
            chosen[a, i] = matrix[a, rows[i]]
    return chosen


def padded(matrix: NDArray[np.floating]) -> Floats:
    """A copy of a (features, rows) matrix in the engine's layout."""
    copy = blank(*matrix.shape)
    copy[:, : matrix.shape[1]] = matrix
    return copy


def as_floats(array: NDArray[np.floating]) -> Floats:
    """The one dtype and layout that the engine is compiled for, copied only if need be."""
    ready = array.dtype == np.float32 and array.flags.carray
    return array if ready else np.array(array, np.float32, order="C")


@inner
def multiply(weights: Floats, matrix: Floats, product: Floats) -> None:
    """product = weights @ matrix. Unlike BLAS, it rounds alike in any batch of rows."""
    last = len(weights) - 1
    for j in range(0, matrix.shape[1], WIDTH):
        for a in range(0, len(weights), 2):
            b = min(a + 1, last)
            first = second = spread(0)
            for k in range(len(matrix)):
                lanes = load(matrix, k, j)
                first = first + weights[a, k] * lanes
                second = second + weights[b, k] * lanes
            store(product, a, j, first)
            store(product, b, j, second)


@inner
def dots(matrix: Floats, vectors: Floats, slot: int, products: Floats) -> None:
    """products = matrix @ vectors[slot]."""
    for a in range(0, len(matrix) - 1, 2):
        first = second = spread(0)
        for j in range(0, matrix.shape[1], WIDTH):
            lanes = load(vectors, slot, j)
            first = first + lanes * load(matrix, a, j)
            second = second + lanes * load(matrix, a + 1, j)
        products[a], products[a + 1] = total(first), total(second)
    if len(matrix) % 2:
        last = len(matrix) - 1
        first = spread(0)
        for j in range(0, matrix.shape[1], WIDTH):
            first = first + load(vectors, slot, j) * load(matrix, last, j)
        products[last] = total(first)


@compiled
def cross(left: Floats, right: Floats) -> Floats:
    """left @ right.T. BLAS first copies both sides, which small ones do not repay."""
    if right.size > NEAR_FLOATS:
        return np.dot(left, right.T)
    product = np.empty((len(left), len(right)), np.float32)
    for a in range(len(left)):
        dots(right, left, a, product[a])
    return product

"""The engine's array layout.

Data is *feature-major*: float32 of shape (features, padded rows), so that a vector instruction
covers neighbouring rows. Lanes check no bounds, so memory safety rests on these invariants:

1. A matrix that is read in lanes has a multiple of WIDTH columns. `blank` makes them all, and a
   piece of one starts and ends at such a multiple.
2. The padding is finite and its dual coefficients are zero, so it changes no sum.
3. A function that a stored model's arrays can enter checks their shapes, and raises MISFIT.
"""

import numpy as np
from numpy.typing import NDArray

from nsvm_cli.engine.simd.compiling import compiled
from nsvm_cli.engine.simd.lanes import WIDTH, allocate, spread, store
from nsvm_cli.errors import InputError

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Indices = NDArray[np.int64]

# The most rows for which K is kept whole (64 MB).
STORED_ROWS = 4096
MISFIT = "the model is damaged: its arrays do not fit each other"


@compiled
def blank(height: int, rows: int) -> Floats:
    """Zeros with room for `rows`, padded to whole lanes."""
    if height < 0 or rows < 0:
        raise InputError(MISFIT)
    matrix = allocate(height, -(-rows // WIDTH) * WIDTH)
    for a in range(height):
        for j in range(0, rows, WIDTH):
            store(matrix, a, j, spread(0))
    return matrix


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

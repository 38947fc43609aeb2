"""Kernel expansions over any number of rows, in pieces that fit the processor's cache."""

from collections.abc import Callable
from functools import partial

import numpy as np

from nsvm_cli.engine.kernel_matrices import expand
from nsvm_cli.engine.kernels import LINEAR, Kernel
from nsvm_cli.engine.simd.arrays import Doubles, Floats, as_floats
from nsvm_cli.engine.simd.lanes import WIDTH

# Not a power of two, at which the features would evict each other from a cache.
PIECE = 992
assert PIECE % WIDTH == 0, "a piece of a feature-major matrix must hold whole lanes"


def unit_centres(width: int) -> Floats:
    """Centres whose linear expansion has the primal weights as its coefficients."""
    return np.eye(width, dtype=np.float32)


def compact(kernel: Kernel, centres: Floats, coefficients: Doubles) -> tuple[Floats, Floats]:
    """The same function, ready for `expand`. A linear one needs only a term for each feature."""
    if kernel.kind == LINEAR:
        coefficients = coefficients @ centres[:, : coefficients.shape[1]].T
        centres = unit_centres(len(centres))
    return as_floats(centres), as_floats(coefficients)


def in_pieces(function: Callable[[Floats], Floats], matrix: Floats) -> Floats:
    """Apply a function of each row to a feature-major matrix."""
    if matrix.shape[1] <= PIECE:
        return function(matrix)
    starts = range(0, matrix.shape[1], PIECE)
    return np.hstack([function(as_floats(matrix[:, start : start + PIECE])) for start in starts])


def evaluate(
    kernel: Kernel, centres: Floats, coefficients: Doubles, queries: Floats, rows: int
) -> Floats:
    """Σᵢ coefficientsᵢ·K(centreᵢ, query) for the first `rows` queries, as (outputs, rows)."""
    function = partial(expand, kernel, *compact(kernel, centres, coefficients))
    return in_pieces(function, queries)[:, :rows]

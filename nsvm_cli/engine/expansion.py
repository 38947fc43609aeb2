"""Kernel expansions over any number of rows, in pieces that fit the processor's cache."""

import numpy as np

from nsvm_cli.engine.arrays import Doubles, Floats
from nsvm_cli.engine.kernels import LINEAR, Kernel, expand
from nsvm_cli.engine.threads import Map

PIECE = 1024


def unit_centres(width: int) -> Floats:
    """Centres whose linear expansion has the primal weights as its coefficients."""
    return np.eye(width, dtype=np.float32)


def compact(kernel: Kernel, centres: Floats, coefficients: Doubles) -> tuple[Floats, Floats]:
    """The same function, ready for `expand`. A linear one needs only a term for each feature."""
    if kernel.kind == LINEAR:
        coefficients = coefficients @ centres[:, : coefficients.shape[1]].T
        centres = unit_centres(len(centres))
    return np.require(centres, np.float32, "CW"), np.require(coefficients, np.float32, "CW")


def evaluate(
    kernel: Kernel,
    centres: Floats,
    coefficients: Doubles,
    queries: Floats,
    rows: int,
    apply: Map = map,
) -> Doubles:
    """Σᵢ coefficientsᵢ·K(centreᵢ, query) for the first `rows` queries, as (outputs, rows)."""
    function = compact(kernel, centres, coefficients)

    def piece(start: int) -> Floats:
        return expand(kernel, *function, np.ascontiguousarray(queries[:, start : start + PIECE]))

    return np.concatenate(list(apply(piece, range(0, rows, PIECE))), 1, dtype=np.float64)[:, :rows]

"""Equation 11: the dual's gradient in the features, for each of the three distances.

    ∂W/∂zᵢ = gamma·Σⱼ pullᵢⱼ·∂dᵢⱼ/∂zᵢ,    pullᵢⱼ = (βᵢ · βⱼ)·slopeᵢⱼ,

where ∂dᵢⱼ/∂zᵢ is 2(zᵢ − zⱼ), sign(zᵢ − zⱼ) or zⱼ. The sums over j, the *moments*, are gathered a
strip of pulls at a time. A `layer` here is the features with a last one of ones.
"""

import numpy as np

from nsvm_cli.engine.kernel_matrices import fill_strip
from nsvm_cli.engine.kernels import MANHATTAN, RBF, SQUARED, Kernel, distance_of
from nsvm_cli.engine.simd.arrays import MISFIT, Floats, blank
from nsvm_cli.engine.simd.compiling import compiled, in_place, inner
from nsvm_cli.engine.simd.lanes import WIDTH, item, load, spread, store, total, where_greater
from nsvm_cli.engine.simd.products import add_dots, add_product
from nsvm_cli.errors import InputError


@inner
def add_signs(layer: Floats, first: int, pulls: Floats, half: bool, moments: Floats) -> None:
    for a in range(len(layer) - 1):
        for r in range(len(pulls)):
            own, summed = item(layer, a, first + r), spread(0)
            for j in range(first if half else 0, layer.shape[1], WIDTH):
                other, pull = load(layer, a, j), load(pulls, r, j)
                force = where_greater(own, other, pull, 0.0) - where_greater(other, own, pull, 0.0)
                summed = summed + force
                if half and j > first:
                    store(moments, a, j, load(moments, a, j) - force)
            moments[a, first + r] += total(summed)


@in_place
def add_moments(
    distance: int, layer: Floats, first: int, pulls: Floats, half: bool, moments: Floats
) -> None:
    """Add the strip of at most WIDTH rows from `first`, a multiple of WIDTH.

    If `half`, the strip begins at its corner of the symmetric matrix, and serves later rows too.
    """
    if distance == MANHATTAN:
        add_signs(layer, first, pulls, half, moments)
        return
    beyond, stop = first + WIDTH if half else 0, layer.shape[1]
    if beyond < stop:
        add_dots(layer, pulls, moments[:, first:], beyond, stop)
    if half:
        add_product(layer, first, pulls, moments, first, stop)


@inner
def from_moments(
    distance: int, gamma: float, layer: Floats, moments: Floats, a: int, i: int
) -> np.float32:
    """∂W/∂z for feature a of row i."""
    if distance == SQUARED:
        return np.float32(2 * gamma) * (moments[len(layer) - 1, i] * layer[a, i] - moments[a, i])
    return np.float32(gamma) * moments[a, i]


@compiled
def coupled_gradient(kernel: Kernel, features: Floats, coupling: Floats) -> Floats:
    """Equation 11 with a symmetric matrix in place of βᵢ · βⱼ: its upper triangle, padded."""
    (rows, stop), distance = coupling.shape, distance_of(kernel)
    if stop != features.shape[1] or stop % WIDTH or rows > stop:
        raise InputError(MISFIT)
    layer, moments = blank(len(features) + 1, stop), blank(len(features) + 1, stop)
    for i in range(rows):
        for a in range(len(layer)):
            layer[a, i] = features[a, i] if a < len(features) else 1
    values, slopes = blank(WIDTH, stop), blank(WIDTH, stop)
    for first in range(0, rows, WIDTH):
        strip = values[: rows - first]
        pulls = strip if kernel.kind == RBF else slopes[: rows - first]
        fill_strip(kernel, features, first, features, first, strip, pulls)
        for r in range(len(pulls)):
            for j in range(first + WIDTH, stop, WIDTH):
                store(pulls, r, j, load(pulls, r, j) * load(coupling, first + r, j))
            for j in range(first, first + WIDTH):
                pulls[r, j] *= coupling[min(first + r, j), max(first + r, j)]
        add_moments(distance, layer, first, pulls, True, moments)
    gradient = blank(len(features), rows)
    for a in range(len(features)):
        for i in range(rows):
            gradient[a, i] = from_moments(distance, kernel.gamma, layer, moments, a, i)
    return gradient

"""The dual under the squared loss, with a capacity term. With A = K + diag(noise),

    W = ½ yᵀA⁻¹y + ½ log det A,    β = A⁻¹y,    ∂W/∂Kᵢⱼ = −½ (βᵢβⱼ − A⁻¹ᵢⱼ).

The first term is the maximum of equation 8, which always falls as the rows move apart. The second
then rises, so the features' scale, the kernel's weights and the noise can all descend W.

Symmetric matrices are in Fortran order, and only their lower triangle means anything.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import get_blas_funcs, get_lapack_funcs

from nsvm_cli.engine.simd.arrays import Doubles
from nsvm_cli.errors import RunError

Matrix = NDArray[np.floating]

# float32 is twice as fast, and serves while the noise is above this share of K's diagonal.
SINGLE_PRECISION_NOISE = 1e-3
# Below this size LAPACK inverts a triangle as fast as halving it does.
SMALL_TRIANGLE = 48


class Optimum(NamedTuple):
    beta: Doubles  # (rows, outputs)
    precision: Doubles  # A⁻¹ᵢᵢ. Row i's leave-one-out error is βᵢ over it, of variance 1 over it.
    value: float  # W
    root: Matrix  # L⁻¹, where A = LLᵀ


def precision_for(diagonal: float, noise: Doubles) -> type[np.floating]:
    """The float type in which K, with this mean diagonal, can be factored beside this noise."""
    return np.float32 if np.mean(diagonal / noise) * SINGLE_PRECISION_NOISE < 1 else np.float64


def factored(K: Matrix, noise: Doubles | float) -> Matrix:
    """The Cholesky factor of A. Where rounding has left K indefinite, the noise is raised."""
    (potrf,) = get_lapack_funcs(("potrf",), (K,))
    diagonal = K.diagonal() + noise
    for jitter in (0, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2):
        A = K.copy("F")
        np.fill_diagonal(A, diagonal * (1 + jitter))
        factor, failed = potrf(A, lower=True, overwrite_a=True)
        if not failed:
            return factor
    raise RunError("the fit diverged: its kernel matrix is not finite")


def inverted(factor: Matrix) -> Matrix:
    """A lower triangle's inverse, in its place. By halves, most of the work is matrix products."""
    half = len(factor) // 2
    if len(factor) <= SMALL_TRIANGLE:
        factor[:] = get_lapack_funcs("trtri", (factor,))(factor, lower=True)[0]
        return factor
    trmm = get_blas_funcs("trmm", (factor,))
    corner = trmm(-1, inverted(factor[half:, half:]), factor[half:, :half], lower=True)
    first = inverted(factor[:half, :half])
    factor[half:, :half] = trmm(1, first, corner, side=True, lower=True, overwrite_b=True)
    return factor


def maximise(K: Matrix, noise: Doubles, targets: Doubles) -> Optimum:
    root = inverted(factored(K, noise))
    whitened = root @ targets.astype(K.dtype)
    value = 0.5 * np.vdot(whitened, whitened) - targets.shape[1] * np.log(root.diagonal()).sum()
    precision = np.einsum("ij,ij->j", root, root)
    return Optimum((root.T @ whitened).astype(float), precision.astype(float), float(value), root)


def coupling(optimum: Optimum) -> Matrix:
    """βᵢ · βⱼ − outputs·A⁻¹ᵢⱼ, which takes the place of βᵢβⱼ in equation 11. Overwrites `root`."""
    beta, _, _, root = optimum
    inverse = get_lapack_funcs("lauum", (root,))(root, lower=True, overwrite_c=True)[0]
    syrk = get_blas_funcs("syrk", (root,))
    return syrk(1, beta, -beta.shape[1], inverse, lower=True, overwrite_c=True)

"""Move each code z towards the point whose reconstruction f(z) lies nearest to its row.

That is what PCA's encoder does exactly for its linear decoder. For a curved decoder the networks
give the first guess, and a few steps of preconditioned descent on ‖x − f(z)‖² improve it.
"""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.kernel_matrices import fill_strip
from nsvm_cli.engine.kernels import MANHATTAN, RBF, SQUARED, Kernel, distance_of
from nsvm_cli.engine.simd.arrays import MISFIT, Floats, blank
from nsvm_cli.engine.simd.compiling import compiled
from nsvm_cli.engine.simd.lanes import WIDTH
from nsvm_cli.engine.simd.products import product
from nsvm_cli.errors import InputError

# What a row's step length is multiplied by after a step that gains, and after one that does not.
GROWTH, RETREAT = np.float32(1.2), np.float32(0.4)


class Surface(NamedTuple):
    """f(z) = linear·z + Σᵢ coefficientsᵢ·K(centreᵢ, z)."""

    kernel: Kernel
    centres: Floats  # (features, centres)
    coefficients: Floats  # (outputs, centres)
    linear: Floats  # (outputs, features)


@compiled
def misfit(surface: Surface, codes: Floats, targets: Floats) -> tuple[Floats, Floats]:
    """‖x − f(z)‖² for each row, and −½ of its gradient in z."""
    kernel, centres, coefficients, linear = surface
    count, rows = coefficients.shape[1], codes.shape[1]
    fits = centres.shape == (len(codes), count) and targets.shape[1] == rows and rows % WIDTH == 0
    if not (fits and len(linear) == len(coefficients) == len(targets)):
        raise InputError(MISFIT)
    values = blank(count, rows)
    slopes = values if kernel.kind == RBF else blank(count, rows)
    fill_strip(kernel, centres, 0, codes, 0, values, slopes)
    residuals, errors = product(coefficients, values), np.zeros(rows, np.float32)
    straight = product(linear, codes)
    for c in range(len(targets)):
        for j in range(rows):
            residuals[c, j] = targets[c, j] - (straight[c, j] + residuals[c, j])
            errors[j] += residuals[c, j] * residuals[c, j]
    pulls, downhill = product(coefficients.T, residuals), product(linear.T, residuals)
    distance = distance_of(kernel)
    stretch = 2 if distance == SQUARED else 1
    for i in range(count):
        for j in range(rows):
            pulls[i, j] *= slopes[i, j] * np.float32(stretch * kernel.gamma)
        for a in range(len(codes)):
            if distance == SQUARED:
                for j in range(rows):
                    downhill[a, j] += pulls[i, j] * (centres[a, i] - codes[a, j])
            elif distance == MANHATTAN:
                for j in range(rows):
                    downhill[a, j] += pulls[i, j] * np.sign(centres[a, i] - codes[a, j])
            else:
                for j in range(rows):
                    downhill[a, j] -= pulls[i, j] * centres[a, i]
    return errors, downhill


def project(surface: Surface, codes: Floats, targets: Floats, steps: int) -> Floats:
    """Gauss-Newton steps with the linear part as the Jacobian. No row's error ever rises."""
    linear = surface.linear.astype(np.float64)
    metric = np.linalg.pinv(linear.T @ linear, 1e-8, hermitian=True).astype(np.float32)
    errors, downhill = misfit(surface, codes, targets)
    lengths = np.ones_like(errors)
    for _ in range(steps):
        tried = codes + lengths * product(metric, downhill)
        tried_errors, tried_downhill = misfit(surface, tried, targets)
        better = tried_errors < errors
        codes, errors = np.where(better, tried, codes), np.where(better, tried_errors, errors)
        downhill = np.where(better, tried_downhill, downhill)
        lengths *= np.where(better, GROWTH, RETREAT)
    return codes

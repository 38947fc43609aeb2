"""The gradient of the dual with a capacity term (see capacity_dual.py), for the paper's networks.

With A = K + ridge / weights, each output's scale is set to its best value, which leaves

    W = Σ_outputs ½ (n·log(yᵀA⁻¹y / n) + log det A).

The parameters are the networks' weights, and then the logarithms of two factors: of gamma's and of
the ridge's starting values.
"""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.feature_gradient import coupled_gradient
from nsvm_cli.engine.kernel_matrices import kernel_matrix
from nsvm_cli.engine.kernels import Kernel, length_power
from nsvm_cli.engine.networks import Shape, backward, forward
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, blank, gather
from nsvm_cli.engine.training.capacity_dual import Optimum, coupling, maximise, precision_for

# Below this share of K's diagonal, a ridge would drown in the rounding of K to float32.
LEAST_RIDGE = 2e-5
# Keeps the logarithm finite for a target that is zero throughout a block.
LEAST_FIT = 1e-6
# A step in the ridge is taken if it cuts the leave-one-out error to less than this share.
RIDGE_STRIDE, GAIN = 4.0, 0.995


class Capacity(NamedTuple):
    shape: Shape
    kernel: Kernel
    ridge: float
    inputs: Floats
    seen: Floats  # (networks, rows): 1 where a network learns from a row; empty for everywhere
    targets: Doubles  # (rows, outputs), centred
    weights: Doubles  # (rows,)
    least_ridge: float = LEAST_RIDGE
    one_scale: bool = False  # for outputs in one unit, whose errors are summed as they are

    def learnt(self, parameters: Floats) -> tuple[Kernel, float]:
        """The kernel and the ridge that these parameters stand for."""
        widening, noise = np.exp(parameters[-2:].clip(-30, 30), dtype=float)
        kernel = self.kernel._replace(gamma=self.kernel.gamma * float(widening))
        return kernel, self.ridge * float(noise) + self.least_ridge

    def gradient(self, parameters: Floats, rows: Indices) -> tuple[Floats, float]:
        """∂W/∂parameters and W, for an average one of these rows."""
        (kernel, ridge), theta, count = self.learnt(parameters), parameters[:-2], len(rows)
        inputs, targets = gather(self.inputs, rows), self.targets[rows]
        noise = ridge / self.weights[rows]
        features, units = forward(self.shape, theta, inputs)
        K = kernel_matrix(kernel, features, count, features)[:, :count].T
        optimum = _maximised(K, noise, targets)
        fits = (optimum.beta * targets).sum(axis=0)
        scales = (np.full_like(fits, fits.mean()) if self.one_scale else fits) / count + LEAST_FIT
        value = optimum.value - fits.sum() / 2 + count / 2 * np.log(scales).sum()
        lower = coupling(optimum._replace(beta=optimum.beta / np.sqrt(scales)))
        upper = blank(count, count)
        upper[:, :count] = lower.T
        errors = coupled_gradient(kernel, features, upper)
        by_gamma = np.vdot(errors, features) / length_power(kernel)
        by_ridge = -0.5 * (lower.diagonal() @ noise) * (1 - self.least_ridge / ridge)
        if len(self.seen):
            errors *= gather(self.seen, rows)
        by_theta = backward(self.shape, theta, inputs, units, features, errors)
        gradient = np.concatenate([by_theta, [by_gamma, by_ridge]], dtype=np.float32)
        return gradient / np.float32(count), value / count


def best_ridge(
    kernel: Kernel, features: Floats, targets: Doubles, weights: Doubles, ridge: float, least: float
) -> float:
    """Walk from `ridge`, but not below `least`, while the leave-one-out error falls.

    Blocks know too little of how dense the rows are, and W too little of a long-tailed target.
    """
    K = kernel_matrix(kernel, features, len(targets), features)[:, : len(targets)].T

    def error(ridge: float) -> float:
        optimum = _maximised(K, ridge / weights, targets)
        return float(weights @ ((optimum.beta / optimum.precision[:, None]) ** 2).sum(axis=1))

    lowest, first = error(ridge), ridge
    for stride in (RIDGE_STRIDE, 1 / RIDGE_STRIDE):
        while ridge * stride > least and (tried := error(ridge * stride)) < GAIN * lowest:
            ridge, lowest = ridge * stride, tried
        if ridge != first:
            break
    return ridge


def _maximised(K: Floats, noise: Doubles, targets: Doubles) -> Optimum:
    return maximise(K.astype(precision_for(K.trace() / len(K), noise), copy=False), noise, targets)

"""Equation 14 where the dual needs no ascent: the linear kernel under the squared loss.

With centred features Z, the maximum is ridge regression, in which only d by d matrices appear:

    w = (ZZᵀ + ridge / gamma)⁻¹ZY,    β = (Y − Zᵀw) / ridge,    W = ½ Σ Y·β,    ∂W/∂Z = −wβᵀ.
"""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.networks import backward, forward
from nsvm_cli.engine.simd.arrays import Floats, Indices, blank, gather
from nsvm_cli.engine.training.algorithm import Objective, centre, held_kernel, to_networks


class LeastSquares(NamedTuple):
    objective: Objective
    ridge: float
    inputs: Floats
    seen: Floats  # (networks, rows): 1 where a network learns from a row; empty for everywhere
    targets: Floats  # (rows, outputs), centred
    squares: Floats  # (rows,): each row's sum of squared targets

    def gradient(self, weights: Floats, rows: Indices) -> tuple[Floats, float]:
        """∂W/∂θ and W, for an average one of these rows."""
        objective, ridge, inputs, seen, targets, squares = self
        if (count := len(rows)) < len(targets):
            inputs, seen, targets = gather(inputs, rows), gather(seen, rows), targets[rows]
            targets -= targets.mean(axis=0)
            squares = targets * targets
        features, units = forward(objective.shape, weights, inputs)
        centred, variance = centre(features, count)
        Z = centred[:, :count]
        gram, sums = (Z @ Z.T).astype(np.float64), Z @ targets
        gram.flat[:: len(gram) + 1] += ridge / held_kernel(objective, variance).gamma
        w = np.linalg.inv(gram).astype(np.float32) @ sums
        errors = blank(len(Z), count)
        errors[:, :count] = ((w @ w.T) @ Z - w @ targets.T) / ridge
        to_networks(errors, centred, centred, variance, objective.hold, seen, count)
        gradient = backward(objective.shape, weights, inputs, units, features, errors)
        return gradient, float(squares.sum() - np.vdot(w, sums)) / (2 * ridge * count)

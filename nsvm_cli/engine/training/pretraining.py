"""The two-stage method that the paper cites: fit the networks to the target, with no SVM."""

import numpy as np

from nsvm_cli.engine.networks import Shape, backward, forward
from nsvm_cli.engine.simd.arrays import Floats, padded
from nsvm_cli.engine.training.algorithm import centre
from nsvm_cli.engine.training.descent import Descent, descend


def fit_targets(
    shape: Shape, inputs: Floats, targets: Floats, descent: Descent, epochs: int
) -> None:
    """Descend the squared error of the best linear readout of the feature layer."""
    rows = len(targets)
    wanted, _ = centre(padded(targets.T), rows)
    damping = 1e-3 * rows * np.eye(shape.networks, dtype=np.float32)
    for epoch in range(epochs):
        features, units = forward(shape, descent.weights, inputs)
        centred, _ = centre(features, rows)
        readout = np.linalg.solve(centred @ centred.T + damping, centred @ wanted.T)
        errors = readout @ (readout.T @ centred - wanted) / np.float32(rows)
        descend(descent, backward(shape, descent.weights, inputs, units, features, errors), epoch)

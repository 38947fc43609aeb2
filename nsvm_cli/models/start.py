"""Where the networks' weights start, and how fast each may move."""

from typing import Any

import numpy as np

from nsvm_cli.engine.arrays import Floats
from nsvm_cli.engine.networks import Shape, layers, weight_count

# How many times a direction that predicts the target outweighs one of equal variance.
TARGET_EMPHASIS = 10.0
MOST_SAMPLED_ROWS = 4096


def leading_directions(inputs: Floats, targets: Floats, count: int) -> Floats:
    """Orthonormal directions that keep what varies with the targets, then the most variance.

    Where the targets are the inputs, these are the principal components.
    """
    stride = -(-len(targets) // MOST_SAMPLED_ROWS)
    sample, wanted = inputs[:-1, : len(targets) : stride].T, targets[::stride].clip(-10, 10)
    rows = len(sample)
    stacked = np.vstack([sample / rows**0.5, TARGET_EMPHASIS / rows * (wanted.T @ sample)])
    stacked = stacked.astype(np.float64)
    if len(stacked) < stacked.shape[1]:
        directions = np.linalg.svd(stacked, full_matrices=False)[2][:count]
    else:
        directions = np.linalg.eigh(stacked.T @ stacked)[1].T[::-1][:count]
    # The decomposition's signs are arbitrary, and rounding could flip them.
    return directions * np.where(directions.sum(axis=1, keepdims=True) < 0, -1, 1)


def start_weights(
    shape: Shape, inputs: Floats, targets: Floats, settings: Any, random: np.random.Generator
) -> tuple[Floats, Floats]:
    """The weights and each one's learning rate.

    `random` makes the paper's networks. `identity` adds a skip connection that passes the inputs
    through, so that training starts from the plain SVM, or from one on their leading directions.
    """
    width, count, units = shape.inputs - 1, shape.networks, shape.networks * shape.hidden
    weights = random.standard_normal(weight_count(shape), np.float32)
    rates = np.full(len(weights), settings.learning_rate, np.float32)
    first, second, log_scales = layers(shape, weights)
    first_rates, _, scale_rates = layers(shape, rates)

    fan_in: Any = width
    if settings.input_share < 1:
        visible = random.random((count, width)) < settings.input_share
        visible[np.arange(count), np.arange(count) % width] = True
        visible = visible.repeat(shape.hidden, axis=0)
        first[:units, :-1] *= visible
        first_rates[:units, :-1] *= visible
        fan_in = visible.sum(axis=1, keepdims=True)
    first[:units, :-1] /= fan_in**0.5
    first[:units] *= settings.hidden_scale
    second *= settings.init_scale / max(shape.hidden, 1) ** 0.5
    first[units:] = log_scales[:] = first_rates[units:, :-1] = scale_rates[:] = 0

    if settings.init == "identity":
        directions = np.eye(width) if count >= width else leading_directions(inputs, targets, count)
        first[units : units + len(directions), :-1] = directions
        first_rates[units:, :-1] = settings.mixing_rate
        scale_rates[:-1] = settings.scale_rate
    return weights, rates

"""Where the networks' weights start, and how fast each may move."""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.columns import unsigned_axes
from nsvm_cli.engine.networks import Shape, layers
from nsvm_cli.engine.simd.arrays import Doubles, Floats
from nsvm_cli.engine.simd.compiling import compiled

# How many times a direction that predicts the target outweighs one of equal variance.
TARGET_EMPHASIS = 10.0
MOST_SAMPLED_ROWS = 4096


class Scales(NamedTuple):
    hidden_scale: float  # the deviation of a hidden unit's summed input
    output_scale: float  # about that of a network's own output
    network_rate: float
    mixing_rate: float
    scale_rate: float


@compiled
def _rows_and_trends(inputs: Floats, targets: Floats) -> Doubles:
    """A sample of the rows, and below them each target's covariance with the inputs."""
    stride = -(-len(targets) // MOST_SAMPLED_ROWS)
    rows, width = -(-len(targets) // stride), len(inputs) - 1
    stacked = np.zeros((rows + targets.shape[1], width))
    for i in range(rows):
        for k in range(width):
            stacked[i, k] = inputs[k, i * stride] / np.sqrt(rows)
        for c in range(targets.shape[1]):
            weight = min(max(targets[i * stride, c], -10), 10) * TARGET_EMPHASIS / np.sqrt(rows)
            for k in range(width):
                stacked[rows + c, k] += weight * stacked[i, k]
    return stacked


def leading_directions(inputs: Floats, targets: Floats, count: int) -> Doubles:
    """Orthonormal directions that keep what varies with the targets, then the most variance.

    Where the targets are the inputs, these are the principal components.
    """
    if count >= len(inputs) - 1:
        return np.eye(len(inputs) - 1)
    return np.array(unsigned_axes(_rows_and_trends(inputs, targets), count), float, order="C")


@compiled
def shape_weights(
    shape: Shape, weights: Floats, scales: Scales, directions: Doubles, visible: Doubles
) -> Floats:
    """Turn standard normal `weights` into starting ones. Returns each weight's learning rate.

    `visible` is (networks, inputs): 1 where a network's hidden units see an input, 0 elsewhere.
    The skip connection starts as `directions`. If there are none, these are the paper's networks.
    """
    width, units, rates = shape.inputs - 1, shape.networks * shape.hidden, np.zeros_like(weights)
    first, second, log_scales = layers(shape, weights)
    first_rates, second_rates, scale_rates = layers(shape, rates)
    for a in range(shape.networks):
        fan_in = sign = 0.0
        for k in range(width):
            fan_in += visible[a, k]
            sign += directions[a, k] * (1 + k / width) if a < len(directions) else 0.0
        for h in range(shape.hidden):
            unit = a * shape.hidden + h
            for k in range(width + 1):
                seen = visible[a, k] if k < width else 1.0
                first[unit, k] *= seen * scales.hidden_scale / np.sqrt(fan_in if k < width else 1)
                first_rates[unit, k] = seen * scales.network_rate
            second[a, h] *= scales.output_scale / np.sqrt(shape.hidden)
            second_rates[a, h] = scales.network_rate
        for k in range(width):
            # A decomposition's signs are arbitrary, and rounding could flip them.
            direction = directions[a, k] if a < len(directions) else 0.0
            first[units + a, k] = -direction if sign < 0 else direction
            first_rates[units + a, k] = scales.mixing_rate if len(directions) else 0
        first[units + a, width], first_rates[units + a, width] = 0, scales.network_rate
    for k in range(width + 1):
        log_scales[k] = 0
        scale_rates[k] = scales.scale_rate if len(directions) and k < width else 0
    return rates

"""The d separate two-layer networks (section 3.1), computed as one block-structured network:

    z_a = output( Σₕ v_ah·tanh(u_ah · x̃) + m_a · x̃ ),    x̃ₖ = exp(sₖ)·xₖ.

The inputs end with a constant 1, which gives every unit its bias. In the paper's networks the
input scales s are zero, and so is the skip connection m, but for that bias.
"""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.kernels import LOG2_E
from nsvm_cli.engine.simd.arrays import MISFIT, Floats, blank
from nsvm_cli.engine.simd.compiling import compiled, inner
from nsvm_cli.engine.simd.lanes import (
    WIDTH,
    Lanes,
    allocate,
    exp2,
    load,
    maximum,
    minimum,
    spread,
    store,
    total,
)
from nsvm_cli.engine.simd.products import cross, product
from nsvm_cli.errors import InputError


class Shape(NamedTuple):
    inputs: int  # with the constant
    networks: int
    hidden: int  # for each network
    tanh_output: bool


@compiled
def weight_count(shape: Shape) -> int:
    return shape.networks * ((shape.hidden + 1) * shape.inputs + shape.hidden) + shape.inputs


@compiled
def layers(shape: Shape, weights: Floats) -> tuple[Floats, Floats, Floats]:
    """Views of the flat weights: every network's u and then every m, as rows; v; s."""
    units = shape.networks * (shape.hidden + 1)
    first_end = units * shape.inputs
    second_end = first_end + shape.networks * shape.hidden
    return (
        weights[:first_end].reshape((units, shape.inputs)),
        weights[first_end:second_end].reshape((shape.networks, shape.hidden)),
        weights[second_end:],
    )


@inner
def tanh(x: Lanes) -> Lanes:
    return 1.0 - 2.0 / (1.0 + exp2(minimum(maximum(x * (2 * LOG2_E), -30.0), 30.0)))


@compiled
def scale_columns(matrix: Floats, log_scales: Floats) -> Floats:
    scales, scaled = allocate(1, len(log_scales)), allocate(len(matrix), len(log_scales))
    for k in range(len(log_scales)):
        scales[0, k] = np.exp(log_scales[k])
    for unit in range(len(matrix)):
        for k in range(len(log_scales)):
            scaled[unit, k] = matrix[unit, k] * scales[0, k]
    return scaled


@compiled
def forward(shape: Shape, weights: Floats, inputs: Floats) -> tuple[Floats, Floats]:
    """The feature layer Φ(x|θ), and the first layer's activations."""
    first, second, log_scales = layers(shape, weights)
    units = product(scale_columns(first, log_scales), inputs)
    features = blank(shape.networks, inputs.shape[1])
    for a in range(shape.networks):
        for j in range(0, inputs.shape[1], WIDTH):
            summed = load(units, shape.networks * shape.hidden + a, j)
            for h in range(shape.hidden):
                activation = tanh(load(units, a * shape.hidden + h, j))
                store(units, a * shape.hidden + h, j, activation)
                summed = summed + second[a, h] * activation
            store(features, a, j, tanh(summed) if shape.tanh_output else summed)
    return features, units


@compiled
def feature_layer(shape: Shape, weights: Floats, inputs: Floats) -> Floats:
    if len(weights) != weight_count(shape) or min(shape.networks - 1, shape.hidden) < 0:
        raise InputError(MISFIT)
    return forward(shape, weights, inputs)[0]


@compiled
def backward(
    shape: Shape, weights: Floats, inputs: Floats, units: Floats, features: Floats, errors: Floats
) -> Floats:
    """Backpropagate `errors`, a gradient in the features, to the weights. Overwrites `units`."""
    first, second, log_scales = layers(shape, weights)
    gradient = np.zeros_like(weights)
    first_gradient, second_gradient, scale_gradient = layers(shape, gradient)
    for a in range(shape.networks):
        skip = shape.networks * shape.hidden + a
        for j in range(0, inputs.shape[1], WIDTH):
            error, z = load(errors, a, j), load(features, a, j)
            store(units, skip, j, error * (1.0 - z * z) if shape.tanh_output else error)
        for h in range(shape.hidden):
            unit, weight, summed = a * shape.hidden + h, second[a, h], spread(0)
            for j in range(0, inputs.shape[1], WIDTH):
                error, activation = load(units, skip, j), load(units, unit, j)
                summed = summed + error * activation
                store(units, unit, j, (error * weight) * (1.0 - activation * activation))
            second_gradient[a, h] = total(summed)
    products = scale_columns(cross(units, inputs), log_scales)
    for unit in range(len(first)):
        for k in range(shape.inputs):
            first_gradient[unit, k] = products[unit, k]
            scale_gradient[k] += products[unit, k] * first[unit, k]
    return gradient

"""Backpropagation for one pattern at a time, which is how the paper words equation 11.

The patterns' errors come from the epoch's kernel matrix. Each is then passed back through weights
that the patterns before it have already moved. These are the paper's networks, with no skip
connection and no input scales, and here the networks lie along the lanes.
"""

import numpy as np

from nsvm_cli.engine.networks import Shape, layers, tanh
from nsvm_cli.engine.simd.arrays import Floats, Indices, blank
from nsvm_cli.engine.simd.compiling import compiled, in_place
from nsvm_cli.engine.simd.lanes import WIDTH, item, load, spread, store


@compiled
def places(shape: Shape, count: int) -> Indices:
    """A column for each network: where its u, its v and its output's bias are in the weights."""
    first, second, _ = layers(shape, np.arange(count))  # type: ignore[arg-type]
    found = np.empty((shape.hidden * (shape.inputs + 1) + 1, shape.networks), np.int64)
    for a in range(shape.networks):
        for h in range(shape.hidden):
            for k in range(shape.inputs):
                found[h * shape.inputs + k, a] = first[a * shape.hidden + h, k]
            found[shape.hidden * shape.inputs + h, a] = second[a, h]
        found[-1, a] = first[shape.networks * shape.hidden + a, -1]
    return found


@in_place
def present(
    shape: Shape, weights: Floats, rates: Floats, inputs: Floats, i: int, units: Floats
) -> None:
    """One step for pattern i. The last row of `units` has its errors; the others are scratch."""
    second, bias = shape.hidden * shape.inputs, len(weights) - 1
    for a in range(0, weights.shape[1], WIDTH):
        output = load(weights, bias, a)
        for h in range(shape.hidden):
            summed = spread(0)
            for k in range(shape.inputs):
                summed = summed + item(inputs, k, i) * load(weights, h * shape.inputs + k, a)
            store(units, h, a, tanh(summed))
            output = output + load(weights, second + h, a) * load(units, h, a)
        error, z = load(units, shape.hidden, a), tanh(output)
        error = error * (1.0 - z * z) if shape.tanh_output else error
        store(weights, bias, a, load(weights, bias, a) - load(rates, bias, a) * error)
        for h in range(shape.hidden):
            activation, v = load(units, h, a), load(weights, second + h, a)
            store(weights, second + h, a, v - load(rates, second + h, a) * (error * activation))
            passed = (error * v) * (1.0 - activation * activation)
            for k in range(shape.inputs):
                at = h * shape.inputs + k
                step = load(rates, at, a) * (passed * item(inputs, k, i))
                store(weights, at, a, load(weights, at, a) - step)


@compiled
def gradient_along_patterns(
    shape: Shape, weights: Floats, rates: Floats, inputs: Floats, errors: Floats, order: Indices
) -> Floats:
    """The sum of the patterns' gradients, each taken after the steps for those before it.

    So one plain step down this sum ends where all those steps do.
    """
    where = places(shape, len(weights))
    moved, own_rates = blank(len(where), shape.networks), blank(len(where), shape.networks)
    for row in range(len(where)):
        for a in range(shape.networks):
            moved[row, a], own_rates[row, a] = weights[where[row, a]], rates[where[row, a]]
    units = blank(shape.hidden + 1, shape.networks)
    for i in order:
        wrong = False  # A row inside the tube has no error, and so takes no step.
        for a in range(shape.networks):
            units[shape.hidden, a] = errors[a, i]
            wrong |= errors[a, i] != 0
        if wrong:
            present(shape, moved, own_rates, inputs, i, units)
    gradient = np.zeros_like(weights)
    for row in range(len(where)):
        for a in range(shape.networks):
            if own_rates[row, a]:
                at = where[row, a]
                gradient[at] = (weights[at] - moved[row, a]) / own_rates[row, a]
    return gradient

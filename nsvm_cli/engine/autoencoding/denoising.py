"""The denoising autoencoder's training (section 5.2): stochastic gradient descent on

    ½‖x − x̂‖² + l1·‖h‖₁,    h = tanh(U·(x + noise) + a),    x̂ = Vᵀh + b.

Here a row of data lies along the lanes, padded with zeros. Rows come in batches of BATCH, so that
each weight is loaded once for all of them.
"""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.networks import tanh
from nsvm_cli.engine.simd.arrays import Floats, Indices, blank
from nsvm_cli.engine.simd.compiling import compiled, inner
from nsvm_cli.engine.simd.lanes import WIDTH, load, spread, store, total
from nsvm_cli.engine.simd.products import add_dots, add_product

BATCH = 8
# The biases' curvature is that of all the columns together, so they take a smaller step.
BIAS_SHARE = 0.1


class Weights(NamedTuple):
    encoder: Floats  # (units, padded columns)
    hidden_bias: Floats  # (1, padded units)
    decoder: Floats  # (units, padded columns)
    output_bias: Floats  # (1, padded columns)


@inner
def learn_batch(
    weights: Weights,
    noisy: Floats,
    errors: Floats,
    hidden: Floats,
    deltas: Floats,
    rate: float,
    l1: float,
) -> float:
    """One step. `errors` comes in as the clean rows. Returns their squared error."""
    encoder, hidden_bias, decoder, output_bias = weights
    step, squares, width = np.float32(rate / BATCH), spread(0), errors.shape[1]
    for b in range(BATCH):
        for h in range(0, hidden.shape[1], WIDTH):
            store(hidden, b, h, load(hidden_bias, 0, h))
            store(deltas, b, h, spread(0))
        for j in range(0, errors.shape[1], WIDTH):
            store(errors, b, j, load(output_bias, 0, j) - load(errors, b, j))
    add_dots(encoder, noisy, hidden.T, 0, width)
    for b in range(BATCH):
        for h in range(0, hidden.shape[1], WIDTH):
            store(hidden, b, h, tanh(load(hidden, b, h)))
    add_product(hidden, 0, decoder, errors, 0, width)
    add_dots(decoder, errors, deltas.T, 0, width)
    for b in range(BATCH):
        for h in range(len(encoder)):
            unit = hidden[b, h]
            slope = deltas[b, h] + np.float32(l1) * np.sign(unit)
            deltas[b, h] = -step * slope * (np.float32(1) - unit * unit)
            hidden_bias[0, h] += np.float32(BIAS_SHARE) * deltas[b, h]
        for j in range(0, errors.shape[1], WIDTH):
            error = load(errors, b, j)
            squares = squares + error * error
            store(errors, b, j, error * -step)
            store(output_bias, 0, j, load(output_bias, 0, j) - error * (BIAS_SHARE * step))
    add_product(hidden.T, 0, errors, decoder, 0, width)
    add_product(deltas.T, 0, noisy, encoder, 0, width)
    return total(squares)


@compiled
def train_epoch(
    weights: Weights,
    rows: Floats,
    noise: Floats,
    offsets: Indices,
    order: Indices,
    rate: float,
    l1: float,
    columns: int,
) -> float:
    """Present the rows in `order`, a multiple of BATCH. Returns the sum of squared errors.

    Each row's noise is the stretch of `noise` that starts at its offset. A batch whose mean
    squared length is above 1 has its step divided by that, so that outliers cannot derail it.
    """
    noisy, errors = blank(BATCH, columns), blank(BATCH, columns)
    hidden, deltas = blank(BATCH, len(weights.encoder)), blank(BATCH, len(weights.encoder))
    squares = 0.0
    for start in range(0, len(order), BATCH):
        size = spread(0)
        for b in range(BATCH):
            i, offset = order[start + b], offsets[start + b]
            for j in range(0, rows.shape[1], WIDTH):
                clean = load(rows, i, j)
                size = size + clean * clean
                store(errors, b, j, clean)
                store(noisy, b, j, clean + load(noise, 0, offset + j))
            for j in range(columns, rows.shape[1]):
                noisy[b, j] = 0
        damped = rate / max(1.0, total(size) / BATCH)
        squares += learn_batch(weights, noisy, errors, hidden, deltas, damped, l1)
    return squares

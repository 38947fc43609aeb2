"""Algorithm 1 on blocks of rows: maximise a block's dual, then step the weights down it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.capacity.column_map import ColumnMap
from nsvm_cli.engine.capacity.kernel_sum import SINGLE, fill
from nsvm_cli.engine.capacity.losses import SquaredLoss
from nsvm_cli.engine.capacity.rows import Rows
from nsvm_cli.engine.capacity.start import Outset
from nsvm_cli.engine.simd.arrays import Indices, gather
from nsvm_cli.engine.training.capacity_dual import coupling, maximise
from nsvm_cli.engine.training.descent import descend, start_descent

# Neighbours are sought among at most this many rows, whose features are renewed this often.
MOST_CANDIDATES, RENEWAL_STEPS = 20_000, 25


class Stint(NamedTuple):
    steps: int
    block_rows: int
    pace: float  # a share of the start's rates
    local_share: float  # of the blocks that are neighbourhoods


def block_gradient(
    column_map: ColumnMap, rows: Rows, block: Indices, loss: SquaredLoss, turn: int
) -> tuple[np.ndarray, float]:
    """∂W/∂θ and W for an average row of the block."""
    features, trace = column_map.forward(rows.take(block))
    (posed,) = loss.pose(block, features.noise, turn)
    K, parts = features.matrix(posed.noise, parts=3)
    optimum = maximise(K, posed.noise, posed.targets)
    coupled = coupling(optimum)
    pulls = loss.noise_slopes(block, coupled.diagonal())
    loss.update(block, posed, optimum)
    gradient = column_map.backward(features, trace, parts, coupled, pulls)
    return gradient / len(block), optimum.value / len(block)


def train(
    start: Outset,
    column_map: ColumnMap,
    rows: Rows,
    taught: Indices,
    loss: SquaredLoss,
    stint: Stint,
    random: np.random.Generator,
) -> tuple[ColumnMap, list[float]]:
    """Go on from `column_map`, on the `taught` rows. Also returns each step's W."""
    column_map, history = replace(column_map, flat=column_map.flat.copy()), []
    descent = start_descent(column_map.flat, start.rates * stint.pace, True, 0.0, stint.steps)
    stiffness = start.stiffness / len(taught)
    for step, block in enumerate(_blocks(column_map, rows, taught, stint, random)):
        gradient, value = block_gradient(column_map, rows, block, loss, step)
        descend(descent, gradient + stiffness * (column_map.flat - start.column_map.flat), step)
        history.append(value)
    return column_map, history


def _blocks(
    column_map: ColumnMap,
    rows: Rows,
    taught: Indices,
    stint: Stint,
    random: np.random.Generator,
) -> Iterator[Indices]:
    """Random blocks show the broad shape. Only neighbourhoods show what all the rows resolve."""
    size, order, renewed = min(stint.block_rows, len(taught)), taught[:0], -RENEWAL_STEPS
    for step in range(stint.steps):
        if size == len(taught) or random.random() >= stint.local_share:
            order = order if len(order) >= size else random.permutation(taught)
            yield order[:size]
            order = order[size:]
            continue
        if step >= renewed + RENEWAL_STEPS:
            renewed, candidates = (
                step,
                random.choice(taught, min(len(taught), MOST_CANDIDATES), False),
            )
            _, kernel, layer, _, _ = column_map(rows.take(candidates))
            kernel.heights[:] = kernel.categories[SINGLE] = 0
        # A neighbourhood among few of the candidates is a wide one.
        count = round(size * (len(candidates) / size) ** random.uniform(0.3, 1))
        pool = random.permutation(len(candidates))[:count]
        likeness = fill(kernel, gather(layer, pool[:1]), 1, layer, 0)[0, pool]
        yield candidates[pool[np.argpartition(-likeness, size - 1)[:size]]]

"""Algorithm 1 for large data: each step descends fresh duals on a few random blocks of rows."""

from collections.abc import Iterator
from functools import partial, reduce

import numpy as np

from nsvm_cli.engine.dual import Problem
from nsvm_cli.engine.simd.arrays import Floats
from nsvm_cli.engine.simd.threads import threaded_map
from nsvm_cli.engine.training.algorithm import Objective, block_gradient
from nsvm_cli.engine.training.descent import Descent, descend

# A fixed number, so that the result is the same on any number of cores.
BLOCKS_PER_STEP = 4


def steps_per_epoch(rows: int, block_rows: int) -> int:
    return -(-rows // (block_rows * BLOCKS_PER_STEP))


def train_on_blocks(
    objective: Objective,
    problem: Problem,
    inputs: Floats,
    seen: Floats,
    descent: Descent,
    block_rows: int,
    epochs: range,
    random: np.random.Generator,
) -> Iterator[float]:
    """Yields each epoch's mean W. An epoch meets every row once."""
    rows = len(problem.targets)
    steps = steps_per_epoch(rows, block_rows)
    gradient_of = partial(block_gradient, objective, problem, inputs, seen, descent.weights)
    with threaded_map() as apply:
        for epoch in epochs:
            duals: list[float] = []
            for step, part in enumerate(np.array_split(random.permutation(rows), steps)):
                blocks = [part[k::BLOCKS_PER_STEP].copy() for k in range(BLOCKS_PER_STEP)]
                gradients, values = zip(*apply(gradient_of, blocks), strict=True)
                descend(descent, reduce(np.add, gradients) / BLOCKS_PER_STEP, epoch * steps + step)
                duals += values
            yield sum(duals) / len(duals)

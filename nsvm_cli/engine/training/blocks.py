"""Training on blocks: each step descends an objective on a few random blocks of the rows."""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.simd.arrays import Floats, Indices
from nsvm_cli.engine.simd.threads import threaded_map
from nsvm_cli.engine.training.descent import Descent, descend

# A fixed number, so that the result is the same on any number of cores.
BLOCKS_PER_STEP = 4

# From the weights and a block's rows: the objective's gradient, and its value.
BlockGradient = Callable[[Floats, Indices], tuple[Floats, float]]


class Schedule(NamedTuple):
    """An epoch meets every row once, or as many as `most_rows` of them."""

    rows: int
    block_rows: int
    most_rows: int

    @property
    def steps(self) -> int:
        """In each epoch."""
        return -(-min(self.rows, self.most_rows) // (self.block_rows * BLOCKS_PER_STEP))

    def epoch(self, random: np.random.Generator) -> Iterator[list[Indices]]:
        """Each step's blocks."""
        count = min(BLOCKS_PER_STEP, -(-self.rows // self.block_rows))
        for part in np.array_split(random.permutation(self.rows)[: self.most_rows], self.steps):
            yield [part[k::count].copy() for k in range(count)]


def train_on_blocks(
    gradient: BlockGradient,
    descent: Descent,
    schedule: Schedule,
    epochs: int,
    random: np.random.Generator,
) -> Iterator[list[float]]:
    """Yields each epoch's mean objective, as a list of one."""
    with threaded_map() as apply:
        for epoch in range(epochs):
            met: list[float] = []
            for step, blocks in enumerate(schedule.epoch(random), epoch * schedule.steps):
                results = apply(partial(gradient, descent.weights), blocks)
                gradients, values = zip(*results, strict=True)
                descend(descent, reduce(np.add, gradients) / len(blocks), step)
                met += values
            yield [sum(met) / len(met)]

"""A table's rows as a model takes them."""

from typing import NamedTuple

import numpy as np

BLOCK_CELLS = 30_000


class Inputs(NamedTuple):
    numbers: np.ndarray  # floats, with NaN for gaps; a date is its days, then its phases
    codes: np.ndarray  # for each category column, a place in its categories, or -1 if unseen

    @classmethod
    def of_matrix(cls, numbers: np.ndarray) -> "Inputs":
        return cls(numbers, np.empty((len(numbers), 0), np.intp))

    def take(self, rows: np.ndarray | slice) -> "Inputs":
        return Inputs(self.numbers[rows], self.codes[rows])


def row_blocks(table: np.ndarray) -> list[slice]:
    """Runs of rows that fit the processor's cache, so that no step copies a large table."""
    size = 1 + BLOCK_CELLS // max(table.shape[1], 1)
    return [slice(start, start + size) for start in range(0, len(table), size)]

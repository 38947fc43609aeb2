"""A table's rows as a model takes them."""

from typing import NamedTuple

import numpy as np


class Inputs(NamedTuple):
    numbers: np.ndarray  # floats, with NaN for gaps; a date is its days, then its phases
    codes: np.ndarray  # for each category column, a place in its categories, or -1 if unseen

    @classmethod
    def of_matrix(cls, numbers: np.ndarray) -> "Inputs":
        return cls(numbers, np.empty((len(numbers), 0), np.intp))

    def take(self, rows: np.ndarray | slice) -> "Inputs":
        return Inputs(self.numbers[rows], self.codes[rows])

"""A table's rows as the capacity engine takes them."""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.capacity.warps import Knots, locate
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, gather

# The code of any category that training never met. Every other category has a code of its own.
UNSEEN = 0
# Past this many deviations, a tamed number grows only as a logarithm.
TAME_DEVIATIONS = 3.0


class Rows(NamedTuple):
    """Each part is feature-major."""

    size: int
    numbers: Floats  # standardised
    places: Floats  # the same numbers among their columns' knots
    codes: Floats

    @classmethod
    def among(cls, knots: Knots, size: int, numbers: Floats, codes: Floats) -> "Rows":
        return cls(size, numbers, locate(knots.values, numbers), codes)

    def take(self, rows: Indices) -> "Rows":
        return Rows(len(rows), *(gather(part, rows) for part in self[1:]))


def tamed(numbers: Doubles | Floats) -> Doubles | Floats:
    inside = numbers.clip(-TAME_DEVIATIONS, TAME_DEVIATIONS)
    return inside + np.copysign(np.log1p(2 * np.abs(numbers - inside)) / 2, numbers)

"""From a table's numbers and codes to the rows that the engine takes."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from nsvm_cli.engine.capacity.rows import UNSEEN, Rows
from nsvm_cli.engine.capacity.warps import Knots, place_knots
from nsvm_cli.engine.scaling import summarise
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, blank
from nsvm_cli.models.tables.columns import ColumnEncoder
from nsvm_cli.models.tables.inputs import Inputs

RAMPS = 16
# With more numbers than this, the columns' warps are straight.
MOST_WARPED = 300
# In deviations. Squares of standardised numbers must stay finite in float32.
FARTHEST = 1e6


class Axes(NamedTuple):
    """The inputs that vary. Whether a number is missing is one more category column."""

    numbers: Indices  # places among `Inputs.numbers`
    gaps: Indices  # likewise
    categories: Indices  # places among `Inputs.codes`
    firsts: Indices  # each category column's first code, the groups' first, and one past the last
    complete: np.ndarray  # for each of `numbers`, whether it had no gaps
    medians: Doubles
    centre: Doubles
    scale: Doubles
    knots: Knots

    def standardised(self, inputs: Inputs) -> Floats:
        size = len(inputs.numbers)
        numbers = blank(len(self.numbers), size)
        step = 1 + 2**20 // (1 + len(self.numbers))
        for start in range(0, size, step):
            piece = inputs.numbers[start : start + step, self.numbers]
            piece = (np.where(np.isnan(piece), self.medians, piece) - self.centre) / self.scale
            numbers[:, start : start + len(piece)] = piece.clip(-FARTHEST, FARTHEST).T
        return numbers

    def guessed(self, inputs: Inputs) -> np.ndarray:
        """(numbers, rows): the gaps in numbers that training never saw missing."""
        return (np.isnan(inputs.numbers[:, self.numbers]) & self.complete).T

    def codes(self, inputs: Inputs, groups: Indices | None = None) -> Floats:
        """A row without a group belongs to a new one."""
        size = len(inputs.numbers)
        columns = [*inputs.codes.T[self.categories], *np.isnan(inputs.numbers[:, self.gaps]).T]
        codes = blank(len(self.firsts) - 1, size)
        for k, column in enumerate(columns if groups is None else [*columns, groups]):
            codes[k, :size] = np.where(column < 0, UNSEEN, column + self.firsts[k])
        return codes

    def rows(self, inputs: Inputs, numbers: Floats, groups: Indices | None = None) -> Rows:
        """`numbers` are the inputs' standardised ones, perhaps drawn in."""
        return Rows.among(self.knots, len(inputs.numbers), numbers, self.codes(inputs, groups))


def fit_axes(
    columns: ColumnEncoder, inputs: Inputs, left_out: list[str], groups: Indices | None
) -> Axes:
    wanted = ~np.isin(columns.number_sources, left_out)
    low, high = np.fmin.reduce(inputs.numbers), np.fmax.reduce(inputs.numbers)
    numbers = np.flatnonzero(wanted & (low < high))
    gaps = np.flatnonzero(wanted & columns.had_gaps_ & ~np.isnan(low))
    # Columns that are missing together, such as a date's phases, need only one indicator.
    patterns = [np.packbits(np.isnan(inputs.numbers[:, k])).tobytes() for k in gaps]
    gaps = gaps[~pd.Index(patterns).duplicated()]
    varying = np.ptp(inputs.codes, axis=0) > 0
    categories = np.flatnonzero(varying & ~np.isin(list(columns.categories_), left_out))
    known = np.array([len(texts) for texts in columns.categories_.values()], np.intp)
    sizes = [*known[categories], *[2] * len(gaps), *([] if groups is None else [groups.max() + 1])]
    medians, filled = columns.medians_[numbers], inputs.numbers[:, numbers]
    np.copyto(filled, medians, where=np.isnan(filled))
    centre, scale, _, _ = summarise(filled, True)
    unplaced = Knots(np.empty(0), np.empty(0))
    firsts, complete = np.cumsum([1, *sizes]), ~columns.had_gaps_[numbers]
    axes = Axes(numbers, gaps, categories, firsts, complete, medians, centre, scale, unplaced)
    ramps = RAMPS if len(numbers) <= MOST_WARPED else 1
    return axes._replace(knots=place_knots(axes.standardised(inputs)[:, : len(filled)], ramps))

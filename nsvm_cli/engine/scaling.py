"""Units: a centre and a scale for each column that a few absurd values cannot spoil."""

import math

import numpy as np

from nsvm_cli.engine.simd.arrays import MISFIT, Doubles, Floats, blank
from nsvm_cli.engine.simd.compiling import compiled, inner
from nsvm_cli.errors import InputError

# A value is absurd if it lies this many widths of the column's central 96% outside that range.
ABSURD_WIDTHS = 10.0
# So are up to a tenth of the values on each side, such as codes for "unknown", if a gap this many
# times as wide as all that lies within it sets them apart.
GAP_WIDTHS = 20.0
# Squared distances between scaled values must stay finite in float32.
LARGEST_SCALED = 1e12


@inner
def _within_gaps(column: Doubles, first: int, last: int) -> tuple[int, int]:
    """Narrow a sorted column's central range, if it spans a gap."""
    rows = len(column)
    if column[rows // 4] == column[rows - 1 - rows // 4]:  # Its variation is all in its tails.
        return first, last
    low, high = max(first, rows // 10), min(last, rows - 1 - rows // 10)
    while low > first:
        if column[low] - column[low - 1] > GAP_WIDTHS * (column[high] - column[low]):
            break
        low -= 1
    while high < last:
        if column[high + 1] - column[high] > GAP_WIDTHS * (column[high] - column[low]):
            break
        high += 1
    return low, high


@compiled
def _summarise_sorted(columns: Doubles, separate: bool) -> Doubles:
    summary, rows = np.zeros((4, len(columns))), columns.shape[1]
    for k in range(len(columns)):
        column, trim = columns[k], max(1 + (rows >= 20), rows // 50)
        if rows < 5 or column[trim] == column[rows - 1 - trim]:
            trim = 1 if rows >= 5 and column[1] != column[rows - 2] else 0
        first, last = _within_gaps(column, trim, rows - 1 - trim)
        margin = ABSURD_WIDTHS * (column[last] - column[first])
        low, high = column[first] - margin, column[last] + margin
        # Summing offsets from the median keeps the digits of values such as timestamps.
        middle, size = column[rows // 2], margin if margin > 0 else 1.0
        count, summed, squares, between = 0, 0.0, 0.0, 0
        for value in column:
            if low <= value <= high:
                offset = (value - middle) / size
                count, summed, squares = count + 1, summed + offset, squares + offset * offset
                between += column[0] < value < column[rows - 1]
        mean = summed / count
        deviation = size * np.sqrt(max(squares / count - mean * mean, 0.0))
        if between == 0:  # A rare category must not become a huge value.
            deviation = (column[rows - 1] - column[0]) / 2
        summary[0, k], summary[1, k] = middle + size * mean, deviation
        summary[2, k], summary[3, k] = low, high
    common = 0.0
    for k in range(len(columns)):
        common = math.hypot(common, summary[1, k] / math.sqrt(len(columns)))
    for k in range(len(columns)):
        summary[1, k] = (summary[1, k] if separate else common) or 1.0
    return summary


def summarise(table: Doubles, separate: bool) -> Doubles:
    """Four rows: each column's mean and scale, and the range outside which a value is left out.

    The scale is the column's deviation or, unless `separate`, one for all columns that keeps their
    proportions. A column with only two values has half their distance as its deviation.
    """
    columns = table.T.copy()
    columns.sort()
    return _summarise_sorted(columns, separate)


@compiled
def scaled_inputs(table: Doubles, centre: Doubles, scale: Doubles, limit: float) -> Floats:
    """(table − centre) / scale within ±limit, feature-major, with a last feature of ones."""
    rows, width = table.shape
    if not len(centre) == len(scale) == width:
        raise InputError(MISFIT)
    inputs = blank(width + 1, rows)
    for i in range(rows):
        for k in range(width):
            inputs[k, i] = min(max((table[i, k] - centre[k]) / scale[k], -limit), limit)
        inputs[width, i] = 1
    return inputs

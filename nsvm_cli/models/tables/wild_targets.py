"""Find targets that are not measurements: codes such as −9999999, and slips of many digits.

A large target is real if it continues the target's own tail, or if the inputs predict it.
"""

import math
import re
import warnings
from collections.abc import Iterator

import numpy as np

from nsvm_cli.models.tables.inputs import Inputs, row_blocks

FEWEST_ROWS, FEWEST_REPEATS = 5, 3
LARGEST_SHARE = 0.15
# A break is a ratio between successive distances from the median. The heavier the tail below it,
# the wider it must be, from the first of these to the second.
NARROWEST_BREAK, SURE_BREAK = 10.0, 1000.0
TAIL_ODDS = 8.0  # A tail makes such a break by chance once in e⁸ tables.
TAIL_ROWS = 30
PREDICTION_ODDS = math.log(200)
COMPARED_ROWS = 20_000
NINES = re.compile(r"(-99|999)9*(\.9+|\.0)")


class WildTargetWarning(UserWarning):
    """Rows were left out of training because of their targets."""


def wild_rows(inputs: Inputs, y: np.ndarray) -> np.ndarray:
    """Which rows to leave out of training. `y` is one target; a gap in it is not wild."""
    wild, ordered = np.zeros(len(y), bool), np.sort(y)
    if len(y) and math.isnan(ordered[-1]):
        ordered = ordered[~np.isnan(ordered)]
    if len(ordered) < FEWEST_ROWS or _is_compact(ordered):
        return wild
    median = ordered[len(ordered) // 2]
    codes, doubtful = _codes(ordered, median)
    wild |= np.isin(y, codes)
    suspects = [y == value for value in doubtful]
    ordered = ordered[~np.isin(ordered, [*codes, *doubtful])]
    distances = np.where(np.isin(y, [*codes, *doubtful]), 0, np.abs(y - median))
    outermost = np.inf
    for start in _breaks(ordered, median):
        band = (start <= distances) & (distances < outermost)
        suspects += [rows for rows in (band & (y < median), band & (y > median)) if rows.any()]
        outermost = start
    usual = ~np.any([wild, np.isnan(y), *suspects], axis=0)
    for rows in suspects:
        wild |= rows & ~_predicted(inputs, y, rows, usual)
    return wild


def warn_of_wild_rows(
    y: np.ndarray, wild: np.ndarray, target: str = "target", rows: str = "training rows"
) -> None:
    """Say how many rows are left out, and with which values."""
    if not wild.any():
        return
    values, counts = np.unique(y[wild], return_counts=True)
    listed = [
        f"{values[i]:.10g}" + (f" ({counts[i]:,} rows)" if counts[i] > 1 else "")
        for i in np.lexsort([-np.abs(values), -counts])[:5]
    ]
    warnings.warn(
        f"{wild.sum():,} of {len(y):,} {rows} are left out, because the {target} lies far "
        f"from the others and no input explains it: {', '.join(listed)}"
        + (f" and {len(values) - 5:,} more" if len(values) > 5 else ""),
        WildTargetWarning,
        stacklevel=2,
    )


def _is_compact(ordered: np.ndarray) -> bool:
    trim = max(1, int(LARGEST_SHARE * len(ordered)))
    least, low, high, most = ordered[[0, trim, -1 - trim, -1]].tolist()
    reach = 2 * (high - low)
    coded = NINES.fullmatch(str(least)) or (
        least < 0 <= low and least == ordered[FEWEST_REPEATS - 1]
    )
    return low - least <= reach and most - high <= reach and not coded


def _codes(ordered: np.ndarray, median: float) -> tuple[list[float], list[float]]:
    """Values that surely stand for "unknown", and those that do unless the inputs predict them.

    A code is written in nines, or is an extreme value that recurs where others do not.
    """
    values, counts = np.unique(ordered, return_counts=True)
    size, places = np.abs(values), np.arange(len(values))
    nines = (size >= 99) & (np.abs(10 ** np.round(np.log10(size + 1)) - size) <= 1)
    nines[nines] = [bool(NINES.fullmatch(str(value))) for value in values[nines]]
    if (values == median).all():
        return [], []
    recurs = (counts >= FEWEST_REPEATS) & (counts > 2 * np.median(counts[values != median]))
    extreme = (np.minimum(places, places[::-1]) < 3) & (len(values) >= 10)
    rare = (counts <= LARGEST_SHARE * len(ordered)) & (values != 0)
    suspect = nines | (recurs & extreme & rare)
    others = np.repeat(values[~suspect], counts[~suspect])
    if not suspect.any() or len(others) < len(ordered) / 2 or others[0] == others[-1]:
        return [], []
    mostly_one = np.mean(others == median) > 0.5
    spread = np.ptp([median, *np.quantile(others[(others != median) | ~mostly_one], [0.05, 0.95])])
    distances, farthest = np.abs(values - median), max(median - others[0], others[-1] - median)
    wrong_sign = (values < 0) & (others[0] >= 0)
    apart = (distances > 2 * spread) & (distances > 3 * farthest)
    common = recurs & (counts > 2 * np.quantile(counts[values != median], 0.9))
    sure = nines & (wrong_sign | (distances > NARROWEST_BREAK * farthest))
    doubtful = nines & (apart | (common & (distances > 2 * spread)))
    # Among mostly zeros, a sum that recurs is a fixed payout. On a scale, −1 is a step like others.
    doubtful |= suspect & (
        (apart & ~mostly_one) | (wrong_sign & (np.median(counts) < FEWEST_REPEATS))
    )
    return values[sure].tolist(), values[doubtful & ~sure].tolist()


def _breaks(ordered: np.ndarray, median: float) -> Iterator[float]:
    """From the outside in, each distance from the median at which the tail starts anew."""
    # Rows at the median do not count, so a mostly-zero target is judged by its other values.
    values = ordered[ordered != median]
    values = values[np.argsort(-np.abs(values - median), kind="stable")]
    distances = np.abs(values - median)
    steps = -np.diff(np.log(distances))
    most, first = max(1, int(LARGEST_SHARE * len(ordered))), 0
    mostly_one = len(values) < len(ordered) / 2
    for last in np.flatnonzero(steps[:most] > math.log(NARROWEST_BREAK)).tolist():
        sure, distinct = steps[last] > math.log(SURE_BREAK), len(np.unique(values[: last + 1]))
        if last >= LARGEST_SHARE * len(values) and not (sure and distinct <= 3):
            continue
        # Under a Pareto tail these are exponential, and their mean is its weight (Hill, 1975).
        below = steps[last + 1 :][: min(TAIL_ROWS, (len(steps) - last) // 2)]
        below = np.sort(below * np.arange(1, len(below) + 1))[:-1]
        unlikely = len(below) >= 3 and distinct * steps[last] > TAIL_ODDS * below.mean()
        # Large claims have a tail of their own, as long as the way to them.
        band = values[first : last + 1]
        own_tail = len(np.unique(band)) >= 5 and steps[first:last].sum() > steps[last]
        if sure or (unlikely and not (own_tail or mostly_one) and values[last] != 0):
            first = last + 1
            yield float(distances[last])


def _predicted(inputs: Inputs, y: np.ndarray, rows: np.ndarray, usual: np.ndarray) -> np.ndarray:
    """For every row, whether the inputs account for a target such as those of `rows`."""
    suspects, others = np.flatnonzero(rows), np.flatnonzero(usual)
    step = 1 + len(others) // COMPARED_ROWS
    others, sample = others[::step], suspects[:: 1 + len(suspects) // COMPARED_ROWS]
    # Unknowns may be commoner in one group of rows, so one repeated value must be the rule there.
    repeated = np.ptp(y[suspects]) == 0 and not NINES.fullmatch(str(y[suspects[0]]))
    odds = step * len(sample) / len(suspects) if repeated else 0.0
    if _gather(inputs.take(np.r_[sample, others]), len(sample), odds):
        return rows
    predicted = np.zeros(len(y), bool)
    reached = _on_a_line(inputs.numbers, y, suspects, others)
    # One value is a code in all of its rows or in none.
    predicted[suspects] = reached if np.ptp(y[suspects]) else reached.all()
    return predicted


def _gather(inputs: Inputs, count: int, odds: float) -> bool:
    """Whether the first `count` rows gather in one category or range of some column.

    They must also outnumber the other rows there by `odds`.
    """
    from scipy.special import rel_entr

    rows, columns = len(inputs.numbers), inputs.numbers.shape[1] + inputs.codes.shape[1]
    for bins in _binnings(inputs, count) if count > 1 else ():
        width = int(bins.max()) + 1
        cells, total = bins + width * np.arange(bins.shape[1]), width * bins.shape[1]
        sizes, hits = (
            np.bincount(part.ravel(), minlength=total) for part in (cells, cells[:count])
        )
        used = np.count_nonzero(sizes.reshape(-1, width), axis=1).repeat(width)
        crowded = (hits * rows > sizes * count) & (hits >= odds * (sizes - hits))
        # Chernoff's bound on the chance that so many of the rows fall in one bin.
        share, chance = hits[crowded] / count, sizes[crowded] / rows
        surprise = count * (rel_entr(share, chance) + rel_entr(1 - share, 1 - chance))
        if (surprise > PREDICTION_ODDS + np.log(used[crowded] * columns)).any():
            return True
    return False


def _binnings(inputs: Inputs, count: int) -> Iterator[np.ndarray]:
    """Each row's bin in some of the columns: categories, then halves, quarters and so on."""
    from scipy.stats import rankdata

    yield from inputs.codes.T[:, :, None] + 1
    rows = len(inputs.numbers)
    for columns in row_blocks(inputs.numbers.T):
        numbers = np.nan_to_num(inputs.numbers[:, columns], nan=np.inf)
        middle = (2 * rankdata(numbers, axis=0) - 2).astype(np.intp)
        for power in range(1, int(math.log2(rows / count)) + 2):
            yield middle * 2**power // (2 * rows)


def _on_a_line(
    numbers: np.ndarray, y: np.ndarray, suspects: np.ndarray, others: np.ndarray
) -> np.ndarray:
    """Which suspects a line through the other rows, on one column, roughly reaches."""
    with np.errstate(all="ignore"):
        centre = np.nansum(numbers[others], axis=0) / np.sum(~np.isnan(numbers[others]), axis=0)
        x, target = np.nan_to_num(numbers[others] - centre), y[others] - y[others].mean()
        squares = np.sum(x**2, axis=0)
        slopes = target @ x / squares
        related = slopes**2 * squares > 9 / len(others) * (target @ target)
        reached = (numbers[suspects] - centre) * slopes / (y[suspects, None] - y[others].mean())
    return (related & (reached > 0.1) & (reached < 10)).any(axis=1)

"""Find columns that only number the rows. New rows get new numbers, so these cannot help."""

import re

import numpy as np

from nsvm_cli.models.tables.columns import ColumnEncoder
from nsvm_cli.models.tables.inputs import Inputs

FEWEST_ROWS = 12
SPARSEST_COUNT = 5  # A sample of a counter's rows may hold only one number in this many.
ID_WORDS = {"id", "ids", "uid", "pid", "rowid", "objectid", "identifier", "unnamed", "rownames"}
# These also occur in the names of quantities, such as price_index.
COUNTER_WORDS = {
    "#", "case", "counter", "entry", "idx", "index", "key", "n", "no", "nr", "num", "number",
    "obs", "observation", "record", "row", "rowname", "rownum", "sample", "serial", "sno",
}  # fmt: skip
TIME_WORDS = {
    "age", "cycle", "date", "day", "epoch", "frame", "hour", "iteration", "minute", "month",
    "period", "quarter", "second", "step", "t", "tick", "time", "timestamp", "timestep", "trend",
    "week", "year",
}  # fmt: skip


def row_counters(columns: ColumnEncoder, inputs: Inputs, y: np.ndarray | None) -> list[str]:
    """The columns to leave out: ids, and counters that only rank a sorted target.

    A time index stays, and so do the only inputs. Floats in `y` are quantities, and anything
    else is class labels. The rows may be in any order.
    """
    numbers, rows = inputs.numbers, len(inputs.numbers)
    if rows < FEWEST_ROWS:
        return []
    sources, roles = columns.number_sources, columns.number_roles
    found = {
        sources[place]
        for place in distinct_whole_numbers(numbers)
        if roles[place] == "number" and _counts_rows(sources[place], numbers[:, place], y)
    }
    categories = dict(zip(columns.categories_, inputs.codes.T, strict=True))
    found |= {name for name, codes in categories.items() if np.bincount(codes + 1).max() == 1}
    if not found:
        return []
    varies = np.fmax.reduce(numbers, axis=0) > np.fmin.reduce(numbers, axis=0)
    varying = {sources[place] for place in np.flatnonzero(varies)}
    varying |= {name for name, codes in categories.items() if np.ptp(codes)}
    return [name for name in columns.kinds_ if name in found] if varying - found else []


def distinct_whole_numbers(numbers: np.ndarray) -> np.ndarray:
    """The places of the columns in which every row has a whole number of its own."""
    places = np.arange(numbers.shape[1])
    for rows in (numbers[:100], numbers):  # The first rows rule out nearly all.
        ordered = np.sort(rows.T[places])
        places = places[(ordered == np.round(ordered)).all(axis=1) & np.diff(ordered).all(axis=1)]
    return places


def counters_note(names: list[str]) -> str:
    listed = ", ".join(map(repr, names))
    if len(names) == 1:
        return f"The column {listed} only tells the rows apart, so it is left out."
    return f"The columns {listed} only tell the rows apart, so they are left out."


def _counts_rows(name: str, values: np.ndarray, y: np.ndarray | None) -> bool:
    steps = np.diff(np.sort(values))
    words = re.findall(r"[a-z]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    if TIME_WORDS & {form for w in words for form in (w, w.removesuffix("s"))}:
        return False
    if ID_WORDS & set(words):
        return True
    if steps.mean() > SPARSEST_COUNT * steps.min():
        return False
    if not name.strip() or (words and words[-1] in COUNTER_WORDS and len(steps) >= 2 * FEWEST_ROWS):
        return True
    targets = [] if y is None else list(np.asarray(y).reshape(len(values), -1).T)
    order = np.argsort(values)
    return any(_is_sorted(target[order], values[order]) for target in targets)


def _is_sorted(target: np.ndarray, counter: np.ndarray) -> bool:
    if target.dtype.kind != "f":  # Each class is one run of rows.
        changes = np.sum(target[1:] != target[:-1])
        return bool(0 < changes < len(target) / 3 and changes + 1 == len(set(target.tolist())))
    known = ~np.isnan(target)
    slopes = np.diff(target[known]) / np.diff(counter[known])
    if len(slopes) < FEWEST_ROWS - 1 or (slopes.min() < 0) == (slopes.max() > 0):
        return False
    # A function of the counter rises smoothly. A sorted sample rises in steps of random sizes.
    return bool(np.abs(np.diff(slopes)).mean() > 0.5 * np.abs(slopes).mean())

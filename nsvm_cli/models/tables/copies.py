"""Find rows that are copies of one observation, and tell them from rows that are equal by chance.

A copy repeats its original's noise, so it must not test a model that was trained on the original.
Rows that are equal by chance have noise of their own, and each of them counts.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from nsvm_cli.models.tables.counters import distinct_whole_numbers
from nsvm_cli.models.tables.inputs import Inputs, row_blocks
from nsvm_cli.models.tables.near_copies import Outcomes, copy_labels, near_groups

FEWEST_ROWS = 12
SMALLEST_SHARE = 0.02  # fewer copies than this change no score
LARGEST_GROUP = 50  # more equal rows than this are a common case, not copies
SURPRISE = 5.0  # equal rows must be this many times as common as chance makes them
AGREEMENT = 0.95  # the share of rows with equal inputs whose targets must agree too


def copy_groups(
    inputs: Inputs, y: np.ndarray | None, roles: Sequence[str] = ()
) -> np.ndarray | None:
    """A group number for each row if the table holds copies or near copies, and else None.

    Floats in `y` are quantities, and anything else is class labels. Groups are numbered in order
    of their first rows. `roles` is the encoder's `number_roles`, which makes a date one column.
    """
    rows = len(inputs.numbers)
    if rows < FEWEST_ROWS:
        return None
    table, is_code = _telling_columns(inputs, roles)
    if not table.size:
        return None
    outcomes = Outcomes.of(y, rows)
    if (labels := copy_labels(table, is_code, outcomes)).any() and not labels.all():
        table, is_code = table[:, ~labels], is_code[~labels]
    same_inputs = _equal_rows(table)
    same_rows = _numbered(same_inputs * rows + outcomes.ranks)
    distinct, counts = _firsts(same_rows), np.bincount(same_rows)
    if len(distinct) < rows:
        table = table[distinct]

    # A table that was repeated whole may hold rows that are equal by chance as well.
    repeats = int(np.gcd.reduce(counts)) if len(counts) >= 2 * FEWEST_ROWS else 1
    groups = np.arange(rows)
    if repeats > 1:
        groups[np.argsort(same_rows, kind="stable")] = groups // repeats
    copied = (counts > repeats) & (counts <= LARGEST_GROUP * repeats)
    if copied.any() and _beyond_chance(
        table, same_inputs[distinct], outcomes.take(distinct), counts // repeats, copied
    ):
        groups = np.where(copied[same_rows], rows + same_rows, groups)
    near = near_groups(table, is_code, outcomes.take(distinct))
    if near is not None:
        joined = (np.bincount(near)[near] > 1)[same_rows]
        groups = np.where(joined, 2 * rows + near[same_rows], groups)
    groups = _numbered(groups)
    if groups.max() + 1 > (1 - SMALLEST_SHARE) * rows or not outcomes.can_be_split(groups):
        return None
    return groups


def copies_note(groups: np.ndarray) -> str:
    distinct = len(np.unique(groups))
    return (
        f"{len(groups) - distinct:,} of the {len(groups):,} rows are copies or near copies of "
        "other rows, so each is kept with its original in every split."
    )


def _telling_columns(inputs: Inputs, roles: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """The columns that vary, without row ids, in an order that depends only on their contents."""
    table = np.hstack([inputs.numbers, inputs.codes], dtype=float)
    telling, contents = np.zeros(table.shape[1], bool), np.zeros(table.shape[1], np.uint64)
    weights = _multipliers(len(table))
    for rows in row_blocks(table):
        block = table[rows]
        block += 0.0  # Equal values get equal bits: −0 becomes 0, and all gaps become one NaN.
        block[np.isnan(block)] = np.nan
        telling |= (block.view(np.uint64) != table[0].view(np.uint64)).any(axis=0)
        contents += weights[rows] @ _hashes(block)
    telling[: len(roles)] &= np.array(roles, object) != "phase"
    if len(ids := distinct_whole_numbers(table)) < telling.sum():
        telling[ids] = False
    kept = np.flatnonzero(telling)
    kept = kept[np.argsort(contents[kept], kind="stable")]
    return table.take(kept, axis=1), kept >= inputs.numbers.shape[1]


def _beyond_chance(
    table: np.ndarray,
    same_inputs: np.ndarray,
    outcomes: Outcomes,
    counts: np.ndarray,
    copied: np.ndarray,
) -> bool:
    """Whether the distinct rows that `copied` marks recur more often than chance explains."""
    surplus = np.sum(counts[copied] - 1)
    disagreeing = len(table) - len(np.unique(same_inputs))
    if surplus < AGREEMENT * (surplus + disagreeing):
        # The target has noise, so by chance it would miss by one step as often as it recurs.
        keys = same_inputs * (outcomes.ranks.max() + 2) + outcomes.ranks
        near_misses = np.isin(keys + 1, keys).sum()
        return bool((copied & outcomes.rare).sum() >= SURPRISE * (near_misses + 1))
    # Here the inputs decide the target, so only they can show that a repeat is unlikely.
    chances = _chances_of_a_tie(table)
    finest = int(chances.argmin())
    alike = np.bincount(_equal_rows(table, but=finest), counts)
    expected = max(_pairs(counts.sum()) * chances.prod(), _pairs(alike) * chances[finest])
    return bool(_pairs(counts[copied]) >= SURPRISE * expected)


def _chances_of_a_tie(table: np.ndarray) -> np.ndarray:
    """For each column, the chance that two rows have the same value in it."""
    chances = np.empty(table.shape[1])
    for place, column in enumerate(table.T):
        values, counts = np.unique(column, return_counts=True)
        steps = np.diff(values[~np.isnan(values)])
        coarseness = steps.min() / (steps.sum() + steps.min()) if len(steps) else 0.5
        chances[place] = max(_pairs(counts) / _pairs(len(column)), coarseness)
    return chances


def _pairs(sizes: np.ndarray | int) -> float:
    return float(np.sum(sizes * (sizes - 1.0)) / 2)


def _equal_rows(table: np.ndarray, but: int | None = None) -> np.ndarray:
    """One number for the rows that are equal in every column, or in all but one."""
    weights = _multipliers(table.shape[1]) * (np.arange(table.shape[1]) != but)
    return _numbered(np.concatenate([_hashes(table[rows]) @ weights for rows in row_blocks(table)]))


def _hashes(block: np.ndarray) -> np.ndarray:
    return pd.util.hash_array(block.ravel()).reshape(block.shape)


def _multipliers(count: int) -> np.ndarray:
    return np.random.default_rng(0).integers(2**64, size=count, dtype=np.uint64) | np.uint64(1)


def _numbered(keys: np.ndarray) -> np.ndarray:
    return pd.factorize(keys)[0]


def _firsts(numbers: np.ndarray) -> np.ndarray:
    """The first row of each number, where they are numbered in order of appearance."""
    return np.flatnonzero(np.diff(np.maximum.accumulate(numbers), prepend=-1))

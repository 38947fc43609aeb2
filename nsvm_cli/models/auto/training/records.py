"""Which rows and columns of a table are learnt from."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from nsvm_cli.engine.simd.arrays import Doubles, Indices
from nsvm_cli.errors import InputError
from nsvm_cli.models.auto.training.axes import Axes, fit_axes
from nsvm_cli.models.base.validation import row_weights
from nsvm_cli.models.tables.columns import ColumnEncoder
from nsvm_cli.models.tables.copies import copies_note, copy_groups
from nsvm_cli.models.tables.counters import counters_note, row_counters
from nsvm_cli.models.tables.inputs import Inputs


class Records(NamedTuple):
    inputs: Inputs
    y: np.ndarray  # (rows, targets) of floats, or each row's class number
    weights: Doubles
    groups: Indices | None
    times: np.ndarray | None

    def take(self, rows: Indices) -> "Records":
        if len(rows) == len(self.y):
            return self
        known = (None if part is None else part[rows] for part in (self.groups, self.times))
        return Records(self.inputs.take(rows), self.y[rows], self.weights[rows], *known)


def read_records(
    inputs: Inputs,
    y: np.ndarray,
    sample_weight: ArrayLike | None,
    groups: ArrayLike | None,
    times: ArrayLike | None,
) -> Records:
    """The rows that have any weight, with their groups and times as numbers."""
    size, numbered = len(inputs.numbers), []
    for name, values in [("y", y), ("groups", groups), ("times", times)]:
        if values is not None and (length := len(np.atleast_1d(values))) != size:
            raise InputError(f"X has {size} rows, but {name} has an inconsistent {length}")
    for name, values in [("groups", groups), ("times", times)]:
        codes = None if values is None else pd.factorize(np.ravel(values), sort=name == "times")[0]
        if codes is not None and codes.min() < 0:
            raise InputError(f"{name} has a missing value")
        numbered.append(codes if codes is not None and codes.max() else None)
    weights = row_weights(sample_weight, size)
    return Records(inputs, y, weights, *numbered).take(np.flatnonzero(weights))


def prepare(columns: ColumnEncoder, records: Records) -> tuple[Records, Axes, list[str]]:
    """One row for each set of copies, the axes without row counters, and notes on both."""
    notes = []
    if (copies := copy_groups(records.inputs, records.y, columns.number_roles)) is not None:
        notes.append(copies_note(copies))
        records = _merged(records, copies)
    if counters := row_counters(columns, records.inputs, records.y):
        notes.append(counters_note(counters))
    return records, fit_axes(columns, records.inputs, counters, records.groups), notes


def _merged(records: Records, copies: Indices) -> Records:
    """Copies repeat one observation, so together they count as one row."""
    merged = records.take(np.unique(copies, return_index=True)[1])
    weights = np.bincount(copies, records.weights) / np.bincount(copies)
    y = (
        pd.DataFrame(records.y).groupby(copies).mean().to_numpy()
        if records.y.ndim == 2
        else merged.y
    )
    return merged._replace(y=y, weights=weights)

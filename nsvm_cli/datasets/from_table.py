"""Make a dataset of a user's table."""

import re

import numpy as np
import pandas as pd

from nsvm_cli.datasets.cells.column_types import Typist
from nsvm_cli.datasets.dataset import Dataset
from nsvm_cli.datasets.options import Reading
from nsvm_cli.datasets.readers.table import TableReader
from nsvm_cli.datasets.roles import Wishes, as_groups, as_times, assign_roles, resolve, settle_task
from nsvm_cli.errors import InputError
from nsvm_cli.limits import check_limit

_TOTAL = re.compile(r"\s*((grand )?totals?|sum):?\s*", re.IGNORECASE)


def table_dataset(name: str, table: TableReader, reading: Reading, wishes: Wishes) -> Dataset:
    columns, task = table.columns, wishes.task
    default = columns.targets or ([] if task == "autoencoding" else None)
    roles = assign_roles(columns.names, wishes, default)
    inputs = [column for column in roles.inputs if column not in columns.unused]
    targets = roles.targets
    kinds = dict.fromkeys(
        [*columns.categorical, *resolve(reading.categorical, columns.names)], "category"
    )
    if task == "autoencoding":
        targets = []
    elif task == "regression":
        kinds |= dict.fromkeys(targets, "number")
    elif task == "classification" or set(targets) & set(columns.padded):
        # Read as text, so that a label such as 007 keeps its spelling.
        kinds = dict.fromkeys(targets, "category" if task else "") | kinds

    typist = Typist(table, reading)
    notes = list(columns.notes)
    if columns.doubt:
        notes.append("Took the point in numbers such as 1.234 as the decimal mark; see --decimal.")
    as_text = [column for column, kind in kinds.items() if kind != "number"]
    cells = table.read(as_text + ([roles.group] if roles.group else []))
    cells, dropped = _usable_rows(cells, typist, targets, notes)

    X = _usable_inputs(typist.typed(cells, {c: kinds.get(c, "") for c in inputs}), notes)

    y = None
    if task != "autoencoding":
        y, task = settle_task(typist.typed(cells, {c: kinds.get(c, "") for c in targets}), task)
        if task == "classification" and kinds.get(targets[0]) == "":
            y, task = settle_task(typist.convert(cells[targets[0]], "category").to_frame(), task)
    if y is not None and y.shape[1] > 1:
        notes += [
            f"{gaps} row(s) lack {target!r}, and serve the other targets."
            for target, gaps in y.isna().sum().items()
            if gaps
        ]
    groups = times = None
    if roles.group:
        groups = as_groups(_complete(typist, cells[roles.group], "category", "--group"))
    if roles.time:
        times = as_times(_complete(typist, cells[roles.time], kinds.get(roles.time, ""), "--time"))
    recipe = {
        "columns": columns.names,
        "named": columns.named,
        "decimal": columns.decimal,
        "date_order": typist.presumed_order,
        "missing": list(reading.missing),
        **roles.recipe,
    }
    return Dataset(
        name,
        X.reset_index(drop=True),
        y if y is None else y.reset_index(drop=True),
        task,
        groups,
        times=times,
        dropped_rows=dropped,
        notes=tuple(notes),
        recipe=recipe,
    )


def _complete(typist: Typist, cells: pd.Series, kind: str, option: str) -> pd.Series:
    """The typed column, which may have no gaps."""
    column = typist.convert(cells, kind or typist.kind(cells))
    if (gaps := column.isna()).any():
        raise InputError(
            f"{typist.table.place(gaps.idxmax())} has no value for {option} {cells.name} "
            f"({gaps.sum()} row(s) in all); fill the gaps, or remove those rows"
        )
    return column


def _usable_inputs(X: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """Without the columns that have no values."""
    for column in X.columns[[dtype == "category" for dtype in X.dtypes]]:
        count = len(X[column].cat.categories)
        check_limit("categories", count, f"column {column!r}", "leave it out with --drop")
        if count > 20 and count == X[column].count():
            notes.append(f"No value of {column!r} repeats, so it cannot help; see --drop.")
    empty = [column for column in X.columns[X.iloc[:100].isna().all()] if X[column].isna().all()]
    notes += [f"Left out {column!r}, which has no values." for column in empty]
    return X.drop(columns=empty) if empty else X


def _usable_rows(
    cells: pd.DataFrame, typist: Typist, targets: list[str], notes: list[str]
) -> tuple[pd.DataFrame, int]:
    """Without empty rows, a row of totals and rows that lack every target, which are counted."""
    name = typist.table.name
    suspects = cells[cells.iloc[:, -1].isna().to_numpy()]
    if len(empty := suspects.index[suspects.isna().all(axis=1)]):
        cells = cells.drop(index=empty)
    if cells.empty:
        raise InputError(f"{name} has a header but no rows")
    column, first = next(iter(cells.iloc[-1].dropna().items()))
    if _TOTAL.fullmatch(str(first)) and (cells[column] == first).sum() == 1 < len(cells):
        cells = cells.iloc[:-1]
        notes.append("Skipped the last row, which holds totals.")
    untargeted = np.full(len(cells), bool(targets))
    for target in targets:
        if (gaps := typist.is_missing(cells[target])).all():
            raise InputError(f"{name}: no row has a value for the target {target!r}; see --target")
        untargeted &= gaps
    return cells[~untargeted] if untargeted.any() else cells, int(untargeted.sum())

"""Make a dataset of a user's table."""

import re

import numpy as np
import pandas as pd

from nsvm_cli.datasets.cells.column_types import Typist
from nsvm_cli.datasets.cells.forms import Form
from nsvm_cli.datasets.dataset import Dataset
from nsvm_cli.datasets.options import Reading
from nsvm_cli.datasets.readers.table import TableReader
from nsvm_cli.datasets.roles import Wishes, as_groups, as_times, assign_roles, resolve, settle_task
from nsvm_cli.errors import InputError
from nsvm_cli.limits import LIMITS, check_limit

_TOTAL = re.compile(r"\s*((grand )?totals?|sum):?\s*", re.IGNORECASE)


def table_dataset(name: str, table: TableReader, reading: Reading, wishes: Wishes) -> Dataset:
    columns, task = table.columns, wishes.task
    default = columns.targets or ([] if task == "autoencoding" else None)
    roles = assign_roles(columns.names, wishes, default)
    inputs = [column for column in roles.inputs if column not in columns.unused]
    targets = [] if task == "autoencoding" else roles.targets
    table.check_values([*inputs, *targets])
    kinds = dict.fromkeys(resolve(reading.categorical, columns.names), "category")
    if task in ("regression", "classification"):
        kinds |= dict.fromkeys(targets, "number" if task == "regression" else "category")

    # Labels and groups are read as text, so that one such as 007 keeps its spelling.
    padded = [target for target in targets if target in columns.padded and target not in kinds]
    as_text = [column for column, kind in kinds.items() if kind == "category"] + padded
    cells = table.read(as_text + ([roles.group] if roles.group else []))
    notes = list(columns.notes)
    if columns.doubt:
        notes.append("Took the point in numbers such as 1.234 as the decimal mark; see --decimal.")
    cells = _usable_rows(cells, table, notes)

    typist = Typist(table, reading)
    y, dropped, forms = None, 0, {}
    if task != "autoencoding":
        forms = typist.forms(cells, {c: kinds.get(c, "") for c in targets}, is_target=True)
        y = typist.typed(cells, forms)
        if dropped := int((untargeted := _without_targets(y, table.name)).sum()):
            cells, y = cells[~untargeted], y[~untargeted]
        y, task = settle_task(y, task)
        if task == "classification" and (padded or forms[targets[0]].details()):
            forms = typist.forms(cells, {targets[0]: "category"})
            y, task = settle_task(typist.typed(cells, forms), task)
    input_forms = typist.forms(cells, {c: kinds.get(c, "") for c in inputs})
    X = _usable_inputs(typist.typed(cells, input_forms), notes)
    if y is not None and y.shape[1] > 1:
        notes += [
            f"{gaps} row(s) lack {target!r}, and serve the other targets."
            for target, gaps in y.isna().sum().items()
            if gaps
        ]
    groups = times = None
    if roles.group:
        groups = as_groups(_complete(typist, cells, roles.group, "category", "--group"))
    if roles.time:
        times = as_times(_complete(typist, cells, roles.time, kinds.get(roles.time, ""), "--time"))
    recipe = {
        "columns": columns.names,
        "named": columns.named,
        "decimal": columns.decimal,
        "date_order": typist.presumed_order,
        "missing": list(reading.missing),
        "forms": {
            c: details for c, form in (input_forms | forms).items() if (details := form.details())
        },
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
        notes=(*notes, *typist.notes),
        recipe=recipe,
    )


def _complete(typist: Typist, cells: pd.DataFrame, name: str, kind: str, option: str) -> pd.Series:
    """The typed column, which may have no gaps."""
    column = typist.convert(cells[name], typist.forms(cells, {name: kind})[name])
    if (gaps := column.isna()).any():
        raise InputError(
            f"{typist.table.place(gaps.idxmax())} has no value for {option} {name} "
            f"({gaps.sum()} row(s) in all); fill the gaps, or remove those rows"
        )
    return column


def _usable_inputs(X: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """Without the columns that have no values, or more names than a model may hold."""
    for column in X.columns[[dtype == "category" for dtype in X.dtypes]]:
        count = len(X[column].cat.categories)
        names_rows = count > max(20, 0.9 * X[column].count())
        if names_rows and count > LIMITS["categories"]:
            X = X.drop(columns=column)
            notes.append(f"Left out {column!r}, a text that hardly ever repeats.")
            continue
        check_limit("categories", count, f"column {column!r}", "leave it out with --drop")
        if names_rows:
            notes.append(f"{column!r} is a text that hardly ever repeats, so it tells little.")
    empty = [column for column in X.columns[X.iloc[0].isna()] if X[column].isna().all()]
    notes += [f"Left out {column!r}, which has no values." for column in empty]
    return X.drop(columns=empty) if empty else X


def _usable_rows(cells: pd.DataFrame, table: TableReader, notes: list[str]) -> pd.DataFrame:
    """Without empty rows and a row of totals."""
    if (suspect := cells.iloc[:, -1].isna().to_numpy()).any():
        suspects = cells[suspect]
        if len(empty := suspects.index[suspects.isna().all(axis=1)]):
            cells = cells.drop(index=empty)
    if cells.empty:
        raise InputError(f"{table.name} has a header but no rows")
    column, first = next(iter(cells.iloc[-1].dropna().items()))
    is_class = table.columns.declared.get(column, Form()).kind == "category"
    is_total = not is_class and _TOTAL.fullmatch(str(first))
    if is_total and (cells[column] == first).sum() == 1 < len(cells):
        cells = cells.iloc[:-1]
        notes.append("Skipped the last row, which holds totals.")
    return cells


def _without_targets(y: pd.DataFrame, name: str) -> np.ndarray:
    """Which rows lack every target."""
    gaps = y.isna().to_numpy(bool)
    for target in y.columns[gaps.all(axis=0)]:
        raise InputError(f"{name}: no row has a value for the target {target!r}; see --target")
    return gaps.all(axis=1) & gaps.any(axis=1)

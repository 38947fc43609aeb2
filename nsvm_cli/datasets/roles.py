"""Decide which of a table's columns are inputs and targets, and what the task is."""

import re
from collections.abc import Collection, Sequence

import numpy as np
import pandas as pd

from nsvm_cli.datasets.readers.table import match_names
from nsvm_cli.errors import InputError, unknown
from nsvm_cli.limits import check_limit
from nsvm_cli.spelling import plain_text


def resolve(given: Sequence[str], names: Collection[str]) -> list[str]:
    """The columns that a user named, in the file's spelling."""
    found = match_names(dict.fromkeys(given), names)
    for name in given:
        if name not in found:
            raise unknown("column", name, names)
    return list(found.values())


def assign_roles(
    names: list[str], target: Sequence[str], drop: Sequence[str], default: list[str] | None
) -> tuple[list[str], list[str]]:
    """The inputs and the targets. With no `default`, the target is the last column kept."""
    targets, dropped = resolve(target, names), resolve(drop, names)
    if both := [name for name in targets if name in dropped]:
        raise InputError(f"column {both[0]!r} is both a target and dropped")
    kept = [name for name in names if name not in dropped]
    if not targets:
        targets = kept[-1:] if default is None else [name for name in default if name in kept]
    return [name for name in kept if name not in targets], targets


def settle_task(y: pd.DataFrame, task: str | None) -> tuple[pd.DataFrame, str]:
    """The targets in the form that the task needs, and the task."""
    if y.shape[1] == 0:
        raise InputError("no column is left to be the target; name one with --target")
    for name, dtype in y.dtypes.items():
        if dtype.kind == "M":
            raise InputError(f"the target {name!r} holds dates; name another with --target")
    numeric = all(dtype.kind in "fi" for dtype in y.dtypes)
    if task is None:
        task = "regression" if numeric and not _has_two_values(y) else "classification"
    if task == "regression":
        if not numeric:
            raise InputError(f"regression needs a target of numbers, and {y.columns[0]!r} is not")
        return y.astype(float), task
    if y.shape[1] > 1:
        raise InputError("classification takes one target; several targets must all be numbers")
    labels = as_labels(y.iloc[:, 0])
    classes = y.iloc[:, 0].nunique()
    check_limit("classes", classes, f"the target {labels.name!r}", "name another with --target")
    if classes < 2:
        raise InputError(
            f"the target {labels.name!r} has only one class, {str(labels.iloc[0])!r}; see --target"
        )
    return labels.to_frame(), task


def _has_two_values(y: pd.DataFrame) -> bool:
    return y.shape[1] == 1 and y.iloc[:100, 0].nunique() <= 2 == y.iloc[:, 0].nunique()


def as_labels(column: pd.Series) -> pd.Series:
    """Integers if that is how they are written, and text otherwise. None may be missing."""
    codes, values = pd.factorize(column)
    texts = [plain_text(value) for value in values.tolist()]
    whole = all(re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text) for text in texts)
    labels = np.array(texts, dtype=np.int64 if whole else object)
    return pd.Series(labels[codes], column.index, labels.dtype, column.name, copy=False)

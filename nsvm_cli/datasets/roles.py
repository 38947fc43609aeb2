"""Decide which of a table's columns are inputs and targets, and what the task is."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from nsvm_cli.errors import InputError, unknown
from nsvm_cli.limits import check_limit
from nsvm_cli.spelling import match_names, plain_text


def resolve(given: Sequence[str], names: Collection[str]) -> list[str]:
    """The columns that a user named, in the file's spelling."""
    found = match_names(dict.fromkeys(given), names)
    for name in given:
        if name not in found:
            raise unknown("column", name, names)
    return list(found.values())


@dataclass(frozen=True)
class Wishes:
    """The columns that a user named, in the user's spelling, and the task."""

    target: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    group: str | None = None
    time: str | None = None
    task: str | None = None


@dataclass(frozen=True)
class Roles:
    """What each column is for, in the file's spelling."""

    inputs: list[str]
    targets: list[str]
    group: str | None
    time: str | None

    @property
    def recipe(self) -> dict[str, str]:
        named = {"group": self.group, "time": self.time}
        return {role: column for role, column in named.items() if column is not None}


def assign_roles(names: list[str], wishes: Wishes, default: list[str] | None) -> Roles:
    """With no `default`, the target is the last column that has no other role."""
    targets, dropped = resolve(wishes.target, names), resolve(wishes.drop, names)
    group, time = (
        None if name is None else resolve([name], names)[0] for name in (wishes.group, wishes.time)
    )
    other_roles = dict.fromkeys(dropped, "dropped") | {group: "the group", time: "the time"}
    if both := [name for name in targets if name in other_roles]:
        raise InputError(f"column {both[0]!r} is both a target and {other_roles[both[0]]}")
    if not targets:
        free = [name for name in names if name not in other_roles]
        targets = free[-1:] if default is None else [name for name in default if name in free]
    no_inputs = {*targets, *dropped, group}
    return Roles([name for name in names if name not in no_inputs], targets, group, time)


def as_groups(column: pd.Series) -> np.ndarray:
    """Each row's group, as a label. None may be missing."""
    if column.nunique() < 2:
        raise InputError(
            f"--group {column.name}: every row has the same value, so none could be held out"
        )
    return as_labels(column).to_numpy()


def as_times(column: pd.Series) -> np.ndarray:
    """Floats in time order: the numbers themselves, or days since 1970."""
    if column.dtype.kind not in "fiM":
        raise InputError(
            f"--time {column.name}: the column must hold numbers or dates, "
            f"and {str(column.iloc[0])[:60]!r} is neither"
        )
    if column.nunique() < 2:
        raise InputError(f"--time {column.name}: every row has the same time, so none is later")
    if column.dtype.kind == "M":
        return (column.to_numpy() - np.datetime64(0, "us")) / np.timedelta64(1, "D")
    return column.to_numpy(float)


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
    labels, classes = _labels_and_count(y.iloc[:, 0])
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
    return _labels_and_count(column)[0]


def _labels_and_count(column: pd.Series) -> tuple[pd.Series, int]:
    coded = column.astype("category").cat
    codes, values = coded.codes.to_numpy(), coded.categories
    texts = [plain_text(value) for value in values.tolist()]
    whole = all(re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text) for text in texts)
    labels = np.array(texts, dtype=np.int64 if whole else object)
    return pd.Series(labels.take(codes), column.index, labels.dtype, column.name, copy=False), len(
        labels
    )

"""A dataset as the workers see it, which knows how it may be split."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd

from nsvm_cli.datasets.dataset import Dataset
from nsvm_cli.datasets.named.catalogue import NAMES
from nsvm_cli.errors import InputError
from nsvm_cli.experiments.evaluation import splits
from nsvm_cli.experiments.evaluation.splits import Bundles, Mask, Rows, Sides
from nsvm_cli.experiments.running.keys import digest
from nsvm_cli.models.tables.columns import ColumnEncoder
from nsvm_cli.models.tables.copies import copies_note, copy_groups


class Split(NamedTuple):
    X_train: np.ndarray | pd.DataFrame
    y_train: np.ndarray | None
    X_test: np.ndarray | pd.DataFrame
    y_test: np.ndarray | None
    groups: np.ndarray | None = None  # of the training rows, as are the times
    times: np.ndarray | None = None


@dataclass(frozen=True, eq=False)
class Sample:
    X: pd.DataFrame
    y: np.ndarray | None
    task: str
    groups: np.ndarray | None = None  # subjects, numbered
    times: np.ndarray | None = None
    bundles: np.ndarray | None = None  # what no split divides: subjects, joined by copies of rows
    reserved: Mask | None = None  # the rows that are tuned on, and so never tested
    notes: tuple[str, ...] = field(default=(), repr=False)  # on how it is split

    @classmethod
    def of(cls, data: Dataset, source: str) -> Self:
        """`source` is what the data was loaded from. A named set keeps the paper's protocol."""
        y = data.target_values
        if y is not None and data.task == "classification":
            y = y.astype(str) if y.dtype.kind == "O" else y
            if len(np.unique(y)) < 2:
                raise InputError(f"{data.name} has only one class, {y.flat[0].item()!r}")
        groups = None if data.groups is None else np.unique(data.groups, return_inverse=True)[1]
        notes = []
        if name := data.recipe.get("group"):
            notes.append(f"Rows with the same {name} stay on one side of every split.")
        if name := data.recipe.get("time"):
            notes.append(f"Every split trains on earlier rows, by {name}, than it tests on.")
        bundles = groups if source in NAMES else _with_copies(data.X, y, groups)
        if bundles is not None and bundles is not groups:
            joined = "Subjects that share copies of a row stay together too."
            notes.append(copies_note(bundles) if groups is None else joined)
        return cls(data.X, y, data.task, groups, data.times, bundles, notes=tuple(notes))

    def __len__(self) -> int:
        return len(self.X)

    @cached_property
    def digest(self) -> str:
        kinds = {str(name): dtype.kind for name, dtype in self.X.dtypes.items()}
        cells = self._matrix()
        if cells is None:
            cells = np.array([pd.util.hash_pandas_object(self.X[c], index=False) for c in self.X])
        splitting = self.groups, self.times, self.bundles, self.reserved
        return digest(list(kinds.items()), cells, self.y, self.task, splitting)

    def _matrix(self) -> np.ndarray | None:
        """The inputs, if they are all finite numbers and so need no encoding."""
        if not all(dtype.kind in "fiu" for dtype in self.X.dtypes):
            return None
        numbers = np.ascontiguousarray(self.X.to_numpy(float))
        return numbers if np.isfinite(numbers).all() else None

    matrix = cached_property(_matrix)

    @property
    def scheme(self) -> str:
        return "time" if self.times is not None else "rows" if self.bundles is None else "groups"

    @property
    def has_target_gaps(self) -> bool:
        return self.y is not None and self.y.ndim == 2 and bool(np.isnan(self.y).any())

    @property
    def _strata(self) -> np.ndarray | None:
        return self.y if self.task == "classification" else None

    def reserving(self, every: int) -> Self:
        """Set one bundle in `every` aside for tuning, whatever the seed."""
        if self.times is not None:
            raise InputError("tuning_one_in would tune on later rows; use `tuning: nested`")
        return replace(self, reserved=Bundles(len(self), self._strata, self.bundles).every(every))

    def for_tuning(self) -> Self:
        return self if self.reserved is None else self.subset(np.flatnonzero(self.reserved))

    def holdout(self, test_size: float, seed: int, run: int) -> Sides:
        if self.times is not None:
            return splits.later_rows(self.times, test_size, seed, run, self.bundles)
        return splits.holdout(
            len(self), test_size, seed, run,
            labels=self._strata, groups=self.bundles, spared=self.reserved,
        )  # fmt: skip

    def holdouts(self, test_size: float, seed: int, runs: range) -> list[Sides]:
        if self.scheme == "rows" and self._strata is None and self.reserved is None:
            return splits.plain_holdouts(len(self), test_size, seed, runs)
        return [self.holdout(test_size, seed, run) for run in runs]

    def fold(self, folds: int, seed: int, number: int) -> Sides:
        """With times, the folds are successive periods in the later half of the rows."""
        if self.times is not None:
            return splits.later_rows(self.times, 0.5 / folds, seed, number, self.bundles)
        return splits.fold(len(self), folds, seed, number, labels=self._strata, groups=self.bundles)

    def count_bundles(self, rows: Rows) -> int:
        return len(rows if self.bundles is None else np.unique(self.bundles[rows]))

    def subset(self, rows: Rows) -> Self:
        names = "y", "groups", "times", "bundles"
        parts: dict[str, Any] = {name: _take(getattr(self, name), rows) for name in names}
        return replace(self, X=self.X.take(rows), reserved=None, **parts)

    def split(self, train: Rows, test: Rows, as_table: bool = False) -> Split:
        """Float matrices, with any encoding learnt from the training rows alone, or else tables."""
        inputs = self.X if as_table or self.matrix is None else self.matrix
        X_train, X_test = inputs.take(train, axis=0), inputs.take(test, axis=0)
        if not as_table and self.matrix is None:
            encoder = ColumnEncoder().fit(X_train)
            X_train, X_test = encoder.transform(X_train), encoder.transform(X_test)
        known = _take(self.groups, train), _take(self.times, train)
        return Split(X_train, _take(self.y, train), X_test, _take(self.y, test), *known)


def _take(values: np.ndarray | None, rows: Rows) -> np.ndarray | None:
    return None if values is None else values.take(rows, axis=0)


def _with_copies(
    X: pd.DataFrame, y: np.ndarray | None, groups: np.ndarray | None
) -> np.ndarray | None:
    """The groups, joined wherever a row of one is a copy of a row of another."""
    columns = ColumnEncoder(most_categories=None).fit(X)
    copies = copy_groups(columns.inputs(X), y, columns.number_roles)
    if copies is None:
        return groups
    if groups is None:
        return copies
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    subjects = groups.max() + 1
    size = subjects + copies.max() + 1
    links = coo_array((np.ones(len(X)), (groups, subjects + copies)), shape=(size, size))
    count, joined = connected_components(links, directed=False)
    # Rows that chain most of the subjects together are alike by nature, not by copying.
    return joined[groups] if subjects / 2 <= count < subjects else groups

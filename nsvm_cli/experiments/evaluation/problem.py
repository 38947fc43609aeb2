"""A dataset as the workers see it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd

from nsvm_cli.datasets.dataset import Dataset
from nsvm_cli.errors import InputError
from nsvm_cli.experiments.evaluation import splits
from nsvm_cli.experiments.evaluation.splits import Rows
from nsvm_cli.experiments.running.keys import digest

ERROR_NAMES = {"regression": "MSE", "classification": "error rate", "autoencoding": "RMSE"}


class Split(NamedTuple):
    X_train: np.ndarray
    y_train: np.ndarray | None
    X_test: np.ndarray
    y_test: np.ndarray | None


@dataclass(frozen=True, eq=False)
class Problem:
    X: np.ndarray | pd.DataFrame  # a frame only if it has to be encoded for each split
    y: np.ndarray | None
    task: str
    groups: np.ndarray | None = None
    reserved: np.ndarray | None = None  # True for the rows that are tuned on, and so never tested

    @classmethod
    def of(cls, data: Dataset) -> Self:
        X, y = data.X, data.target_values
        if all(dtype.kind in "fiu" for dtype in X.dtypes):
            numbers = np.ascontiguousarray(X.to_numpy(float))
            X = numbers if np.isfinite(numbers).all() else X
        if y is not None and data.task == "classification":
            y = y.astype(str) if y.dtype.kind == "O" else y
            if len(np.unique(y)) < 2:
                raise InputError(f"{data.name} has only one class, {y.flat[0].item()!r}")
        return cls(X, y, data.task, data.groups)

    def __len__(self) -> int:
        return len(self.X)

    @cached_property
    def digest(self) -> str:
        X = self.X
        if isinstance(X, pd.DataFrame):
            columns = [pd.util.hash_pandas_object(X[name], index=False).to_numpy() for name in X]
            X = [columns, [dtype.kind for dtype in X.dtypes]]
        return digest(X, self.y, self.task, self.groups, self.reserved)

    @property
    def labels(self) -> np.ndarray | None:
        return self.y if self.task == "classification" else None

    def reserving(self, every: int) -> Self:
        """Set one group in `every` aside for tuning, whatever the seed. Lone rows are groups."""
        groups = np.arange(len(self)) if self.groups is None else self.groups
        reserved = np.unique(groups, return_inverse=True)[1] % every == every - 1
        return replace(self, groups=groups, reserved=reserved)

    def for_tuning(self) -> Self:
        return self if self.reserved is None else self.subset(np.flatnonzero(self.reserved))

    def holdout(self, test_size: float, seed: int, run: int) -> tuple[Rows, Rows]:
        if self.groups is not None and self.reserved is not None:
            return splits.holdout_sparing(self.groups, self.reserved, test_size, seed, run)
        return splits.holdout(
            len(self), test_size, seed, run, labels=self.labels, groups=self.groups
        )

    def holdouts(self, test_size: float, seed: int, runs: range) -> list[tuple[Rows, Rows]]:
        if self.labels is None and self.groups is None:
            return splits.plain_holdouts(len(self), test_size, seed, runs)
        return [self.holdout(test_size, seed, run) for run in runs]

    def fold(self, folds: int, seed: int, number: int) -> tuple[Rows, Rows]:
        return splits.fold(len(self), folds, seed, number, labels=self.labels, groups=self.groups)

    def subset(self, rows: Rows) -> Self:
        X, y, groups = (_take(part, rows) for part in (self.X, self.y, self.groups))
        return replace(self, X=X, y=y, groups=groups, reserved=None)

    def split(self, train: Rows, test: Rows) -> Split:
        """Float matrices, with any encoding learnt from the training rows alone."""
        X_train, X_test = _take(self.X, train), _take(self.X, test)
        if isinstance(X_train, pd.DataFrame):
            from nsvm_cli.models.tables.columns import ColumnEncoder

            encoder = ColumnEncoder().fit(X_train)
            X_train, X_test = encoder.transform(X_train), encoder.transform(X_test)
        return Split(X_train, _take(self.y, train), X_test, _take(self.y, test))


def _take(values: np.ndarray | pd.DataFrame | None, rows: Rows) -> Any:
    return None if values is None else values.take(rows, axis=0)

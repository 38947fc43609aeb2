"""Batches of new rows for a saved model: predicted and scored as they come, or sampled."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from nsvm_cli import progress
from nsvm_cli.datasets.cells.numerals import values_by_mark
from nsvm_cli.datasets.new_rows import Batch, Expected
from nsvm_cli.errors import InputError
from nsvm_cli.models.tables.columns import respelled
from nsvm_cli.models.tables.table_model import TableModel, without_range_warnings
from nsvm_cli.reports.formats.terminal import counted
from nsvm_cli.scores import class_values, scorer
from nsvm_cli.spelling import match_names

Columns = dict[str, np.ndarray]


class Prediction:
    def __init__(
        self, model: TableModel, level: float | None, probabilities: bool, actual: Sequence[str]
    ) -> None:
        if probabilities and not hasattr(model, "predict_proba"):
            raise InputError(
                f"--probabilities needs a classifier trained with --model auto by this release, "
                f"and this is {model.name} for {model.task}"
            )
        if level is not None and not hasattr(model, "predict_interval"):
            raise InputError(
                f"--interval needs a regression model trained with --model auto, "
                f"and this is {model.name} for {model.task}"
            )
        self.model, self.level, self.probabilities = model, level, probabilities
        self.scores = scorer(model.targets_, model.labels)
        self.rows = self.empty_rows = 0
        self.covered = self.compared = 0
        self.outside: Counter[str] = Counter()
        self.gaps: Counter[str] = Counter()
        self.unseen: dict[str, str] = {}
        self.expected = expected_columns(model, actual)

    def run(self, batches: Iterable[Batch], keep: Sequence[str]) -> Iterator[dict[str, Any]]:
        """The output's columns for each batch. With no rows, they come once, empty."""
        for batch in batches:
            with without_range_warnings():
                outputs, ranking = self._outputs(batch.X, batch.y is not None)
            self._record(batch, outputs, ranking)
            kept = {
                f"{name} (input)" if name in outputs else str(name): cells.fillna("").to_numpy()
                for name, cells in batch.kept.astype(object).items()
            }
            yield kept | outputs
        if not self.rows:
            with without_range_warnings():
                outputs, _ = self._outputs(self.model.columns_.typical_row(), False)
            yield dict.fromkeys([*keep, *outputs], np.zeros(0))

    def summary(self) -> dict[str, Any]:
        scales = self.model.estimator.column_scales() if self.model.tells_scales else {}
        unused = {name for name, scale in scales.items() if not scale}  # New ids are no news.
        for name in [name for name in self.unseen if name not in unused]:
            warnings.warn(
                f"column {name!r} has categories that the model has not learnt, such as "
                f"{self.unseen[name]!r}; they count as none of the others",
                stacklevel=1,
            )
        if gaps := [f"{n!r} in {k:,}" for n, k in self.gaps.most_common() if n not in unused]:
            warnings.warn(
                "inputs that were never empty in training are empty here, so those predictions "
                "are less sure: "
                f"{', '.join(gaps[:5])} of the {self.rows:,} rows"
                + f", and {len(gaps) - 5:,} more columns"
                * (len(gaps) > 5),
                stacklevel=1,
            )
        if self.outside:
            from nsvm_cli.models.auto.readings import outside_message

            warnings.warn(outside_message(self.outside, self.rows), stacklevel=1)
        if self.empty_rows:
            message = (
                f"{counted(self.empty_rows, 'row')} had no input at all, and got a typical value"
            )
            warnings.warn(message, stacklevel=1)
        scored = self.scores.rows
        if not scored and list(self.expected.targets) != self.model.targets_:
            names = ", ".join(map(repr, self.expected.targets))
            warnings.warn(f"--target: no values of {names} were found to score", stacklevel=1)
        test = self.scores.summary() if scored else None
        if test and (new := test.get("labels", [])[len(self.model.labels) :]):
            warnings.warn(
                f"the model has not learnt every actual label, such as {new[0]!r}; "
                "those rows count as errors",
                stacklevel=1,
            )
        facts = {"rows": self.rows, "test": test, "outside": dict(self.outside)}
        return facts | ({"coverage": self.covered / self.compared} if self.compared else {})

    def _outputs(self, X: pd.DataFrame, scored: bool) -> tuple[Columns, Columns]:
        """The output's columns, and what ranks a classifier's rows for their score."""
        model = self.model
        if model.task == "autoencoding":
            return {f"code{i}": code for i, code in enumerate(model.transform(X).T, 1)}, {}
        ranking = class_values(model, X) if model.labels and (scored or self.probabilities) else {}
        if (chances := ranking.get("probabilities")) is None:
            predicted = model.predict(X)
        else:
            predicted = model.classes_[chances.argmax(axis=1)]
        outputs = dict(zip(model.targets_, predicted.reshape(len(X), -1).T, strict=True))
        if self.level:
            lower, upper = (v.reshape(len(X), -1) for v in model.predict_interval(X, self.level))
            for i, name in enumerate(model.targets_):
                outputs |= {f"{name}_lower": lower[:, i], f"{name}_upper": upper[:, i]}
        if self.probabilities:
            names = [f"p_{label}" for label in model.labels]
            outputs |= dict(zip(names, ranking["probabilities"].T, strict=True))
        return outputs, ranking

    def _record(self, batch: Batch, outputs: Columns, ranking: Columns) -> None:
        self.rows += len(batch.X)
        empty = batch.X.isna().to_numpy().all(axis=1)
        self.empty_rows += int(empty.sum())
        self.gaps.update(self.model.columns_.new_gaps(batch.X[~empty]))
        self.unseen = self.model.columns_.unseen(batch.X) | self.unseen
        self.outside.update(self.model.outside(batch.X))
        if batch.y is None or not (known := batch.y.notna().to_numpy().any(axis=1)).any():
            return

        def stacked(suffix: str) -> np.ndarray:
            return np.column_stack([outputs[t + suffix][known] for t in self.model.targets_])

        actual = batch.y[known].to_numpy()
        if self.model.labels:
            values = {kind: own[known] for kind, own in ranking.items()}
            self.scores.add(as_learnt(actual[:, 0], self.model.labels), stacked(""), **values)
        else:
            self.scores.add(actual, stacked(""))
        if self.level:
            inside = (stacked("_lower") <= actual) & (actual <= stacked("_upper"))
            self.covered += int(inside.sum())
            self.compared += int(np.sum(~np.isnan(actual)))


def expected_columns(model: TableModel, actual: Sequence[str]) -> Expected:
    """`actual` names the file's targets, if it does not call them what the model does."""
    if actual and len(actual) != len(model.targets_):
        raise InputError(f"--target: the model has {counted(len(model.targets_), 'target')}")
    # The model's own names, in any order, only repeat the options of `train`.
    repeated = len(match_names(model.targets_, actual)) == len(actual)
    kind, recipe = "category" if model.labels else "number", model.recipe or {}
    targets = dict.fromkeys(model.targets_ if repeated else actual, kind)
    columns = model.columns_
    return Expected(columns.kinds_, targets, recipe, columns.width, recipe.get("named", True))


def sampled(batches: Iterable[Batch], count: int, seed: int) -> tuple[Batch, int]:
    """So many rows at random, those with a target first, and the number of rows that were read."""
    random, rows = np.random.default_rng(seed), 0
    X, y, keys = None, None, np.empty(0)
    for batch in batches:
        own = pd.DataFrame(index=batch.X.index) if batch.y is None else batch.y
        keys = np.r_[keys, random.random(len(own)) + own.isna().all(axis=1)]
        kept = np.sort(np.argsort(keys)[:count])
        X, y = (pd.concat(parts).take(kept) for parts in ([X, batch.X], [y, own]))
        keys, rows = keys[kept], rows + len(own)
        progress.report("Rows read", rows, 0)
    if X is None or y is None:
        raise InputError("the data has no rows")
    return Batch(X, y if y.notna().any(axis=None) else None, X[[]]), rows


def as_learnt(actual: np.ndarray, learnt: Sequence[object]) -> np.ndarray:
    """The labels in the model's spelling, in which a class written as 1.00 is 1."""
    (codes, labels), classes = pd.factorize(actual), list(map(str, learnt))
    by_value = {value: name for name in classes for value in values_by_mark(name).values()}
    texts = respelled(map(str, labels), classes)
    for place in np.flatnonzero(~np.isin(texts, classes)):
        same = (
            by_value[value] for value in values_by_mark(texts[place]).values() if value in by_value
        )
        texts[place] = next(same, texts[place])
    return np.append(texts, "")[codes]  # A gap has the code -1.

"""One run of `nsvm predict`: batches of rows in, named columns out, and the score so far."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from nsvm_cli.datasets.cells.numerals import readings
from nsvm_cli.datasets.new_rows import Batch, Expected
from nsvm_cli.errors import InputError
from nsvm_cli.models.tables.columns import respelled
from nsvm_cli.models.tables.table_model import TableModel
from nsvm_cli.reports.formats.terminal import counted
from nsvm_cli.scores import scorer
from nsvm_cli.spelling import match_names


class Prediction:
    def __init__(self, model: TableModel, level: float | None, actual: Sequence[str]) -> None:
        """`actual` names the file's targets, if it does not call them what the model does."""
        if level is not None and not hasattr(model.estimator, "predict_interval"):
            raise InputError(
                f"--interval needs a regression model trained with --model auto, "
                f"and this is {model.name} for {model.task}"
            )
        if actual and len(actual) != len(model.targets_):
            raise InputError(f"--target: the model has {counted(len(model.targets_), 'target')}")
        # The model's own names, in any order, only repeat the options of `train`.
        repeated = len(match_names(model.targets_, actual)) == len(actual)
        self.renamed = () if repeated else actual
        self.model, self.level = model, level
        self.scores = scorer(model.targets_, model.classes_)
        self.rows = self.empty_rows = 0
        self.covered = 0.0
        self.unseen: dict[str, str] = {}
        recipe = model.recipe
        kind = "category" if model.classes_ else "number"
        self.expected = Expected(
            model.columns_.kinds_,
            dict.fromkeys(self.renamed or model.targets_, kind),
            recipe,
            model.columns_.width,
            recipe.get("named", True),
        )

    def run(self, batches: Iterable[Batch], keep: Sequence[str]) -> Iterator[dict[str, Any]]:
        """The output's columns for each batch. With no rows, they come once, empty."""
        for batch in batches:
            outputs = self._outputs(batch.X)
            self._record(batch, outputs)
            kept = {
                f"{name} (input)" if name in outputs else str(name): cells.fillna("").to_numpy()
                for name, cells in batch.kept.astype(object).items()
            }
            yield kept | outputs
        if not self.rows:
            any_row = pd.DataFrame(
                {c: [0.0 if kind == "number" else None] for c, kind in self.expected.inputs.items()}
            )
            yield dict.fromkeys([*keep, *self._outputs(any_row)], np.zeros(0))

    def summary(self) -> dict[str, Any]:
        for name, example in self.unseen.items():
            warnings.warn(
                f"column {name!r} has categories that the model has not learnt, such as "
                f"{example!r}; they count as none of the others",
                stacklevel=1,
            )
        if self.empty_rows:
            message = (
                f"{counted(self.empty_rows, 'row')} had no input at all, and got a typical value"
            )
            warnings.warn(message, stacklevel=1)
        scored = self.scores.rows
        if self.renamed and not scored:
            names = ", ".join(map(repr, self.renamed))
            warnings.warn(f"--target: no values of {names} were found to score", stacklevel=1)
        test = self.scores.summary() if scored else None
        if test and (new := test.get("labels", [])[len(self.model.classes_) :]):
            warnings.warn(
                f"the model has not learnt every actual label, such as {new[0]!r}; "
                "those rows count as errors",
                stacklevel=1,
            )
        facts = {"rows": self.rows, "test": test}
        return facts | ({"coverage": self.covered / scored} if scored and self.level else {})

    def _outputs(self, X: pd.DataFrame) -> dict[str, np.ndarray]:
        model = self.model
        if model.task == "autoencoding":
            return {f"code{i}": code for i, code in enumerate(model.transform(X).T, 1)}
        parts = {"": model.predict(X)}
        if self.level:
            parts["_lower"], parts["_upper"] = model.predict_interval(X, self.level)
        return {
            name + suffix: values.reshape(len(X), -1)[:, i]
            for i, name in enumerate(model.targets_)
            for suffix, values in parts.items()
        }

    def _record(self, batch: Batch, outputs: dict[str, np.ndarray]) -> None:
        self.rows += len(batch.X)
        self.empty_rows += int(batch.X.isna().to_numpy().all(axis=1).sum())
        self.unseen = self.model.columns_.unseen(batch.X) | self.unseen
        if batch.y is None or not (known := batch.y.notna().to_numpy().all(axis=1)).any():
            return

        def stacked(suffix: str) -> np.ndarray:
            return np.column_stack([outputs[t + suffix][known] for t in self.model.targets_])

        actual = batch.y[known].to_numpy()
        if self.model.classes_:
            codes, labels = pd.factorize(actual[:, 0])
            actual = _as_learnt(labels, list(map(str, self.model.classes_)))[codes]
        self.scores.add(actual, stacked(""))
        if self.level:
            inside = (stacked("_lower") <= actual) & (actual <= stacked("_upper"))
            self.covered += float(inside.mean(axis=1).sum())


def _as_learnt(labels: Iterable[Any], classes: list[str]) -> np.ndarray:
    """The labels in the model's spelling, in which a class written as 1.00 is 1."""
    by_value = {value: name for name in classes for value in readings(name).values()}
    texts = respelled(map(str, labels), classes)
    for place in np.flatnonzero(~np.isin(texts, classes)):
        same = (by_value[value] for value in readings(texts[place]).values() if value in by_value)
        texts[place] = next(same, texts[place])
    return texts

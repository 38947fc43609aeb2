"""Rows held as one matrix whose cells are easy to change, and a model's answers to them."""

from collections.abc import Callable, Iterable
from itertools import islice

import numpy as np
import pandas as pd

from nsvm_cli import progress
from nsvm_cli.models.tables.columns import as_dates
from nsvm_cli.models.tables.containers import as_days
from nsvm_cli.models.tables.table_model import TableModel

BATCH_CELLS = 2_000_000


class Probe:
    """In `cells` a date is its days, a category is its place in `levels`, and a gap is NaN."""

    def __init__(self, model: TableModel, typed: pd.DataFrame) -> None:
        self.model = model
        self.names, self.kinds = list(typed), np.array(list(model.columns_.kinds_.values()))
        self.levels: dict[int, pd.Index] = {}
        self.cells = np.empty(typed.shape)
        self.cells[:, self.kinds == "number"] = typed.loc[:, self.kinds == "number"]
        for place in np.flatnonzero(self.kinds != "number").tolist():
            column = typed.iloc[:, place]
            if self.kinds[place] == "date":
                self.cells[:, place] = as_days(column)
            else:
                codes, self.levels[place] = pd.factorize(column.astype(object))
                self.cells[:, place] = np.where(codes < 0, np.nan, codes)

    def table(self, cells: np.ndarray) -> pd.DataFrame:
        numbers = self.kinds == "number"
        if numbers.all():
            return pd.DataFrame(cells, columns=self.names, copy=False)
        others: dict[str, object] = {}
        for place in np.flatnonzero(~numbers).tolist():
            column = cells[:, place]
            if place in self.levels:
                codes = np.where(np.isnan(column), -1, column).astype(int)
                others[self.names[place]] = pd.Categorical.from_codes(codes, self.levels[place])
            else:
                others[self.names[place]] = as_dates(column)
        plain = pd.DataFrame(cells[:, numbers], columns=np.array(self.names, object)[numbers])
        return pd.concat([plain, pd.DataFrame(others)], axis=1)

    def outputs(self, cells: np.ndarray) -> np.ndarray:
        """A column for each target, each class or each code. Without probabilities, 0 or 1."""
        model, table = self.model, self.table(cells)
        if model.task == "autoencoding":
            return model.transform(table)
        if hasattr(model, "predict_proba"):
            return model.predict_proba(table)
        predicted = model.predict(table).reshape(len(table), -1)
        return (predicted == model.classes_).astype(float) if model.labels else predicted

    def features(self, cells: np.ndarray) -> np.ndarray:
        return self.model.transform(self.table(cells))

    def each(
        self,
        ask: Callable[[np.ndarray], np.ndarray],
        variants: Iterable[np.ndarray],
        shape: tuple[int, int],
        stage: str,
    ) -> Iterable[np.ndarray]:
        """The answers to so many variants of at most so many rows. Few calls bear them all."""
        (count, rows), variants, done = shape, iter(variants), 0
        size = max(1, BATCH_CELLS // (rows * max(len(self.names), len(self.model.labels))))
        while batch := list(islice(variants, size)):
            # One more row, since no model takes an empty table.
            answers = ask(np.vstack([*batch, self.cells[:1]]))
            yield from np.split(answers, np.cumsum([len(part) for part in batch]))[:-1]
            progress.report(stage, done := done + len(batch), count)

"""A table for a model that takes categories and gaps as they are."""

import numpy as np
import pandas as pd

from nsvm_cli.models.baselines.base import Inputs
from nsvm_cli.models.tables.columns import ColumnEncoder


class NativeColumns:
    """Numbers keep their gaps, and dates become days and phases, as for every other model.

    A category is text, in which a gap is one more value. Past `most_categories`, or if training
    never had it, a value becomes `RARE`. The columns are numbered, as libraries refuse some names.
    """

    RARE = "\N{HORIZONTAL ELLIPSIS}"

    def __init__(self, table: pd.DataFrame, most_categories: int | None = None) -> None:
        self.numbers = [name for name in table if table[name].dtype.kind in "fiu"]
        self.dates = [name for name in table if table[name].dtype.kind == "M"]
        self.date_encoder = ColumnEncoder().fit(table[self.dates]) if self.dates else None
        self.categories = {
            name: sorted({*_texts(table[name]).value_counts().index[:most_categories], self.RARE})
            for name in table.columns.drop([*self.numbers, *self.dates])
        }

    def transform(self, table: Inputs) -> pd.DataFrame:
        """The categories come first."""
        table = pd.DataFrame(table)
        columns: list[np.ndarray | pd.Categorical] = []
        for name, known in self.categories.items():
            texts = _texts(table[name])
            columns.append(pd.Categorical(texts.where(texts.isin(known), self.RARE), known))
        columns += list(table[self.numbers].to_numpy(float).T)
        if self.date_encoder:
            columns += list(self.date_encoder.transform(table[self.dates]).T)
        return pd.DataFrame({f"x{number}": column for number, column in enumerate(columns)})


def _texts(column: pd.Series) -> pd.Series:
    return column.astype(object).where(column.notna(), "").astype(str)

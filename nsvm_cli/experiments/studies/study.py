"""What the experiments on synthetic data share: columns of models, and means over samples."""

import warnings
from typing import Any, Self

import pandas as pd
from pydantic import Field, model_validator
from sklearn.exceptions import ConvergenceWarning

from nsvm_cli.errors import unknown
from nsvm_cli.experiments.config.column_settings import split_layer
from nsvm_cli.experiments.config.layers import Tree, merged
from nsvm_cli.experiments.config.schema import Schema
from nsvm_cli.experiments.experiment import Experiment


class Column(Schema):
    model: str
    title: str | None = None
    settings: Tree = Field({})


class Study(Experiment):
    runs: int = Field(10, ge=2, le=10_000)  # independent samples
    only_columns: list[str] = Field([])
    columns: Any  # each kind has its own kind of Column

    @model_validator(mode="after")
    def _known_columns(self) -> Self:
        for label in self.only_columns:
            if label not in self.columns:
                raise unknown("column", label, self.columns)
        return self

    def chosen_columns(self) -> list[str]:
        return [label for label in self.columns if label in (self.only_columns or self.columns)]

    def result(self, summary: pd.DataFrame) -> Tree:
        return {
            "title": self.title or self.name,
            "seed": self.seed,
            "runs": self.runs,
            "columns": {x: self.columns[x].title or x for x in self.chosen_columns()},
            "summary": summary.to_dict("records"),
            "notes": self.notes,
        }

    @classmethod
    def overlaid(cls, tree: Tree, layer: Tree) -> Tree:
        own, fixed = split_layer(tree, layer, cls.model_fields)
        return merged(tree, fixed, own)


def fit_stalls(model: Any, X: Any, y: Any) -> bool:
    """Fit the model, and say whether it stopped before converging."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", ConvergenceWarning)
        model.fit(X, y)
    return any(warning.category is ConvergenceWarning for warning in caught)


def summarised(fits: pd.DataFrame, by: list[str], value: str) -> pd.DataFrame:
    groups = fits.groupby(by, sort=False)
    summary = groups[value].agg(runs="size", mean="mean", stderr="sem")
    return summary.assign(unconverged=groups["unconverged"].sum()).reset_index()

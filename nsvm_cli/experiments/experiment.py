"""Experiment files. A file's `kind` names the module that runs it and the one that reports it.

`experiments/kinds/KIND.py` has a `Config`, derived from `Experiment`, and
`run(config, runner, folder) -> Outcome`. `reports/kinds/KIND.py` has
`report(result, tables, folder) -> Document`, which also draws its figures into the folder.
"""

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Generic, Self, TypeVar

import pandas as pd
from pydantic import Field, field_validator, model_validator

from nsvm_cli.errors import InputError, unknown
from nsvm_cli.experiments import kinds
from nsvm_cli.experiments.config.layers import Layers, Tree, blaming, layered, merged
from nsvm_cli.experiments.config.model_settings import split_layer
from nsvm_cli.experiments.config.schema import Schema, extended, find_file, validated
from nsvm_cli.experiments.config.yaml_io import read_yaml
from nsvm_cli.files import shipped
from nsvm_cli.models.registry import declaration
from nsvm_cli.results import Result

FLAGS = {"only": "--only", "only_columns": "--column", "runs": "--runs", "retune": "--retune"}


class Runnable(Schema):
    """What a result folder's config.yaml holds."""

    seed: int = Field(0, ge=0, lt=2**32)

    def models(self) -> list[str]:
        raise NotImplementedError

    def as_written(self) -> Tree:
        """The keys that were given, and the seed."""
        return self.model_dump(mode="json", exclude_unset=True) | {"seed": self.seed}


class Column(Schema):
    model: str | None = None  # the column's label if absent
    title: str | None = None
    settings: Tree = Field({})  # fixed, and so not searched


class Experiment(Runnable):
    """Columns of models, set against whatever the kind measures."""

    kind: str
    name: str = "experiment"  # what `nsvm reproduce` was given
    given: list[str] = Field([])  # its --config and --set options
    title: str = ""
    notes: list[str] = Field([])  # printed under the tables
    columns: Mapping[str, Column] = Field(min_length=1)
    only_columns: list[str] = Field([])

    @field_validator("columns", "datasets", mode="before", check_fields=False)
    @classmethod
    def _bare_names(cls, given: object) -> object:
        if isinstance(given, dict):
            return {name: {} if entry is None else entry for name, entry in given.items()}
        return given

    @model_validator(mode="after")
    def _known_columns(self) -> Self:
        for label in self.columns:
            declaration(self.model_of(label))
        for label in self.labels_used():
            if label not in self.columns:
                raise unknown("column", label, self.columns)
        return self

    def labels_used(self) -> list[str]:
        return self.only_columns

    def model_of(self, label: str) -> str:
        return self.columns[label].model or label

    def title_of(self, label: str) -> str:
        return self.columns[label].title or label

    def chosen_columns(self) -> list[str]:
        return [label for label in self.columns if label in (self.only_columns or self.columns)]

    def models(self) -> list[str]:
        return [self.model_of(label) for label in self.chosen_columns()]

    @classmethod
    def located(cls, tree: Tree, folder: Path) -> Tree:
        """A file's content, with the paths in it made independent of the file's folder."""
        return tree

    @classmethod
    def overlaid(cls, tree: Tree, layer: Tree) -> Tree:
        """The experiment with a layer from --config or --set on top."""
        own, fixed = split_layer(tree, layer, cls.model_fields)
        return cls.with_keys(merged(tree, fixed), own)

    @classmethod
    def with_keys(cls, tree: Tree, own: Tree) -> Tree:
        return merged(tree, own)


E = TypeVar("E", bound=Experiment)
R = TypeVar("R", bound=Result, covariant=True)


@dataclass(frozen=True)
class Outcome(Generic[R]):
    config: Runnable  # resolved, so that it is enough to run again
    result: R
    tables: Mapping[str, pd.DataFrame] = field(default_factory=dict)  # written as NAME.csv
    data_hashes: Mapping[str, str] = field(default_factory=dict)


def kind_module(kind: object) -> ModuleType:
    known = [module.name for module in pkgutil.iter_modules(kinds.__path__)]
    if kind not in known:
        raise unknown("kind", kind, known)
    return import_module(f"{kinds.__name__}.{kind}")


def load_experiment(name: str, given: Layers, flags: Tree) -> Experiment:
    """One of ours by name, or a user's by path, under --config, --set and the flags."""
    configs = shipped("configs")
    path = find_file(name, "experiment", Path(), configs)
    content = read_yaml(path)
    with blaming(path):
        if "kind" not in (plain := extended(content, path.parent, configs)):
            raise InputError("an experiment needs a `kind`, such as `kind: table`")
        schema = kind_module(plain["kind"]).Config
        tree = extended(content, path.parent, configs, prepare=schema.located)
        validated(schema, tree)
    return configured(schema, {"name": name} | tree, given, flags)


def configured(schema: type[E], tree: Tree, given: Layers, flags: Tree) -> E:
    for key in sorted(flags.keys() - schema.model_fields.keys()):
        raise InputError(f"{FLAGS.get(key, key)} does not apply to {tree['name']}")

    def overlay(tree: Tree, layer: Tree) -> Tree:
        if not isinstance(tree["columns"], dict):  # an earlier layer's fault, reported next
            return tree
        return schema.overlaid(tree, layer)

    below = layered(tree, given, overlay, partial(validated, schema))
    return validated(schema, merged(below.model_dump(exclude_unset=True), flags))

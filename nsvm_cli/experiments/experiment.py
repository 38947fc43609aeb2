"""Experiment files. A file's `kind` names the module that runs it and the one that reports it.

`experiments/kinds/KIND.py` has a `Config`, derived from `Experiment`, and
`run(config, runner, folder) -> Outcome`. `reports/kinds/KIND.py` has
`report(result, tables, folder) -> Document`, which also draws its figures into the folder.
"""

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TypeVar

import pandas as pd
from pydantic import Field

from nsvm_cli.errors import InputError, unknown
from nsvm_cli.experiments import kinds
from nsvm_cli.experiments.config.layers import Tree, blaming, merged
from nsvm_cli.experiments.config.schema import Schema, extended, find_file, validated
from nsvm_cli.experiments.config.yaml_io import read_yaml
from nsvm_cli.files import shipped

FLAGS = {"only": "--only", "only_columns": "--column", "runs": "--runs", "retune": "--retune"}


class Experiment(Schema):
    kind: str
    name: str = "experiment"  # what `nsvm reproduce` was given
    given: list[str] = Field([])  # its --config and --set options
    title: str = ""
    seed: int = Field(0, ge=0, lt=2**32)
    notes: list[str] = Field([])  # printed under the tables

    @classmethod
    def located(cls, tree: Tree, folder: Path) -> Tree:
        """A file's content, with the paths in it made independent of the file's folder."""
        return tree

    @classmethod
    def overlaid(cls, tree: Tree, layer: Tree) -> Tree:
        """The experiment with a layer from --config or --set on top."""
        return merged(tree, cls.located(layer, Path()))


E = TypeVar("E", bound=Experiment)


@dataclass(frozen=True)
class Outcome:
    config: Schema  # resolved, so that it is enough to run again
    result: Tree  # plain data: what --json prints and the report is made from
    tables: Mapping[str, pd.DataFrame] = field(default_factory=dict)  # written as NAME.csv
    data_hashes: Mapping[str, str] = field(default_factory=dict)


def kind_module(kind: object) -> ModuleType:
    known = [module.name for module in pkgutil.iter_modules(kinds.__path__)]
    if kind not in known:
        raise unknown("kind", kind, known)
    return import_module(f"{kinds.__name__}.{kind}")


def load_experiment(name: str, given: list[tuple[str, Tree]], flags: Tree) -> Experiment:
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


def configured(schema: type[E], tree: Tree, given: list[tuple[str, Tree]], flags: Tree) -> E:
    for origin, layer in given:
        if not layer:
            continue
        with blaming(origin):
            tree = schema.overlaid(tree, layer)
            validated(schema, tree)
    for key in sorted(flags.keys() - schema.model_fields.keys()):
        raise InputError(f"{FLAGS.get(key, key)} does not apply to {tree['name']}")
    return validated(schema, merged(tree, flags))

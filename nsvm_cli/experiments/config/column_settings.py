"""How --config and --set reach the models in an experiment's columns."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from nsvm_cli.datasets.options import TASKS
from nsvm_cli.errors import InputError, unknown
from nsvm_cli.experiments.config.layers import Tree, flat_settings, merged
from nsvm_cli.models.registry import build_model


def split_layer(tree: Tree, layer: Tree, own_keys: Collection[str]) -> tuple[Tree, Tree]:
    """A layer's keys for the experiment itself, and its changes to the columns' settings.

    Those may be a best.yaml, `COLUMN.KEY`, or a bare key for every model that has it.
    """
    models = {label: (c or {}).get("model") or label for label, c in tree["columns"].items()}
    if isinstance(named := layer.get("model"), str):
        layer = {named: flat_settings(layer, named)}
    own = {key: value for key, value in layer.items() if key in own_keys}
    fixed: Tree = {}
    for key in sorted(layer.keys() - own.keys(), key=lambda key: key in models):
        fixed = merged(fixed, _settings_by_column(key, layer[key], models, own_keys))
    return own, {"columns": fixed}


def _settings_by_column(
    key: str, value: Any, models: dict[str, str], own_keys: Collection[str]
) -> Tree:
    if key in models:
        return {key: {"settings": value}}
    names = {label: _setting_names(model) for label, model in models.items()}
    if not (takers := [label for label in models if key in names[label]]):
        raise unknown("key", key, set(own_keys).union(models, *names.values()))
    return {label: {"settings": {key: value}} for label in takers}


def _setting_names(model: str) -> set[str]:
    names: set[str] = set()
    for task in TASKS:
        with suppress(InputError):
            names.update(build_model(model, task, {}, 0).get_params(deep=False))
    return names

"""How --model, --config and --set choose a model and reach its settings."""

from collections.abc import Collection
from contextlib import suppress

from nsvm_cli.errors import InputError, unknown
from nsvm_cli.experiments.config.layers import Layers, Tree, blaming, joined, layered, merged
from nsvm_cli.models.registry import MODEL_NAMES, build_model, declaration, setting_names


def choose_model(given: Layers, model: str | None, default: str) -> str:
    """The one model that --model and the layers name, or else the default."""
    for origin, tree in given:
        named = tree.get("model")
        if named is None or isinstance(named, dict):
            continue
        with blaming(origin):
            declaration(named)
        if model not in (None, named):
            raise InputError(f"{origin} is for the model {named!r}, not {model!r}")
        model = named
    if model is not None:
        declaration(model)
    return model or default


def flat_settings(tree: Tree, model: str) -> Tree:
    """A model's settings, given bare (`C`) or under `settings`, `model` or the model's name."""
    tree, headings = joined(tree, [model]), ("settings", "model", model)
    if not isinstance(tree.get("settings"), dict | None):
        raise InputError("`settings` must hold lines of the form `key: value`")
    for other in sorted(set(MODEL_NAMES) & set(tree) - {model}):
        raise InputError(f"has settings for {other!r}, but the model is {model!r}")
    sections = [tree[key] for key in headings if isinstance(tree.get(key), dict)]
    return merged(*sections, {key: value for key, value in tree.items() if key not in headings})


def check_settings(given: Layers, model: str, task: str | None) -> Tree:
    """The layers' settings for one model, merged. Their values are checked if the task is known."""

    def check(settings: Tree) -> Tree:
        if task is not None:
            build_model(model, task, settings, 0)
        return settings

    # An outside estimator may need a setting to be built at all, so this only imports it.
    if task not in declaration(model).classes:
        check({})
    setting_names(model)
    return layered({}, given, lambda old, layer: old | flat_settings(layer, model), check)


def split_layer(tree: Tree, layer: Tree, own_keys: Collection[str]) -> tuple[Tree, Tree]:
    """A layer's keys for the experiment itself, and its changes to the columns' settings.

    Those may be a best.yaml, `COLUMN.KEY`, or a bare key for every model that has it.
    """
    layer = joined(layer, tree["columns"])
    added = layer["columns"] if isinstance(layer.get("columns"), dict) else {}
    models = {
        label: (isinstance(column, dict) and column.get("model")) or label
        for label, column in merged(tree["columns"], added).items()
    }
    if isinstance(named := layer.get("model"), str):
        layer = {named: flat_settings(layer, named)}
    own = {key: value for key, value in layer.items() if key in own_keys}
    fixed: Tree = {}
    for key in sorted(layer.keys() - own.keys(), key=lambda key: key in models):
        fixed = merged(fixed, _settings_by_column(key, layer[key], models, own_keys))
    return own, {"columns": fixed}


def _settings_by_column(
    key: str, value: object, models: dict[str, str], own_keys: Collection[str]
) -> Tree:
    if key in models:
        return {key: {"settings": value}}
    names = {}
    for label, model in models.items():
        with suppress(InputError):  # a model that cannot be had is refused if it is to run
            names[label] = setting_names(model)
    if not (takers := [label for label in names if key in names[label]]):
        raise unknown("key", key, set(own_keys).union(models, *names.values()))
    return {label: {"settings": {key: value}} for label in takers}

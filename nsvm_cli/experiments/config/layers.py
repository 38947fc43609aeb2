"""Settings from --config and --set."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from nsvm_cli.errors import InputError, unknown
from nsvm_cli.experiments.config.yaml_io import parse_yaml, read_yaml
from nsvm_cli.models.registry import MODEL_NAMES

Tree = dict[str, Any]


def merged(*trees: Mapping[str, Any]) -> Tree:
    """Later trees override earlier ones, mapping by mapping."""
    result: Tree = {}
    for tree in trees:
        for key, value in tree.items():
            both = isinstance(value, Mapping) and isinstance(result.get(key), Mapping)
            result[key] = merged(result[key], value) if both else value
    return result


def parse_assignments(assignments: Iterable[str]) -> Tree:
    """`a.b=1` becomes {"a": {"b": 1}}. Values are YAML."""
    tree: Tree = {}
    for assignment in assignments:
        key, equals, text = assignment.partition("=")
        path = key.strip().split(".")
        if not (equals and all(path) and text.strip()):
            raise InputError(f"--set {assignment!r}: expected KEY=VALUE")
        value = parse_yaml(text, f"--set {key}")
        for part in reversed(path):
            value = {part: value}
        tree = merged(tree, value)
    return tree


def layers(config: Path | None, assignments: Iterable[str]) -> list[tuple[str, Tree]]:
    """What the user gave, weakest first, each with the name that an error should blame."""
    from_file = [(str(config), read_yaml(config))] if config else []
    return [*from_file, ("--set", parse_assignments(assignments))]


@contextmanager
def blaming(origin: object) -> Iterator[None]:
    """Name the file or option that an InputError in the block came from."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{origin}: {error}") from None


def flat_settings(tree: Tree, model: str) -> Tree:
    """A model's settings, given bare (`C`) or under `settings`, `model` or the model's name."""
    sections = [
        tree[key] for key in ("settings", "model", model) if isinstance(tree.get(key), dict)
    ]
    if not isinstance(tree.get("settings"), dict | None):
        raise InputError("`settings` must hold lines of the form `key: value`")
    for other in sorted(set(MODEL_NAMES) & set(tree) - {model}):
        raise InputError(f"has settings for {other!r}, but the model is {model!r}")
    bare = {key: value for key, value in tree.items() if key not in ("settings", "model", model)}
    return merged(*sections, bare)


def choose_model(given: list[tuple[str, Tree]], model: str | None, default: str) -> str:
    """The one model that --model and the layers name, or else the default."""
    for origin, tree in given:
        named = tree.get("model")
        if named is None or isinstance(named, dict):
            continue
        if named not in MODEL_NAMES:
            raise InputError(f"{origin}: {unknown('model', named, MODEL_NAMES)}")
        if model not in (None, named):
            raise InputError(f"{origin} is for the model {named!r}, not {model!r}")
        model = named
    if model not in (None, *MODEL_NAMES):
        raise unknown("model", model, MODEL_NAMES)
    return model or default


def check_settings(given: list[tuple[str, Tree]], model: str, task: str) -> Tree:
    """The layers' settings for one model, merged. A fault is blamed on the layer that has it."""
    from nsvm_cli.models.registry import build_model

    build_model(model, task, {}, 0)
    settings: Tree = {}
    for origin, tree in given:
        with blaming(origin):
            settings |= flat_settings(tree, model)
    try:
        build_model(model, task, settings, 0)
    except InputError:
        so_far: Tree = {}
        for origin, tree in given:
            so_far |= flat_settings(tree, model)
            with blaming(origin):
                build_model(model, task, so_far, 0)
    return settings


def model_and_settings(
    model: str | None,
    config: Path | None,
    assignments: Iterable[str],
    *,
    task: str,
    default: str,
) -> tuple[str, Tree]:
    """The model's name and its validated settings, from --model, --config and --set."""
    given = layers(config, assignments)
    name = choose_model(given, model, default)
    return name, check_settings(given, name, task)

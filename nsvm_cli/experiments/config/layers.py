"""Settings from --config and --set."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any, TypeVar

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.config.yaml_io import parse_yaml, read_yaml

Tree = dict[str, Any]
Layers = list[tuple[str, Tree]]  # weakest first, each with the name that an error should blame
T = TypeVar("T")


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


def layers(config: Path | None, assignments: Iterable[str]) -> Layers:
    from_file = [(str(config), read_yaml(config))] if config else []
    both = [*from_file, ("--set", parse_assignments(assignments))]
    return [(origin, tree) for origin, tree in both if tree]


@contextmanager
def blaming(origin: object) -> Iterator[None]:
    """Name the file or option that an InputError in the block came from."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{origin}: {error}") from None


def layered(
    base: Tree, given: Layers, overlay: Callable[[Tree, Tree], Tree], check: Callable[[Tree], T]
) -> T:
    """What `check` makes of the base under every layer. A fault is blamed on the first with one."""
    trees = []
    for origin, layer in given:
        with blaming(origin):
            base = overlay(deepcopy(base), deepcopy(layer))
        trees.append((origin, base))
    try:
        return check(base)
    except InputError:
        for origin, tree in trees:
            with blaming(origin):
                check(tree)
        raise


def joined(tree: Tree, names: Iterable[str]) -> Tree:
    """The tree with each of these names whole again, where --set has cut it at its dots."""
    dotted = [name.split(".") for name in names if "." in name]

    def taken(branch: Tree, path: list[str]) -> object:
        if len(path) == 1:
            return branch.pop(path[0], None)
        if not isinstance(inner := branch.get(path[0]), dict):
            return None
        if (value := taken(inner, path[1:])) is not None and not inner:
            del branch[path[0]]
        return value

    def mended(branch: Tree) -> Tree:
        branch = {key: mended(x) if isinstance(x, dict) else x for key, x in branch.items()}
        for path in dotted:
            if (value := taken(branch, path)) is not None:
                branch = merged(branch, {".".join(path): value})
        return branch

    return mended(tree)

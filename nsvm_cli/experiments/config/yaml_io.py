"""YAML without its traps: `1e-3` is a number, `no` is text, `010` is ten, no key repeats."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from nsvm_cli.errors import InputError

MAX_BYTES = 1_000_000
MAX_VALUES = 200_000  # counted with aliases expanded, which a small file can multiply

_TAG = "tag:yaml.org,2002:"
_SCALARS = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?[0-9]+",
    "float": r"[-+]?(([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?|\.(inf|Inf|INF))",
}


class _Loader(yaml.SafeLoader):
    yaml_implicit_resolvers: dict = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:
        mapping = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value in mapping:
                problem = f"the key {key.value!r} is repeated"
                if not isinstance(key, yaml.ScalarNode):
                    problem = "a key must be a name"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            mapping[key.value] = self.construct_object(value, deep=True)
        return mapping


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Loader.add_constructor(_TAG + "int", lambda _, node: int(node.value))
for _name, _pattern in _SCALARS.items():
    # The dumper learns the patterns too, so that it quotes text such as "1e3".
    for _side in (_Loader, _Dumper):
        _side.add_implicit_resolver(_TAG + _name, re.compile(f"(?:{_pattern})$"), None)


def _values(tree: object) -> Iterator[object]:
    yield tree
    if isinstance(tree, dict | list):
        for child in tree.values() if isinstance(tree, dict) else tree:
            yield from _values(child)


def parse_yaml(text: str | bytes, origin: object) -> Any:
    try:
        tree = yaml.load(text, _Loader)
        count = sum(1 for _ in islice(_values(tree), MAX_VALUES + 1))
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{origin}{line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"{origin}: not valid YAML: {error}") from None
    if count > MAX_VALUES:
        raise InputError(f"{origin}: more than {MAX_VALUES:,} values")
    return tree


def read_yaml(path: Path) -> dict[str, Any]:
    """The mapping that a file holds. An empty file is an empty mapping."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"{path}: a config may have at most {MAX_BYTES:,} bytes")
    tree = parse_yaml(content, path)
    if not isinstance(tree, dict | None):
        raise InputError(f"{path}: expected lines of the form `key: value`")
    return tree or {}


def dump_yaml(tree: object) -> str:
    return yaml.dump(tree, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)

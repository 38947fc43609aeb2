"""Validation of config files: strict, with one line for the first fault."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from nsvm_cli.errors import InputError, unknown
from nsvm_cli.experiments.config.layers import Tree, blaming, merged
from nsvm_cli.experiments.config.yaml_io import read_yaml

S = TypeVar("S", bound="Schema")
MAX_DEPTH = 8


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: object) -> object:
        if not isinstance(given, Mapping):
            return given
        for key in given:
            if key not in cls.model_fields:
                raise unknown("key", key, cls.model_fields)
        return {key: value for key, value in given.items() if value is not None}


def validated(schema: type[S], tree: object) -> S:
    try:
        return schema.model_validate(tree)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        message = fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "model_type":
            message = "expected lines of the form `key: value`"
        if fault["type"] != "value_error" and not isinstance(fault["input"], dict):
            message += f", not {fault['input']!r}"
        raise InputError(f"{place}: {message}" if place else message) from None


def find_file(reference: object, kind: str, folder: Path, shipped: Path) -> Path:
    """A path that ends in .yaml is taken from `folder`; a bare name is one of ours."""
    name = str(reference)
    ours = shipped / f"{name}.yaml"
    if ours.is_file() and not Path(name).suffix:
        return ours
    if Path(name).suffix or (folder / name).is_file():
        return folder / name
    raise unknown(kind, name, [path.stem for path in shipped.glob("*.yaml")])


def extended(
    tree: Tree,
    folder: Path,
    shipped: Path,
    merge: Callable[..., Tree] = merged,
    prepare: Callable[[Tree, Path], Tree] = lambda tree, _: tree,
    depth: int = 0,
) -> Tree:
    """The tree laid over the files that its `extends` names. `prepare` sees each one's folder."""
    if depth > MAX_DEPTH:
        raise InputError("`extends` goes round in a circle")
    bases = tree.get("extends") or []
    below = []
    for base in bases if isinstance(bases, list) else [bases]:
        path = find_file(base, "config", folder, shipped)
        content = read_yaml(path)
        with blaming(path.name):
            below.append(extended(content, path.parent, shipped, merge, prepare, depth + 1))
    own = {key: value for key, value in tree.items() if key != "extends"}
    return merge(*below, prepare(own, folder))

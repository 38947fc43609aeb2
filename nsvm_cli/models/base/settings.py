"""An estimator's settings are annotated dataclass fields.

They give it its constructor, its validation, its valid `--set` keys and its `help()`.
"""

import inspect
import textwrap
from dataclasses import Field as DataclassField
from dataclasses import dataclass, field, fields
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, dataclass_transform, get_args, get_origin

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model
from sklearn.utils import check_random_state

from nsvm_cli.errors import InputError

Positive = Annotated[float, Field(ge=1e-20, le=1e20)]
NonNegative = Annotated[float, Field(ge=0, le=1e20)]
Share = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=0, le=10**7)]
PositiveCount = Annotated[int, Field(ge=1, le=10**7)]
Width = Annotated[int, Field(ge=1, le=4096)]

Seed = int | np.random.Generator | np.random.RandomState | None

Estimator = TypeVar("Estimator")
Value = TypeVar("Value")

SEED = "Fixes every random choice: an integer, or a NumPy generator. None draws a new seed."
# What scikit-learn expects of every fitted estimator.
_INPUTS = {
    "n_features_in_": "The number of inputs seen in training.",
    "feature_names_in_": "Their names, if the training table had any.",
}


def setting(default: Value, meaning: str) -> Value:
    """A field with its description. A subclass that gives it a plain default inherits that."""
    return field(default=default, metadata={"meaning": meaning})


@dataclass_transform(kw_only_default=True, eq_default=False)
def with_settings(estimator: type[Estimator]) -> type[Estimator]:
    """Give a class the constructor that scikit-learn expects, one that only stores.

    Its docstring gains, before any "Examples", each `setting`, and each fitted attribute that it
    or a base class describes in a dictionary named `_fitted`.
    """
    summary, heading, examples = inspect.cleandoc(estimator.__doc__ or "").partition("Examples\n--")
    dataclass(kw_only=True, eq=False, repr=False)(estimator)
    estimator.__init__.__annotations__ = {}  # Spelled out, the types' bounds would fill screens.
    settings = {
        f"{name} : {kind}, default={default!r}": meaning
        for name, kind, default, meaning in described_settings(estimator)
    }
    sections = (
        _section("Parameters", settings),
        _section("Attributes", described_attributes(estimator) | _INPUTS),
    )
    estimator.__doc__ = "\n\n".join([summary.strip(), *sections, heading + examples]).strip()
    return estimator


def described_settings(estimator: type) -> list[tuple[str, str, object, str]]:
    """Each setting's name, type, default and meaning."""

    def meaning(name: str) -> str:
        versions: list[DataclassField[object] | None] = [
            vars(base).get("__dataclass_fields__", {}).get(name) for base in estimator.__mro__
        ]
        return next((own.metadata["meaning"] for own in versions if own and own.metadata), "")

    return [(f.name, _type_name(f.type), f.default, meaning(f.name)) for f in fields(estimator)]


def described_attributes(estimator: type) -> dict[str, str]:
    bases = reversed(estimator.__mro__)
    return {name: text for base in bases for name, text in vars(base).get("_fitted", {}).items()}


def _type_name(kind: object) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _type_name(parts[0])
    if origin is Literal:
        return " or ".join(map(repr, parts))
    if parts and origin not in (dict, list, tuple):
        return " or ".join(map(_type_name, parts))
    plainer: dict[object, str] = {NoneType: "None", Any: "any"}
    return plainer.get(kind) or getattr(kind, "__name__", str(kind))


def _section(title: str, entries: dict[str, str]) -> str:
    lines = [title, "-" * len(title)]
    for head, text in entries.items():
        lines += [head, *textwrap.wrap(text, 76, initial_indent="    ", subsequent_indent="    ")]
    return "\n".join(lines)


@cache
def _schema(estimator: type) -> type[BaseModel]:
    types: dict[str, Any] = {own.name: (own.type, ...) for own in fields(estimator)}
    return create_model(estimator.__name__, __config__=ConfigDict(allow_inf_nan=False), **types)


def checked(estimator: Estimator) -> Estimator:
    """The estimator's settings, each converted to its declared type, under the same names."""
    try:
        return _schema(type(estimator)).model_validate(vars(estimator))  # type: ignore
    except ValidationError as failure:
        name = str(failure.errors()[0]["loc"][0])
        wanted = [error["msg"] for error in failure.errors() if error["loc"][0] == name]
        rules = " or ".join(message.removeprefix("Input should be ") for message in wanted)
        raise InputError(f"{name} must be {rules}, not {getattr(estimator, name)!r}") from None


def generator(random_state: Seed) -> np.random.Generator:
    """A generator from scikit-learn's `random_state`. An integer skips its slow legacy seeding."""
    if not isinstance(random_state, int | np.integer | np.random.Generator):
        random_state = check_random_state(random_state).randint(2**31)
    return np.random.default_rng(random_state)

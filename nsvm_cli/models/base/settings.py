"""An estimator's settings are annotated dataclass fields. This checks them against those types."""

from dataclasses import dataclass, fields
from functools import cache
from typing import Annotated, Any, TypeVar, dataclass_transform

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

Estimator = TypeVar("Estimator")


@dataclass_transform(kw_only_default=True, eq_default=False)
def with_settings(estimator: type[Estimator]) -> type[Estimator]:
    """Give an estimator the constructor that scikit-learn expects: one that only stores."""
    return dataclass(kw_only=True, eq=False, repr=False)(estimator)


@cache
def _schema(estimator: type) -> type[BaseModel]:
    types: dict[str, Any] = {field.name: (field.type, ...) for field in fields(estimator)}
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


def generator(random_state: Any) -> np.random.Generator:
    """A generator from scikit-learn's `random_state`. An integer skips its slow legacy seeding."""
    if not isinstance(random_state, int | np.integer | np.random.Generator):
        random_state = check_random_state(random_state).randint(2**31)
    return np.random.default_rng(random_state)

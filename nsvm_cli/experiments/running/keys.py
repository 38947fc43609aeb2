"""Keys that change whenever a result could: with its data, settings, seed or code."""

import dataclasses
import json
import sys
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel

from nsvm_cli.files import PACKAGE

LIBRARIES = ("numpy", "scipy", "pandas", "scikit-learn", "numba", "pyswarms")
# Reports and commands are absent: rewording a table must not run it again.
NUMERICAL_CODE = (
    "engine/**/*.py",
    "models/**/*.py",
    "experiments/evaluation/*.py",
    "experiments/search/*.py",
    "experiments/studies/*.py",
)


def digest(*values: Any) -> str:
    """A hash of plain data, arrays, dataclasses, pydantic models and objects with a `digest`."""
    return sha256(json.dumps(values, sort_keys=True, default=_plain).encode()).hexdigest()[:32]


def _plain(value: Any) -> Any:
    if hasattr(value, "digest"):
        return value.digest
    if isinstance(value, np.ndarray) and value.dtype.kind != "O":
        return value.dtype.str, value.shape, sha256(np.ascontiguousarray(value).data).hexdigest()
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, BaseModel):
        return value.model_dump()
    if dataclasses.is_dataclass(value):
        return vars(value)
    raise TypeError(f"cannot key a job by a {type(value).__name__}")


@cache
def library_versions() -> dict[str, str]:
    return {name: version(name) for name in LIBRARIES}


@cache
def code_digest() -> str:
    sources = [path for pattern in NUMERICAL_CODE for path in sorted(PACKAGE.glob(pattern))]
    return digest(library_versions(), [path.read_text("utf-8") for path in sources])


@cache
def function_digest(function: Callable[..., Any]) -> str:
    """The function's name and its module's source, with the code that every job stands on."""
    source = getattr(sys.modules.get(function.__module__), "__file__", None)
    return digest(code_digest(), function.__qualname__, source and Path(source).read_text("utf-8"))

"""Keys that change whenever a result could: with its data, settings, seed or code."""

import ast
import dataclasses
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, packages_distributions, version
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from nsvm_cli.files import PACKAGE
from nsvm_cli.models.registry import find_in_working_folder

LIBRARIES = ("numpy", "scipy", "pandas", "scikit-learn", "numba", "pyswarms")
DISTRIBUTIONS = {"sklearn": "scikit-learn"}
WORDING = ("commands", "reports")  # rewording a table must not run it again


def digest(*values: object) -> str:
    """A hash of plain data, arrays, dataclasses, pydantic models and objects with a `digest`."""
    return sha256(json.dumps(values, sort_keys=True, default=_plain).encode()).hexdigest()[:32]


def _plain(value: object) -> object:
    if hasattr(value, "digest"):
        return value.digest
    if isinstance(value, np.ndarray) and value.dtype.kind != "O":
        return value.dtype.str, value.shape, sha256(np.ascontiguousarray(value).data).hexdigest()
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, range):
        return value.start, value.stop, value.step
    if isinstance(value, BaseModel):
        return value.model_dump()
    if dataclasses.is_dataclass(value):
        return vars(value)
    raise TypeError(f"cannot key a job by a {type(value).__name__}")


@cache
def library_versions() -> dict[str, str]:
    return {name: version(name) for name in LIBRARIES}


def numerical_sources() -> list[Path]:
    """Every source file of the package, but for the folders that cannot change a number."""
    inner = (path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))
    return sorted(PACKAGE / path for path in inner if path.parts[0] not in WORDING)


@cache
def code_digest() -> str:
    return digest(library_versions(), [path.read_text("utf-8") for path in numerical_sources()])


@cache
def outside_digest(*paths: str) -> str:
    return digest(outside_code(*paths)) if paths else ""


def outside_code(*paths: str) -> dict[str, str]:
    """The versions of the libraries behind these import paths, by top-level module.

    Code that is not an installed library's has its source's hash, and what it imports counts too.
    """
    find_in_working_folder()
    found: dict[str, str] = {}
    waiting = [path.partition(".")[0] for path in paths]
    for name in waiting:
        if name in found or name == PACKAGE.name or name in sys.stdlib_module_names:
            continue
        if (spec := find_spec(name)) is None:
            continue
        places = [Path(place) for place in spec.submodule_search_locations or [str(spec.origin)]]
        if release := _release(name, places[0]):
            found[name] = release
            continue
        files = [f for p in places for f in (sorted(p.rglob("*.py")) if p.is_dir() else [p])]
        sources = {file: file.read_bytes() for file in files}
        found[name] = sha256(b"\0".join(sources.values())).hexdigest()[:32]
        waiting += [n for file in files if file.suffix == ".py" for n in _imports(sources[file])]
    return dict(sorted(found.items()))


def _release(module: str, place: Path) -> str:
    """Empty unless pip put the module there: an editable install changes under one version."""
    if place.parent.name not in ("site-packages", "dist-packages"):
        return ""
    with suppress(PackageNotFoundError):  # the search below takes a second
        return version(DISTRIBUTIONS.get(module, module))
    return " ".join(sorted(map(version, set(packages_distributions().get(module, ())))))


def _imports(source: bytes) -> Iterator[str]:
    with suppress(SyntaxError):  # importing it will say so
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module.partition(".")[0]

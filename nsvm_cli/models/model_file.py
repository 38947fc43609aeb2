"""The model file: a zip of one JSON document and NumPy arrays. docs/model-file.md defines it."""

import json
import math
import zlib
from dataclasses import fields
from importlib import metadata
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile, ZipInfo

import numpy as np
from sklearn.base import BaseEstimator

from nsvm_cli.errors import InputError
from nsvm_cli.files import atomic_path
from nsvm_cli.limits import check_limit
from nsvm_cli.models.registry import SAVED_ESTIMATORS, SAVED_VALUES, imported
from nsvm_cli.models.tables.columns import ColumnEncoder
from nsvm_cli.models.tables.table_model import TableModel

FORMAT, VERSION = "nsvm-model", 2
DOCUMENT = "model.json"


def _is_listed(value: object, homes: dict[str, str]) -> bool:
    kind = type(value)
    return kind.__module__ == f"nsvm_cli.{homes.get(kind.__name__)}"


def can_save(model: object) -> bool:
    return _is_listed(model, SAVED_ESTIMATORS)


def save_model(model: Any, path: str | Path) -> None:
    """Write a fitted model. The file appears whole or not at all."""
    match getattr(model, "steps", None):
        case [(_, ColumnEncoder() as columns), (_, last)] if _fitted_state(last):
            model = TableModel.around(last, columns)
    if not can_save(model):
        raise InputError(f"a model file cannot hold a {type(model).__name__}")
    if not _fitted_state(model):
        raise InputError(f"this {type(model).__name__} is not fitted, so there is nothing to save")
    arrays: list[np.ndarray] = []
    header = {"format": FORMAT, "version": VERSION, "written_by": metadata.version("nsvm")}
    document = json.dumps(header | {"model": _encode(model, arrays)}, allow_nan=False)
    # A bare ZipInfo has a fixed date, so the same model always gives the same bytes.
    with atomic_path(Path(path)) as scratch, ZipFile(scratch, "w") as archive:
        archive.writestr(ZipInfo(DOCUMENT), document)
        for number, array in enumerate(arrays):
            with archive.open(ZipInfo(f"{number}.npy"), "w", force_zip64=True) as member:
                np.lib.format.write_array(member, array, allow_pickle=False)


def load_model(path: str | Path) -> Any:
    """The model that was saved: an estimator, or a `TableModel` if `nsvm train` wrote it."""
    try:
        with ZipFile(path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            check_limit("unpacked bytes", unpacked, str(path))
            document = json.loads(archive.read(DOCUMENT)) if DOCUMENT in archive.namelist() else {}
            if not isinstance(document, dict) or document.get("format") != FORMAT:
                raise InputError(f"{path} is not an nsvm model file")
            if document["version"] > VERSION:
                raise InputError(
                    f"{path} has format version {document['version']}, newer than this release "
                    f"reads ({VERSION}); upgrade nsvm"
                )
            model = _decode(document["model"], archive)
            if not (can_save(model) and _fitted_state(model)):
                raise ValueError("it holds no fitted model")
            return model
    except InputError:
        raise
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except (
        BadZipFile, zlib.error, OSError, EOFError, KeyError, ValueError, TypeError,
        AttributeError, RuntimeError, OverflowError, MemoryError,
    ) as error:  # fmt: skip
        with open(path, "rb") as file:
            ours = DOCUMENT.encode() in file.read(64)
        fault = f"is truncated or damaged ({error})" if ours else "is not an nsvm model file"
        raise InputError(f"{path} {fault}") from error


def load_table_model(path: Path) -> TableModel:
    """Like `load_model`, with a bare estimator given columns too."""
    model = load_model(path)
    if isinstance(model, ColumnEncoder):
        raise InputError(f"{path} holds only a ColumnEncoder, not a model")
    return model if isinstance(model, TableModel) else TableModel.around(model)


def _is_state(name: str) -> bool:
    return name.endswith("_") and not name.startswith("_")


def _fitted_state(model: Any) -> dict[str, Any]:
    return {name: value for name, value in vars(model).items() if _is_state(name)}


def _encode(value: Any, arrays: list[np.ndarray]) -> Any:
    """JSON scalars and lists stand for themselves. Every JSON object is tagged by its keys."""

    def each(items: Any) -> list[Any]:
        return [_encode(item, arrays) for item in items]

    if isinstance(value, np.ndarray):
        if value.dtype == object:
            return {"objects": each(value.tolist())}
        arrays.append(value)
        return {"array": f"{len(arrays) - 1}.npy"}
    if isinstance(value, np.generic):  # Its type decides the precision of arithmetic with it.
        return {"scalar": _encode(value.item(), arrays), "dtype": value.dtype.str}
    if isinstance(value, float) and not math.isfinite(value):
        return {"float": str(value)}
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if _is_listed(value, SAVED_VALUES):
        names = getattr(value, "_fields", None) or [part.name for part in fields(value)]
        content = {name: _encode(getattr(value, name), arrays) for name in names}
        return {"value": type(value).__name__, "fields": content}
    if type(value) is tuple or isinstance(value, list):
        return each(value) if isinstance(value, list) else {"tuple": each(value)}
    if isinstance(value, dict):
        return {"pairs": [each(pair) for pair in value.items()]}
    if isinstance(value, np.random.Generator | np.random.RandomState):
        return None  # A fitted model draws no more numbers.
    if isinstance(value, BaseEstimator) and can_save(value):
        parts = {"settings": value.get_params(deep=False), "state": _fitted_state(value)}
        return {"class": type(value).__name__} | {
            part: dict(zip(items, each(items.values()), strict=True))
            for part, items in parts.items()
        }
    raise InputError(f"a model file cannot hold a {type(value).__name__}")


def _upgraded(state: dict[str, Any]) -> dict[str, Any]:
    """In format 1, `auto` held its members itself."""
    if "members_" in state:
        parts = state.pop("members_"), state.pop("weights_"), state.pop("absolute_errors_", None)
        blend = imported(SAVED_VALUES["MatrixBlend"], "MatrixBlend")(*parts)
        state |= {"matrix_blend_": blend, "blends_": [], "notes_": [], "target_names_": []}
    return state


def _decode(value: Any, archive: ZipFile) -> Any:
    match value:
        case list():
            return [_decode(item, archive) for item in value]
        case {"array": name}:
            # Reading to the member's end is what checks its CRC.
            with archive.open(name) as member:
                array = np.lib.format.read_array(member, allow_pickle=False)
                if member.read(1):
                    raise ValueError(f"{name} is longer than its header says")
                return array
        case {"objects": items}:
            return np.array(_decode(items, archive), dtype=object)
        case {"scalar": item, "dtype": dtype}:
            return np.dtype(dtype).type(_decode(item, archive))
        case {"float": text}:
            return float(text)
        case {"tuple": items}:
            return tuple(_decode(items, archive))
        case {"pairs": pairs}:
            return dict(_decode(pairs, archive))
        case {"value": name, "fields": content}:
            if name not in SAVED_VALUES:
                raise ValueError(f"{name!r} is not a part of a model that this release knows")
            build = imported(SAVED_VALUES[name], name)
            return build(**{key: _decode(item, archive) for key, item in content.items()})
        case {"class": name, "settings": settings, "state": state}:
            if name not in SAVED_ESTIMATORS or not all(map(_is_state, state)):
                raise ValueError(f"{name!r} is not a model that this release knows")
            build = imported(SAVED_ESTIMATORS[name], name)
            model = build(**{key: _decode(item, archive) for key, item in settings.items()})
            vars(model).update(_upgraded({k: _decode(item, archive) for k, item in state.items()}))
            return model
        case dict():
            raise ValueError(f"unknown entry with the keys {list(value)[:5]}")
    return value

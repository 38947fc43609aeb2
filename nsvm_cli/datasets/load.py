"""Load a named dataset, or a user's file or folder."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from nsvm_cli.datasets.dataset import Dataset
from nsvm_cli.datasets.from_table import table_dataset
from nsvm_cli.datasets.named.build import load_named
from nsvm_cli.datasets.named.catalogue import NAMES
from nsvm_cli.datasets.options import TASKS, Reading
from nsvm_cli.datasets.readers.formats import open_data
from nsvm_cli.datasets.readers.images import Images
from nsvm_cli.datasets.roles import assign_roles, settle_task
from nsvm_cli.errors import InputError, unknown
from nsvm_cli.limits import check_limit


def load_dataset(
    source: str | Path,
    *,
    target: str | Sequence[str] = (),
    drop: str | Sequence[str] = (),
    task: str | None = None,
    return_X_y: bool = False,
    **reading_options: Any,
) -> Any:
    """Read `source`: a dataset's name, a path, or "-" for standard input.

    Returns a `Dataset`, or with `return_X_y` its inputs and targets. The inputs are then an
    array if all are numbers, and else a DataFrame for `ColumnEncoder`. The targets are an array,
    1-D for one target. The reading options are the fields of `Reading`.
    """
    if task not in (None, *TASKS):
        raise unknown("task", task, TASKS)
    for key in ("categorical", "missing"):
        reading_options[key] = _listed(reading_options.get(key, ()))
    reading = Reading(**reading_options)
    target, drop = _listed(target), _listed(drop)
    if source in NAMES:
        if reading.categorical:
            raise InputError(f"{source} is a named set, so --categorical does not apply")
        data = _reassigned(load_named(str(source)), target, drop, task)
    else:
        name = "stdin" if source == "-" else _name_of(Path(source).resolve())
        with open_data(source, reading) as opened:
            if isinstance(opened, Images):
                data = _reassigned(_image_dataset(name, opened, task), target, drop, task)
            else:
                data = table_dataset(name, opened, reading, target, drop, task)
    if data.X.shape[1] == 0:
        raise InputError(f"{data.name} has no input column; if it should, pass --separator")
    if not return_X_y:
        return data
    numeric = all(dtype.kind == "f" for dtype in data.X.dtypes)
    y = data.target_values
    return data.X.to_numpy(copy=True) if numeric else data.X, y if y is None else y.copy()


def _name_of(path: Path) -> str:
    return path.name if path.is_dir() else Path(path.name.removesuffix(".gz")).stem


def _listed(names: str | Sequence[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(map(str, names))


def _image_dataset(name: str, images: Images, task: str | None) -> Dataset:
    count, labels = len(images.files), images.labels
    pixels = count * images.shape[0] * images.shape[1]
    check_limit("cells", pixels, images.name, "shrink the images with --image-size")
    classify = labels is not None and task != "autoencoding"
    if classify and images.loose:
        raise InputError(f"{images.name}: {images.loose[0]} is not in a subfolder, so has no class")
    (X,) = images.stream(count, normalise=not classify)
    recipe = {"resized": images.size is not None, "normalised": not classify}
    if classify:
        y = pd.DataFrame({"class": labels})
        return Dataset(name, X, y, "classification", image_shape=images.shape, recipe=recipe)
    # Without classes to learn, subfolders are taken for people, who must not straddle a split.
    groups = labels if labels is not None and len(set(labels)) > 1 else None
    return Dataset(name, X, None, "autoencoding", groups, images.shape, recipe=recipe)


def _reassigned(
    data: Dataset, target: Sequence[str], drop: Sequence[str], task: str | None
) -> Dataset:
    """Apply --target, --drop and --task to data that comes with roles of its own."""
    if data.image_shape and (target or drop):
        raise InputError(f"{data.name} holds images, so --target and --drop do not apply")
    if data.y is None:
        if task not in (None, "autoencoding"):
            raise InputError(f"{data.name} has no labels for {task}; it is for autoencoders")
        return data
    table = pd.concat([data.X, data.y], axis=1)
    inputs, targets = assign_roles(list(table.columns), target, drop, list(data.y.columns))
    data = replace(data, X=table[inputs], recipe=data.recipe | {"columns": list(table.columns)})
    if task == "autoencoding":
        return replace(data, y=None, task=task)
    y, task = settle_task(table[targets], task or (None if target else data.task))
    return replace(data, y=y, task=task)

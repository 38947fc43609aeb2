"""Load a named dataset, or a user's file or folder."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, overload

import numpy as np
import pandas as pd

from nsvm_cli.datasets.dataset import Dataset
from nsvm_cli.datasets.from_table import table_dataset
from nsvm_cli.datasets.named.build import load_named
from nsvm_cli.datasets.named.catalogue import NAMES
from nsvm_cli.datasets.options import TASKS, Reading
from nsvm_cli.datasets.readers.formats import open_data
from nsvm_cli.datasets.readers.images import Images
from nsvm_cli.datasets.readers.table import Known
from nsvm_cli.datasets.roles import Wishes, as_groups, as_times, assign_roles, settle_task
from nsvm_cli.errors import InputError, unknown
from nsvm_cli.limits import check_limit

InputsAndTargets = tuple[pd.DataFrame | np.ndarray, np.ndarray | None]


@overload
def load_dataset(
    source: str | Path, *, return_X_y: Literal[True], **options: Any
) -> InputsAndTargets: ...
@overload
def load_dataset(source: str | Path, **options: Any) -> Dataset: ...
def load_dataset(
    source: str | Path,
    *,
    target: str | Sequence[str] = (),
    drop: str | Sequence[str] = (),
    task: str | None = None,
    group: str | None = None,
    time: str | None = None,
    return_X_y: bool = False,
    **reading_options: Any,
) -> Dataset | InputsAndTargets:
    """Read `source`: a dataset's name, a path, or "-" for standard input.

    Returns a `Dataset`, or with `return_X_y` its inputs and targets. The inputs are then an
    array if all are numbers, and else a DataFrame for `ColumnEncoder`. The targets are an array,
    1-D for one target, and without the rows that lack one of several, which a `Dataset` keeps.
    The column `group` fills `Dataset.groups` and is no input. The column `time` fills
    `Dataset.times` and stays one. The reading options are the fields of `Reading`.
    """
    if task not in (None, *TASKS):
        raise unknown("task", task, TASKS)
    for key in ("categorical", "missing"):
        reading_options[key] = _listed(reading_options.get(key, ()))
    reading = Reading(**reading_options)
    wishes = Wishes(_listed(target), _listed(drop), group, time, task)
    if source in NAMES:
        if reading.categorical:
            raise InputError(f"{source} is a named set, so --categorical does not apply")
        data = _reassigned(load_named(str(source)), wishes)
    else:
        name = "stdin" if source == "-" else _name_of(Path(source).resolve())
        with open_data(source, reading, Known()) as opened:
            if isinstance(opened, Images):
                data = _reassigned(_image_dataset(name, opened, task), wishes)
            else:
                data = table_dataset(name, opened, reading, wishes)
    if data.X.shape[1] == 0:
        raise InputError(f"{data.name} has no input column; if it should, pass --separator")
    return _inputs_and_targets(data) if return_X_y else data


def _inputs_and_targets(data: Dataset) -> InputsAndTargets:
    """As any estimator takes them, and most refuse a gap in the targets."""
    X, y = data.X, data.target_values
    if y is not None and y.ndim == 2 and (partial := np.isnan(y).any(axis=1)).any():
        warnings.warn(
            f"return_X_y leaves out {partial.sum()} row(s) of {data.name} that lack some of the "
            "targets; without it they are kept, and AutoNSVMRegressor can use them",
            stacklevel=3,
        )
        X, y = X[~partial].reset_index(drop=True), y[~partial]
    numeric = all(dtype.kind == "f" for dtype in X.dtypes)
    return X.to_numpy(copy=True) if numeric else X, y if y is None else y.copy()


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


def _reassigned(data: Dataset, wishes: Wishes) -> Dataset:
    """Apply the user's wishes to data that comes with roles of its own."""
    task = wishes.task
    if data.image_shape and wishes != Wishes(task=task):
        raise InputError(
            f"{data.name} holds images, so --target, --drop, --group and --time do not apply"
        )
    if data.y is None:
        if task not in (None, "autoencoding"):
            raise InputError(f"{data.name} has no labels for {task}; it is for autoencoders")
        return data
    table = pd.concat([data.X, data.y], axis=1)
    roles = assign_roles(list(table.columns), wishes, list(data.y.columns))
    data = replace(
        data,
        X=table[roles.inputs],
        groups=as_groups(table[roles.group]) if roles.group else data.groups,
        times=as_times(table[roles.time]) if roles.time else None,
        recipe=data.recipe | {"columns": list(table.columns)} | roles.recipe,
    )
    if task == "autoencoding":
        return replace(data, y=None, task=task)
    y, task = settle_task(table[roles.targets], task or (None if wishes.target else data.task))
    return replace(data, y=y, task=task)

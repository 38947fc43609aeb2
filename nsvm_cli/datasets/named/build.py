"""Build the named datasets from their originals."""

from zipfile import BadZipFile

import numpy as np
import pandas as pd

from nsvm_cli.datasets.dataset import Dataset, DatasetUnavailable
from nsvm_cli.datasets.named import stock
from nsvm_cli.datasets.named.catalogue import (
    CREDITS,
    CUTS,
    Cut,
    file_of,
    is_available,
    original_of,
)
from nsvm_cli.datasets.readers.images import normalised, pixel_table
from nsvm_cli.errors import RunError


def load_named(name: str) -> Dataset:
    if name == "digits":
        return _digits()
    try:
        return _regression_set(name) if original_of(name) in CUTS else _eyes(name)
    except (ValueError, KeyError, EOFError, BadZipFile) as error:
        raise RunError(
            f"{file_of(name)} is damaged ({error}); fetch, import or install it again"
        ) from error


def cut_to_shape(table: pd.DataFrame, cut: Cut) -> pd.DataFrame:
    """The cut's columns, and the rows whose largest absolute z-score is lowest."""
    if cut.inputs:
        table = table[[*cut.inputs, table.columns[-1]]]
    scores = ((table - table.mean()) / table.std()).abs().max(axis=1)
    kept = np.sort(np.argsort(scores.to_numpy(), kind="stable")[: cut.rows])
    return table.iloc[kept].reset_index(drop=True)


def _regression_set(name: str) -> Dataset:
    if not is_available(name):
        stock.fetch()
    table = pd.read_csv(file_of(name), dtype=float)
    if original_of(name) == "stock":
        stock.check(table)
    if name in CUTS:
        table = cut_to_shape(table, CUTS[name])
    table = (table - table.min()) / (table.max() - table.min())
    return Dataset(name, table.iloc[:, :-1], table.iloc[:, -1:], "regression", credit=CREDITS[name])


def _eyes(name: str) -> Dataset:
    if not is_available(name):
        raise DatasetUnavailable(
            f"{name} is not on this machine; run `nsvm data fetch {name}`, "
            f"or `nsvm data import {name} lfw-funneled.tgz`"
        )
    with np.load(file_of(name)) as arrays:
        images, people = arrays["images"], arrays["person"]
    pixels = pixel_table(normalised(images))
    shape, recipe = images.shape[1:], {"normalised": True}
    return Dataset(name, pixels, None, "autoencoding", people, shape, CREDITS[name], recipe=recipe)


def _digits() -> Dataset:
    from sklearn.datasets import load_digits

    digits = load_digits()
    return Dataset(
        "digits",
        pixel_table(digits.images / 16),
        pd.DataFrame({"digit": digits.target}),
        "classification",
        image_shape=(8, 8),
        credit=CREDITS["digits"],
    )

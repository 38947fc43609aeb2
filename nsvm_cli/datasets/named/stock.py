"""Get the Stock table, which may not be bundled, from OpenML or from the user's copy."""

import socket
import warnings

import numpy as np
import pandas as pd

from nsvm_cli.datasets.dataset import DatasetUnavailable
from nsvm_cli.datasets.named.catalogue import file_of
from nsvm_cli.errors import InputError
from nsvm_cli.files import scratch_folder, write_text

OPENML_ID = 223
ROWS = 950
COLUMN_MEANS = (
    37.92559,
    43.95553,
    18.70447,
    45.35289,
    60.86355,
    24.12263,
    70.67342,
    23.29421,
    44.21421,
    46.99408,
)
TIMEOUT_SECONDS = 10


def check(table: pd.DataFrame) -> None:
    """Judge a copy by its values, because copies differ in format and in column names."""
    if table.shape != (ROWS, len(COLUMN_MEANS)):
        raise InputError(
            f"Stock has {ROWS} rows and {len(COLUMN_MEANS)} columns, "
            f"not {table.shape[0]} and {table.shape[1]}"
        )
    means = table.apply(pd.to_numeric, errors="coerce").mean(skipna=False)
    for (name, mean), expected in zip(means.items(), COLUMN_MEANS, strict=True):
        if not np.isclose(mean, expected, rtol=0, atol=1e-4):
            raise InputError(f"column {name!r} has mean {mean:.4f}, and Stock's has {expected:.4f}")


def keep(table: pd.DataFrame) -> None:
    check(table)
    names = [f"company{number}" for number in range(1, table.shape[1] + 1)]
    write_text(file_of("stock"), table.to_csv(index=False, header=names, lineterminator="\n"))


def fetch() -> None:
    from sklearn import datasets

    # fetch_openml has no timeout of its own, and warns of each of its three retries.
    timeout = socket.getdefaulttimeout()
    socket.setdefaulttimeout(TIMEOUT_SECONDS)
    try:
        with scratch_folder() as scratch, warnings.catch_warnings(action="ignore"):
            download = datasets.fetch_openml(
                data_id=OPENML_ID, data_home=str(scratch), as_frame=True
            )
        check(download.frame)
    except Exception as error:  # A reply that it does not expect can make it raise anything.
        plain = isinstance(error, OSError | InputError)
        cause = str(error) if plain else f"OpenML's reply was damaged or unexpected: {error!r:.200}"
        raise DatasetUnavailable(
            f"stock could not be downloaded ({cause}); run `nsvm data fetch stock` when online, "
            f"or `nsvm data import stock FILE` with a copy of OpenML data set {OPENML_ID}"
        ) from error
    finally:
        socket.setdefaulttimeout(timeout)
    keep(download.frame)

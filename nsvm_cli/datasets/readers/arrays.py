"""NumPy files."""

from collections.abc import Collection, Iterator

import numpy as np
import pandas as pd

from nsvm_cli.datasets.readers.input_file import InputFile
from nsvm_cli.datasets.readers.table import FileColumns, TableReader, check_size, numbered_names
from nsvm_cli.errors import InputError
from nsvm_cli.limits import check_limit


def map_array(source: InputFile) -> np.ndarray:
    """The array of a .npy file, left on disk until it is used."""
    try:
        array = np.load(source.path, mmap_mode="r", allow_pickle=False)
    except (ValueError, EOFError) as error:
        raise InputError(f"{source.name} is not a whole .npy file of numbers: {error}") from error
    if array.dtype.kind not in "biuf" or not 0 < array.ndim <= 4 or not array.size:
        raise InputError(
            f"{source.name} holds {array.dtype} of shape {array.shape}; "
            "expected numbers of shape (rows, columns) or (images, height, width)"
        )
    return array


class ArrayReader(TableReader):
    def __init__(self, array: np.ndarray, name: str) -> None:
        self.name, self.array = name, array.reshape(len(array), -1)
        check_limit("columns", self.array.shape[1], name)
        self.columns = FileColumns(numbered_names(self.array.shape[1]), named=False)

    def read(self, as_text: Collection[str] = ()) -> pd.DataFrame:
        check_size(*self.array.shape, self.name)
        return self._rows(0, len(self.array))

    def stream(self, as_text: Collection[str], rows: int) -> Iterator[pd.DataFrame]:
        return (self._rows(start, start + rows) for start in range(0, len(self.array), rows))

    def _rows(self, start: int, stop: int) -> pd.DataFrame:
        cells = np.array(self.array[start:stop], dtype=float)
        return pd.DataFrame(cells, range(start, start + len(cells)), self.columns.names)

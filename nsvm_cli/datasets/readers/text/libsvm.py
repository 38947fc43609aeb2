"""Files in libsvm's sparse format. The input with index 3 is the column `x3`."""

import re
from collections.abc import Collection, Iterable, Iterator
from io import BytesIO
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from nsvm_cli.datasets.readers.input_file import InputFile, lines_of
from nsvm_cli.datasets.readers.table import FileColumns, TableReader, check_size
from nsvm_cli.errors import InputError
from nsvm_cli.limits import check_limit

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix

_LABEL = re.compile(r"[-+.\deE]+")
_LINE = re.compile(rf"{_LABEL.pattern}(\s+qid:\d+)?(\s+\d+:\S+)*")
_LABELS = re.compile(rf"{_LABEL.pattern}(, ?{_LABEL.pattern})*")
_SEVERAL_LABELS = re.compile(
    rf"{_LABEL.pattern}(, ?{_LABEL.pattern})+(\s+qid:\d+)?(\s+\d+:[-+.\deE]+)+"
)
_COUNTS = re.compile(r"\d+ \d+ \d+")  # of rows, inputs and labels, above a multi-label file
_NO_LABEL = re.compile(r"(\d+:[-+.\deE]+(\s+|$))+")
_MULTI_LABEL = (
    "is multi-label libsvm, which is not read; save a table with a 0 or 1 column for each label"
)
SCAN_LINES = 20_000

SparseRows = tuple["csr_matrix", np.ndarray]  # inputs and labels


def is_libsvm(source: InputFile) -> bool:
    """A row of zeros holds only its label, so the first rows that hold more decide."""
    with source.text() as file:
        lines = islice(lines_of(file, source.name), SCAN_LINES)
        rows = filter(None, map(_uncommented, lines))
        telling = list(islice((row for row in rows if not _LABEL.fullmatch(row)), 10))
    if telling and _COUNTS.fullmatch(telling[0]):
        del telling[0]
    labelled = [row for row in telling if not (_NO_LABEL.fullmatch(row) or _LABELS.fullmatch(row))]
    fits = (_LINE.fullmatch(row) or _SEVERAL_LABELS.fullmatch(row) for row in labelled[:5])
    # A table such as "1,2 10:30" has one pair in every row.
    has_pairs = any(_LINE.fullmatch(row) or not _ends_in_clock(row) for row in labelled)
    return has_pairs and all(fits)


def _uncommented(line: str) -> str:
    return line.partition("#")[0].strip()


def _ends_in_clock(row: str) -> bool:
    return row.count(":") == 1 and bool(re.search(r":[0-5]\d$", row))


class LibsvmReader(TableReader):
    """`known` holds a saved model's inputs. Those that the file never mentions are zero."""

    def __init__(self, source: InputFile, known: Collection[str]) -> None:
        self.name, self.source = source.name, source
        self.rows, self.width, uses_zero = 0, 1, False
        self.parts: list[SparseRows] = []  # kept for `read`; a stream may be too long for that
        for inputs, labels in self._parts(SCAN_LINES):
            self.rows += inputs.shape[0]
            self.width = max(self.width, inputs.shape[1])
            uses_zero |= bool((inputs.indices == 0).any())
            check_limit("columns", self.width, self.name)
            if not known:
                check_size(self.rows, self.width, self.name)
                self.parts.append((inputs, labels))
        self.first = 0 if uses_zero else 1
        names = [f"x{index}" for index in range(self.first, self.width)]
        if known and all(re.fullmatch(r"x\d+", name) for name in known):
            indices = [int(name[1:]) for name in known]
            # The file counts from the other base if it has an index that only that base allows.
            shift = uses_zero and min(indices) > 0
            back = not uses_zero and min(indices) == 0 and self.width == max(indices) + 2
            self.first = int(back)
            names = [f"x{index}" for index in range(shift, max(indices) + 1)]
        self.columns = FileColumns([*names, "label"], named=set(known) <= set(names))

    def read(self, as_text: Collection[str] = ()) -> pd.DataFrame:
        return pd.concat(self._dense(self.parts or self._parts(SCAN_LINES)))

    def stream(self, as_text: Collection[str], rows: int) -> Iterator[pd.DataFrame]:
        return self._dense(self._parts(rows))

    def _dense(self, parts: Iterable[SparseRows]) -> Iterator[pd.DataFrame]:
        done = 0
        for inputs, labels in parts:
            inputs.resize(len(labels), self.first + len(self.columns.names) - 1)
            cells = np.column_stack([inputs[:, self.first :].toarray(), labels])
            yield pd.DataFrame(cells, range(done, done + len(cells)), self.columns.names)
            done += len(cells)

    def _parts(self, rows: int) -> Iterator[SparseRows]:
        from sklearn.datasets import load_svmlight_file

        with self.source.text() as file:
            done = 0
            while lines := list(islice(lines_of(file, self.name), rows)):
                try:
                    yield load_svmlight_file(BytesIO("".join(lines).encode()), zero_based=True)
                except (ValueError, OverflowError):
                    if any(map(_SEVERAL_LABELS.fullmatch, map(_uncommented, lines))):
                        raise InputError(f"{self.name} {_MULTI_LABEL}") from None
                    for number, line in enumerate(lines, done + 1):
                        try:
                            load_svmlight_file(BytesIO(line.encode()), zero_based=True)
                        except (ValueError, OverflowError) as error:
                            raise InputError(f"{self.name}, line {number}: {error}") from error
                    raise
                done += len(lines)

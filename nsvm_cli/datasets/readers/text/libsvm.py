"""Files in libsvm's sparse format. The input with index 3 is the column `x3`."""

import re
from collections.abc import Collection, Iterator
from functools import partial
from io import BytesIO
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from nsvm_cli.datasets.readers.input_file import InputFile
from nsvm_cli.datasets.readers.table import Columns, TableReader
from nsvm_cli.errors import InputError
from nsvm_cli.limits import LIMITS, check_limit

_LINE = re.compile(r"[-+.\deE]+(\s+qid:\d+)?(\s+\d+:\S+)*")
SCAN_LINES = 20_000


def is_libsvm(lines: list[str]) -> bool:
    rows = [row for line in lines if (row := line.partition("#")[0].strip())][:5]
    return any(":" in row for row in rows) and all(map(_LINE.fullmatch, rows))


class LibsvmReader(TableReader):
    """`known` holds a saved model's inputs. Those that the file never mentions are zero."""

    def __init__(self, source: InputFile, known: Collection[str]) -> None:
        self.name, self.source = source.name, source
        self.rows, self.width, uses_zero = 0, 1, False
        for inputs, _ in self._parts(SCAN_LINES):
            self.rows += inputs.shape[0]
            self.width = max(self.width, inputs.shape[1])
            uses_zero |= bool((inputs.indices == 0).any())
            check_limit("columns", self.width, self.name)
            if not known:
                check_limit("rows", self.rows, self.name)
                check_limit("cells", self.rows * self.width, self.name)
        self.first = 0 if uses_zero else 1
        names = [f"x{index}" for index in range(self.first, self.width)]
        if known and all(re.fullmatch(r"x\d+", name) for name in known):
            indices = [int(name[1:]) for name in known]
            # The file counts from the other base if it has an index that only that base allows.
            shift = uses_zero and min(indices) > 0
            back = not uses_zero and min(indices) == 0 and self.width == max(indices) + 2
            self.first = int(back)
            names = [f"x{index}" for index in range(shift, max(indices) + 1)]
        self.columns = Columns([*names, "label"], named=set(known) <= set(names))

    def read(self, as_text: Collection[str] = ()) -> pd.DataFrame:
        return pd.concat(self.stream(as_text, SCAN_LINES))

    def stream(self, as_text: Collection[str], rows: int) -> Iterator[pd.DataFrame]:
        done = 0
        for inputs, labels in self._parts(rows):
            inputs.resize(len(labels), self.first + len(self.columns.names) - 1)
            cells = np.column_stack([inputs[:, self.first :].toarray(), labels])
            yield pd.DataFrame(cells, range(done, done + len(cells)), self.columns.names)
            done += len(cells)

    def _parts(self, rows: int) -> Iterator[Any]:
        from sklearn.datasets import load_svmlight_file

        longest = LIMITS["characters in a line"]
        with self.source.text() as file:
            done = 0
            while lines := list(islice(iter(partial(file.readline, longest + 1), ""), rows)):
                check_limit("characters in a line", max(map(len, lines)), self.name)
                try:
                    yield load_svmlight_file(BytesIO("".join(lines).encode()), zero_based=True)
                except (ValueError, OverflowError):
                    for number, line in enumerate(lines, done + 1):
                        try:
                            load_svmlight_file(BytesIO(line.encode()), zero_based=True)
                        except (ValueError, OverflowError) as error:
                            raise InputError(f"{self.name}, line {number}: {error}") from error
                    raise
                done += len(lines)

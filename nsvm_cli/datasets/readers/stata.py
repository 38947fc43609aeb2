"""Stata's .dta files."""

import struct
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import pandas as pd
from pandas.io.stata import StataReader as DtaFile

from nsvm_cli.datasets.cells.forms import Form
from nsvm_cli.datasets.readers.input_file import InputFile
from nsvm_cli.datasets.readers.table import MISSING_WORDS, FileColumns, TableReader, check_size
from nsvm_cli.errors import InputError
from nsvm_cli.limits import check_limit
from nsvm_cli.spelling import plain_text

_PART_BYTES = 2**26


class StataReader(TableReader):
    """A variable whose values all have labels is a category."""

    def __init__(self, source: InputFile) -> None:
        self.name, self.path = source.name, source.path
        with self._opened() as file:
            names = list(file.variable_labels())
            check_limit("columns", len(names), self.name)
            # pandas has no public name for the number of rows, or a variable's type and labels.
            self.long_texts = file._typlist.count("Q")
            self.rows, labels = file._nobs, file.value_labels()
            chosen = zip(names, file._lbllist, strict=True)
            self.labels = {name: labels[key] for name, key in chosen if key in labels}
        if not names:
            raise InputError(f"{self.name} has no variables")
        self.columns = FileColumns(names)

    def read(self, as_text: Collection[str] = ()) -> pd.DataFrame:
        check_size(self.rows, len(self.columns.names), self.name)
        check_limit("unpacked bytes", self.path.stat().st_size, self.name)
        with self._opened() as file:
            cells = (
                pd.concat(self._with_long_texts(file))
                if self.rows and self.long_texts
                else file.read()
            )
        labelled = set(as_text)
        for name, labels in self.labels.items():
            codes = set(cells[name].dropna().unique())
            if codes <= labels.keys():
                labelled.add(name)
                self.columns.declared[name] = Form("category", words=MISSING_WORDS, exact=True)
            elif name not in labelled and (used := sorted(codes & labels.keys())):
                self.columns.notes.append(
                    f"Read {name!r} as numbers, as only some have a label: {used[-1]:g} is "
                    f"{labels[used[-1]]!r}. See --missing and --categorical."
                )
        for name, dtype in cells.dtypes.items():
            if dtype.kind == "O":
                self.columns.texts.append(name)
                self.columns.declared[name] = Form(words=MISSING_WORDS)
        return self._plain(cells, labelled)

    def stream(self, as_text: Collection[str], rows: int) -> Iterator[pd.DataFrame]:
        with self._opened() as file:
            for _ in range(0, self.rows, rows):
                yield self._plain(file.read(rows), as_text)

    def _with_long_texts(self, file: DtaFile) -> Iterator[pd.DataFrame]:
        """The file holds a long text (strL) once, but pandas copies it for each row."""
        yield file.read(1)
        longest = max(map(len, file.GSO.values())) * self.long_texts
        rows, size = max(1, _PART_BYTES // (1 + longest)), 0
        for _ in range(1, self.rows, rows):
            size += (part := file.read(rows)).memory_usage(deep=True).sum()
            check_limit("unpacked bytes", size, self.name)
            yield part

    def _plain(self, cells: pd.DataFrame, labelled: Collection[str]) -> pd.DataFrame:
        for name, dtype in cells.dtypes.items():
            if dtype.kind == "M":
                cells[name] = cells[name].astype("datetime64[us]")
            elif name in labelled and dtype.kind != "O":
                labels = self.labels.get(name, {})
                codes = cells[name].dropna().unique()
                texts = {code: labels.get(code, plain_text(code)) for code in codes}
                cells[name] = cells[name].astype("category").map(texts, na_action="ignore")
        return cells

    @contextmanager
    def _opened(self) -> Iterator[DtaFile]:
        faults = (ValueError, LookupError, OverflowError, TypeError, StopIteration, struct.error)
        try:
            with DtaFile(self.path, convert_categoricals=False, compression=None) as file:
                yield file
        except InputError:
            raise
        except (*faults, OSError) as error:
            raise InputError(f"{self.name} is not a readable Stata file: {error}") from error

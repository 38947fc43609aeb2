"""Read the rows of a text table whose layout is known."""

import csv
import warnings
from collections.abc import Collection, Iterator
from itertools import islice
from typing import TextIO

import pandas as pd

from nsvm_cli.datasets.cells.numerals import is_number
from nsvm_cli.datasets.readers.input_file import BLOCK, HEAD_ROWS, InputFile, count
from nsvm_cli.datasets.readers.table import MISSING, TableReader, compact
from nsvm_cli.datasets.readers.text.layout import Layout, Texts, records
from nsvm_cli.errors import InputError


class DelimitedReader(TableReader):
    def __init__(self, source: InputFile, layout: Layout, missing: Collection[str]) -> None:
        self.name, self.columns = source.name, layout.columns
        self.source, self.layout = source, layout
        self.missing = MISSING | set(missing)
        self.rows_are_whole = False
        self.keeps_blank_lines = False

    def read(self, as_text: Collection[str] = ()) -> pd.DataFrame:
        with self.source.unpacked(self.layout.fields) as unpacked:
            texts = {*self.layout.text, *as_text}
            # pandas takes twice as long over text if it is told to expect it. So it is told
            # only where the first rows, or failing that all of them, came out as something else.
            first = next(self._parts(unpacked, (), HEAD_ROWS), None) if texts else None
            told = {name for name in texts if first is None or first[name].dtype != "str"}
            (whole,) = self._parts(unpacked, told, None)
            if any(whole[name].dtype != "str" for name in texts - told):
                (whole,) = self._parts(unpacked, texts, None)
        return self._checked(whole, notes_allowed=True)

    def stream(self, as_text: Collection[str], rows: int) -> Iterator[pd.DataFrame]:
        # In a table of one column, a blank line is a row whose value is missing.
        self.keeps_blank_lines = self.layout.fields == 1
        # A word such as NA may be an id that is copied to the output.
        parts = self._parts(self.source, {*self.layout.text, *as_text}, rows, verbatim=as_text)
        return (self._checked(part, notes_allowed=False) for part in parts)

    def place(self, row: int) -> str:
        line = self.layout.first_line + row + 1
        if not self.keeps_blank_lines:
            with self.source.text(self.layout.first_line) as file:
                line, _ = next(islice(self._records(file), row, None), (line, []))
        return f"{super().place(row)} (line {line})"

    def _parts(
        self,
        source: InputFile,
        as_text: Collection[str],
        rows: int | None,
        verbatim: Collection[str] = (),
    ) -> Iterator[pd.DataFrame]:
        """The cells as pandas reads them. Those outside the table's columns keep their number."""
        layout = self.layout
        position = dict(zip(self.columns.names, layout.positions, strict=True))
        missing: Collection[str] | dict[int, Collection[str]] = self.missing
        declared = (name for name, form in self.columns.declared.items() if form.words)
        if verbatim := [*verbatim, *declared]:
            usual: dict[int, Collection[str]] = dict.fromkeys(
                range(layout.fields + 1), self.missing
            )
            missing = usual | {position[name]: {""} for name in verbatim}
        with source.text(layout.first_line) as file:
            try:
                reader = pd.read_csv(
                    file,
                    sep=r"\s+" if layout.separator == " " else layout.separator,
                    header=None,
                    # pandas can drop a row's surplus cells silently; a spare column shows them.
                    names=range(layout.fields + 1),
                    dtype={position[name]: "str" for name in as_text},
                    decimal=self.columns.decimal or ".",
                    na_values=missing,
                    keep_default_na=False,
                    skip_blank_lines=not self.keeps_blank_lines,
                    comment=layout.comment,
                    iterator=True,
                    **layout.dialect,
                )
                while (part := _next_part(reader, rows)) is not None:
                    yield part.rename(columns={j: name for name, j in position.items()})
                    if rows is None:
                        break
            except pd.errors.ParserError as error:
                if "inside string" in str(error):
                    raise InputError(f"{self.name}: a quote is opened and never closed") from error
                self._check_row_lengths(notes_allowed=False)
                raise InputError(f"{self.name}: {error}") from error

    def _checked(self, part: pd.DataFrame, notes_allowed: bool) -> pd.DataFrame:
        spare = sorted(set(range(self.layout.fields + 1)) - set(self.layout.positions))
        surplus = any(part[j].notna().any() for j in spare)
        # pandas fills a short row with missing values, which would hide a shifted column.
        may_be_short = not self.rows_are_whole and part[self.columns.names[-1]].isna().any()
        if surplus or (may_be_short and self._has_short_line()):
            self._check_row_lengths(notes_allowed)
        self.rows_are_whole |= may_be_short
        named = part.drop(columns=spare).set_axis(self.columns.names, axis=1)
        for name in named.columns[[dtype.kind == "O" for dtype in named.dtypes]]:
            named[name] = compact(named[name])
        return named

    def _has_short_line(self) -> bool:
        """A quick count of separators, which saves most files the slow, exact check."""
        separator, needed = self.layout.separator, self.layout.positions[-1]
        quote = self.layout.dialect.get("quotechar", '"')
        with self.source.text(self.layout.first_line) as file:
            while text := file.read(BLOCK) + file.readline():
                text = "q".join(text.split(quote)[::2]) if quote in text else text
                block = text.encode()
                if separator == " " or count(block, separator) != needed * count(block, "\n"):
                    cells = (line.split(separator.strip(" ") or None) for line in text.splitlines())
                    if any(len(row) <= needed and any(row) for row in cells):
                        return True
        return False

    def _check_row_lengths(self, notes_allowed: bool) -> None:
        """With `notes_allowed`, a line of plain words, such as a footnote, is not a short row."""
        positions = self.layout.positions
        spare = sorted(set(range(positions[-1])) - set(positions))
        with self.source.text(self.layout.first_line) as file:
            for number, (line, row) in enumerate(self._records(file), 1):
                note = notes_allowed and len(row) == 1 and not is_number(row[0])
                short = len(row) <= positions[-1] and any(row) and not note
                surplus = row[positions[-1] + 1 :] + [row[j] for j in spare if j < len(row)]
                if short or any(surplus) or len(row) > self.layout.fields + 1:
                    raise InputError(
                        f"{self.name}, row {number} (line {line}) has {len(row)} cells, but the "
                        f"table has {len(positions)} columns; correct the row, or settle the "
                        "layout with --separator and --skip-rows"
                    )

    def _records(self, file: TextIO) -> Iterator[tuple[int, Texts]]:
        """Each row with its line number."""
        layout = self.layout
        lines = ("" if line[:1] == layout.comment else line for line in file)
        try:
            for before, row in records(lines, layout.separator, **layout.dialect):
                yield layout.first_line + before + 1, row
        except csv.Error as error:
            raise InputError(f"{self.name}: {error}") from error


def _next_part(reader: pd.io.parsers.TextFileReader, rows: int | None) -> pd.DataFrame | None:
    # A column of mixed cells is an error that names its row, raised when it is typed.
    with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
        try:
            return reader.read(rows)
        except StopIteration:
            return None

"""Workbooks: .xlsx, .xls and .ods. A sheet's layout is worked out as a text table's is."""

import csv
import io
import re
import shutil
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import islice
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

import numpy as np
import pandas as pd
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from nsvm_cli.datasets.options import Reading
from nsvm_cli.datasets.readers.input_file import HEAD_ROWS, InputFile
from nsvm_cli.datasets.readers.sheet_xml import Cell, Merge, ods_merges, unsaved_formulas
from nsvm_cli.datasets.readers.table import Known, TableReader, check_size, compact
from nsvm_cli.datasets.readers.text.layout import find_layout
from nsvm_cli.errors import InputError, unknown
from nsvm_cli.files import scratch_folder
from nsvm_cli.limits import LIMITS, check_limit
from nsvm_cli.spelling import match_names, plain_text

Rows = list[list[object]]  # An empty cell is None.
_SUFFIXES = {"content.xml": "ods", "xl/workbook.bin": "xlsb"}
_FAR_CELL = "is there a stray cell far from the table?"


class SheetReader(TableReader):
    def __init__(self, source: InputFile, reading: Reading, known: Known) -> None:
        self.name = source.name
        with _reading(source.name):
            rows, merges, unsaved = _load(source, reading.sheet)
        filled = _fill_merged(rows, merges) if known.merges else 0
        lines = _head(rows, reading.skip_rows or 0)
        self.layout = find_layout(lines, replace(reading, separator=","), known, self.name)
        self.columns, first = self.layout.columns, self.layout.first_line
        self.grid = np.array(rows, dtype=object)[first:]
        self._check_margins()
        if filled:
            self.columns.notes.append(f"Gave {filled} merged cell(s) the value shown across them.")
        # A formula in the last row alone is a total.
        self.unsaved = {
            column: row for row, column in reversed(unsaved) if first <= row < len(rows) - 1
        }

    def read(self, as_text: Collection[str] = ()) -> pd.DataFrame:
        return self._cells(np.arange(len(self.grid)), as_text)

    def stream(self, as_text: Collection[str], rows: int) -> Iterator[pd.DataFrame]:
        for start in range(0, len(self.grid), rows):
            yield self._cells(np.arange(start, min(start + rows, len(self.grid))), as_text)

    def check_values(self, names: Collection[str]) -> None:
        for name, column in zip(self.columns.names, self.layout.positions, strict=True):
            if column in self.unsaved and name in names:
                raise InputError(
                    f"{self.name}: column {name!r} has formulas with no saved values, first in "
                    f"line {self.unsaved[column] + 1}; open the workbook in a spreadsheet program "
                    "and save it"
                )

    def place(self, row: int) -> str:
        return f"{super().place(row)} (line {self.layout.first_line + row + 1})"

    def _cells(self, rows: np.ndarray, as_text: Collection[str]) -> pd.DataFrame:
        as_text = set(as_text)
        columns = {
            name: _column(self.grid[rows, j], name in as_text or name in self.layout.text)
            for name, j in zip(self.columns.names, self.layout.positions, strict=True)
        }
        return pd.DataFrame(columns).set_axis(rows)

    def _check_margins(self) -> None:
        for j in sorted(set(range(self.grid.shape[1])) - set(self.layout.positions)):
            for row in np.flatnonzero(pd.notna(self.grid[:, j])):
                if text := _text(self.grid[row, j]).strip():
                    raise InputError(
                        f"{self.place(int(row))} has {text[:60]!r} outside the table's columns; "
                        "remove it, or give its column a name"
                    )


@contextmanager
def _reading(name: str) -> Iterator[None]:
    damage = (CalamineError, BadZipFile, ParseError, zlib.error, OSError, EOFError, RuntimeError)
    try:
        yield
    except InputError:
        raise
    except BaseException as error:
        # A panic in calamine is of a class that cannot be imported.
        faults = (*damage, LookupError, ValueError, OverflowError, StopIteration)
        if not isinstance(error, faults) and type(error).__name__ != "PanicException":
            raise
        if re.search("limit exceeded", str(error), re.IGNORECASE):
            check_limit("cells in a sheet", LIMITS["cells in a sheet"] + 1, name, _FAR_CELL)
        raise InputError(
            f"{name} is not a readable workbook ({error}); if it has a password, "
            "save it without, or else as CSV"
        ) from error


def _load(source: InputFile, wanted: str | None) -> tuple[Rows, Sequence[Merge], list[Cell]]:
    """The sheet's cells from A1 on, its merged ranges, and its formulas without a value."""
    check_limit("unpacked bytes", source.path.stat().st_size, source.name)
    zipped = source.start().startswith(b"PK")
    with ZipFile(source.path) if zipped else nullcontext() as archive:
        members = {m.filename: m.file_size for m in archive.infolist()} if archive else {}
        if archive and not {"[Content_Types].xml", "content.xml"} & members.keys():
            raise InputError(
                f"{source.name} is a zip archive, but no .xlsx workbook; "
                "unpack it, or save the table as CSV, .xlsx or .npy"
            )
        check_limit("unpacked bytes", sum(members.values()), source.name)
        is_ods = "content.xml" in members
        suffix = next(
            (s for m, s in _SUFFIXES.items() if m in members), "xlsx" if zipped else "xls"
        )
        # Without the right suffix, calamine reports every fault as an unknown format.
        with scratch_folder() as folder:
            copy = shutil.copyfile(source.path, folder / f"book.{suffix}")
            with CalamineWorkbook.from_path(copy) as book:
                sheet = _chosen(book, wanted, source.name, with_merges=not is_ods)
        if sheet.end is None:
            raise InputError(f"{source.name}: the sheet {sheet.name!r} is empty")
        height, width = sheet.end[0] + 1, sheet.end[1] + 1
        check_limit("columns", width, source.name, _FAR_CELL)
        check_limit("cells in a sheet", height * width, source.name, _FAR_CELL)
        check_size(height, width, source.name)
        rows: Rows = sheet.to_python(False, preserve_errors=True, empty_as_none=True)  # type: ignore[assignment]
        if archive and is_ods:
            return rows, ods_merges(archive, sheet.name), []
        is_xlsx = "xl/workbook.xml" in members
        unsaved = unsaved_formulas(archive, sheet.name) if archive and is_xlsx else []
        return rows, sheet.merged_cell_ranges, unsaved


def _chosen(
    book: CalamineWorkbook, wanted: str | None, name: str, with_merges: bool
) -> CalamineSheet:
    listed = [entry for entry in book.sheets_metadata if entry.typ == SheetTypeEnum.WorkSheet]
    titles = [entry.name for entry in listed]
    if wanted is None:
        titles = [
            entry.name for entry in listed if entry.visible == SheetVisibleEnum.Visible
        ] or titles
    elif not (titles := list(match_names([wanted], titles).values())):
        raise unknown("sheet", wanted, book.sheet_names)
    sizes, best = {}, None
    for title in titles:  # Only the best so far stays in memory.
        sheet = book.get_sheet_by_name(title, load_merged_cells=with_merges)
        sizes[title] = _likeness_to_table(sheet)
        if best is None or sizes[title] > sizes[best.name]:
            best = sheet
    if best is None:
        raise InputError(f"{name} has no sheet of cells")
    rivals = [title for title, size in sizes.items() if size and 4 * size > sizes[best.name]]
    if len(rivals) > 1:
        raise InputError(f"{name} has tables in {', '.join(rivals)}; choose one with --sheet")
    return best


def _likeness_to_table(sheet: CalamineSheet) -> int:
    """Filled cells near the top. Numbers count more, as sheets of notes have few."""
    cells = (cell for row in sheet.to_python(nrows=30) for cell in row if cell != "")
    return sum(1 if isinstance(cell, str) else 5 for cell in cells)


def _fill_merged(rows: Rows, merges: Sequence[Merge]) -> int:
    """Copy each merged range's value to its other cells, and count them.

    A range across the whole table is a title or a footnote. A column with no value of its own
    only makes its neighbour look wider.
    """
    if not merges:
        return 0
    used = np.flatnonzero(pd.notna(np.array(rows, dtype=object)).any(axis=0))
    filled = 0
    for (top, left), (bottom, right) in merges:
        columns = used[(left <= used) & (used <= right)].tolist()
        if top >= len(rows) or not 0 < len(columns) < len(used) or rows[top][left] is None:
            continue
        for row in rows[top : bottom + 1]:
            for j in columns:
                filled += row[j] is None
                row[j] = rows[top][left]
    return filled


def _head(rows: Rows, skipped: int) -> list[str]:
    """The first rows as lines of CSV."""
    filled = (i for i, row in enumerate(rows) if i >= skipped and row.count(None) < len(row))
    last = max(islice(filled, HEAD_ROWS), default=-1)
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_text, row) for row in rows[: last + 1])
    return text.getvalue().splitlines(keepends=True)


def _column(cells: np.ndarray, as_text: bool) -> pd.Series:
    """Numbers stay numbers, and so do dates if there is nothing else."""
    kinds = set(map(type, cells)) - {type(None)}
    if kinds and kinds <= {date, datetime}:
        return pd.Series(pd.to_datetime(cells).astype("datetime64[us]"))
    if not as_text and kinds <= {float, int}:
        return pd.Series(cells.astype(float))
    kept = (type(None),) if as_text else (type(None), float, int)
    if not kinds <= {str} or any("\n" in cell for cell in set(cells) if cell):
        cells = np.array([c if type(c) in kept else _text(c) for c in cells], dtype=object)
    return compact(pd.Series(cells, dtype=object))


def _text(value: object) -> str:
    if isinstance(value, float):
        # A fourth decimal shows that 1.234 is no thousand, whatever the text cells use.
        return re.sub(r"(\.\d{3})$", r"\g<1>0", plain_text(value))
    if isinstance(value, CellError):
        return value.value
    if type(value) is date:  # One spelling, whether or not it is midnight.
        return f"{value} 00:00:00"
    if isinstance(value, timedelta):  # With its days, so that it is no time of day.
        return f"{value.days} days, {value - timedelta(value.days)}"
    return "" if value is None else " ".join(str(value).splitlines())

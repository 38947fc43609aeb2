"""Workbooks: .xlsx, .xls and .ods. A sheet's layout is worked out as a text table's is."""

import csv
import io
import re
import shutil
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import cast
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

from nsvm_cli.datasets.cells.forms import Form
from nsvm_cli.datasets.options import Reading
from nsvm_cli.datasets.readers import ods_xml, sheet_xml
from nsvm_cli.datasets.readers.input_file import HEAD_ROWS, InputFile
from nsvm_cli.datasets.readers.sheet_xml import Address, Merge
from nsvm_cli.datasets.readers.table import Known, TableReader, check_size, compact
from nsvm_cli.datasets.readers.text.layout import find_layout
from nsvm_cli.errors import InputError, unknown
from nsvm_cli.files import scratch_folder
from nsvm_cli.limits import LIMITS, check_limit
from nsvm_cli.spelling import match_names, plain_text

SheetRows = list[list[object]]  # An empty cell is None.
_SUFFIXES = {"xl/workbook.xml": "xlsx", "xl/workbook.bin": "xlsb", "content.xml": "ods"}
SPARSE_CELLS = 2_000_000
_DAY_ZERO = pd.Timestamp("1899-12-31")
_FAR_CELL = "is there a stray cell far from the table?"


class SheetReader(TableReader):
    def __init__(self, source: InputFile, reading: Reading, known: Known) -> None:
        self.name = source.name
        with _naming_damage(source.name):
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
        as_text, columns = {*as_text, *self.layout.text}, {}
        for name, j in zip(self.columns.names, self.layout.positions, strict=True):
            cells = self.grid[rows, j]
            kinds = set(map(type, cells)) - {type(None)}
            if time in kinds and kinds & {date, datetime}:
                cells = np.array(list(map(_length_of_time, cells)), dtype=object)
                kinds = set(map(type, cells)) - {type(None)}
            if timedelta in kinds:
                self.columns.declared[name] = Form("number", duration=True)
            columns[name] = _column(cells, kinds, name in as_text)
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
def _naming_damage(name: str) -> Iterator[None]:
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


def _load(
    source: InputFile, wanted: str | None
) -> tuple[SheetRows, Sequence[Merge], list[Address]]:
    """The sheet's cells from A1 on, its merged ranges, and its formulas without a value."""
    with ExitStack() as stack:
        archive = None
        if source.start().startswith(b"PK"):
            archive = stack.enter_context(ZipFile(source.path))
        book = _Book(source, archive)
        # Without the right suffix, calamine reports every fault as an unknown format.
        copy = stack.enter_context(scratch_folder()) / f"book.{book.suffix}"
        with CalamineWorkbook.from_path(shutil.copyfile(source.path, copy)) as opened:
            sheet = book.chosen(opened, wanted)
        if sheet.end is None:
            raise InputError(f"{source.name}: the sheet {sheet.name!r} is empty")
        book.check_extent(sheet.name, sheet.end)
        rows = cast(SheetRows, sheet.to_python(False, preserve_errors=True, empty_as_none=True))
        if archive and book.suffix == "ods":
            return rows, ods_xml.merged_ranges(archive, sheet.name), []
        is_xlsx = book.suffix == "xlsx"
        unsaved = sheet_xml.unsaved_formulas(archive, sheet.name) if archive and is_xlsx else []
        return rows, sheet.merged_cell_ranges, unsaved


class _Book:
    """Chooses the sheet, and holds it to the limits."""

    def __init__(self, source: InputFile, archive: ZipFile | None) -> None:
        self.name, self.archive = source.name, archive
        self.size, self.suffix = source.path.stat().st_size, "xls"
        if archive:
            members = archive.namelist()
            if not (suffixes := [_SUFFIXES[member] for member in members if member in _SUFFIXES]):
                raise InputError(f"{self.name} is a zip archive, but no workbook; unpack it")
            self.size = sum(member.file_size for member in archive.infolist())
            self.suffix = suffixes[0]
        check_limit("unpacked bytes", self.size, self.name)
        if archive and self.suffix == "ods":  # calamine loads all its sheets as it opens it.
            for title, corner, size in ods_xml.sizes(archive):
                self.size = max(self.size, size)
                check_limit("unpacked bytes", size, self.name)
                self._check_density(title, corner)

    @property
    def most_cells(self) -> int:
        """A sheet is held whole, empty cells too. Past this, fewer than 1 in 200 are filled."""
        return max(SPARSE_CELLS, 10 * self.size)

    def chosen(self, book: CalamineWorkbook, wanted: str | None) -> CalamineSheet:
        listed = [entry for entry in book.sheets_metadata if entry.typ == SheetTypeEnum.WorkSheet]
        titles = [entry.name for entry in listed]
        if wanted is None:
            visible = [entry.name for entry in listed if entry.visible == SheetVisibleEnum.Visible]
            titles = visible or titles
        elif not (titles := list(match_names([wanted], titles).values())):
            raise unknown("sheet", wanted, book.sheet_names)
        sizes, best = {}, None
        for title in titles:  # Only the best so far stays in memory.
            self._check_unopened(title)
            sheet = book.get_sheet_by_name(title, load_merged_cells=self.suffix != "ods")
            sizes[title] = _likeness_to_table(sheet)
            if best is None or sizes[title] > sizes[best.name]:
                best = sheet
        if best is None:
            raise InputError(f"{self.name} has no sheet of cells")
        rivals = [title for title, size in sizes.items() if size and 4 * size > sizes[best.name]]
        if len(rivals) > 1:
            raise InputError(
                f"{self.name} has tables in {', '.join(rivals)}; choose one with --sheet"
            )
        return best

    def check_extent(self, title: str, corner: Address) -> None:
        self._check_density(title, corner)
        check_limit("columns", corner[1] + 1, self.name, _FAR_CELL)
        check_size(corner[0] + 1, corner[1] + 1, self.name)

    def _check_density(self, title: str, corner: Address) -> None:
        height, width = corner[0] + 1, corner[1] + 1
        if height * width > self.most_cells:
            raise InputError(
                f"{self.name}: the sheet {title!r} reaches row {height:,} and column {width:,}, "
                f"but is nearly empty; {_FAR_CELL}"
            )

    def _check_unopened(self, title: str) -> None:
        if self.archive and self.suffix == "xlsx":
            self._check_density(title, sheet_xml.far_corner(self.archive, title, self.most_cells))
            texts = sheet_xml.text_bytes(self.archive, title, LIMITS["unpacked bytes"])
            check_limit("unpacked bytes", texts, self.name)


def _likeness_to_table(sheet: CalamineSheet) -> int:
    """Filled cells near the top. Numbers count more, as sheets of notes have few."""
    cells = (cell for row in sheet.to_python(nrows=30) for cell in row if cell != "")
    return sum(1 if isinstance(cell, str) else 5 for cell in cells)


def _fill_merged(rows: SheetRows, merges: Sequence[Merge]) -> int:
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


def _head(rows: SheetRows, skipped: int) -> list[str]:
    """The first rows as lines of CSV."""
    filled = (i for i, row in enumerate(rows) if i >= skipped and row.count(None) < len(row))
    last = max(islice(filled, HEAD_ROWS), default=-1)
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_text, row) for row in rows[: last + 1])
    return text.getvalue().splitlines(keepends=True)


def _length_of_time(cell: object) -> object:
    """In the format h:mm, 30 hours are 6:00 on 1 January 1900."""
    if isinstance(cell, date) and cell.year == 1900:
        return (pd.Timestamp(cell) - _DAY_ZERO).to_pytimedelta()
    return cell


def _column(cells: np.ndarray, kinds: set[type], as_text: bool) -> pd.Series:
    """Numbers stay numbers, and so do dates if there is nothing else."""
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
    return "" if value is None else " ".join(str(value).splitlines())

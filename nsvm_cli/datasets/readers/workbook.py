"""Copy a workbook's sheet to CSV, so that it takes the same path as any text table."""

import csv
import re
import warnings
import zlib
from itertools import islice
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from nsvm_cli.datasets.readers.input_file import InputFile
from nsvm_cli.errors import InputError, unknown
from nsvm_cli.limits import check_limit
from nsvm_cli.spelling import match_names


def sheet_as_text(source: InputFile, sheet: str | None, scratch: Path) -> InputFile:
    from openpyxl import load_workbook

    ragged, padded = scratch / "ragged.csv", scratch / "sheet.csv"
    try:
        # openpyxl warns of styles and extensions that it skips, none of which holds a value.
        with source.binary() as file, warnings.catch_warnings(action="ignore"):
            archive = ZipFile(file)
            if "[Content_Types].xml" not in archive.namelist():
                raise InputError(
                    f"{source.name} is a zip archive, but no .xlsx workbook; "
                    "unpack it, or save the table as CSV, .xlsx or .npy"
                )
            unpacked = sum(member.file_size for member in archive.infolist())
            check_limit("unpacked bytes", unpacked, source.name)
            book = load_workbook(file, read_only=True, data_only=True)
            rows, width = _copy(_chosen(book.worksheets, sheet, source.name), ragged, source.name)
    except InputError:
        raise
    except (BadZipFile, KeyError, ValueError, ParseError, OSError, zlib.error) as error:
        raise InputError(f"{source.name} is not a readable .xlsx workbook: {error}") from error
    with ragged.open(encoding="utf-8") as short, padded.open("w", encoding="utf-8") as full:
        csv.writer(full, lineterminator="\n").writerows(
            row + [""] * (width - len(row)) for row in islice(csv.reader(short), rows)
        )
    return InputFile(padded, source.name)


def _chosen(sheets: list[Any], wanted: str | None, name: str) -> Any:
    by_title = {sheet.title: sheet for sheet in sheets}
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs state them wrongly
    if wanted is not None:
        if not (found := match_names([wanted], by_title)):
            raise unknown("sheet", wanted, by_title)
        return by_title[found[wanted]]
    sizes = {sheet: _likeness_to_table(sheet) for sheet in sheets if sheet.sheet_state == "visible"}
    best = max(sizes, key=sizes.__getitem__)
    rivals = [sheet.title for sheet, size in sizes.items() if size and 4 * size > sizes[best]]
    if len(rivals) > 1:
        raise InputError(f"{name} has tables in {', '.join(rivals)}; choose one with --sheet")
    return best


def _likeness_to_table(sheet: Any) -> int:
    """Filled cells near the top. Numbers count more, as sheets of notes have few."""
    cells = (cell for row in islice(sheet.values, 30) for cell in row if cell is not None)
    return sum(1 if isinstance(cell, str) else 5 for cell in cells)


def _copy(sheet: Any, path: Path, name: str) -> tuple[int, int]:
    """Returns the number of rows and columns up to the last filled ones."""
    rows = width = 0
    with path.open("w", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        for number, values in enumerate(sheet.values, 1):
            cells = list(map(_text, values))
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows, width = number, max(width, len(cells))
            check_limit("rows", number, name)
            check_limit("cells", rows * width, name)
            writer.writerow(cells)
    return rows, width


def _text(value: Any) -> str:
    if isinstance(value, float):
        # A fourth decimal shows that 1.234 is no thousand, whatever the text cells use.
        return re.sub(r"(\.\d{3})$", r"\g<1>0", repr(value))
    return "" if value is None else " ".join(str(value).splitlines())

"""What calamine does not tell of an .xlsx file, or tells only once a sheet fills the memory."""

import re
from collections.abc import Iterator
from functools import partial
from xml.etree import ElementTree
from zipfile import ZipFile

from nsvm_cli.datasets.readers.input_file import BLOCK

Address = tuple[int, int]  # row and column, from 0
Merge = tuple[Address, Address]  # its first and its last cell

_FORMULA = re.compile(
    rb' r="([A-Z]{1,3})(\d+)"([^>]*)>\s*<f\b(?:[^>]*/>|[^<]*</f>)\s*(?:<v>([^<]*))?'
)
_FILLED = re.compile(rb' r="([A-Z]{1,3})(\d+)"[^>/]*>\s*<(?:\w+:)?(?:v|is|f)\b')
_DIMENSION = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d+)"')
_SHARED = re.compile(rb't="s"[^>]*>\s*<(?:\w+:)?v>(\d+)')
_LEAST_CELL_BYTES = 20


def far_corner(archive: ZipFile, title: str, harmless_cells: int) -> Address:
    """The last row and column of an .xlsx sheet that hold values, or a harmless bound on them."""
    member = _sheet_member(archive, title)
    with archive.open(member) as file:
        declared = _DIMENSION.search(file.read(4096))
    if declared:
        rows, columns = _cell(*declared.groups())
        if (rows + 1) * (columns + 1) <= harmless_cells:
            return rows, columns
    rows = columns = 0  # The declared range also covers cells that are only coloured.
    for block in blocks(archive, member, b"row>"):
        if found := _FILLED.findall(block):
            widest = max({letters for letters, _ in found}, key=lambda name: (len(name), name))
            row, column = _cell(widest, found[-1][1])
            rows, columns = max(rows, row), max(columns, column)
    return rows, columns


def text_bytes(archive: ZipFile, title: str, harmless_bytes: int) -> int:
    """An .xlsx file holds a text once, but calamine copies it for each cell. May overestimate."""
    if "xl/sharedStrings.xml" not in archive.namelist():
        return 0
    sizes = dict(enumerate(map(len, archive.read("xl/sharedStrings.xml").split(b"</si>"))))
    member = _sheet_member(archive, title)
    bound = max(sizes.values()) * archive.getinfo(member).file_size // _LEAST_CELL_BYTES
    if bound < harmless_bytes:
        return bound
    parts = blocks(archive, member, b"row>")
    return sum(sizes.get(int(text), 0) for block in parts for text in _SHARED.findall(block))


def unsaved_formulas(archive: ZipFile, title: str) -> list[Address]:
    """The cells of an .xlsx sheet whose formulas no spreadsheet program has computed yet."""
    # XlsxWriter saves 0 for every formula, and asks the program that opens it to compute them.
    zeros_stand_in = b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")
    unsaved, zeros = [], []
    for block in blocks(archive, _sheet_member(archive, title), b"row>"):
        for letters, row, attributes, value in _FORMULA.findall(block) if b"<f" in block else ():
            if not value and b't="str"' not in attributes:
                unsaved.append(_cell(letters, row))
            elif zeros_stand_in and value == b"0":
                zeros.append(_cell(letters, row))
            else:
                zeros_stand_in = False
    return unsaved + zeros * zeros_stand_in


def _sheet_member(archive: ZipFile, title: str) -> str:
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    sheet = next(sheet for sheet in sheets if sheet.get("name") == title)
    key = next(value for name, value in sheet.items() if name.endswith("}id"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(link.attrib["Target"] for link in links if link.get("Id") == key)
    return target[1:] if target.startswith("/") else "xl/" + target.removeprefix("xl/")


def blocks(archive: ZipFile, member: str, end: bytes) -> Iterator[bytes]:
    """The member's content, cut only at an `end`."""
    rest = b""
    with archive.open(member) as file:
        for block in iter(partial(file.read, BLOCK), b""):
            whole, _, rest = (rest[-BLOCK:] + block).rpartition(end)
            yield whole


def _cell(letters: bytes, row: bytes) -> Address:
    column = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
    return int(row) - 1, column - 1

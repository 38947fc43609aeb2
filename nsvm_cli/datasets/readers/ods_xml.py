"""What calamine does not tell of an .ods file, or tells only once its sheets fill the memory."""

import html
import re
from collections.abc import Iterator
from xml.etree import ElementTree
from zipfile import ZipFile

from nsvm_cli.datasets.readers.sheet_xml import Address, Merge, blocks

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_SHEET_OR_ROW = re.compile(rb"<table:table(-row|)(?=[\s>/])")
_TITLE = re.compile(rb'table:name="([^"]*)"')
_CELL, _FILLED = b"<table:table-cell", b"value-type="


def sizes(archive: ZipFile) -> Iterator[tuple[str, Address, int]]:
    """Time and again: a sheet's title, its far corner, and all bytes with repeats written out."""
    title, row, column, size = "", -1, 0, 0
    for block in blocks(archive, "content.xml", b"</table:table-row>"):
        parts, corner = _SHEET_OR_ROW.split(block), None
        for is_row, content in zip(parts[1::2], parts[2::2], strict=True):
            if not is_row:
                if corner:
                    yield title, corner, size
                title = (
                    html.unescape(found[1].decode()) if (found := _TITLE.search(content)) else ""
                )
                row, column, corner = -1, 0, None
                continue
            row += (repeats := _repeats(content[: content.find(b">")], b"rows"))
            if _FILLED in content:
                width, length = _row_size(content)
                column, size = max(column, width - 1), size + repeats * length
                corner = row, column
        if corner:
            yield title, corner, size


def _row_size(row: bytes) -> tuple[int, int]:
    """Its cells up to the last filled one, and the bytes of those that are filled."""
    end = row.find(b">", row.rfind(_FILLED))
    if row.find(b"columns-repeated", 0, end) < 0:
        return row.count(_CELL, 0, end), len(row)
    seen = width = length = 0
    for cell in row.split(_CELL)[1:]:
        seen += (repeats := _repeats(cell, b"columns"))
        if _FILLED in cell:
            width, length = seen, length + repeats * len(cell)
    return width, length


def _repeats(xml: bytes, of: bytes) -> int:
    return int(xml.partition(of + b'-repeated="')[2].partition(b'"')[0] or 1)


def merged_ranges(archive: ZipFile, title: str) -> list[Merge]:
    if not any(b"-spanned=" in block for block in blocks(archive, "content.xml", b">")):
        return []
    merges: list[Merge] = []
    row = 0
    with archive.open("content.xml") as file:
        for _, element in ElementTree.iterparse(file):
            if element.tag == _TABLE + "table":
                if element.get(_TABLE + "name") == title:
                    break
                merges, row = [], 0
            elif element.tag == _TABLE + "table-row":
                column = 0
                for cell in element:
                    rows, columns = _number(cell, "rows-spanned"), _number(cell, "columns-spanned")
                    if rows * columns > 1:
                        merges.append(((row, column), (row + rows - 1, column + columns - 1)))
                    column += _number(cell, "columns-repeated")
                row += _number(element, "rows-repeated")
                element.clear()
    return merges


def _number(element: ElementTree.Element, of: str) -> int:
    return int(element.get(f"{_TABLE}number-{of}", 1))

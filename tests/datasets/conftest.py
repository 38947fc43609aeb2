from datetime import date

import pytest

from nsvm_cli import load_dataset


@pytest.fixture
def read(tmp_path):
    """Load a table from its text."""

    def load(text, **options):
        (tmp_path / "table").write_text(text, encoding="utf-8")
        return load_dataset(tmp_path / "table", **options)

    return load


@pytest.fixture
def write_sheet(tmp_path):
    """Save rows as a workbook. A merge is (first row, last row, first column, last column)."""

    def write(kind, rows, merges=(), path=tmp_path / "book"):
        {"xlsx": write_xlsx, "xls": write_xls, "ods": write_ods}[kind](rows, merges, path)
        return path

    return write


def write_xlsx(rows, merges, path):
    from openpyxl import Workbook

    book = Workbook()
    for row in rows:
        book.active.append(row)
    for top, bottom, left, right in merges:
        book.active.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    book.save(path)


def write_xls(rows, merges, path):
    import xlwt

    book, dated = xlwt.Workbook(), xlwt.easyxf(num_format_str="YYYY-MM-DD")
    sheet = book.add_sheet("table")
    for i, row in enumerate(rows):
        for j, cell in enumerate(row):
            sheet.write(i, j, cell, *[dated] * isinstance(cell, date))
    sheet.merged_ranges.extend(merges)
    book.save(str(path))


def write_ods(rows, merges, path):
    from odf import opendocument, table

    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="table")
    spans = {
        (top, left): {
            "numberrowsspanned": bottom - top + 1,
            "numbercolumnsspanned": right - left + 1,
        }
        for top, bottom, left, right in merges
    }
    for i, row in enumerate(rows):
        sheet.addElement(line := table.TableRow())
        for j, cell in enumerate(row):
            value = {"valuetype": "float", "value": cell} if cell is not None else {}
            if isinstance(cell, str):
                value = {"valuetype": "string", "stringvalue": cell}
            elif isinstance(cell, date):
                value = {"valuetype": "date", "datevalue": cell.isoformat()}
            line.addElement(table.TableCell(**value, **spans.get((i, j), {})))
    book.spreadsheet.addElement(sheet)
    book.save(str(path))

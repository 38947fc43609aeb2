import zipfile
from datetime import time, timedelta

import numpy as np
import pandas as pd
import pytest
from openpyxl import Workbook

from nsvm_cli import load_dataset
from nsvm_cli.datasets.readers import workbook
from nsvm_cli.errors import InputError
from nsvm_cli.limits import LIMITS


def test_a_workbook_with_two_tables_asks_for_the_sheet(tmp_path):
    table = pd.DataFrame({"a": [1, 5, 2], "y": [1.234, 2, 4]})
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        table.to_excel(book, sheet_name="old", index=False)
        (2 * table).to_excel(book, sheet_name="new", index=False)
    with pytest.raises(InputError, match="old, new; choose one with --sheet"):
        load_dataset(tmp_path / "book.xlsx")
    assert load_dataset(tmp_path / "book.xlsx", sheet="New").y["y"].tolist() == [2.468, 4, 8]


@pytest.fixture(params=["xlsx", "xls", "ods"])
def sheet(request, write_sheet):
    return lambda rows, merges=(): load_dataset(write_sheet(request.param, rows, merges))


def test_cells_merged_down_a_column_belong_to_every_row(sheet):
    rows = [["Trial 7"], ["site", "dose", "y"], ["Ash", 5, 1], [None, None, 2], [None, None, 3]]
    rows += [["Elm", 6, 4], [None, 7, 5], [None, 8, 6], ["Source: a survey"]]
    merges = [(0, 0, 0, 2), (2, 4, 0, 0), (2, 3, 1, 1), (5, 6, 0, 0), (8, 8, 0, 2)]
    X = sheet(rows, merges).X
    assert X["site"].tolist() == ["Ash", "Ash", "Ash", "Elm", "Elm", np.nan]
    np.testing.assert_array_equal(X["dose"], [5, 5, np.nan, 6, 7, 8])


def test_names_merged_above_names(sheet):
    rows = [["In", None, "Out", None, None], ["T", "F", "T", "pH", "y"]]
    data = sheet(rows + [[1, 7, 2, 9, y] for y in (4, 1, 8)], [(0, 0, 0, 1), (0, 0, 2, 3)])
    assert [*data.X, *data.y] == ["In T", "In F", "Out T", "Out pH", "y"]


def test_columns_merged_only_to_look_wider_count_once(sheet):
    rows = [["a", None, "y"], [1, None, 5], [4, None, 2], [2, None, 9]]
    assert list(sheet(rows, [(row, row, 0, 1) for row in range(4)]).X) == ["a"]


def test_durations_times_errors_and_line_breaks(write_sheet):
    rows = [["wall\nclock", "at", "a", "y"]]
    rows += [[timedelta(hours=h), time(h, 30), "#DIV/0!" if h == 2 else h, h] for h in (1, 2, 9, 5)]
    X = load_dataset(write_sheet("xlsx", rows)).X
    assert X["wall clock"].tolist() == [3600, 7200, 32400, 18000]
    assert X["at"][0] == pd.Timestamp("1970-01-01 01:30")
    np.testing.assert_array_equal(X["a"], [1, np.nan, 9, 5])


def edit_sheet(path, old, new):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in content for content in members.values())
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content.replace(old, new))


FORMULAS = [["a", "b", "y"], *([a, "=A2*2", a * a] for a in (1, 5, 2))]


@pytest.mark.parametrize("saved", [b"", b"<v/>", b"<v>0</v>"])
def test_formulas_that_were_never_computed_are_named(write_sheet, saved):
    path = write_sheet("xlsx", FORMULAS)
    edit_sheet(path, b"</f><v />", b"</f>" + saved)
    with pytest.raises(InputError, match="column 'b' has formulas with no saved values"):
        load_dataset(path)
    assert list(load_dataset(path, drop="b").X) == ["a"]


def test_computed_formulas_and_an_uncomputed_total_are_fine(write_sheet):
    path = write_sheet("xlsx", [*FORMULAS, ["Total", None, "=SUM(C2:C4)"]])
    edit_sheet(path, b"*2</f><v />", b"*2</f><v>2</v>")
    assert load_dataset(path).X["b"].tolist() == [2, 2, 2]


def test_styles_and_escapes_do_not_matter(write_sheet):
    path = write_sheet("xlsx", [["aQ", "y"], [1, 5], [4, 2], [2, 9]])
    edit_sheet(path, b">aQ<", b">a_x000D_\nkg<")
    edit_sheet(path, b"<fill><patternFill /></fill>", b"<fill />")
    assert list(load_dataset(path).X) == ["a kg"]
    assert list(load_dataset(path, target="a_x000D_ kg").y) == ["a kg"]


def test_a_far_cell_is_refused_before_the_sheet_is_loaded(write_sheet, monkeypatch):
    path = write_sheet("xlsx", [["a", "y"], [1, 5], [4, 2], [2, 9]])
    edit_sheet(path, b'"A1:B4"', b'"A1:AN1048576"')
    edit_sheet(
        path, b"</sheetData>", b'<row r="1048576"><c r="AN1048576" s="0"/></row></sheetData>'
    )
    assert len(load_dataset(path).X) == 3  # A cell that has only a style is harmless.
    edit_sheet(path, b's="0"/>', b"><v>1</v></c>")
    monkeypatch.delattr(workbook, "_likeness_to_table")
    with pytest.raises(InputError, match="reaches row 1,048,576 and column 40, but is nearly"):
        load_dataset(path)


def test_a_text_counts_against_the_limit_for_each_cell_that_shows_it(write_sheet, monkeypatch):
    path = write_sheet("xlsx", [["a", "y"], *(["z", i] for i in range(100))])
    edit_sheet(path, b't="inlineStr"><is><t>z</t></is>', b't="s"><v>0</v>')
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'z' * 9000}</t></si></sst>")
    monkeypatch.setitem(LIMITS, "unpacked bytes", 500_000)
    with pytest.raises(InputError, match="more unpacked bytes"):
        load_dataset(path)


def test_hours_past_a_day_in_the_format_of_a_clock(tmp_path):
    book = Workbook()
    for row in [["a", "y"], [0.25, 1], [1.25, 5], [2.5, 2]]:
        book.active.append(row)
        book.active.cell(book.active.max_row, 1).number_format = "h:mm:ss"
    book.save(tmp_path / "book")
    assert (load_dataset(tmp_path / "book").X["a"] / 3600).tolist() == [6, 30, 60]


def test_a_far_cell_past_a_wrong_declared_range_is_refused(write_sheet):
    path = write_sheet("xlsx", [["a", "y"], [1, 5]])
    edit_sheet(path, b'r="B2"', b'r="XFD1048576"')
    with pytest.raises(InputError, match="more cells in a sheet"):
        load_dataset(path)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [([[], [1] * 40], "reaches row 1,000,001 and column 40"), ([[1] * 60], "more unpacked bytes")],
)
def test_repeats_in_ods_are_refused_before_it_is_loaded(write_sheet, monkeypatch, rows, cause):
    path = write_sheet("ods", rows)
    repeated = b'table:name="table"><table:table-row table:number-rows-repeated="1000000"'
    edit_sheet(path, b'table:name="table"><table:table-row', repeated)
    monkeypatch.delattr(workbook, "CalamineWorkbook")
    with pytest.raises(InputError, match=cause):
        load_dataset(path)


def test_a_late_cell_beside_the_table_is_named(write_sheet):
    rows = [["a", "y"], *([i, i * i] for i in range(300)), [1, 2, "check"]]
    with pytest.raises(InputError, match=r"\(line 302\) has 'check' outside"):
        load_dataset(write_sheet("xlsx", rows))


def test_a_zip_archive_is_not_called_a_damaged_workbook(tmp_path):
    np.savez(tmp_path / "a.npz", a=[1])
    with pytest.raises(InputError, match=r"is a zip archive, but no workbook; unpack it"):
        load_dataset(tmp_path / "a.npz")

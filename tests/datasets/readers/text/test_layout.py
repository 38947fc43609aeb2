import gzip

import numpy as np
import pandas as pd
import pytest

from nsvm_cli import load_dataset
from nsvm_cli.errors import InputError
from nsvm_cli.limits import LIMITS

BODY = "1.5,7,3\n2.5,4,1\n9.5,2,8\n3.5,9,4\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no rows"),
        ("a,b,y\n", "header but no rows"),
        ("a,b,y\n" + BODY + "1,2\n", r"row 5 \(line 6\) has 2 cells"),
        ("a,b,y\n1,2,3,4\n" + BODY, r"row 1 \(line 2\) has 4 cells"),
        ("a,b,y\n" + BODY * 99 + "1,2,3,4\n", r"row 397 \(line 398\) has 4 cells"),
        ("a,b,y\n" + BODY * 99 + "1,2,3,4,5,6\n", r"row 397 \(line 398\) has 6 cells"),
        ("a b y\n1 2 3\n4 5\n6 7 8\n9 1 2\n", r"row 2 \(line 3\) has 2 cells"),
        ("a,b,y\n" + BODY * 99 + '"1,2,3\n', "never closed"),
        ("oops,2,3\n" + BODY, "--header or --no-header"),
        ("2019,2020,2021\n" + BODY, "--header or --no-header"),
        ("y\n1\n5\n3\n", "no input column"),
        ('{"a": 1}', "JSON"),
        ("1 1:2 2:3\n" * 9 + "1 1:x\n", "line 10"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_fault_is_named(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_options_settle_what_is_ambiguous(read):
    text = "2019,2020,2021\n" + BODY
    assert list(read(text, header=True).X) == ["2019", "2020"]
    assert len(read(text, header=False).X) == 5
    assert read("7,7,7\na,b,y\n" + BODY, skip_rows=1).y["y"].tolist() == [3, 1, 8, 4]
    assert read("a:y\n1:2\n3:4\n9:1\n", separator=":").X["a"].tolist() == [1, 3, 9]


def test_wavelengths_name_columns(read):
    data = read("400,410,420,fat\n1,7,3,2\n2,1,1,3\n9,2,8,5\n")
    assert (list(data.X), list(data.y)) == (["400", "410", "420"], ["fat"])


def test_a_table_of_words_has_a_header_if_its_first_row_never_recurs(read):
    body = "red,big,yes\nred,small,no\nblue,big,yes\nblue,big,no\n"
    assert read(body).X.shape == read("colour,size,ok\n" + body).X.shape == (4, 2)


def test_a_title_as_wide_as_the_table_is_told_by_the_gap_below_it(read):
    assert list(read("Flats to let\n\na b y\n" + BODY.replace(",", " ")).X) == ["a", "b"]


def test_a_sparse_first_row_is_not_a_title(read):
    assert read(",,3\n" + BODY).y.iloc[:, 0].tolist() == [3, 3, 1, 8, 4]


def test_repeated_names_stay_apart(read):
    assert read("a,a,y\n" + BODY).X.iloc[0].tolist() == [1.5, 7]


def test_a_footnote_is_a_row_without_a_target(read):
    data = read("a,b,y\n" + BODY + "Source: a survey\n")
    assert (data.X["a"].tolist(), data.dropped_rows) == ([1.5, 2.5, 9.5, 3.5], 1)


def test_keel_trusts_the_data_and_honours_inputs_and_outputs(read):
    data = read(
        "@relation r\n@attribute y real [0, 1]\n@attribute a integer[0,1]\n@attribute id real\n"
        "@attribute b real [0, 1]\n@inputs a, b\n@outputs y\n@data\n"
        "50, 7, 1, <null>\n60, 8, 2, 2.5\n75, 9, 3, 1\n"
    )
    assert data.y["y"].tolist() == [50, 60, 75]
    np.testing.assert_array_equal(data.X, [[7, np.nan], [8, 2.5], [9, 1]])


def test_arff_declares_categories(read):
    data = read(
        "% about\nstray line\n@RELATION r\n@ATTRIBUTE 'the town' {'a, b',c}\n"
        "@ATTRIBUTE code {1,2}\n@ATTRIBUTE class {1,2,3}\n@DATA\n"
        "'a, b',1,1\n% note\n'it\\'s',?,2\n\nc,2,3\n"
    )
    assert data.X["the town"].tolist() == ["a, b", "it's", "c"]
    assert data.X["code"].dtype == "category"
    assert (data.task, data.y["class"].tolist()) == ("classification", [1, 2, 3])


def test_a_workbook_with_two_tables_asks_for_the_sheet(tmp_path):
    table = pd.DataFrame({"a": [1, 5, 2], "y": [1.234, 2, 4]})
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        table.to_excel(book, sheet_name="old", index=False)
        (2 * table).to_excel(book, sheet_name="new", index=False)
    with pytest.raises(InputError, match="old, new; choose one with --sheet"):
        load_dataset(tmp_path / "book.xlsx")
    assert load_dataset(tmp_path / "book.xlsx", sheet="New").y["y"].tolist() == [2.468, 4, 8]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (gzip.compress(("a,b,y\n" + BODY * 500).encode())[:-12], "cut off"),
        (b"PK\x03\x04 and no more", "not a readable .xlsx"),
        (b"\x93NUMPY\x01", "not a whole"),
    ],
    ids=["gzip", "xlsx", "npy"],
)
def test_a_truncated_file(tmp_path, content, cause):
    (tmp_path / "table").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        load_dataset(tmp_path / "table")


@pytest.mark.parametrize(
    ("kind", "limit"),
    [("rows", 39), ("columns", 2), ("cells", 119), ("categories", 39), ("unpacked bytes", 300)],
)
def test_limits(tmp_path, monkeypatch, kind, limit):
    text = "a,name,y\n" + "".join(f"{i % 7},name {i},{i}\n" for i in range(40))
    (tmp_path / "table.gz").write_bytes(gzip.compress(text.encode()))
    assert len(load_dataset(tmp_path / "table.gz").X) == 40
    monkeypatch.setitem(LIMITS, kind, limit)
    with pytest.raises(InputError, match=f"more {kind} than the limit of {limit}"):
        load_dataset(tmp_path / "table.gz")


def test_a_huge_libsvm_index_is_refused_before_it_is_made_dense(read):
    with pytest.raises(InputError, match="more columns"):
        read("1 1:1\n2 2000000000:1\n")


def test_an_endless_line_is_refused(read):
    with pytest.raises(InputError, match="more characters in a line"):
        read("1," * 600_000)

import numpy as np
import pandas as pd
import pytest
from scipy.io import arff

from nsvm_cli import load_dataset
from nsvm_cli.errors import InputError
from nsvm_cli.limits import LIMITS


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


def declared(kind, *cells):
    rows = "".join(f"{cell},{number}\n" for number, cell in enumerate(cells))
    return f"@relation r\n@attribute a {kind}\n@attribute y numeric\n@data\n{rows}"


@pytest.mark.parametrize(
    ("pattern", "cell", "moment"),
    [
        ("yy-MM-dd", "19-01-02", "2019-01-02"),
        ("yyyyMMdd", "20200105", "2020-01-05"),
        ("yyyy", "1999", "1999-01-01"),
        ('"dd/MM/yyyy" % a comment', "01/02/2020", "2020-02-01"),
        ("'MM/dd/yyyy hh:mm a'", "'01/02/2020 01:30 PM'", "2020-01-02 13:30"),
        ("\"yyyy-MM-dd'T'HH:mm:ss.SSSZ\"", "2020-01-02T10:00:00.250+0100", "2020-01-02 9:00:00.25"),
        ('"d MMM yyyy"', '"2 Jan 2020"', "2020-01-02"),
        ("", "2020-01-02T10:00:00", "2020-01-02 10:00"),
    ],
)
def test_dates_follow_their_declared_form(read, pattern, cell, moment):
    dates = read(declared(f"date {pattern}", cell, "?", cell)).X["a"]
    assert dates.tolist() == [pd.Timestamp(moment), pd.NaT, pd.Timestamp(moment)]


@pytest.mark.parametrize(
    ("kind", "cells", "values"),
    [
        ("{NA,null,EU}", ["NA", "null", "?", "EU"], ["NA", "null", None, "EU"]),
        ("{a,b}", ["a", "<null>", "b"], ["a", None, "b"]),
        ("string", ["NA", "?", "12"], ["NA", None, "12"]),
        ("{Yes,yes,no}", ["Yes", "yes", "no"], ["Yes", "yes", "no"]),
        ("{10%, 20%}", ["10%", "20%", "10%"], ["10%", "20%", "10%"]),
        ("{'10%'}", ["'10%'", "'10%'", "  % no row\n'10%'"], ["10%"] * 3),
        ("string", ['"a, b"', "'c, \"d\"'", "O'Neil"], ["a, b", 'c, "d"', "O'Neil"]),
        ("string", ["x"] * 300 + ['"a, {b}"'], ["x"] * 300 + ["a, {b}"]),
        ("numeric", ["01.2016", "02.2016", "03.2016"], [1.2016, 2.2016, 3.2016]),
    ],
)
def test_what_is_declared_wins_over_a_guess(read, kind, cells, values):
    column = read(declared(kind, *cells)).X["a"]
    assert [None if pd.isna(value) else value for value in column] == values


HEADER = "@relation r\n@attribute a real\n@attribute c {'x y',z}\n@attribute y real\n@data\n"


def test_sparse_rows_omit_zeros_and_first_values(read):
    data = read(HEADER + "{}\n{0 1.5, 1 z} % it's\n{1 'x y',2 7}, {2}\n{0 ?,2 3}\n4,z,5,{1}\n")
    np.testing.assert_array_equal(data.X["a"], [0, 1.5, 0, np.nan, 4])
    assert data.X["c"].tolist() == ["x y", "z", "x y", "x y", "z"]
    assert data.y["y"].tolist() == [0, 0, 7, 3, 5]
    assert data.notes == ("Ignored the rows' weights: every row counts once.",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + "{0 1}\n{3 1}\n", "line 7: '3 1' is not an attribute's number"),
        (HEADER + "{0 1\n", "line 6: the sparse row has no closing brace"),
        (HEADER + "{2 1}\n\n{0 x}\n", r"row 2 \(line 8\), column 'a': 'x' is not a number"),
        (declared("date dd/MM/yyyy", "01/02/2020", "02/13/2020", "?"), "of the form %d/%m/%Y"),
        (declared("date ww", "01"), "cannot read dates of the form 'ww'"),
        (declared("relational", "1"), "is relational"),
    ],
)
def test_a_fault_is_named(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_sparse_rows_count_as_dense_ones_against_the_limit(read, monkeypatch):
    monkeypatch.setitem(LIMITS, "cells", 29)
    with pytest.raises(InputError, match="more cells"):
        read(HEADER + "{}\n" * 10 + "{never reached\n")


def test_a_public_file_agrees_with_scipy(shared_data):
    path = shared_data / "external/stock.arff"
    ours = load_dataset(path, task="autoencoding").X
    np.testing.assert_array_equal(ours, pd.DataFrame(arff.loadarff(path)[0]))

from datetime import datetime, timedelta

import numpy as np
import pandas as pd
import pytest

from nsvm_cli.datasets.new_rows import Expected, read_as_trained, stream_rows
from nsvm_cli.datasets.options import Reading
from nsvm_cli.errors import InputError


@pytest.fixture
def stream(tmp_path):
    """The inputs of a file or a text, as a model with these kinds and this recipe reads them."""

    def read(source, kinds, recipe):
        if isinstance(source, str):
            (path := tmp_path / "new").write_text(source, encoding="utf-8")
            source = path
        batches = stream_rows(str(source), Reading(), Expected(kinds, {}, recipe, len(kinds)), ())
        return pd.concat(batch.X for batch in batches)

    return read


def test_new_rows_are_read_in_the_forms_of_training(read, stream):
    recipe = read("w,t,at,m,y\n5 kg,45:25,9:30,01.2016,1\n7 kg,3:00,23:10,02.2016,2\n").recipe
    kinds = {"w": "number", "t": "number", "at": "date", "m": "date"}
    new = "w,t,at,m\n6 kg,2:00,25:00,10.2020\n8,1:00:00,1:00,10.2020\n"
    X = stream(new, kinds, recipe)
    assert (X["w"].tolist(), X["t"].tolist()) == ([6, 8], [120, 3600])
    assert (X["at"][0] - X["at"][1], X["m"][0]) == (timedelta(1), datetime(2020, 10, 1))
    with pytest.raises(InputError, match="'6 lb' is in lb, not in kg"):
        stream(new.replace("kg", "lb"), kinds, recipe)


def test_limits_gaps_and_truths_where_a_number_is_expected(stream):
    with pytest.warns(UserWarning) as warned:
        X = stream("a,b\n<1,True\n.,FALSE\n", {"a": "number", "b": "number"}, {})
    np.testing.assert_array_equal(X, [[0.5, 1], [np.nan, 0]])
    assert "half the limit" in str(warned[0].message)


ARFF = (
    "@relation r\n@attribute c {NA,EU}\n@attribute d date yy-MM-dd\n@attribute y real\n@data\n"
    "NA,19-01-02,1\nEU,20-03-04,2\n"
)


def test_what_the_training_file_declared_holds_for_a_plain_one(read, stream):
    X = stream("c,d\nNA,21-05-06\n", {"c": "category", "d": "date"}, read(ARFF).recipe)
    assert X.iloc[0].tolist() == ["NA", datetime(2021, 5, 6)]


def test_a_model_whose_recipe_has_no_forms_reads_as_it_was_trained(stream, write_sheet):
    kinds = {"w": "category", "t": "category", "m": "category", "n": "number"}
    plain = {"date_order": None}
    X = stream("w,t,m,n\n5 kg,45:25,Jan-16,01.2016\n", kinds, plain)
    assert X.iloc[0].tolist() == ["5 kg", "45:25", "Jan-16", 1.2016]
    X = stream(ARFF, {"c": "category", "d": "date"}, {"date_order": "day-first"})
    assert X.iloc[0].tolist() == [np.nan, datetime(2002, 1, 19)]
    rows = [["In", None, "site"], ["T", "F", None], [1, 2, "Ash"], [3, 4, None], [5, 6, "Elm"]]
    path = write_sheet("xlsx", rows, [(0, 0, 0, 1), (2, 3, 2, 2)])
    with pytest.warns(UserWarning, match="units"):
        X = stream(path, {"In": "number", "column2": "number", "site": "category"}, plain)
    assert X.iloc[1].tolist() == [3, 4, np.nan]


def test_a_model_fitted_in_python_goes_by_what_the_file_declares(stream):
    X = stream(ARFF, {"c": "category", "d": "date"}, {})
    assert X.iloc[0].tolist() == ["NA", datetime(2019, 1, 2)]


def test_a_cell_does_not_depend_on_the_rows_beside_it(stream):
    X = stream("a,b\nAA,1\nAa,1\nAa,1\nunknown,1\n", {"a": "category", "b": "number"}, {})
    assert X["a"].tolist() == ["AA", "Aa", "Aa", "unknown"]


def test_text_in_a_frame_is_read_as_in_the_training_file(read):
    recipe = read("w,m,c,y\n5 kg,Jan-16,a,1\n7 kg,Feb-16,b,2\n9 kg,Mar-16,a,4\n").recipe
    kinds = {"w": "number", "m": "date", "c": "category"}
    frame = pd.DataFrame({"W": ["6 kg", "-"], "m": ["May-17", None], "c": "5 kg"}, [7, 7])
    typed = read_as_trained(frame, kinds, recipe, ["-"])
    assert typed.iloc[0].tolist() == [6, datetime(2017, 5, 1), "5 kg"]
    assert typed.iloc[1].isna().tolist() == [True, True, False] and frame.iloc[0, 0] == "6 kg"


def test_a_stored_date_is_no_number(stream, tmp_path):
    pd.DataFrame({"a": [datetime(2020, 2, 3)]}).to_parquet(tmp_path / "t")
    with pytest.raises(InputError, match="'2020-02-03' is not a number"):
        stream(tmp_path / "t", {"a": "number"}, {})

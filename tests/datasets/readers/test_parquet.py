from datetime import date, datetime, time, timedelta
from decimal import Decimal

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from nsvm_cli import load_dataset


@pytest.fixture
def column(tmp_path):
    def load(values, kind=None):
        table = pa.table(
            {"a": pa.array(values, kind), "b": [0] * len(values), "y": range(len(values))}
        )
        pq.write_table(table, tmp_path / "table")
        return load_dataset(tmp_path / "table", task="regression")

    return load


MOMENT = datetime(2020, 1, 2, 3)


@pytest.mark.parametrize(
    ("values", "kind", "expected"),
    [
        ([Decimal("1.25"), None], None, [1.25, None]),
        ([2**63, None], pa.uint64(), [2.0**63, None]),
        ([True, None, False], None, ["True", None, "False"]),
        ([MOMENT, None], pa.timestamp("ns", "Asia/Tokyo"), [MOMENT, None]),
        ([date(9999, 12, 31), None], None, [datetime(9999, 12, 31), None]),
        ([time(1, 30), None], pa.time32("ms"), [datetime(1970, 1, 1, 1, 30), None]),
        ([timedelta(1, 0.5), None], None, [86400.5, None]),
        (["NA", None, "EU", ""], None, ["NA", None, "EU", None]),
        (["007", "12", "31"], pa.large_string(), ["007", "12", "31"]),
        (["1", "2", "1", "2"], None, ["1", "2", "1", "2"]),
        (["1.5", "NA", "2.5"], None, [1.5, None, 2.5]),
        (["2020-01-02 03:00", None], None, [MOMENT, None]),
        (["Yes", "yes"], pa.dictionary(pa.int8(), pa.string()), ["Yes", "yes"]),
    ],
)
def test_each_type(column, values, kind, expected):
    assert [None if pd.isna(cell) else cell for cell in column(values, kind).X["a"]] == expected


def test_a_column_of_lists_is_left_out_with_a_note(column):
    data = column([[1], [2]])
    assert list(data.X) == ["b"] and data.notes[0].startswith("Left out 'a', which holds list")


def test_the_index_of_pandas_is_never_the_target(tmp_path):
    table = pd.DataFrame({"a": [1, 5, 2], "y": [3, 1, 8]}, [7, 3, 4])
    for saved, inputs in (table, ["a"]), (table.rename_axis("plot"), ["plot", "a"]):
        saved.to_parquet(tmp_path / "table")
        data = load_dataset(tmp_path / "table")
        assert (list(data.X), list(data.y)) == (inputs, ["y"])


def test_numbers_that_pandas_holds_as_categories_stay_categories(tmp_path):
    pd.DataFrame({"a": [1, 5, 2], "y": pd.Categorical([3, 1, 8])}).to_parquet(tmp_path / "table")
    data = load_dataset(tmp_path / "table")
    assert (data.task, data.y["y"].tolist()) == ("classification", [3, 1, 8])


@pytest.mark.parametrize("encoding", ["PLAIN", "DELTA_BYTE_ARRAY", "DELTA_LENGTH_BYTE_ARRAY"])
def test_text_in_each_encoding(tmp_path, encoding):
    table = pa.table({"a": ["u", "v", "u"], "y": [3, 1, 8]})
    pq.write_table(table, tmp_path / "t", use_dictionary=False, column_encoding={"a": encoding})
    assert load_dataset(tmp_path / "t").X["a"].tolist() == ["u", "v", "u"]


def test_periods_of_pandas_are_their_first_days(tmp_path):
    months = pd.PeriodIndex(["2016-01", None, "2017-03"], freq="M")
    pd.DataFrame({"a": months, "y": [3, 1, 8]}).to_parquet(tmp_path / "t")
    assert load_dataset(tmp_path / "t").X["a"].tolist() == months.to_timestamp().tolist()


def test_damaged_text_is_refused(tmp_path):
    pq.write_table(pa.table({"a": ["uuu", "v"], "y": [3, 1]}), tmp_path / "t", compression="none")
    (tmp_path / "t").write_bytes((tmp_path / "t").read_bytes().replace(b"uuu", b"u\xffu", 1))
    with pytest.raises(ValueError, match="not a readable Parquet file"):
        load_dataset(tmp_path / "t")

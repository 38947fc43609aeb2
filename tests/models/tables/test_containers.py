import datetime
from decimal import Decimal

import numpy as np
import pandas as pd
import polars
import pyarrow
import pytest

from nsvm_cli import ColumnEncoder
from nsvm_cli.errors import InputError

DAYS = [datetime.date(2024, 1, 1), datetime.date(2024, 1, 20), None, datetime.date(2024, 3, 2)]
COLUMNS = {
    "area": [50.5, None, 70.25, 80.0],
    "rooms": [1, 2, None, 4],
    "lift": [True, False, None, True],
    "district": ["north", "south", None, "north"],
    "sold": DAYS,
    "wait": [datetime.timedelta(minutes=m) for m in (1, 2, 3, 4)],
}
RECORDS = [dict(zip(COLUMNS, row, strict=True)) for row in zip(*COLUMNS.values(), strict=True)]
DECIMALS = COLUMNS | {"area": [a and Decimal(f"{a:.2f}") for a in COLUMNS["area"]]}
FORMS = {
    "pandas": pd.DataFrame(COLUMNS),
    "nullable pandas": pd.DataFrame(COLUMNS).convert_dtypes(),
    "pandas on arrow": pyarrow.table(DECIMALS).to_pandas(types_mapper=pd.ArrowDtype),
    "polars": polars.DataFrame(DECIMALS),
    "lazy polars": polars.LazyFrame(COLUMNS).cast(
        {"district": polars.Categorical, "sold": polars.Datetime}
    ),
    "pyarrow": pyarrow.table(DECIMALS),
    "records": RECORDS,
    "records without their gaps": [{k: v for k, v in r.items() if v is not None} for r in RECORDS],
    "columns": DECIMALS,
    "rows": [list(record.values()) for record in RECORDS],
    "objects": np.array([list(record.values()) for record in RECORDS], object),
    "periods": pd.DataFrame(COLUMNS).assign(sold=pd.PeriodIndex(DAYS, freq="D")),
    "marks for gaps": COLUMNS | {"area": ["50.5", "?", "70.25", "80"], "rooms": [1, 2, "n/a", 4]},
    "ones and zeros": COLUMNS | {"lift": [1, 0, None, 1]},
    "dates as text": COLUMNS | {"sold": [day and day.isoformat() for day in DAYS]},
}


@pytest.mark.parametrize("form", FORMS)
def test_every_container_gives_the_same_inputs(form):
    encoder = ColumnEncoder(most_categories=None).fit(FORMS[form])
    assert list(encoder.kinds_.values()) == [*["number"] * 3, "category", "date", "number"]
    expected = [
        [50.5, 1, 1, 60, 19723], [np.nan, 2, 0, 120, 19742],
        [70.25, np.nan, np.nan, 180, np.nan], [80, 4, 1, 240, 19784],
    ]  # fmt: skip
    for table in (FORMS[form], FORMS["pandas"]):
        numbers, codes = encoder.inputs(table)
        np.testing.assert_array_equal(numbers[:, :5], expected)
        assert codes.ravel().tolist() == [1, 2, 0, 1]


@pytest.mark.parametrize("then", [[True, False], [1, 0], ["TRUE", "FALSE"]])
@pytest.mark.parametrize("now", [[True, False], [1.0, 0.0], ["True", "False"]])
def test_true_is_one(then, now):
    encoder = ColumnEncoder().fit({"member": then * 2})
    assert (encoder.transform({"member": now}) == encoder.transform({"member": then})).all()


def test_an_array_of_text_keeps_its_numbers():
    encoder = ColumnEncoder().fit(np.array([[1.5, "a"], [2.5, "b"]]))
    assert encoder.kinds_ == {"x0": "number", "x1": "category"}


def test_digits_kept_as_text_are_codes_unless_nothing_was_typed():
    texts = {"area": ["50.5", "70"], "rooms": ["1", "2"], "zip": ["0101", "9711"]}
    assert list(ColumnEncoder().fit(texts).kinds_.values()) == ["number", "number", "category"]
    typed = ColumnEncoder().fit(texts | {"area": [50.5, 70]})
    assert list(typed.kinds_.values()) == ["number", "category", "category"]


def test_a_declared_category_stays_one():
    table = pd.DataFrame({"zip": [1011, 9711], "day": ["2024-01-01", "2024-01-02"]})
    assert set(ColumnEncoder().fit(table.astype("category")).kinds_.values()) == {"category"}


@pytest.mark.parametrize("column, fault", [("area", "a number"), ("sold", "a date")])
def test_a_cell_that_does_not_fit_is_named(column, fault):
    with pytest.raises(InputError, match=f"column '{column}': 'ask' is not {fault}"):
        ColumnEncoder().fit(COLUMNS).transform(RECORDS[0] | {column: "ask"})

import numpy as np
import pandas as pd
import pytest

from nsvm_cli import load_dataset
from nsvm_cli.errors import InputError


def column(*cells):
    return "a;y\n" + "".join(f"{cell};{number * number}\n" for number, cell in enumerate(cells))


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,234.5", "12", "2,000"], [1234.5, 12, 2000]),
        (["1.234,5", "12", "2.000"], [1234.5, 12, 2000]),
        (["1\u202f234,5", "1'000", "0,125"], [1234.5, 1000, 0.125]),
        (["$1,200.50", "-$3", "(4.25)"], [1200.5, -3, -4.25]),
        (["12%", "7.5 %", "−3%"], [0.12, 0.075, -0.03]),
        (["1", "?", "NA", "", " n/a ", "1e3"], [1, np.nan, np.nan, np.nan, np.nan, 1000]),
    ],
)
def test_numbers_as_people_write_them(read, cells, values):
    np.testing.assert_allclose(read(column(*cells)).X["a"], values)


@pytest.mark.parametrize("row", [1, 3, 250, 3000])
def test_a_stray_word_is_an_error_with_its_row_and_column(read, row):
    cells = [str(number % 2) for number in range(3000)]
    cells[row - 1] = "oops"
    with pytest.raises(InputError, match=rf"row {row} \(line {row + 1}\), column 'a': 'oops'"):
        read(column(*cells))


def test_the_line_number_counts_titles_and_blank_lines(read):
    with pytest.raises(InputError, match=r"row 3 \(line 7\), column 'y': 'many'"):
        read("Title\n\na,y\n1,2\n\n2,3\n3,many\n4,9\n5,1\n")


def test_a_common_word_among_numbers_is_not_a_category_either(read):
    text = column(*["unknown"] * 9, 1, 2, 3)
    with pytest.raises(InputError, match="--missing and --categorical"):
        read(text)
    assert read(text, missing="unknown").X["a"].sum() == 6
    assert read(text, categorical="a").X["a"].nunique() == 4


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["1,234", "2,500", "7"], "could be 1234 or 1.234; pass --decimal"),
        (["1", "2", "inf"], "row 3.*not finite"),
        (["01/02/2024", "03/04/2024", "05/06/2024"], "--date-order"),
        (["13/02/2024", "14/02/2024", "02/15/2024"], "'02/15/2024' is not a day-first date"),
        (["2024-01-01", "2024-01-02", "today"], "'today' is not a date"),
        (["2024-01-01", "2024-01-02", "2024-13-01"], "'2024-13-01' is not a date"),
        (["2024-01-01", "2024-01-02", "45292"], "'45292' is not a date"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_not_guessed(read, cells, cause):
    with pytest.raises(InputError, match=cause):
        read(column(*cells))


def test_options_settle_the_decimal_mark_and_the_date_order(read):
    assert read(column("1,234", 1, 2), decimal=".").X["a"][0] == 1234
    assert read(column("1,234", 1, 2), decimal=",").X["a"][0] == 1.234
    dates = column("01/02/2024", "03/04/2024", "05/06/2024")
    assert read(dates, date_order="day-first").X["a"][0] == pd.Timestamp("2024-02-01")
    assert read(dates, date_order="month-first").X["a"][0] == pd.Timestamp("2024-01-02")


def test_dates_in_several_spellings_and_zones(read):
    cells = (
        "2024-03-15T12:00+02:00",
        "15.03.2024 10:00",
        "March 15, 2024 10:00 am",
        "2024/3/15 10:00",
    )
    assert set(read(column(*cells)).X["a"]) == {pd.Timestamp("2024-03-15 10:00")}


def test_case_makes_no_new_category_except_in_short_codes(read):
    assert read(column("Red", "red ", "Red", "blue")).X["a"].tolist() == ["Red"] * 3 + ["blue"]
    assert read(column("AA", "Aa", "aa", "AA")).X["a"].nunique() == 3


def test_a_missing_code_applies_to_an_array(tmp_path):
    np.save(tmp_path / "a.npy", [[-999, 1.5], [2, -999], [3, 2.5], [4, 3.5]])
    data = load_dataset(tmp_path / "a.npy", missing="-999")
    assert data.X["column1"].fillna(0).tolist() == [0, 3, 4]
    assert data.dropped_rows == 1


def test_a_short_year_has_one_century_in_every_form(read):
    X = read("a,b,y\n17-Jan-69,1/17/69,1\n17 Jan 68,1/17/68,2\n17-Jan-1950,1/17/1950,3\n").X
    assert X["a"].dt.year.tolist() == X["b"].dt.year.tolist() == [1969, 2068, 1950]


def test_a_named_set_refuses_categorical():
    with pytest.raises(InputError, match="--categorical does not apply"):
        load_dataset("diabetes", categorical="Age")

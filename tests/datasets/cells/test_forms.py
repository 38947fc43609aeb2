import numpy as np
import pandas as pd
import pytest

from nsvm_cli.errors import InputError


def table(cells):
    return "a\ty\n" + "".join(f"{cell}\t{number * number}\n" for number, cell in enumerate(cells))


NAN = np.nan
NUMBERS = [
    ("59 kg|7kg|1.5 KG|0|NA", [59, 7, 1.5, 0, NAN], "in kg"),
    ("1 day|2 days|14 days", [1, 2, 14], "in day"),
    ("18.9 km/l|23 km/l|7.25 km/l", [18.9, 23, 7.25], "in km/l"),
    ("-3 °C|−1.5 ℃|20°C", [-3, -1.5, 20], "in °C"),
    ("80 m²|1,200.5 m2|95 m²", [80, 1200.5, 95], "in m2"),
    ("1.200 l|2,5 l|7 l", [1200, 2.5, 7], "in l"),
    ("5 €/m²|7.5 €/m²|9 €/m²", [5, 7.5, 9], "in €/m2"),
    ("5 wt%|7.5 wt%|9 wt%", [5, 7.5, 9], "in wt%"),
    (
        "|".join(["58 bhp", "7 bhp", "9 bhp", "6 bhp", "1 bhp", "null bhp"]),
        [58, 7, 9, 6, 1, NAN],
        "in bhp",
    ),
    ("19:05|3:10|1:02:03", [1145, 190, 3723], "seconds"),
    ("+0:30|45:25 min|2:30 h|1:02:03:04", [30, 2725, 9000, 93784], "seconds"),
    ("1 Hour 2 Minutes|3 Minutes|2 Hours", [3720, 180, 7200], "seconds"),
    ("..|n.a.|1|2", [NAN, NAN, 1, 2], "missing"),
    ("7%|0.5|12%", [0.07, 0.5, 0.12], None),
    ("EUR 12|EUR 7.50|EUR 100", [12, 7.5, 100], "in EUR"),
    ("3 mg/L|<1 mg/L|2 mg/L|7 mg/L", [3, 0.5, 2, 7], "half the limit"),
    ("<0.5|< 0.5|≤1|<0.5|2|3|4", [0.25, 0.25, 0.5, 0.25, 2, 3, 4], "half the limit"),
    ("<0,5|1,5|2|3", [0.25, 1.5, 2, 3], "half the limit"),
    (">100|20|30|40", [100, 20, 30, 40], "as the limit"),
    (".|.|.a|.|1|2", [NAN, NAN, NAN, NAN, 1, 2], "missing"),
    ("45:25|1:02:03|0:07.5", [2725, 3723, 7.5], "seconds"),
    ("08:54:21|124:58:41|-0:00:30", [32061, 449921, -30], "seconds"),
    ("0 days 01:00:00|1 day, 2:00:00|2-00:00:01", [3600, 93600, 172801], "seconds"),
    ("1h 30m|45 min|2h05|20 s", [5400, 2700, 7500, 20], "seconds"),
    ("PT1H30M|P1DT2S|PT0.5S", [5400, 86402, 0.5], "seconds"),
    ("1.2016|1.2034|1.1998", [1.2016, 1.2034, 1.1998], None),
    ("|".join(["01.2016", "02.2016", "03.2016"] * 700 + ["3.5"]), None, None),
]


@pytest.mark.parametrize(("cells", "values", "note"), NUMBERS, ids=lambda value: str(value)[:20])
def test_numbers_with_more_than_digits(read, cells, values, note):
    data = read(table(cells.split("|")))
    np.testing.assert_allclose(data.X["a"], values or list(map(float, cells.split("|"))))
    assert note in " ".join(data.notes) if note else not data.notes


@pytest.mark.parametrize(
    "form",
    ["%b-%y", "%b %y", "%B-%y", "%b'%y", "%b%Y", "%m/%Y", "%m-%Y", "%m.%Y", "%Y-%b", "%YM%m"],
)
def test_months(read, form):
    months = pd.date_range("1998-10-01", periods=30, freq="MS")
    data = read(table(months.strftime(form)))
    assert data.X["a"].tolist() == months.tolist()
    assert bool(data.notes) == (form == "%m.%Y" or "%y" in form)


@pytest.mark.parametrize("form", ["%m/%y", "%y-%b", "%b_%Y"])
def test_doubtful_months_must_fill_a_run_of_years(read, form):
    months = pd.date_range("2015-10-01", periods=30, freq="MS")
    data = read(table(months.strftime(form)))
    assert data.X["a"].tolist() == months.tolist() and "as months" in data.notes[0]


@pytest.mark.parametrize("form", ["%m/%d", "%d-%b"])
def test_days_without_a_year_are_not_taken_for_months(read, form):
    days = pd.date_range("2015-01-01", periods=50, freq="W").strftime(form)
    assert read(table(days)).X["a"].tolist() == days.tolist()


def test_a_dot_among_numbered_classes_is_no_class(read):
    data = read(table("123.123"), target="a", task="classification")
    assert (data.y["a"].tolist(), data.dropped_rows) == ([1, 2, 3, 1, 2, 3], 1)


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        ("2016Q3", "2016-07-01"),
        ("Q2 2016", "2016-04-01"),
        ("2016-W05", "2016-02-01"),
        ("31JAN2016:10:30:00", "2016-01-31 10:30"),
        ("Sun Jan 31 10:30:00 2016", "2016-01-31 10:30"),
        ("20160131T103000Z", "2016-01-31 10:30"),
        ("24:00", "1970-01-02"),
        ("9999-12-31", "9999-12-31"),
    ],
)
def test_other_dates(read, cell, moment):
    dates = read(table([cell, ".", cell])).X["a"]
    assert dates.tolist() == [pd.Timestamp(moment), pd.NaT, pd.Timestamp(moment)]


def test_what_older_pandas_misread(read):
    assert read(table(["0.00000000000000000012345", 1, 2])).X["a"][0] == 1.2345e-19
    moments = read(table(["2020-01-01T12:00+02:00", "2020-01-01T12:00", "2020-01-01T12:00Z"]))
    assert moments.X["a"].dt.hour.tolist() == [10, 12, 12]


@pytest.mark.parametrize(
    "values",
    [
        "<=50K|>50K",
        "<18|18-65|>65",
        "<1|1|>1",
        "2WD|4WD",
        "1st|2nd|3rd|4th",
        "1 year|2 years|10+ years|< 1 year",
        "500 ml|1 l|2 l",
        "a|.|b",
        "|".join(f"{row}{seat}" for row in range(1, 4) for seat in "ABCDEF"),
        "|".join(rank + suit for rank in "23456789TJQKA" for suit in "cdhs"),
    ],
    ids=lambda value: value[:20],
)
def test_codes_and_ranges_stay_categories(read, values):
    cells = values.split("|") * 4
    assert read(table(cells)).X["a"].tolist() == cells


MANY = range(1, 31)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ([f"{n} {'kg' if n % 3 else 'lb'}" for n in MANY], r"row 3 .*mixes units.*'3 lb'"),
        ([f"{n}.5K" if n % 3 else f"{n}" for n in MANY], "mixes units"),
        ([f"{n} {'mW' if n % 3 else 'MW'}" for n in MANY], "mixes units"),
        (["5 kg"] * 3000 + ["7 kg", "2 lb"], "row 3002.*'2 lb' is in lb, not in kg"),
        ([f"{n} kg" for n in MANY] + ["heavy"], "'heavy' is not a number"),
        ([*MANY, "5k"], "'5k' is not a number"),
        (["5%", "7", "9%"], "mixes units"),
        (["5%", "7 kg", "9 kg", "3 kg"], "mixes units"),
        ([*MANY, "<LOD"], "'<LOD' does not give its limit"),
        ([*MANY, "9" * 400], "is not finite"),
        (["$5", "€7", "$9"], "mixes currencies"),
        (["1,5", "1,234.5", "7"], "comma as both decimal and thousands mark"),
        (["1,200 kg", "5 kg", "7 kg"], "could be 1200 or 1.2"),
        (["45:25", "31:00", "50:10", "12"], "'12' has no unit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_cells_that_disagree_are_named(read, cells, cause):
    with pytest.raises(InputError, match=cause):
        read(table(cells))


@pytest.mark.parametrize("form", ["~{}", "{}±2", "Jan-{:02}", "{} Mär 2020", "5'{}\""])
def test_unreadable_values_never_become_categories_in_silence(read, form):
    text = table([form.format(n) for n in MANY])
    assert "looks like numbers or dates" in " ".join(read(text).notes)
    assert "looks like" not in " ".join(read(text, categorical="a").notes)
    with pytest.raises(InputError, match="the target 'a' looks like numbers or dates"):
        read(text, target="a")


@pytest.mark.parametrize(
    ("cells", "task", "values"),
    [
        ("22 kg|.|7 kg|9 kg", "regression", [22, 7, 9]),
        ("2:58:15|3:00:00|0:59:00", "regression", [10695, 10800, 3540]),
        ("2 doors|4 doors|2 doors", "classification", ["2 doors", "4 doors", "2 doors"]),
    ],
)
def test_targets(read, cells, task, values):
    data = read(table(cells.split("|")), target="a")
    assert (data.task, data.y["a"].tolist()) == (task, values)

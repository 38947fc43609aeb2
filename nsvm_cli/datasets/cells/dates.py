"""Dates and times as people and spreadsheets write them."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa

from nsvm_cli.datasets.cells.quantities import seconds

_CLOCK = r"([01]?\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?( ?[ap]m)?"
MONTH = (
    r"(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    r"|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)\.?"
)
_DAY = r"\d\d?(st|nd|rd|th)?"
_DATE = re.compile(
    r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d{4}[-/](0[1-9]|1[0-2])"
    r"|\d\d?[-/]\d\d?[-/](\d\d){1,2}|\d\d?\.\d\d?\.\d{4}|\d\d\.\d\d\.\d\d"
    rf"|([a-z]{{3,9}},? )?({_DAY}[-/ ]{MONTH}[-/ ,]+(\d\d){{1,2}}"
    rf"|{MONTH}[- ]({_DAY},? )?\d{{4}}))"
    rf"(,?[T ]{_CLOCK} ?(Z|UTC|GMT|[-+]\d\d(:?\d\d)?)?)?|{_CLOCK}|24:00(:00)?"
    rf"|\d{{8}}T\d{{6}}Z?|[a-z]{{3}} {MONTH} +\d\d? {_CLOCK} (UTC |GMT )?\d{{4}}",
    re.IGNORECASE,
)
_YEAR = r"(?P<year>(1[6-9]|2[01])\d\d)"
_MONTH_NUMBER = r"(?P<month>0?[1-9]|1[0-2])"
_SHORT_MONTH = re.compile(rf"(?P<name>{MONTH})[-/ ]?'?(?P<year>\d\d)", re.IGNORECASE)
_DOTTED_MONTH = re.compile(rf"{_MONTH_NUMBER}\.(?P<year>(19|20)\d\d)")
# Each of these is rewritten as a day before pandas sees it.
_PERIODS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"(?P<name>{MONTH})(/|, )?{_YEAR}",
        rf"{_YEAR}[-/ ]?(?P<name>{MONTH})",
        rf"{_MONTH_NUMBER}[-/]{_YEAR}",
        rf"{_YEAR}[- ]?M{_MONTH_NUMBER}",
        rf"{_YEAR}[-/ ]?Q(?P<quarter>[1-4])",
        rf"Q(?P<quarter>[1-4])[-/ ]?{_YEAR}",
        rf"{_YEAR}-?W(?P<week>0[1-9]|[1-4]\d|5[0-3])",
        rf"(?P<day>\d\d?)(?P<name>{MONTH})(?P<year>(\d\d){{1,2}})([: ](?P<clock>{_CLOCK}))?",
    )
] + [_SHORT_MONTH]
_DOUBTFUL_MONTHS = ("%m/%y", "%m-%y", "%y-%b", "%Y-%m", "%Y/%m", "%Y_%m", "%b_%Y", "%m %Y")
_MONTH_NAMES = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_YEAR_LAST = r"^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b(.*)"
_SHORT_YEAR = rf"(?i)(?P<start>{_DAY}[-/ ]{MONTH}[-/ ,]+)(?P<year>\d\d)(?!\d)"
_CENTURY_PIVOT = 69  # strptime's rule for two-digit years


def is_date(cell: str) -> bool:
    cell = cell.strip()
    return bool(_DATE.fullmatch(cell)) or any(form.fullmatch(cell) for form in _PERIODS)


def may_be_times_of_day(cells: Collection[str]) -> bool:
    """Not so if 19:05 stands beside 1:02:03, and no cell with three parts starts as high."""
    if not all(map(_DATE.fullmatch, cells)):
        return False
    short, long = ([int(c.split(":")[0]) for c in cells if c.count(":") == n] for n in (1, 2))
    return not (short and long) or 3 * max(long) >= max(short)


def month_pattern(cells: Collection[str]) -> str:
    """For cells such as 01/16, which are months only if they fill a run of years. Else empty."""
    for pattern in _DOUBTFUL_MONTHS:
        months = _parsed(pd.Series(list(cells), dtype=object), pattern)
        if months.isna().any() or months.dt.month.nunique() < 10:
            continue
        years = set(months.dt.year)
        # Days of the month, or scores such as 7/10, would start low or be many.
        like_years = "%Y" in pattern or (
            len(years) < 28 and max(years) > 2012 and 2001 not in years
        )
        if like_years and len(years) == max(years) - min(years) + 1:
            return pattern
    return ""


def is_short_month(cell: str) -> bool:
    return bool(_SHORT_MONTH.fullmatch(cell))


def may_be_days(cells: Collection[str]) -> bool:
    """Whether the 16 in cells such as Jan-16 behaves more like a day than like a year."""
    found = [parts for cell in cells if (parts := _SHORT_MONTH.fullmatch(cell))]
    numbers, months = {int(f["year"]) for f in found}, {f["name"].lower() for f in found}
    crowded = len(numbers) >= 28 or len(months) < 4 < len(numbers)
    return crowded and min(numbers) >= 1 and max(numbers) <= 31


def is_dotted_month(cell: str) -> bool:
    return bool(_DOTTED_MONTH.fullmatch(cell))


def are_dotted_months(cells: Collection[str]) -> bool:
    """Whether all are like 01.2016, and not like an exchange rate that stays near 1.2016."""
    months = {cell.partition(".")[0] for cell in cells}
    telling = len(months) > 2 or any(month.startswith("0") for month in months)
    return telling and all(map(is_dotted_month, cells))


def parse_by_pattern(cells: pd.Series, pattern: str) -> pd.Series:
    """NaT for a cell that fits neither the pattern nor ISO 8601."""
    dates = _parsed(cells, pattern)
    rest = cells[dates.isna()].dropna()
    rest = rest[rest.astype(str).str.match(r"\d{4}-")]
    dates[rest.index] = _parsed(rest, "ISO8601")
    return dates


def parse_dates(
    cells: pd.Series, order: str | None, presumed: str | None
) -> tuple[pd.Series, str | None]:
    """The cells in UTC, NaT for what is no date, and the order of day and month that was used.

    Without `order`, a day above 12 settles it, and failing that `presumed` does. If nothing
    settles it, raises ValueError with the index of the first cell that reads both ways.
    """
    if cells.dtype == "str":
        with suppress(pa.ArrowInvalid):  # Ten times as fast, if all are ISO 8601 without a zone.
            return pa.array(cells).cast("timestamp[us]").to_pandas().set_axis(cells.index), order
    dates = _parsed(cells, "ISO8601")
    # pandas takes the words "now" and "today" for the present moment.
    recent = cells[dates > pd.Timestamp.now() - pd.Timedelta(days=2)]
    dates[recent.index[recent.isin(["now", "today"])]] = pd.NaT
    rest = cells[dates.isna()].dropna().astype(str).str.strip()
    rest = rest.map(_as_day).dropna().astype(str)
    if rest.empty:
        return dates, order
    parts = rest.str.extract(_YEAR_LAST).dropna()
    if len(parts):
        first, second, year = (parts[i].astype(int) for i in range(3))
        if order is None and max(first.max(), second.max()) > 12:
            order = "day-first" if (first > 12).sum() >= (second > 12).sum() else "month-first"
        order = order or presumed
        if order is None and (first != second).any():
            raise ValueError((first != second).idxmax())
        day, month = (parts[0], parts[1]) if order == "day-first" else (parts[1], parts[0])
        year += _missing_century(year)
        rest[parts.index] = year.astype(str) + "-" + month + "-" + day + parts[3]
    rest = rest.str.replace(r"^(?=\d\d?:)", "1970-01-01 ", regex=True)
    dates[rest.index] = _parsed(rest, "ISO8601")
    rest = rest[dates[rest.index].isna()]
    # dateutil would take 2024-13-01 for the 13th of January.
    rest = rest[~rest.str.match(r"\d{4}[-/.](1[3-9]|[2-9]\d)")]
    # It would also choose the century of 17-Jan-76 by today's date.
    dates[rest.index] = _parsed(rest.str.replace(_SHORT_YEAR, _with_century, regex=True), "mixed")
    return dates, order


def _as_day(cell: str) -> str | None:
    """The cell, with a month, quarter or week as its first day. None if it is no date."""
    if _DATE.fullmatch(cell) and not cell.startswith("24:"):
        return cell
    if ":" in cell and (length := seconds(cell, hours_first=True)) is not None:
        # A column that looked like times of day may go on past 24:00.
        return str(np.datetime64(round(length * 1e6), "us")) if abs(length) < 1e9 else None
    found = next(filter(None, (form.fullmatch(cell) for form in (*_PERIODS, _DOTTED_MONTH))), None)
    if not found:
        return None
    parts = found.groupdict()
    year = int(parts["year"])
    year += int(_missing_century(year))
    if "week" in parts:
        first_monday = np.datetime64(date.fromisocalendar(year, 1, 1))
        return str(first_monday + np.timedelta64(int(parts["week"]) - 1, "W"))
    if "name" in parts:
        month = _MONTH_NAMES.index(parts["name"][:3].casefold()) + 1
    else:
        month = int(parts["month"]) if "month" in parts else 3 * int(parts["quarter"]) - 2
    return f"{year}-{month:02}-{parts.get('day', '1'):0>2} {parts.get('clock') or ''}".strip()


def _missing_century(year: int | pd.Series) -> np.ndarray:
    return np.where(year >= 100, 0, np.where(year < _CENTURY_PIVOT, 2000, 1900))


def _with_century(found: re.Match[str]) -> str:
    year = int(found["year"])
    return f"{found['start']}{year + _missing_century(year)}"


def _parsed(cells: pd.Series, form: str) -> pd.Series:
    dates = pd.to_datetime(cells, format=form, errors="coerce", utc=True, cache=False)
    return dates.dt.tz_localize(None).astype("datetime64[us]")

"""Dates and times as people and spreadsheets write them."""

import re

import numpy as np
import pandas as pd

_CLOCK = r"([01]?\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?( ?[ap]m)?"
_MONTH = (
    r"(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    r"|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)\.?"
)
_DAY = r"\d\d?(st|nd|rd|th)?"
_DATE = re.compile(
    r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d{4}[-/](0[1-9]|1[0-2])"
    r"|\d\d?[-/]\d\d?[-/](\d\d){1,2}|\d\d?\.\d\d?\.\d{4}|\d\d\.\d\d\.\d\d"
    rf"|([a-z]{{3,9}},? )?({_DAY}[-/ ]{_MONTH}[-/ ,]+(\d\d){{1,2}}"
    rf"|{_MONTH}[- ]({_DAY},? )?\d{{4}}))"
    rf"(,?[T ]{_CLOCK} ?(Z|UTC|GMT|[-+]\d\d(:?\d\d)?)?)?|{_CLOCK}",
    re.IGNORECASE,
)
_YEAR_LAST = r"^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)\b(.*)"
_SHORT_YEAR = rf"(?i)(?P<start>{_DAY}[-/ ]{_MONTH}[-/ ,]+)(?P<year>\d\d)(?!\d)"
_CENTURY_PIVOT = 69  # strptime's rule for two-digit years


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell.strip()))


def parse_dates(
    cells: pd.Series, order: str | None, presumed: str | None
) -> tuple[pd.Series, str | None]:
    """The cells in UTC, NaT for what is no date, and the order of day and month that was used.

    Without `order`, a day above 12 settles it, and failing that `presumed` does. If nothing
    settles it, raises ValueError with the index of the first cell that reads both ways.
    """
    dates = _parsed(cells, "ISO8601")
    # pandas takes the words "now" and "today" for the present moment.
    recent = cells[dates > pd.Timestamp.now() - pd.Timedelta(days=2)]
    dates[recent.index[recent.isin(["now", "today"])]] = pd.NaT
    rest = cells[dates.isna()].dropna().astype(str).str.strip()
    rest = rest[[is_date(cell) for cell in rest]]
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


def _missing_century(year: int | pd.Series) -> np.ndarray:
    return np.where(year >= 100, 0, np.where(year < _CENTURY_PIVOT, 2000, 1900))


def _with_century(date: re.Match[str]) -> str:
    year = int(date["year"])
    return f"{date['start']}{year + _missing_century(year)}"


def _parsed(cells: pd.Series, form: str) -> pd.Series:
    dates = pd.to_datetime(cells, format=form, errors="coerce", utc=True, cache=False)
    return dates.dt.tz_localize(None).astype("datetime64[us]")

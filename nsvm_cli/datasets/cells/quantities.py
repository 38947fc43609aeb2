"""Numbers that come with more: a unit, a detection limit, or the parts of a length of time."""

import re
import unicodedata

from nsvm_cli.datasets.cells.numerals import CURRENCY_SIGNS, is_number

# The missing values of SAS, Stata and statistical offices, and the errors of spreadsheets.
# Among text they are text.
GAP_MARK = re.compile(
    r"\.[a-zA-Z_]?|\.{2,3}|…|na|n\.a\.|N\.A\.|NAN|Null"
    r"|#(DIV/0!|VALUE!|REF!|NUM!|NULL!|NAME\?|SPILL!|CALC!)"
)
UNDETECTED = re.compile(r"< ?[a-z]{2,4}|n[./]?d\.?|b[dq]l|bl[oq]+d?|not detected", re.IGNORECASE)

_CURRENCY_CODES = "USD|EUR|GBP|JPY|CHF|CNY|INR|CAD|AUD|SEK|NOK|DKK|PLN|BRL|ZAR|Rs|Rp|RM|kr"
_BOUND = re.compile(r"([<>＜＞]=?|[≤≥]) ?(.+)")
_LETTER = r"[^\W\d_]"
_UNIT_AFTER = re.compile(
    rf"(?P<number>[-+−]?[{CURRENCY_SIGNS}]?[\d.,' ]*\d([eE][-+]?\d+)?) ?(?!(st|nd|rd|th)$)"
    rf"(?P<unit>({_LETTER}|[°‰\"']|/(?!\d)|[%{CURRENCY_SIGNS}](?=.*{_LETTER}))"
    rf"({_LETTER}|[-°/.^·*() %]|(?<=[/^])\d+|(?<![QMW])[123]\b){{0,19}})"
)
_UNIT_BEFORE = re.compile(rf"(?P<unit>({_CURRENCY_CODES})\.?|[A-Z]{{1,2}}\$) ?(?P<number>.+)")
MULTIPLIERS = frozenset(["k", "M", "m", "b", "bn", "Mn", "mn", "Million", "million", "billion"])
_COMMON_UNIT = re.compile(
    r"[kmcdμnµ]?(g|m|l|w|wh|v|j|hz|pa|cal|mol|s)[23]?(/\w+)?|[kmgt]i?b|ghz|°[cf]?|k|b|bn|t|h|cc"
    r"|lb|oz|ft|feet|in|inch(e)?|yd|mi|mile|gal|b?hp|ps|mph|kph|mpg|kmpl|bar|psi|sq\.? ?\w+|acre|ha"
    r"|min|sec|hr|hour|day|week|month|year|yr|(kilo)?gram|pound|met(er|re)|lit(er|re)|ton(ne)?"
    rf"|million|billion|lakh|crore|ppm|ppb|{_CURRENCY_CODES}",
    re.IGNORECASE,
)

_WITH_COLONS = re.compile(
    r"(?P<sign>[-+]?)((?P<days>\d+)( days?,? \+?|d |-|[.:](?=\d\d:\d\d:)))?"
    r"(?P<parts>\d+(:[0-5]\d){1,2})(?P<fraction>[.,]\d+)?( ?((?P<hours>h|hrs?)|min))?"
)
_SECONDS_IN = {
    **dict.fromkeys(["ms"], 0.001),
    **dict.fromkeys(["s", "sec", "secs", "second", "seconds"], 1),
    **dict.fromkeys(["m", "min", "mins", "minute", "minutes"], 60),
    **dict.fromkeys(["h", "hr", "hrs", "hour", "hours"], 3600),
    **dict.fromkeys(["d", "day", "days"], 86400),
    **dict.fromkeys(["week", "weeks"], 604800),
}
_PART = re.compile(r"(\d+(?:\.\d+)?) ?([a-z]+)")
_IN_WORDS = re.compile(rf"({_PART.pattern},? ?)+")
_ISO_DURATION = re.compile(r"P(\d+D)?(?:T([\d.HMS]+))?")
LONGEST_CELL = 60


def split_bound(cell: str) -> tuple[str, str]:
    """`<0.5` gives ("<", "0.5"), `≥9` gives (">", "9"), and any other cell ("", cell)."""
    if parts := _BOUND.fullmatch(cell):
        return "<" if parts[1][0] in "<＜≤" else ">", parts[2]
    return "", cell


def split_unit(cell: str) -> tuple[str, str]:
    """`59 kg` gives ("59", "kg"), and a cell that is no number with a unit (cell, "")."""
    if len(cell) <= LONGEST_CELL:
        plain = unicodedata.normalize("NFKC", cell)
        parts = _UNIT_AFTER.fullmatch(plain) or _UNIT_BEFORE.fullmatch(plain)
        if parts and is_number(parts["number"]):
            return parts["number"], parts["unit"]
    return cell, ""


def unit_key(unit: str) -> str:
    """What is left of a unit without plural and case, though m (milli) is not M (mega)."""
    unit = unit.rstrip(".").replace(" ", "")
    key = unit[:1] + unit[1:].lower() if unit.startswith("M") else unit.lower()
    return key.removesuffix("s") if len(key) > 2 and key.isalpha() else key


def is_common_unit(key: str) -> bool:
    return bool(_COMMON_UNIT.fullmatch(key))


def seconds(cell: str, *, hours_first: bool = False) -> float | None:
    """A length of time, or None. `45:25` is minutes and seconds, unless `hours_first`."""
    if len(cell) > LONGEST_CELL:
        return None
    if found := _WITH_COLONS.fullmatch(cell):
        parts = [int(part) for part in found["parts"].split(":")]
        parts += [0] * (len(parts) == 2 and bool(hours_first or found["days"] or found["hours"]))
        total = sum(part * 60**place for place, part in enumerate(reversed(parts)))
        total += float((found["fraction"] or "0").replace(",", "."))
        if found["days"]:  # As Python writes it, an hour ago is "-1 day, 23:00:00".
            return int(found["sign"] + found["days"]) * 86400 + total
        return -total if found["sign"] == "-" else total
    if found := _ISO_DURATION.fullmatch(cell):
        cell = "".join(found.groups("")).lower()
    cell = re.sub(r"[A-Za-z]{2,}", lambda word: word[0].lower(), cell)  # but 5M is no time
    cell = re.sub(r"(\d ?h ?[0-5]\d)$", r"\1m", cell)
    if not _IN_WORDS.fullmatch(cell):
        return None
    amounts = _PART.findall(cell)
    if any(unit not in _SECONDS_IN for _, unit in amounts):
        return None
    return sum(float(amount) * _SECONDS_IN[unit] for amount, unit in amounts)

"""Numbers as people and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable

CURRENCY_SIGNS = "$€£¥₹₩₽₺₪₫₱₦₴฿"
_PLAIN = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_DRESSED = re.compile(
    rf"(?P<before>[-+(]? ?[{CURRENCY_SIGNS}]? ?[-+(]?)"
    r"(?P<digits>[\d.,][\d.,' ]*?)(?P<exponent>[eE][-+]?\d+)?"
    rf"(?P<after> ?[%{CURRENCY_SIGNS}]?[-)]?)"
)
_DIGITS = {
    ".": re.compile(r"(\d+|[1-9]\d{0,2}([,' ]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?|\.\d+"),
    ",": re.compile(r"(\d+|[1-9]\d{0,2}([.' ]\d{3})+)(,\d+)?"),
}


def values_by_mark(cell: str) -> dict[str, float]:
    """The cell's value under each decimal mark that makes it a number."""
    if len(cell) > 100:
        return {}
    plain = unicodedata.normalize("NFKC", cell).replace("−", "-").replace("’", "'").strip()
    if not (parts := _DRESSED.fullmatch(plain)):
        return {}
    dress = parts["before"] + parts["after"]
    if dress.count("(") != dress.count(")"):
        return {}
    sign = -1 if "-" in dress or "(" in dress else 1
    values = {}
    for mark, pattern in _DIGITS.items():
        if pattern.fullmatch(parts["digits"]):
            digits = re.sub(rf"[^\d{mark}]", "", parts["digits"]).replace(",", ".")
            value = sign * float(digits + (parts["exponent"] or ""))
            values[mark] = value / 100 if "%" in dress else value
    return values


def is_number(cell: str) -> bool:
    return bool(_PLAIN.fullmatch(cell) or values_by_mark(cell))


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark that the cells prove, or None if they prove neither or both."""
    proven: set[str] = set()
    for cell in cells:
        if "," in cell or ("." in cell and "." not in proven):
            marks = values_by_mark(cell)
            proven.update(marks if len(marks) == 1 else ())
    return proven.pop() if len(proven) == 1 else None


def comma_in_both_roles(cells: Iterable[str]) -> tuple[str, str] | None:
    """A cell whose comma must be the decimal mark, and one whose comma must mark thousands."""
    examples: dict[str, str] = {}
    for cell in cells:
        if "," in cell and len(marks := values_by_mark(cell)) == 1:
            examples.setdefault(next(iter(marks)), cell)
    return (examples[","], examples["."]) if len(examples) == 2 else None


def parse_number(cell: str, mark: str | None) -> float:
    """Raises ValueError with the end of a sentence about the cell."""
    values = values_by_mark(cell)
    if not values:
        raise ValueError("is not a number")
    if mark and mark not in values:
        raise ValueError(f"does not use the decimal mark {mark!r}; set it with --decimal")
    if not mark and "," in cell and len(set(values.values())) > 1:
        raise ValueError(
            f"could be {values['.']:g} or {values[',']:g}; pass --decimal . or --decimal ,"
        )
    return values[mark] if mark else next(iter(values.values()))

"""What a column's cells are, and how they are written."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from nsvm_cli.datasets.cells import dates, quantities
from nsvm_cli.datasets.cells.numerals import CURRENCY_SIGNS, is_number, values_by_mark

FEW_VALUES = 12  # So few, if they repeat, serve well as categories.
FEW_CLASSES = 6
_LIKE_A_VALUE = re.compile(
    rf"[-+~≈±<>≤≥({CURRENCY_SIGNS}]* ?\.?\d"
    rf"|({dates.MONTH}|(mon|tue|wed|thu|fri|sat|sun)\w*)[\W_]+(\w+ )?\d",
    re.IGNORECASE,
)

Counts = Mapping[str, int]


@dataclass(frozen=True)
class Form:
    """A file may declare it, or it is told from the cells. A model keeps it for new rows."""

    kind: str = ""  # number, date or category; empty while that is open
    unit: str = ""
    duration: bool = False  # lengths of time, which are read as seconds
    decimal: str = ""  # the mark that this column shows, if its file shows none
    pattern: str = ""  # strptime's, for dates
    words: tuple[str, ...] = ()  # such as NA: values here, though they are gaps elsewhere
    gaps: tuple[str, ...] = ()  # such as ".": gaps here, though they are categories elsewhere
    exact: bool = False  # categories that differ in case or spacing stay apart

    def details(self) -> dict[str, object]:
        """As plain data, what a column's kind does not say."""
        return {key: value for key, value in vars(self).items() if value and key != "kind"}


class MixedUnits(ValueError):
    """Its arguments are a cell in the commonest unit and a cell in another."""


def find_form(counts: Counts, *, is_target: bool) -> Form:
    """What most of the cells are, so that a stray word cannot turn numbers into categories."""
    counts = {cell: n for cell, n in counts.items() if not quantities.GAP_MARK.fullmatch(cell)}
    if counts and all(":" not in cell[:3] and dates.is_date(cell) for cell in counts):
        return Form("category" if dates.may_be_days(counts) else "date")
    unbounded: Counter[str] = Counter()
    for cell, count in counts.items():
        unbounded[quantities.split_bound(cell)[1]] += count
    # Without measured values beside them, cells such as <18 and >65 name ranges.
    if len(unbounded.keys() & counts.keys()) > 2:
        counts = unbounded

    if not counts:
        return Form("number")
    if form := _quantity(counts, is_target):
        return form
    if _most(counts, is_number):
        _check_shares(counts)
        return Form("number")
    if _most(counts, dates.is_date) and not dates.may_be_days(counts):
        return Form("date")
    return Form("category")


def look_like_values(counts: Counts) -> bool:
    """Whether these are many texts that start as numbers or dates do."""
    many = len(counts) > 20 or len(counts) > max(5, 0.8 * sum(counts.values()))
    return many and 2 * sum(bool(_LIKE_A_VALUE.match(cell)) for cell in counts) > len(counts)


def _most(counts: Counts, fits: Callable[[str], bool]) -> bool:
    fitting = [count for cell, count in counts.items() if fits(cell)]
    return len(fitting) > max(2, len(counts) / 2) or 2 * sum(fitting) > sum(counts.values())


def _check_shares(counts: Counts) -> None:
    """Beside 7%, the cell 0.07 is the same share, but 7 probably lacks its sign."""
    if not any("%" in cell for cell in counts):
        return
    sizes = {cell: min(map(abs, values_by_mark(cell).values()), default=0) for cell in counts}
    largest_share = max((cell for cell in counts if "%" in cell), key=sizes.__getitem__)
    largest = max(counts, key=sizes.__getitem__)
    if sizes[largest_share] <= 1 < sizes[largest]:
        raise MixedUnits(largest_share, largest)


def _quantity(counts: Counts, is_target: bool) -> Form | None:
    """Numbers with one unit, or lengths of time. Raises MixedUnits."""
    cells = [cell for cell in counts if not is_number(cell)]
    if 2 * len(cells) < len(counts) or not cells:
        return None
    few = len(counts) <= (FEW_CLASSES if is_target else FEW_VALUES) and 3 * len(counts) <= sum(
        counts.values()
    )
    enough = len(cells) if few else 0.8 * len(cells)

    measures: dict[str, list[str]] = {}
    for cell in cells:
        if unit := quantities.split_unit(cell)[1]:
            measures.setdefault(quantities.unit_key(unit), []).append(cell)
    keys = sorted(measures, key=lambda key: -len(measures[key]))
    measured = [cell for key in keys for cell in measures[key]]
    if len(keys) == 1 and len(measured) >= enough:
        # A few codes such as 2WD and 4WD are no measurements.
        if few and not quantities.is_common_unit(keys[0]) and measured[0].isalnum():
            return None
        bare = [cell for cell in counts if is_number(cell) and re.search("[1-9]", cell)]
        if keys[0] not in quantities.MULTIPLIERS:
            bare = [cell for cell in bare if "%" in cell]
        if not bare:
            return Form("number", unit=quantities.split_unit(measured[0])[1])
        if not few:
            raise MixedUnits(measured[0], bare[0])

    lengths = [cell for cell in cells if quantities.seconds(cell) is not None]
    if len(lengths) >= enough and (is_target or not dates.may_be_times_of_day(lengths)):
        return Form("number", duration=True)

    if len(keys) > 1 and len(measured) >= enough and not few:
        common = sum(len(measures[key]) for key in keys if quantities.is_common_unit(key))
        fractions = sum(bool(re.search(r"\d[.,]\d", cell)) for cell in measured)
        if max(common, fractions) >= 0.8 * len(measured) and len(keys) <= FEW_VALUES:
            raise MixedUnits(measures[keys[0]][0], measures[keys[1]][0])
    return None

"""A column's effect: the mean output when every row is given one value of it.

This is partial dependence, as in `sklearn.inspection`, but a date moves by whole weeks or days so
that its trend and its cycles show apart, and a gap is one more value.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from nsvm_cli.models.explaining.probe import Probe
from nsvm_cli.models.tables.columns import as_dates

POINTS, DATE_POINTS, MOST_CATEGORIES = 32, 60, 60
RANGE = (0.005, 0.995)  # of the quantiles that a curve spans
BAND = (0.1, 0.9)
MISSING = "(missing)"
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class Effect(NamedTuple):
    column: str
    part: str  # "weekday" or "hour" of a date, and else empty
    values: np.ndarray  # numbers or dates for a curve, and texts for bars
    mean: np.ndarray  # (values, outputs)
    low: np.ndarray  # The band holds the middle rows' own curves, each moved to the mean's level.
    high: np.ndarray
    spread: np.ndarray  # the rows' values under a curve, or each bar's count of rows
    at_gap: np.ndarray | None  # a curve's mean outputs where the cell is empty
    left_out: int  # categories too rare to be tried


class _Sweep(NamedTuple):
    part: str
    values: np.ndarray
    cells: np.ndarray  # for each value, the column's new cells
    spread: np.ndarray
    left_out: int = 0


def effects_of(
    probe: Probe, ask: Callable[[np.ndarray], np.ndarray], place: int, background: np.ndarray
) -> Iterator[Effect]:
    """One effect, or for a date one more for each cycle. `background` holds the rows' cells."""
    column, name = probe.cells[:, place], probe.names[place]

    def variant(cells: np.ndarray | float) -> np.ndarray:
        rows = background.copy()
        rows[:, place] = cells
        return rows

    for sweep in _sweeps(probe, place, background[:, place]):
        gaps = [np.nan] * bool(np.isnan(column).any() and sweep.values.dtype != object)
        settings = [*sweep.cells, *gaps]
        shape = len(settings), len(background)
        answers = np.array(list(probe.each(ask, map(variant, settings), shape, "Tracing effects")))
        curves = answers[: len(sweep.values)]
        low, high = np.quantile(curves - curves.mean(axis=0), BAND, axis=1) + curves.mean((0, 1))
        at_gap = answers[-1].mean(axis=0) if gaps else None
        mean = curves.mean(axis=1)
        yield Effect(
            name, sweep.part, sweep.values, mean, low, high, sweep.spread, at_gap, sweep.left_out
        )


def _sweeps(probe: Probe, place: int, own: np.ndarray) -> Iterator[_Sweep]:
    column = probe.cells[:, place]
    known = column[~np.isnan(column)]
    if place in probe.levels:
        codes, counts = np.unique(column, return_counts=True)
        shown = np.argsort(-counts, kind="stable")[:MOST_CATEGORIES]
        texts = [MISSING if np.isnan(c) else probe.levels[place][int(c)] for c in codes[shown]]
        rest = len(codes) - len(shown)
        yield _Sweep("", np.array(texts, object), codes[shown], counts[shown], rest)
    elif len(known) and probe.kinds[place] == "number":
        yield _Sweep("", values := _grid(known, POINTS), values, known)
    elif len(known):
        cycles = probe.model.columns_.cycles_[probe.names[place]]
        yield from _date_sweeps(known, np.where(np.isnan(own), np.median(known), own), cycles)


def _date_sweeps(known: np.ndarray, own: np.ndarray, cycles: list[str]) -> Iterator[_Sweep]:
    days = _grid(known, DATE_POINTS)
    # Monthly dates fall on every weekday, but say nothing about a week.
    weekly = "week" in cycles and np.diff(np.unique(known)).min(initial=7) < 7
    cells = np.tile(days[:, None], len(own))
    if period := 7 if weekly else "day" in cycles:
        cells = own + period * np.round((cells - own) / period)
    yield _Sweep("", as_dates(days), cells, as_dates(known))
    if weekly:
        weekday, weekdays = ((np.floor(x) + 3) % 7 for x in (own, known))  # Day 0 was a Thursday.
        seen, counts = np.unique(weekdays.astype(int), return_counts=True)
        texts = np.array(WEEKDAYS, object)[seen]
        yield _Sweep("weekday", texts, own + seen[:, None] - weekday, counts)
    if "day" in cycles:
        hours = _grid(np.round(known % 1 * 24, 2), POINTS)
        yield _Sweep("hour", hours, np.floor(own) + hours[:, None] / 24, known % 1 * 24)


def _grid(known: np.ndarray, points: int) -> np.ndarray:
    """Values that occur, spaced halfway between evenly and as the rows are."""
    if len(distinct := np.unique(known)) <= points:
        return distinct
    low, high = np.quantile(known, RANGE, method="nearest")
    inside = known[(low <= known) & (known <= high)] if low < high else known
    values, counts = np.unique(inside, return_counts=True)
    way = (values - values[0]) / np.ptp(values) + (counts.cumsum() - counts[0]) / len(inside)
    return np.unique(values[way.searchsorted(np.linspace(0, way[-1], points))])

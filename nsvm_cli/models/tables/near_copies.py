"""Near copies: a few rows with one target that are far closer together than to any other row."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd

from nsvm_cli.models.tables.inputs import row_blocks

DIMENSIONS = 10  # Distances are taken in a random projection, where a k-d tree is still quick.
NEIGHBOURS = 24  # so a group has at most this many rows
SCALING_ROWS = 2000
PROBES = 400  # These many rows decide whether the rest are searched.
# A group's gap is its distance to the next row over its own radius.
CLEAR_GAP, SLIGHT_GAP = 5.0, 1.5
SLACK = 0.5  # A search may miss a row that is not this much nearer. No slight gap hides in that.
CLOSE_TARGETS = 0.03  # in deviations of the target
CLOSE_INPUTS, TWINS_SHARE = 0.05, 0.65  # Twins are so close in this share of the columns.
SMALLEST_SHARE = 0.05


class Outcomes(NamedTuple):
    """The rows' targets, in the forms that show whether two rows agree."""

    ranks: np.ndarray  # among the distinct targets
    scaled: np.ndarray  # (rows, targets), in deviations; different classes are 1 or more apart
    rare: np.ndarray  # whether a row's target is a quantity that few other rows have
    classes: bool

    @classmethod
    def of(cls, y: np.ndarray | None, rows: int) -> "Outcomes":
        values = np.zeros((rows, 1), int) if y is None else np.asarray(y).reshape(rows, -1)
        ranks = np.zeros(rows, np.intp)
        for column in values.T:
            own = pd.factorize(column, sort=True, use_na_sentinel=False)[0]
            ranks = pd.factorize(ranks * rows + own, sort=True)[0] if ranks.any() else own
        if values.dtype.kind != "f":
            return cls(ranks, ranks[:, None].astype(float), np.zeros(rows, bool), True)
        counts = np.bincount(ranks)
        rare = (counts[ranks] <= max(NEIGHBOURS, rows // 100)) & (len(counts) >= 10)
        return cls(ranks, _standardiser(values)(values), rare, False)

    def take(self, rows: np.ndarray) -> "Outcomes":
        return Outcomes(self.ranks[rows], self.scaled[rows], self.rare[rows], self.classes)

    def can_be_split(self, groups: np.ndarray) -> bool:
        """False if the groups are too few, or are the classes themselves."""
        firsts = np.unique(groups, return_index=True)[1]
        each_class = np.median(np.bincount(self.ranks[firsts])) if self.classes else len(firsts)
        return bool(len(firsts) >= 10 and each_class >= 3)


class _Huddles(NamedTuple):
    """For each row that was asked about, its neighbours up to the widest gap between them."""

    neighbours: np.ndarray  # (rows, NEIGHBOURS); past the gap, the row itself
    radius: np.ndarray
    gap: np.ndarray
    steps: np.ndarray  # the most that a neighbour's target differs in rank
    spread: np.ndarray  # and in deviations
    continued: np.ndarray  # whether the first row past the gap has the same target too


def near_groups(table: np.ndarray, is_code: np.ndarray, outcomes: Outcomes) -> np.ndarray | None:
    """A group number for each of these distinct rows, or None if they hold no near copies."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components
    from scipy.spatial import KDTree

    rows = len(table)
    if rows < NEIGHBOURS:
        return None
    tree = KDTree(_projected(table, is_code), leafsize=64, compact_nodes=False, balanced_tree=False)

    def huddles(asked: np.ndarray, reach: float) -> _Huddles:
        count = min(NEIGHBOURS, rows // 5)
        distances, found = tree.query(
            tree.data[asked], count + 1, SLACK, distance_upper_bound=reach
        )
        distances = np.minimum(distances[:, 1:], reach)
        # Equal inputs with different targets are repeated trials, each with its own noise.
        gaps = distances[:, 1:] / np.where(distances[:, :1] > 0, distances[:, :-1], np.inf)
        last, each = gaps.argmax(axis=1), np.arange(len(asked))
        inside = (np.arange(count) <= last[:, None]) & (found[:, 1:] < rows)
        others = np.where(inside, found[:, 1:], asked[:, None])
        steps = np.abs(outcomes.ranks[others] - outcomes.ranks[asked, None]).max(axis=1)
        spread = np.max([abs(y[others] - y[asked, None]).max(1) for y in outcomes.scaled.T], 0)
        continued = np.append(outcomes.ranks, -1)[found[each, last + 2]] == outcomes.ranks[asked]
        return _Huddles(others, distances[each, last], gaps[each, last], steps, spread, continued)

    probes = np.random.default_rng(0).permutation(rows)[:PROBES]
    seen = huddles(probes, np.inf)
    slight, clear = seen.gap >= SLIGHT_GAP, seen.gap >= CLEAR_GAP
    enough = max(SMALLEST_SHARE * len(probes), 6)
    # By chance, a neighbour's target would miss by one step at least as often as it is the same.
    shared = slight & (seen.steps == 0) & outcomes.rare[probes]
    by_chance = (slight & (seen.steps == 1)) | (shared & seen.continued)
    by_target = shared.sum() >= max(enough, 5 * by_chance.sum())
    # By chance, even on a line, gaps from 2 to 5 would outnumber the wider ones.
    by_distance = (
        clear.sum() >= max(enough, 2 * np.sum((seen.gap >= 2) & ~clear))
        and np.quantile(seen.spread[clear], 0.5 + 0.45 * outcomes.classes) <= CLOSE_TARGETS
    )
    if not (by_target or by_distance):
        return None

    radius = np.quantile(seen.radius[(shared & by_target) | (clear & by_distance)], 0.9)
    links = []
    for asked in np.array_split(np.arange(rows), 1 + rows // 50_000):
        found = huddles(asked, CLEAR_GAP * float(radius))
        copies = by_target & (found.steps == 0) & outcomes.rare[asked]
        copies |= by_distance & (found.gap >= 2) & (found.spread <= 4 * CLOSE_TARGETS)
        row, place = np.nonzero(copies[:, None] & (found.neighbours != asked[:, None]))
        links.append([asked[row], found.neighbours[row, place]])
    ends = np.hstack(links)
    graph = coo_array((np.ones(ends.shape[1], bool), tuple(ends)), (rows, rows))
    return connected_components(graph, directed=False)[1]


def copy_labels(table: np.ndarray, is_code: np.ndarray, outcomes: Outcomes) -> np.ndarray:
    """Which columns only tell a row's copies apart, as a scan's number or its time does.

    They are the few that differ between twins: rows with one target and mostly equal inputs.
    """
    none, order = np.zeros(len(is_code), bool), np.flatnonzero(outcomes.rare)
    if len(is_code) < 3 or np.bincount(outcomes.ranks[order], minlength=1).max() < 2:
        return none
    order = order[np.argsort(outcomes.ranks[order], kind="stable")]
    standardised, steps = _standardiser(table), np.diff(outcomes.ranks[order])

    def twins(step: int) -> tuple[np.ndarray, float]:
        """Where each pair of twins is equal, and their share of the pairs this many ranks apart."""
        pairs = np.flatnonzero(steps == step)
        pairs = pairs[:: 1 + len(pairs) // PROBES]
        one, other = (standardised(table[order[places]]) for places in (pairs, pairs + 1))
        equal = np.abs(one - other) <= CLOSE_INPUTS * ~is_code
        alike = equal[equal.mean(axis=1) >= TWINS_SHARE]
        return alike, len(alike) / max(len(pairs), 1)

    (equal, share), (_, by_chance) = twins(0), twins(1)
    common = share * np.sum(steps == 0) >= max(SMALLEST_SHARE * len(table), 10)
    return equal.mean(axis=0) < 0.5 if common and share > 5 * by_chance else none


def _projected(table: np.ndarray, is_code: np.ndarray) -> np.ndarray:
    """Points whose distances are near those of the rows, where two categories are √2 apart."""
    random, standardised = np.random.default_rng(0), _standardiser(table)
    if table.shape[1] <= DIMENSIONS and not is_code.any():
        return standardised(table)
    directions = np.zeros((table.shape[1], DIMENSIONS))
    directions[~is_code] = random.normal(size=(np.sum(~is_code), DIMENSIONS))
    points = np.vstack([standardised(table[rows]) @ directions for rows in row_blocks(table)])
    for place in np.flatnonzero(is_code):
        codes = table[:, place].astype(np.intp)
        points += random.normal(size=(codes.max() + 2, DIMENSIONS)).take(codes, axis=0)
    return points


def _standardiser(values: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
    """To deviations that wild values do not set, with gaps at the median."""
    ordered = np.sort(values[:: 1 + len(values) // SCALING_ROWS].T)  # with the gaps last
    last = np.maximum(np.sum(~np.isnan(ordered), axis=1, keepdims=True) - 1, 0)
    places = np.rint(last * [0, 0.06, 0.5, 0.94, 1]).astype(int)
    least, low, middle, high, most = np.nan_to_num(np.take_along_axis(ordered, places, 1).T)
    scale = np.where(high > low, (high - low) / 3, np.where(most > least, most - least, 1))
    return lambda rows: np.where(np.isnan(rows), 0, (rows - middle) / scale)

"""Which rows judge a member while its features are trained on the others."""

import math
from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.simd.arrays import Indices

PARTS = 4
# Folds are added until they have held out so many rows, or so many groups.
ENOUGH_HELD = 100
MOST_HELD_ROWS = 1000
# The shares of the rows after which a forecast is tried, each up to the one before it.
FORECAST_CUTS = (0.8, 0.6, 0.4)


class Fold(NamedTuple):
    taught: Indices
    held: Indices


def random_folds(strata: np.ndarray, random: np.random.Generator) -> list[Fold]:
    """Each fold has its share of every class, or of every range of the target."""
    order = random.permutation(len(strata))
    order = order[np.argsort(strata[order], kind="stable")]
    parts = min(len(order), max(PARTS, math.ceil(len(order) / MOST_HELD_ROWS)))
    part_of = np.empty(len(order), np.intp)
    # Dealt afresh in each run of rows, so that no part always gets the largest targets.
    runs = random.permuted(np.tile(np.arange(parts), (len(order) // parts + 1, 1)), axis=1)
    part_of[order] = runs.ravel()[: len(order)]
    return _folds(part_of, min(parts, math.ceil(ENOUGH_HELD * parts / len(order))))


def group_folds(groups: Indices, random: np.random.Generator) -> list[Fold]:
    groups = np.unique(groups, return_inverse=True)[1]
    count = groups.max() + 1
    parts = min(count, PARTS + 1)
    needed = max(ENOUGH_HELD / count, MOST_HELD_ROWS / len(groups)) * parts
    return _folds((random.permutation(count) % parts)[groups], min(parts, math.ceil(needed)))


def forecast_folds(times: np.ndarray) -> list[Fold]:
    """The latest first. Rows of one moment stay together. There are none for a single moment."""
    moments = np.unique(times, return_inverse=True)[1]
    cuts = np.quantile(moments, FORECAST_CUTS, method="higher").clip(1, None)
    ends = [moments.max() + 1, *cuts]
    return [
        Fold(np.flatnonzero(moments < cut), np.flatnonzero((cut <= moments) & (moments < end)))
        for cut, end in zip(cuts, ends, strict=False)
        if cut < end
    ]


def _folds(part_of: Indices, count: int) -> list[Fold]:
    return [Fold(np.flatnonzero(part_of != k), np.flatnonzero(part_of == k)) for k in range(count)]

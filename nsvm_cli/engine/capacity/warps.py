"""A small network for each column, which bends that column's axis.

Its hidden units are ramps between neighbouring knots, which lie at the column's quantiles. Their
output weights are positive, so a warp is rising and piecewise linear, and can be read from a table.
"""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.simd.arrays import MISFIT, Doubles, Floats, blank
from nsvm_cli.engine.simd.compiling import compiled, inner
from nsvm_cli.errors import InputError

MOST_SAMPLED_ROWS = 20_000


class Knots(NamedTuple):
    """The first and the last ramp of a column lie outside its training range, and carry it on."""

    values: Doubles  # (columns, ramps + 1), rising; a column with few values repeats its last
    shares: Doubles  # (columns, ramps): each ramp's share of the column's ranks


def margins(low: Doubles, high: Doubles) -> Doubles:
    """How far a standardised column's warp goes on past each end of its training range."""
    return np.minimum((high - low) / 2, 2.0)


def place_knots(numbers: Floats, ramps: int) -> Knots:
    """Knots for each column of (columns, rows), closer in rank towards the tails."""
    low, high = numbers.min(axis=1).astype(float), numbers.max(axis=1).astype(float)
    inside, shares = np.tile(high[:, None], ramps + 1), np.zeros((len(numbers), ramps + 2))
    inside[:, 0], shares[:, 1], used = low, 1, np.ones(len(numbers), np.intp)
    even = np.linspace(0, 1, ramps + 1)
    wanted = (even + (1 - np.cos(np.pi * even)) / 2) / 2
    for k, column in enumerate(numbers if ramps > 1 else ()):
        sample = np.append(column[:: 1 + len(column) // MOST_SAMPLED_ROWS], [low[k], high[k]])
        distinct, counts = np.unique(sample, return_counts=True)
        # Ranks among rows and among values count alike, so that a common value takes few knots.
        ranks = (np.cumsum(counts) - counts / 2) / counts.sum()
        ranks += (np.arange(len(distinct)) + 0.5) / len(distinct)
        chosen = np.arange(len(distinct))
        if len(distinct) > ramps + 1:
            places = np.interp(ranks[0] + wanted * (ranks[-1] - ranks[0]), ranks, chosen)
            chosen = np.unique(places.round().astype(int))
        inside[k, : len(chosen)], used[k] = distinct[chosen], len(chosen) - 1
        shares[k, 1 : len(chosen)] = np.diff(ranks[chosen]) / 2
    margin, each = margins(low, high), np.arange(len(numbers))
    values = np.column_stack([low - margin, inside, high])
    values += margin[:, None] * (np.arange(ramps + 3) > used[:, None] + 1)
    densities = shares / np.diff(values).clip(1e-30)
    shares[:, 0] = np.minimum(densities[:, 1] * margin, 0.5)
    shares[each, used + 1] = np.minimum(densities[each, used] * margin, 0.5)
    return Knots(values, shares)


@compiled
def locate(knots: Doubles, numbers: Floats) -> Floats:
    """Each number's place among its column's knots: its ramp's number plus its part of it."""
    if len(knots) != len(numbers) or knots.shape[1] < 2:
        raise InputError(MISFIT)
    places = blank(len(numbers), numbers.shape[1])
    for k in range(len(numbers)):
        for i in range(numbers.shape[1]):
            x, ramp = numbers[k, i], 0
            for m in range(1, knots.shape[1] - 1):
                ramp += knots[k, m] <= x and knots[k, m] < knots[k, m + 1]
            width = knots[k, ramp + 1] - knots[k, ramp]
            part = (x - knots[k, ramp]) / width if width > 0 else 0.0
            places[k, i] = ramp + min(max(part, 0.0), 1.0)
    return places


@inner
def ramp_at(place: float, ramps: int) -> int:
    return min(int(place), ramps - 1) if place > 0 else 0


@compiled
def warp(rises: Floats, places: Floats) -> Floats:
    """Each feature is the sum of a column's ramps times their rises. The columns take turns."""
    (count, ramps), rows = rises.shape, places.shape[1]
    features, levels = blank(count, rows), np.zeros(ramps, np.float32)
    for a in range(count):
        for m in range(1, ramps):
            levels[m] = levels[m - 1] + rises[a, m - 1]
        column = places[a % len(places)]
        for i in range(rows):
            m = ramp_at(column[i], ramps)
            features[a, i] = levels[m] + (column[i] - m) * rises[a, m]
    return features


@compiled
def rise_gradient(errors: Floats, places: Floats, ramps: int) -> Floats:
    """Backpropagate a gradient in the features to the rises."""
    gradient = np.zeros((len(errors), ramps), np.float32)
    for a in range(len(errors)):
        column, within = places[a % len(places)], np.zeros(ramps, np.float32)
        for i in range(errors.shape[1]):
            m = ramp_at(column[i], ramps)
            within[m] += errors[a, i]
            gradient[a, m] += errors[a, i] * (column[i] - m)
        beyond = np.float32(0)
        for m in range(ramps - 1, -1, -1):
            gradient[a, m] += beyond
            beyond += within[m]
    return gradient

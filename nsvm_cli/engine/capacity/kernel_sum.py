"""A sum of three kernels, each on features of its own, for a table's numbers and categories:

    smooth   Matérn 5/2 of Σ (zₖ − z'ₖ)² + Σ mismatchₖ      curved functions of several columns
    rough    exp(−Σ |uₖ − u'ₖ| − Σ mismatchₖ)               steps and thresholds
    single   Σ heightₖ·bump(|vₖ − v'ₖ|) + Σ matchₖ          each column's effect on its own

Two categories either match or do not, so they need no indicators. A layer holds z, u, v and then
the categories' codes, feature-major.
"""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.kernels import LOG2_E, Kernel, matern52
from nsvm_cli.engine.simd.arrays import MISFIT, Floats, blank
from nsvm_cli.engine.simd.compiling import compiled, inner
from nsvm_cli.engine.simd.lanes import (
    WIDTH,
    Lanes,
    absolute,
    exp2,
    item,
    load,
    minimum,
    numbered,
    spread,
    store,
    total,
    where_greater,
)
from nsvm_cli.engine.simd.products import copy_lanes, product
from nsvm_cli.errors import InputError

SMOOTH, ROUGH, SINGLE = range(3)


class KernelSum(NamedTuple):
    smooth: int  # the number of features z
    rough: int  # and of u
    amplitudes: Floats  # of the smooth and the rough term
    heights: Floats  # one for each feature v
    categories: Floats  # (3, columns): a mismatch's two distances, and a match's value

    @property
    def diagonal(self) -> float:
        return float(self.amplitudes.sum() + self.heights.sum() + self.categories[SINGLE].sum())


@inner
def bump(distance: Lanes) -> tuple[Lanes, Lanes]:
    """Wendland's (1 − d)³(1 + 3d) for d below 1, and its slope over −12d."""
    near = minimum(distance, 1.0)
    rest = 1.0 - near
    square = rest * rest
    return (square * rest) * (1.0 + 3.0 * near), square


@inner
def terms(
    kernel: KernelSum, left: Floats, i: int, tile: Floats
) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """Row i against a tile: the three terms, and the smooth one's slope in its distance."""
    squares = lengths = single = spread(0)
    for k in range(kernel.smooth):
        difference = item(left, k, i) - load(tile, k, 0)
        squares = squares + difference * difference
    first = kernel.smooth + kernel.rough
    for k in range(kernel.smooth, first):
        lengths = lengths + absolute(item(left, k, i) - load(tile, k, 0))
    for k in range(len(kernel.heights)):
        distance = absolute(item(left, first + k, i) - load(tile, first + k, 0))
        single = single + kernel.heights[k] * bump(distance)[0]
    first += len(kernel.heights)
    for k in range(kernel.categories.shape[1]):
        differs = minimum(absolute(item(left, first + k, i) - load(tile, first + k, 0)), 1.0)
        squares = squares + item(kernel.categories, SMOOTH, k) * differs
        lengths = lengths + item(kernel.categories, ROUGH, k) * differs
        single = single + item(kernel.categories, SINGLE, k) * (1.0 - differs)
    value, slope = matern52(Kernel(0, 1.0, 0, 0.0), squares)
    rough = exp2(minimum(lengths, 30.0) * -LOG2_E)
    return kernel.amplitudes[0] * value, kernel.amplitudes[1] * rough, single, slope


@compiled
def fill(kernel: KernelSum, left: Floats, rows: int, right: Floats, parts: int) -> Floats:
    """K between `left` and `right` as (rows, padded columns), if `parts` is 0.

    Otherwise the two are the same rows, and only the upper triangle is set. With 3 parts, the
    rough term and the smooth one's slope follow below K, for `gradient`.
    """
    height = kernel.smooth + kernel.rough + len(kernel.heights) + kernel.categories.shape[1]
    fits = len(kernel.amplitudes) == 2 and len(kernel.categories) == 3 and rows <= left.shape[1]
    if not (fits and len(left) == len(right) == height) or min(kernel.smooth, kernel.rough) < 0:
        raise InputError(MISFIT)
    values, tile = blank(max(parts, 1) * rows, right.shape[1]), blank(height, WIDTH)
    for j in range(0, right.shape[1], WIDTH):
        copy_lanes(right, j, tile, 0)
        for i in range(min(rows, j + WIDTH) if parts else rows):
            smooth, rough, single, slope = terms(kernel, left, i, tile)
            store(values, i, j, (smooth + rough) + single)
            if parts == 3:
                store(values, rows + i, j, rough)
                store(values, 2 * rows + i, j, slope)
    return values


def expand(kernel: KernelSum, centres: Floats, beta: Floats, queries: Floats) -> Floats:
    """Σᵢ βᵢ·K(centreᵢ, query), for each output and query."""
    return product(beta, fill(kernel, centres, beta.shape[1], queries, 0))


@inner
def push(errors: Floats, k: int, j: int, force: Lanes) -> Lanes:
    """Give the later rows of each pair their share of a force, which is opposite to row i's."""
    store(errors, k, j, load(errors, k, j) - force)
    return force


@compiled
def gradient(
    kernel: KernelSum, layer: Floats, parts: Floats, coupling: Floats
) -> tuple[Floats, Floats]:
    """Equation 11 for W = −Σ_{i<j} couplingᵢⱼ·Kᵢⱼ, from the three `parts` that `fill` gave.

    Returns W's gradient in the features, and in a row: its gradient in the heights and in
    `categories`, the rough term's part of W, and W.
    """
    rows, end, bumps = len(coupling), layer.shape[1], len(kernel.heights)
    first, columns = kernel.smooth + kernel.rough, kernel.categories.shape[1]
    errors, pulls = blank(first + bumps, rows), blank(3, rows)
    sums = blank(bumps + 3 * columns + 2, WIDTH)
    rough_part = whole = spread(0)
    for i in range(rows):
        start = i - i % WIDTH
        for j in range(start, end, WIDTH):
            pull = where_greater(numbered(j), i, load(coupling, i, j), 0.0)
            store(pulls, SMOOTH, j, pull * load(parts, 2 * rows + i, j) * kernel.amplitudes[0])
            store(pulls, ROUGH, j, pull * load(parts, rows + i, j))
            store(pulls, SINGLE, j, pull)
            rough_part = rough_part - load(pulls, ROUGH, j)
            whole = whole - pull * load(parts, i, j)
        for k in range(kernel.smooth):
            own, summed = item(layer, k, i), spread(0)
            for j in range(start, end, WIDTH):
                force = load(pulls, SMOOTH, j) * (own - load(layer, k, j))
                summed = summed + push(errors, k, j, force + force)
            errors[k, i] += total(summed)
        for k in range(kernel.smooth, first):
            own, summed = item(layer, k, i), spread(0)
            for j in range(start, end, WIDTH):
                pull, other = load(pulls, ROUGH, j), load(layer, k, j)
                force = where_greater(own, other, pull, 0.0) - where_greater(other, own, pull, 0.0)
                summed = summed + push(errors, k, j, force)
            errors[k, i] += total(summed)
        for k in range(bumps):
            own, summed, values = item(layer, first + k, i), spread(0), load(sums, k, 0)
            steepness = np.float32(12) * kernel.heights[k]
            for j in range(start, end, WIDTH):
                pull, difference = load(pulls, SINGLE, j), own - load(layer, first + k, j)
                value, slope = bump(absolute(difference))
                values = values - pull * value
                force = (pull * steepness) * (slope * difference)
                summed = summed + push(errors, first + k, j, force)
            errors[first + k, i] += total(summed)
            store(sums, k, 0, values)
        for k in range(columns):
            own = item(layer, first + bumps + k, i)
            for term in range(3):
                summed = load(sums, bumps + term * columns + k, 0)
                for j in range(start, end, WIDTH):
                    differs = minimum(absolute(own - load(layer, first + bumps + k, j)), 1.0)
                    factor = differs - 1.0 if term == SINGLE else differs
                    summed = summed + load(pulls, term, j) * factor
                store(sums, bumps + term * columns + k, 0, summed)
    store(sums, len(sums) - 2, 0, rough_part)
    store(sums, len(sums) - 1, 0, whole)
    totals = np.empty(len(sums), np.float32)
    for k in range(len(sums)):
        totals[k] = total(load(sums, k, 0))
    return errors, totals

"""Sweeps and equation 11 for the nonlinear kernels, on tiles of WIDTH rows.

The rows are dealt to the tiles at random. A tile's strip of K gives its outputs in one product,
which its own corner of K then keeps up to date as its rows step. K is symmetric, so where it is
stored, a strip begins at that corner, and also serves the later tiles.
"""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.dual import Dual
from nsvm_cli.engine.feature_gradient import add_moments, from_moments
from nsvm_cli.engine.kernel_matrices import fill_strip
from nsvm_cli.engine.kernels import MANHATTAN, RBF, Kernel, distance_of
from nsvm_cli.engine.simd.arrays import STORED_ROWS, Floats, Indices, blank
from nsvm_cli.engine.simd.compiling import compiled, inner, merged, unsigned
from nsvm_cli.engine.simd.lanes import WIDTH, allocate, item, load, spread, store
from nsvm_cli.engine.simd.products import add_dots, add_product, copy_lanes
from nsvm_cli.engine.sweeps.rule import Multipliers, Rule, end_sweep, shuffle, step

# Rows of an array that lie a power of two apart evict each other from a cache. So K's rows have a
# gap after them, and the features get an empty tile more if they would fill a multiple of CLASHING.
GAP, CLASHING = 16, 512


class Tiles(NamedTuple):
    """Everything has its rows in the order in which they were dealt."""

    rows: int
    stored: bool
    layer: Floats  # the features, and a last one of ones
    beta: Floats
    from_earlier: Floats  # the earlier tiles' terms of Kβ, where K is stored
    unsent: Floats  # the part of β that `from_earlier` lacks
    fitted: Floats  # Kβ for the present tile
    values: Floats  # K if it is stored, or else the present strip
    slopes: Floats  # likewise −∂K/∂s, where that is wanted and differs from K


@compiled
def deal(kernel: Kernel, state: Multipliers, features: Floats, wanted: bool) -> Tiles:
    (rows, outputs), width = state.alpha.shape, len(features)
    room = rows + WIDTH if -rows % CLASHING < WIDTH else rows
    layer, stored = blank(width + 1, room), rows <= STORED_ROWS
    sums = blank(3 * outputs, room)
    beta, from_earlier, unsent = sums[:outputs], sums[outputs : 2 * outputs], sums[2 * outputs :]
    for r in range(rows):
        i = unsigned(state.order[r])
        for a in range(width):
            layer[a, r] = features[a, i]
        layer[width, r] = 1
        for c in range(outputs):
            beta[c, r] = unsent[c, r] = state.alpha_star[i, c] - state.alpha[i, c]
    # One allocation: malloc would return two large ones to the system, and fetch them every epoch.
    height, parts = rows if stored else WIDTH, 2 if wanted and kernel.kind != RBF else 1
    both = allocate(parts * height, layer.shape[1] + GAP)
    values, slopes = both[:height], both[height:]
    fitted = blank(outputs, WIDTH)
    return Tiles(rows, stored, layer, beta, from_earlier, unsent, fitted, values, slopes)


@merged
def open_strip(kernel: Kernel, tiles: Tiles, first: int, known: bool) -> tuple[Floats, Floats, int]:
    """The values and slopes for the tile that begins at row `first`, and their first column."""
    start, count = first if tiles.stored else 0, min(WIDTH, tiles.rows - first)
    values, slopes = tiles.values[start : start + count], tiles.slopes[start : start + count]
    if not (known and tiles.stored):
        fill_strip(kernel, tiles.layer[:-1], first, tiles.layer[:-1], start, values, slopes)
    return values, slopes if len(slopes) else values, start


@inner
def step_tile(
    rule: Rule,
    dual: Dual,
    state: Multipliers,
    tiles: Tiles,
    first: int,
    strip: Floats,
    start: int,
    turns: Indices,
) -> float:
    """Step the tile's rows in their `turns`. Returns their share of W."""
    beta, unsent, fitted, shares = tiles.beta, tiles.unsent, tiles.fitted, np.float32(0)
    copy_lanes(tiles.from_earlier, first, fitted, 0)
    add_dots(beta, strip, fitted, start, beta.shape[1])
    for c in range(len(beta)):
        near = load(fitted, c, 0)
        for r in turns:
            at = unsigned(first + r)
            own, row = item(strip, r, first + r), state.order[at]
            change, share = step(rule, dual, state, row, c, own, item(fitted, c, r))
            near = near + change * load(strip, r, first)
            store(fitted, c, 0, near)
            beta[c, at] += change
            unsent[c, at] += change
            shares += share
    if tiles.stored:
        add_product(unsent, first, strip, tiles.from_earlier, first + WIDTH, beta.shape[1])
    for c in range(len(beta)):
        store(unsent, c, first, spread(0))
    return float(shares)


@inner
def couple(beta: Floats, first: int, slopes: Floats, start: int) -> None:
    """Multiply a strip's slopes by βᵢ · βⱼ."""
    for j in range(start, beta.shape[1], WIDTH):
        for r in range(0, len(slopes), 2):
            s = min(r + 1, len(slopes) - 1)
            upper = lower = spread(0)
            for c in range(len(beta)):
                others = load(beta, c, j)
                upper = upper + item(beta, c, first + r) * others
                lower = lower + item(beta, c, first + s) * others
            upper, lower = upper * load(slopes, r, j), lower * load(slopes, s, j)
            store(slopes, r, j, upper)
            store(slopes, s, j, lower)


@merged
def dual_gradient(kernel: Kernel, tiles: Tiles, order: Indices) -> Floats:
    """∂W/∂z, summed over the outputs, with the rows back in their own order."""
    layer, beta, distance = tiles.layer, tiles.beta, distance_of(kernel)
    # With one output, β can be multiplied in before and after the sums, which saves a pass.
    single = len(beta) == 1 and distance != MANHATTAN
    moments = blank(len(layer), layer.shape[1])
    terms = allocate(len(layer), layer.shape[1]) if single else layer
    for a in range(len(layer) if single else 0):
        for r in range(0, layer.shape[1], WIDTH):
            store(terms, a, r, load(layer, a, r) * load(beta, 0, r))
    for first in range(0, tiles.rows, WIDTH):
        _, slopes, start = open_strip(kernel, tiles, first, True)
        if not single:
            couple(beta, first, slopes, start)
        add_moments(distance, terms, first, slopes, tiles.stored, moments)
    gradient = blank(len(layer) - 1, tiles.rows)
    for a in range(len(gradient)):
        for r in range(tiles.rows):
            pull = from_moments(distance, kernel.gamma, layer, moments, a, r)
            gradient[a, unsigned(order[r])] = pull * beta[0, r] if single else pull
    return gradient


@merged
def sweep_tiles(
    kernel: Kernel, rule: Rule, dual: Dual, state: Multipliers, features: Floats, wanted: bool
) -> tuple[float, Floats]:
    """The first sweep goes in the dealt order. Later ones shuffle the tiles, and within each."""
    tiles, objective = deal(kernel, state, features, wanted), 0.0
    firsts: Indices = np.arange(0, tiles.rows, WIDTH)
    places = np.arange(tiles.rows) % WIDTH
    for sweep in range(rule.sweeps):
        if sweep:
            shuffle(firsts, state.random)
        objective = 0.0
        for first in firsts:
            strip, _, start = open_strip(kernel, tiles, first, sweep > 0)
            turns = places[first : first + WIDTH]
            if sweep:
                shuffle(turns, state.random)
            objective += step_tile(rule, dual, state, tiles, first, strip, start, turns)
        end_sweep(rule, state)
    return objective, dual_gradient(kernel, tiles, state.order) if wanted else blank(0, 0)

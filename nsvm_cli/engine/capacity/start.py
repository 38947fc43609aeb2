"""Where a feature map's weights start, how far their prior lets them go, and how fast."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.capacity.column_map import LINEAR, ColumnMap, Design
from nsvm_cli.engine.capacity.kernel_sum import SMOOTH
from nsvm_cli.engine.capacity.ridge import sampled_ridge
from nsvm_cli.engine.capacity.rows import Rows, tamed
from nsvm_cli.engine.capacity.warps import Knots
from nsvm_cli.engine.networks import layers
from nsvm_cli.engine.simd.arrays import Doubles, Floats

# A weight for a rarer category would mostly learn the noise of its few rows.
COMMON_ROWS = 25
SCALE_RATE, WARP_RATE = 0.15, 0.05
# Between a column's values and its ranks, for the smooth, the rough and the single term.
TILTS = (0.3, 0.8, 0.5)


class Priors(NamedTuple):
    """The deviations of the weights about their start. 0 freezes them."""

    relevance: float = 1.0
    scales: float = 0.5
    warps: float = 0.25
    embedding: float = 0.2
    noise: float = 0.1
    networks: float = 0.05
    network_rate: float = 0.02
    # The smooth term starts this many times wider, squared, and as much taller. At infinity it is
    # gone, and the start is ridge regression.
    smoothness: float = 1.0


class Outset(NamedTuple):
    column_map: ColumnMap
    stiffness: Floats  # one over each weight's prior variance
    rates: Floats


def start_map(
    design: Design,
    priors: Priors,
    knots: Knots,
    categories: int,
    rows: Rows,
    targets: Doubles,
    noisy: bool,
    random: np.random.Generator,
) -> Outset:
    """If the targets are `noisy` numbers, the nonlinear terms start at what a line leaves."""
    codes = rows.codes[:, : rows.size].astype(np.intp)
    common = np.bincount(codes.ravel(), minlength=categories) >= COMMON_ROWS
    effects = _effects(codes, targets[:, 0], common)
    empty = ColumnMap(design, knots, len(codes), effects, np.zeros(0, np.float32))
    flat, spread, rates = np.zeros((3, sum(map(math.prod, empty.shapes))), np.float32)
    w, deviation, rate = (empty.named(part) for part in (flat, spread, rates))
    columns = max(len(w.relevance), 1)

    left, slopes = 2.7, 0.5 / columns
    if noisy:
        line = sampled_ridge(tamed(rows.numbers) if design.tame else rows.numbers, targets)
        left = min(2 * line.error, 1.0)
        slopes = max(line.variance, 0.02 * left / columns)
    w.levels[:] = (
        np.log(np.array([0.3, 1 / columns, 0.2 * left, slopes * columns, columns / 16]) / columns)
        / 2
    )
    w.amplitudes[:], w.noise[:] = np.log([0.4 * left, 0.2 * left]), np.log(0.2 * left)
    if priors.smoothness == math.inf:
        w.levels[LINEAR], w.noise[:] = np.log(line.error / line.penalty) / 2, np.log(line.error)
        w.amplitudes[:] = np.log(1e-6 * left)
    else:
        w.levels[SMOOTH] -= np.log(priors.smoothness) / 2
        w.amplitudes[SMOOTH] += 1.5 * np.log(priors.smoothness)
    w.tilts[:] = np.array(TILTS)[:, None, None] if design.summed else 0
    rates[:] = WARP_RATE
    for part in (rate.levels, rate.relevance, rate.scales, rate.amplitudes):
        part[:] = SCALE_RATE
    rate.noise[:], rate.networks[:] = 2 * SCALE_RATE, priors.network_rate
    deviation.levels[:], deviation.amplitudes[:], deviation.noise[:] = 3, 2, 10
    deviation.relevance[:], deviation.scales[:] = priors.relevance, priors.scales
    deviation.tilts[:] = deviation.ripples[:] = deviation.steps[:] = priors.warps
    deviation.steps[0] /= 2  # A smooth function has no use for corners.
    if design.embedded:
        w.embedding[:], deviation.embedding[:] = 0.1 * effects, priors.embedding * common
    if design.varied_noise:  # All of these move each row's noise at once.
        rate.noise_slopes[:] = rate.noise_levels[:] = WARP_RATE * min(1, 10 / columns)
        deviation.noise_slopes[:], deviation.noise_levels[:] = priors.noise, priors.noise * common
    if design.networks:
        w.networks[:] = random.standard_normal(len(w.networks))
        first, second, log_scales = layers(empty.shape, w.networks)
        first /= math.sqrt(columns)
        first[-design.networks :] *= 0.1
        second *= 0.05 / math.sqrt(max(design.hidden, 1))
        log_scales[:], deviation.networks[:] = 0, priors.networks
    return Outset(replace(empty, flat=flat), spread.clip(1e-3) ** -2, rates * (spread > 0))


def _effects(codes: np.ndarray, target: Doubles, common: np.ndarray) -> Floats:
    """Each common category's mean target, with a deviation of 1 in each column."""
    effects = np.zeros(len(common))
    for column in codes:
        sums = np.bincount(column, target - target.mean(), len(common))
        means = common * sums / np.bincount(column, minlength=len(common)).clip(1)
        effects += means / (means[column].std() + 1e-6)
    return effects.astype(np.float32)

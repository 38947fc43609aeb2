"""From rows to the features of each term of the kernel, and the gradient back to the weights.

A column has one relevance, which the terms share, and a scale of its own in each. Every weight
has a Gaussian prior about its start, so little evidence moves it little.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from scipy.linalg import get_blas_funcs

from nsvm_cli.engine.capacity import kernel_sum
from nsvm_cli.engine.capacity.kernel_sum import ROUGH, SINGLE, SMOOTH, KernelSum
from nsvm_cli.engine.capacity.rows import Rows, tamed
from nsvm_cli.engine.capacity.warps import Knots, rise_gradient, warp
from nsvm_cli.engine.networks import Shape, backward, forward, layers, weight_count
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, blank, padded
from nsvm_cli.engine.training.capacity_dual import Matrix, precision_for

# Beside the three terms' scales: that of the linear term, and a single term's inverse width.
LINEAR, SHARPNESS = 3, 4
WARPED = (SMOOTH, ROUGH, SHARPNESS)
RIPPLES = 3
PIECE_ROWS = 16_000
# The span of a column's ranks, which is about that of a standardised uniform column.
RANK_SPAN = 3.5
# Kernel values are rounded to float32, so the noise stays above this share of them.
LEAST_NOISE = 1e-6
# A variance times its own logarithm's slope, and a distance's: what each scale is raised to.
CATEGORY_POWERS = np.array([[2], [1], [2]], np.float32)


class Design(NamedTuple):
    """Which parts a feature map has."""

    summed: bool = False  # whether the numbers have a rough and a single term too
    tame: bool = False  # whether the tails of the numbers are drawn in
    embedded: bool = False  # whether each common category has a learned feature
    varied_noise: bool = False  # whether the noise depends on the inputs
    networks: int = 0  # how many networks see every column
    hidden: int = 0


class MapWeights(NamedTuple):
    """Views of one flat array. All but `embedding` and `networks` are logarithms."""

    levels: Floats  # (5,): the scale of all columns, in each term
    relevance: Floats  # (columns,)
    scales: Floats  # (5, columns)
    amplitudes: Floats  # (2,)
    tilts: Floats  # (warps, numbers, 1): 0 keeps a column's values, and 1 gives its ranks
    ripples: Floats  # (warps, numbers, RIPPLES): slow changes of slope
    steps: Floats  # (warps, numbers, ramps): each ramp's own
    embedding: Floats  # (categories,)
    networks: Floats
    noise: Floats  # (1,)
    noise_slopes: Floats  # (numbers,)
    noise_levels: Floats  # (categories,)


class Features(NamedTuple):
    """Rows as the kernel sees them: K = kernel(layer) + linearᵀ·linear."""

    size: int
    kernel: KernelSum
    layer: Floats
    linear: Doubles  # its last feature is a constant, for the bias
    noise: Doubles

    def take(self, rows: Indices) -> "Features":
        layer = padded(self.layer[:, rows])
        return Features(len(rows), self.kernel, layer, self.linear[:, rows], self.noise[rows])

    def matrix(self, noise: Doubles, parts: int = 1) -> tuple[Matrix, Floats]:
        """K in the precision that this noise calls for, and the `parts` of `kernel_sum.fill`."""
        size, linear = self.size, self.linear
        filled = kernel_sum.fill(self.kernel, self.layer, size, self.layer, parts)
        kind = precision_for(self.kernel.diagonal + np.vdot(linear, linear) / size, noise)
        K = filled[:size, :size].T.astype(kind, order="F")
        return get_blas_funcs("syrk", (K,))(1, linear.T, 1, K, lower=True, overwrite_c=True), filled


class Trace(NamedTuple):
    """What backpropagation needs of a forward pass."""

    rows: Rows
    codes: Indices
    scales: Floats
    rises: Floats
    ranks: Floats | None
    networks: tuple[Floats, Floats, Floats] | None  # their inputs, hidden units and outputs


@dataclass(frozen=True, eq=False)
class ColumnMap:
    design: Design
    knots: Knots
    categorical: int  # the number of category columns
    effects: Floats  # each category's effect on the target, which the networks take as an input
    flat: Floats

    @cached_property
    def shape(self) -> Shape:
        columns = len(self.knots.shares) + self.categorical
        return Shape(columns + 1, self.design.networks, self.design.hidden, False)

    @cached_property
    def shapes(self) -> list[tuple[int, ...]]:
        """Of the fields of `MapWeights`."""
        (numbers, ramps), design, categories = (
            self.knots.shares.shape,
            self.design,
            len(self.effects),
        )
        columns, warps = numbers + self.categorical, 3 if design.summed else 1
        return [
            *[(5,), (columns,), (5, columns), (2,)],
            *[(warps, numbers, 1), (warps, numbers, RIPPLES), (warps, numbers, ramps)],
            (categories * design.embedded,),
            (weight_count(self.shape) if design.networks else 0,),
            *[(1,), (numbers * design.varied_noise,), (categories * design.varied_noise,)],
        ]

    @cached_property
    def _pieces(self) -> list[tuple[slice, tuple[int, ...]]]:
        ends = [0, *accumulate(map(math.prod, self.shapes))]
        return [
            (slice(*span), shape) for span, shape in zip(pairwise(ends), self.shapes, strict=True)
        ]

    def named(self, flat: Floats) -> MapWeights:
        return MapWeights._make([flat[piece].reshape(shape) for piece, shape in self._pieces])

    @cached_property
    def _ramps(self) -> tuple[Floats, Floats, Floats, Floats]:
        """Each ramp's rise in value and in rank, the logarithm of their ratio, and the ripples."""
        values, shares = self.knots
        rises, ranks = np.diff(tamed(values) if self.design.tame else values), RANK_SPAN * shares
        tilts = np.log((ranks + 1e-12) / (rises + 1e-12))
        waves, middles = np.arange(1, RIPPLES + 1)[:, None], np.arange(shares.shape[1]) + 0.5
        ripples = np.cos(np.pi * waves * middles / len(middles)) / waves
        return rises.astype("f4"), ranks.astype("f4"), tilts.astype("f4"), ripples.astype("f4")

    @property
    def weights(self) -> MapWeights:
        return self.named(self.flat)

    def scales_and_rises(self, w: MapWeights) -> tuple[Floats, Floats]:
        """Each column's scale in each term, and the output weights of each warp."""
        rises, _, tilts, ripples = self._ramps
        logs = w.levels[:, None] + w.scales
        logs[:SHARPNESS] += w.relevance
        sizes = logs[WARPED[: len(w.steps)], : len(rises), None]
        return np.exp(logs), rises * np.exp(w.tilts * tilts + w.ripples @ ripples + w.steps + sizes)

    def square_scales(self) -> Doubles:
        """The squared distance that one deviation of a column makes in the kernel's own space."""
        scales, _ = self.scales_and_rises(w := self.weights)
        (smooth, rough), numbers = np.exp(w.amplitudes), len(self.knots.shares)
        squares, summed = scales[SMOOTH] ** 2, np.full(scales.shape[1], self.design.summed)
        if self.design.networks:
            first, _, log_scales = layers(self.shape, w.networks)
            skips = first[-self.design.networks :] * np.exp(log_scales)
            squares += np.sum(skips**2, axis=0)[:-1]
        rough_part = -rough * np.expm1(-scales[ROUGH]) * self.design.summed
        summed[numbers:] = True
        linear = scales[LINEAR] ** 2 * (np.arange(len(summed)) < numbers)
        return -smooth * np.expm1(-squares) + rough_part + scales[SINGLE] ** 2 * summed + linear

    def square_rises(self) -> Doubles:
        """Likewise over each of a number's ramps, as long as they are short."""
        scales, rises = self.scales_and_rises(w := self.weights)
        scales = scales[:, : rises.shape[1], None]
        sizes = [*np.exp(w.amplitudes), scales[SINGLE] ** 2]
        warped = sum(size * own**2 for size, own in zip(sizes, rises, strict=False))
        return warped + (scales[LINEAR] * self._ramps[0]) ** 2

    def __call__(self, rows: Rows) -> Features:
        """In pieces, because the hidden units of many rows would fill the memory."""
        if rows.size <= PIECE_ROWS:
            return self.forward(rows)[0]
        _, kernel, layer, linear, _ = self(rows.take(np.arange(1)))
        size, linear = rows.size, np.empty((len(linear), rows.size))
        whole = Features(size, kernel, blank(len(layer), size), linear, np.empty(size))
        for first in range(0, size, PIECE_ROWS):
            own = slice(first, min(first + PIECE_ROWS, size))
            piece = self(rows.take(np.arange(own.start, own.stop)))
            whole.layer[:, own] = piece.layer[:, : piece.size]
            whole.linear[:, own], whole.noise[own] = piece.linear, piece.noise
        return whole

    def forward(self, rows: Rows) -> tuple[Features, Trace]:
        design, w, numbers = self.design, self.weights, len(rows.numbers)
        (scales, rises), codes = self.scales_and_rises(w), rows.codes.astype(np.intp)
        straight = tamed(rows.numbers) if design.tame else rows.numbers
        learnt, networks, ranks = [], None, None
        if design.embedded:
            learnt.append(w.embedding[codes] * scales[SMOOTH, numbers:, None])
        if design.networks:
            constant = np.ones((1, codes.shape[1]), np.float32)
            inputs = np.concatenate([straight, self.effects[codes], constant], dtype=np.float32)
            outputs, units = forward(self.shape, w.networks, inputs)
            networks, learnt = (inputs, units, outputs), [*learnt, outputs]
        warped = warp(rises.reshape(-1, rises.shape[2]), rows.places)
        rough = numbers * design.summed
        categories = np.ascontiguousarray(scales[:3, numbers:] ** CATEGORY_POWERS)
        amplitudes = np.exp(w.amplitudes) * np.array([1, design.summed], np.float32)
        smooth, heights = sum(map(len, learnt)) + numbers, scales[SINGLE, :rough] ** 2
        kernel = KernelSum(smooth, rough, amplitudes, heights, categories)
        linear = np.ones((numbers + 1, rows.size))
        linear[:-1] = straight[:, : rows.size]
        linear[:-1] *= scales[LINEAR, :numbers, None]
        noise = np.full(rows.size, math.exp(w.noise[0]))
        if design.varied_noise:
            ranks = warp(self._ramps[1], rows.places) - (self._ramps[1][:, :1] + RANK_SPAN / 2)
            noise *= np.exp(w.noise_slopes @ ranks + w.noise_levels[codes].sum(axis=0))[: rows.size]
        layer = np.concatenate([*learnt, warped, rows.codes])
        features = Features(rows.size, kernel, layer, linear, noise + least_noise(kernel))
        return features, Trace(rows, codes, scales, rises, ranks, networks)

    def backward(
        self, features: Features, trace: Trace, parts: Floats, coupling: Matrix, pulls: Doubles
    ) -> Floats:
        """∂W/∂θ, from the dual's coupling and from `pulls`, W's slope in each row's noise."""
        design, kernel, size = self.design, features.kernel, features.size
        numbers, bumps = len(trace.rows.numbers), len(kernel.heights)
        flat = np.zeros_like(self.flat)
        g, learnt = self.named(flat), kernel.smooth - numbers
        errors, sums = kernel_sum.gradient(kernel, features.layer, parts, padded(coupling.T))

        own = -0.5 * float(coupling.trace())  # W's slope in all of K's diagonal at once
        heights, categories = (sums[:bumps] + own) * kernel.heights, sums[bumps:-2].reshape(3, -1)
        categories[SINGLE] += own
        categories *= kernel.categories
        g.amplitudes[ROUGH] = sums[-2] + own * kernel.amplitudes[ROUGH]
        others = g.amplitudes[ROUGH] + heights.sum() + categories[SINGLE].sum()
        g.amplitudes[SMOOTH] = sums[-1] + own * kernel.diagonal - others

        rises = rise_gradient(errors[learnt:], trace.rows.places, trace.rises.shape[2])
        g.steps[:] = rises.reshape(trace.rises.shape) * trace.rises
        g.ripples[:] = g.steps @ self._ramps[3].T
        g.tilts[:] = (g.steps * self._ramps[2]).sum(axis=2, keepdims=True)
        g.scales[WARPED[: len(g.steps)], :numbers] = g.steps.sum(axis=2)
        g.scales[SINGLE, :bumps] = 2 * heights
        g.scales[:3, numbers:] = CATEGORY_POWERS * categories
        linear = features.linear.T.astype(coupling.dtype)
        coupled = get_blas_funcs("symm", (coupling,))(1, coupling, linear, lower=True)
        g.scales[LINEAR, :numbers] = -np.einsum("ij,ij->j", linear, coupled)[:-1]

        def by_category(values: np.ndarray) -> np.ndarray:
            codes, values = np.broadcast_arrays(trace.codes[:, :size], values)
            return np.bincount(codes.ravel(), values.ravel(), len(self.effects))

        if design.embedded:
            embedded = errors[: self.categorical]
            g.scales[SMOOTH, numbers:] += (embedded * features.layer[: len(embedded)]).sum(axis=1)
            g.embedding[:] = by_category(embedded[:, :size] * trace.scales[SMOOTH, numbers:, None])
        if trace.networks:
            weights, outputs = (
                self.weights.networks,
                errors[learnt - design.networks : learnt],
            )
            g.networks[:] = backward(self.shape, weights, *trace.networks, outputs)
        g.levels[:], g.relevance[:] = g.scales.sum(axis=1), g.scales[:SHARPNESS].sum(axis=0)
        pulls = pulls * (features.noise - least_noise(kernel))
        g.noise[:] = pulls.sum()
        if trace.ranks is not None:
            g.noise_slopes[:], g.noise_levels[:] = trace.ranks[:, :size] @ pulls, by_category(pulls)
        return flat


def least_noise(kernel: KernelSum) -> float:
    return LEAST_NOISE * kernel.diagonal + 1e-11

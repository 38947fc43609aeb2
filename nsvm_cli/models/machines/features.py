"""From a table's rows to the feature layer, and the kernel that compares them there."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.columns import muted
from nsvm_cli.engine.expansion import PIECE, in_pieces
from nsvm_cli.engine.kernels import KINDS, LINEAR, Kernel, ignores_shifts, length_power
from nsvm_cli.engine.networks import Shape, feature_layer
from nsvm_cli.engine.scaling import LARGEST_SCALED, scaled_inputs, summarise
from nsvm_cli.engine.simd.arrays import Doubles, Floats
from nsvm_cli.engine.simd.threads import threaded_map
from nsvm_cli.models.machines.settings import SvmSettings


class Units(NamedTuple):
    centre: Doubles
    scale: Doubles

    def inputs(self, X: Doubles, limit: float = LARGEST_SCALED) -> Floats:
        return scaled_inputs(X, self.centre, self.scale, limit)


class Networks(NamedTuple):
    shape: Shape
    weights: Floats

    def features(self, inputs: Floats) -> Floats:
        return in_pieces(partial(feature_layer, self.shape, self.weights), inputs)


class FeatureMap(NamedTuple):
    """z = Φ(x|θ) in the engine's units, with the kernel on it. The plain SVM has no networks."""

    units: Units
    networks: Networks | None
    kernel: Kernel
    unit: float  # the size of a feature's unit where the user's gamma applies

    def features(self, X: Doubles) -> Floats:
        inputs = self.units.inputs(X)
        return inputs[:-1] if self.networks is None else self.networks.features(inputs)


def fit_units(X: Doubles, settings: SvmSettings) -> Units:
    centre, scale = summarise(X, settings.standardize and settings.equal_columns)[:2]
    if settings.standardize:
        return Units(centre, muted(scale, X))
    return Units(centre * ignores_shifts(named_kernel(settings)), scale)


def named_kernel(settings: SvmSettings, length: float = 1.0, width: int = 1) -> Kernel:
    """The user's kernel. Its default gamma suits `width` features of the deviation `length`."""
    kernel = Kernel(KINDS[settings.kernel], 1.0, settings.degree, settings.coef0)
    if kernel.kind == LINEAR:
        return kernel
    usual = 1 / (width * length ** length_power(kernel))
    return kernel._replace(gamma=usual if settings.gamma == "scale" else settings.gamma)


def in_unit(kernel: Kernel, unit: float) -> Kernel:
    """The same kernel for features that are measured in this unit."""
    return kernel._replace(gamma=kernel.gamma * unit ** length_power(kernel))


def plain_map(X: Doubles, units: Units, settings: SvmSettings) -> FeatureMap:
    """The scaled inputs themselves as the features."""
    if settings.standardize:
        # A common factor already allows for the columns that never vary.
        width = int(np.isfinite(units.scale).sum()) if settings.equal_columns else X.shape[1]
        return FeatureMap(units, None, named_kernel(settings, 1.0, width or 1), 1.0)
    length = float(X.std()) if settings.gamma == "scale" else 1.0
    kernel, unit = named_kernel(settings, length or 1.0, X.shape[1]), float(units.scale[0])
    return FeatureMap(units, None, in_unit(kernel, unit), unit)


def by_rows(function: Callable[[Doubles], Floats], table: Doubles) -> Doubles:
    """Apply a function with feature-major results to a table's rows, in bounded memory."""

    def piece(start: int) -> Floats:
        rows = table[start : start + PIECE]
        return function(rows)[:, : len(rows)].T

    if len(table) <= PIECE:
        return piece(0).astype(np.float64)
    with threaded_map() as apply:
        return np.concatenate(list(apply(piece, range(0, len(table), PIECE))), dtype=np.float64)

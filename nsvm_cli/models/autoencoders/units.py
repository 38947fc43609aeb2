"""The NSVM autoencoder's targets: its inputs, in units that keep the columns' proportions."""

import warnings

import numpy as np

from nsvm_cli.engine.scaling import summarise
from nsvm_cli.engine.simd.arrays import Doubles, Indices
from nsvm_cli.models.base.targets import Targets

# `summarise`'s range spans about 85 deviations. This leaves no column's deviation above 2, so
# that the limits on inputs and targets in training do not cut into a dominant column.
RANGE_PER_UNIT = 170.0
# Under the squared loss, one value this many units out would take over the decoder.
ABSURD = 1000.0


def own_targets(X: Doubles, separate: bool, standardize: bool) -> Targets:
    """Unless `separate`, all the columns have the same scale."""
    centre, scale, low, high = summarise(X, separate)
    if not separate:
        scale = np.maximum(scale, (high - low).max() / RANGE_PER_UNIT)
    unit = 1.0 if standardize or separate else float(scale[0])
    return Targets((X - centre) / scale, centre, scale, np.ones(len(X)), unit)


def sane_rows(targets: Targets) -> Indices:
    rows = np.flatnonzero(np.abs(targets.values).max(axis=1) <= ABSURD)
    if len(rows) == 0:
        return np.arange(len(targets.values))
    if left_out := len(targets.values) - len(rows):
        warnings.warn(
            f"{left_out} of {len(targets.values)} training rows are left out: a value lies more "
            f"than {ABSURD:g} usual deviations from its column's centre",
            stacklevel=2,
        )
    return rows


def on_axes(targets: Targets, axes: Doubles) -> tuple[Targets, float]:
    """The targets on their leading principal axes, divided by the size that is also returned.

    The squared loss is the same on any axes, and the last ones hardly move the networks.
    """
    scores = targets.values @ axes.T
    size = float(scores[:, 0].std()) or 1.0
    return targets._replace(values=scores / size), size

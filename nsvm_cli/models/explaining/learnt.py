"""What is particular to an NSVM: the scale and the warp that its networks gave each column."""

from typing import NamedTuple

import numpy as np

from nsvm_cli.models.explaining.effects import effects_of
from nsvm_cli.models.explaining.importance import importances
from nsvm_cli.models.explaining.probe import Probe

MOST_TRACED_WARPS = 12


class Learnt(NamedTuple):
    scales: dict[str, float]  # how far the features move over one deviation, the largest first
    warps: dict[str, tuple[np.ndarray, np.ndarray]]  # a number's values, and its feature at them


def learnt_by(probe: Probe, background: np.ndarray, random: np.random.Generator) -> Learnt:
    """A model that keeps each column's features apart tells them. Any other layer is measured."""
    model = probe.model
    if model.tells_scales:
        return Learnt(_ranked(model.estimator.column_scales()), model.estimator.column_warps())
    if model.task == "autoencoding" or not hasattr(model, "transform"):
        return Learnt({}, {})

    def half_squared_distance(before: np.ndarray, after: np.ndarray) -> np.ndarray:
        return np.sum((before - after) ** 2, axis=1) / 2  # Two rows are √2 deviations apart.

    layer = probe.features(probe.cells)
    squares, _ = importances(probe, probe.features, layer, layer, half_squared_distance, random)
    moves = np.sqrt(squares)
    numbers = [p for p in np.argsort(-moves) if probe.kinds[p] == "number" and moves[p]]
    warps = {
        effect.column: (effect.values, _main_direction(effect.mean))
        for place in numbers[:MOST_TRACED_WARPS]
        for effect in effects_of(probe, probe.features, place, background)
    }
    return Learnt(_ranked(dict(zip(probe.names, moves.tolist(), strict=True))), warps)


def _ranked(scales: dict[str, float]) -> dict[str, float]:
    return {name: float(scales[name]) for name in sorted(scales, key=lambda name: -scales[name])}


def _main_direction(path: np.ndarray) -> np.ndarray:
    """A path through the feature layer, along its principal axis, so that it ends higher."""
    left, lengths, _ = np.linalg.svd(path - path.mean(axis=0), full_matrices=False)
    return left[:, 0] * np.copysign(lengths[0], left[-1, 0] - left[0, 0])

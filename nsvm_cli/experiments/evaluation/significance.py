"""Whether two models' errors on the same random splits really differ."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr, stdtrit


class Corrected(NamedTuple):
    """The mean paired difference, its 95% interval and its two-sided p."""

    difference: float
    low: float
    high: float
    p: float


def standard_error(errors: np.ndarray) -> float:
    return float(errors.std(ddof=1)) / math.sqrt(len(errors))


def paper_test(errors: np.ndarray, reference: np.ndarray) -> float:
    """Welch's unpaired test, which gives the paper's marks. Splits share rows, so it overstates."""
    spreads = [standard_error(errors), standard_error(reference)]
    spread = math.hypot(*spreads)
    sizes = len(errors), len(reference)
    shares = [(part / spread) ** 2 if spread else 0.5 for part in spreads]
    freedom = 1 / sum(share**2 / (n - 1) for share, n in zip(shares, sizes, strict=True))
    return _two_sided(float(errors.mean() - reference.mean()), spread, freedom)


def corrected_test(differences: np.ndarray, test_over_train: float) -> Corrected:
    """Nadeau and Bengio's paired test: t = mean / sqrt((1/J + n_test/n_train)·s²)."""
    runs, mean = len(differences), float(differences.mean())
    spread = math.sqrt(1 / runs + test_over_train) * float(differences.std(ddof=1))
    reach = float(stdtrit(runs - 1, 0.975)) * spread
    return Corrected(mean, mean - reach, mean + reach, _two_sided(mean, spread, runs - 1))


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down adjustment, in the order given."""
    order = np.argsort(p_values)
    scaled = np.take(p_values, order) * np.arange(len(order), 0, -1)
    return np.minimum(np.maximum.accumulate(scaled), 1)[np.argsort(order)].tolist()


def _two_sided(difference: float, spread: float, freedom: float) -> float:
    if spread == 0:
        return float(difference == 0)
    return 2 * float(stdtr(freedom, -abs(difference / spread)))

"""Whether two models' errors on the same random splits really differ."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import stdtr, stdtrit

from nsvm_cli.results import LEVEL


class Corrected(NamedTuple):
    """The mean paired difference, with its standard error and degrees of freedom."""

    difference: float
    spread: float
    freedom: int

    @property
    def p(self) -> float:
        return _two_sided(*self)

    def interval(self, level: float = LEVEL) -> tuple[float, float]:
        """It leaves out zero just if p is below `level`."""
        reach = float(stdtrit(self.freedom, 1 - level / 2)) * self.spread
        return self.difference - reach, self.difference + reach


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


def corrected_test(
    differences: np.ndarray, test_over_train: float, most_runs: int | None = None
) -> Corrected:
    """Nadeau and Bengio's paired test: t = mean / sqrt((1/J + n_test/n_train)·s²).

    J is the number of runs, but at most `most_runs`, past which they only repeat test periods.
    """
    runs = min(len(differences), most_runs or len(differences))
    spread = math.sqrt(1 / runs + test_over_train) * float(differences.std(ddof=1))
    return Corrected(float(differences.mean()), spread, runs - 1)


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down adjustment, in the order given."""
    order = np.argsort(p_values).astype(int)
    scaled = np.take(p_values, order) * np.arange(len(order), 0, -1)
    return np.minimum(np.maximum.accumulate(scaled), 1)[np.argsort(order)].tolist()


def holm_levels(p_values: Sequence[float]) -> list[float]:
    """The level at which Holm's procedure decides each test: it stays put once one has failed."""
    left, levels = len(p_values), {}
    for number in np.argsort(p_values).tolist():
        levels[number] = LEVEL / left
        left -= p_values[number] < levels[number] and left > 1
    return [levels[number] for number in range(len(p_values))]


def _two_sided(difference: float, spread: float, freedom: float) -> float:
    if spread == 0:
        return float(difference == 0)
    return 2 * float(stdtr(freedom, -abs(difference / spread)))

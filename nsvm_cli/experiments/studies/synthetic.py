"""Problems whose distribution is known, so that a fit's risk can be set against the Bayes risk.

Both have two inputs, uniform on [−1, 1], and the signal s(x) = sin(π·(x₁ + sin(π·x₂) / 2)).
"""

import math
from typing import Annotated, ClassVar

import numpy as np
from numpy.typing import NDArray
from pydantic import Field
from scipy.special import ndtr, ndtri

from nsvm_cli.experiments.config.schema import Schema
from nsvm_cli.experiments.evaluation.splits import Stream, generator

Values = NDArray[np.float64]
INPUT_DEVIATION = 1 / math.sqrt(3)


def signal(X: Values) -> Values:
    return np.sin(np.pi * (X[:, 0] + np.sin(np.pi * X[:, 1]) / 2))


def grid(side: int = 64) -> Values:
    """The centres of equal cells, over which a mean is the midpoint rule's expectation."""
    steps = (2 * np.arange(side) + 1) / side - 1
    return np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)


def _draw(rows: int, seed: int, run: int) -> tuple[Values, Values]:
    """Inputs, and a uniform number for each one's target. A larger sample extends a smaller one."""
    uniform = generator(seed, Stream.REPORTED, run).random((rows, 3))
    return 2 * uniform[:, :2] - 1, uniform[:, 2]


class NoisyWave(Schema):
    """y = s(x) + Gaussian noise. The noise is symmetric, so s minimises the ε-insensitive risk."""

    task: ClassVar[str] = "regression"
    noise: Annotated[float, Field(gt=0)] = 0.3

    @property
    def target_deviation(self) -> float:
        return math.sqrt(1 / 2 + self.noise**2)

    def sample(self, rows: int, seed: int, run: int) -> tuple[Values, Values]:
        X, uniform = _draw(rows, seed, run)
        return X, signal(X) + self.noise * ndtri(uniform)

    def risks(self, X: Values, outputs: Values, epsilon: float) -> Values:
        """E max(|y − f(x)| − ε, 0) at each x."""
        offsets = outputs - signal(X)
        return self._positive_part(offsets - epsilon) + self._positive_part(-offsets - epsilon)

    def least_risks(self, X: Values, epsilon: float) -> Values:
        return self.risks(X, signal(X), epsilon)

    def bayes_risk(self, epsilon: float) -> float:
        return 2 * float(self._positive_part(np.array(-epsilon)))

    def _positive_part(self, means: Values) -> Values:
        """E max(mean + noise, 0)."""
        z = means / self.noise
        return self.noise * np.exp(-z * z / 2) / math.sqrt(2 * math.pi) + means * ndtr(z)


class NoisyClasses(Schema):
    """y = ±1 with E[y|x] = contrast·s(x), whose sign minimises the hinge risk. ε plays no part."""

    task: ClassVar[str] = "classification"
    contrast: Annotated[float, Field(gt=0, le=1)] = 0.9

    def sample(self, rows: int, seed: int, run: int) -> tuple[Values, Values]:
        X, uniform = _draw(rows, seed, run)
        return X, np.where(uniform < self._chances(X), 1, -1)

    def risks(self, X: Values, outputs: Values, epsilon: float) -> Values:
        """E max(1 − y·f(x), 0) at each x."""
        chances = self._chances(X)
        return chances * np.maximum(1 - outputs, 0) + (1 - chances) * np.maximum(1 + outputs, 0)

    def least_risks(self, X: Values, epsilon: float) -> Values:
        return self.risks(X, np.sign(signal(X)), epsilon)

    def bayes_risk(self, epsilon: float) -> float:
        """1 − contrast·E|s|, where x₁ runs through one whole period of s for any x₂."""
        return 1 - self.contrast * 2 / math.pi

    def _chances(self, X: Values) -> Values:
        return (1 + self.contrast * signal(X)) / 2

"""Probabilities as a softmax of several members' scores, each with a gain that is not negative."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from nsvm_cli.engine.simd.arrays import Doubles, Indices

# How strongly the gains lean towards equal ones, and the biases towards the classes' frequencies.
GAIN_STIFFNESS, BIAS_STIFFNESS = 3.0, 1.0


class Pool(NamedTuple):
    labels: Indices
    weights: Doubles
    frequencies: Doubles  # the logarithm of each class's share

    def take(self, rows: Indices) -> "Pool":
        return Pool(self.labels[rows], self.weights[rows], self.frequencies)

    def fit(
        self, scores: Doubles, tolls: Doubles | float = 0.0, fixed: bool = False
    ) -> tuple[Doubles, Doubles]:
        """The gains, unless they are `fixed`, and the biases with the least log loss.

        `scores` is (members, rows, classes). Each member's are about logits on their own, and
        its toll is the log loss that it must save for each unit of its gain.
        """
        count, each, centre = len(scores), np.arange(len(self.labels)), scores.mean(axis=1)
        scores = scores - centre[:, None]
        start = np.concatenate([np.full(count, 1 / count), self.frequencies])
        stiffness = np.where(np.arange(len(start)) < count, GAIN_STIFFNESS, BIAS_STIFFNESS)

        def loss(at: Doubles) -> tuple[float, Doubles]:
            logs = log_softmax(np.tensordot(at[:count], scores, 1) + at[count:], axis=1)
            pulls = np.exp(logs)
            pulls[each, self.labels] -= 1
            pulls *= self.weights[:, None]
            gradient = np.concatenate([np.tensordot(scores, pulls, 2), pulls.sum(axis=0)])
            strain = stiffness * (at - start)
            value = strain @ (at - start) / 2 - self.weights @ logs[each, self.labels]
            strain[:count] += tolls
            return value + np.sum(tolls * at[:count]), gradient + strain

        gains = (1 / count, 1 / count) if fixed else (1e-9, None)
        bounds = [gains] * count + [(None, None)] * len(self.frequencies)
        options = {"maxiter": 50, "ftol": 1e-6}
        best = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options=options).x
        return best[:count], best[count:] - best[:count] @ centre

    def gain(self, scores: Doubles) -> float:
        """For one set of scores."""
        return float(self.fit(scores[None])[0][0])

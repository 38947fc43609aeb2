"""The blend for classes: its members' scores are pooled into calibrated probabilities."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from nsvm_cli.engine.capacity.rows import Rows
from nsvm_cli.engine.capacity.warps import Knots
from nsvm_cli.engine.simd.arrays import Doubles, Indices
from nsvm_cli.models.auto.members import Course, Member, finish, try_out
from nsvm_cli.models.auto.portfolio import portfolio
from nsvm_cli.models.auto.reach import Reach, measure_reach

# The probit loss needs a factorisation for each class, where the squared loss shares one.
MOST_PROBIT_CLASSES = 10
SMALLEST_SHARE = 0.05
# How strongly the members' gains lean towards equal ones, and the biases towards none.
GAIN_STIFFNESS, BIAS_STIFFNESS = 4.0, 1.0
MOST_CELLS = 2_000_000


class Classification(NamedTuple):
    members: list[Member]  # the heaviest first
    shares: Doubles
    gains: Doubles  # the logits for each unit of a member's output
    biases: Doubles  # one for each class
    reach: Reach

    def logits(self, rows: Rows, knots: Knots) -> Doubles:
        inside, _ = self.reach.within(rows, knots)
        return _pooled(self.members, self.gains, inside) + self.biases


def fit_classification(
    course: Course, labels: Indices, count: int, random: np.random.Generator
) -> Classification:
    held, weights = course.held, course.weights
    marks = labels[:, None] == np.arange(count == 2, count)
    centred = marks - marks.mean(axis=0)
    values = centred / centred.std()
    recipes = portfolio(course.rows, "probit" if count <= MOST_PROBIT_CLASSES else "values")
    targets = [2.0 * marks - 1 if recipe.lesson == "probit" else values for recipe in recipes]
    trials = try_out(course, recipes, targets, random)
    frequencies = np.log(np.bincount(labels, weights, count) / weights.sum())

    def calibration(kept: Indices, outputs: list[Doubles], rows: Indices) -> "Pool":
        """Each member's scores in the logits that its loss implies, less the classes' own odds."""
        scores, units = [], []
        for k, own in zip(kept, outputs, strict=True):
            if recipes[k].lesson == "probit":
                unit = 1.7 if count == 2 else 1.2
            else:
                left = np.mean((values[rows] - own) ** 2)
                unit = min(1 / (centred.std() * max(count - 1, 1) * max(left, 0.05)), 20.0)
            scores.append(unit * _for_each_class(own))
            units.append(unit)
        return Pool(np.array(scores), np.array(units), labels[rows], weights[rows], frequencies)

    kept = np.arange(len(trials))
    gains, _ = calibration(kept, [trial.held_outputs for trial in trials], held).fit()
    kept = np.flatnonzero(gains >= SMALLEST_SHARE * gains.sum())
    finished = finish(course, [trials[k] for k in kept])
    honest = calibration(kept, [done.held_outputs for done in finished], held)
    gains, biases = honest.fit()
    order = [k for k in np.argsort(-gains, kind="stable") if gains[k] > 0]
    members = [finished[k].member for k in order]
    shares, gains = gains[order] / gains.sum(), (gains * honest.units)[order]
    reach = measure_reach(
        course.rows, course.axes.knots, lambda rows: _pooled(members, gains, rows), 1.0, random
    )
    return Classification(members, shares, gains, biases, reach)


class Pool(NamedTuple):
    """A softmax of the members' scores, each with a gain that is not negative."""

    scores: Doubles  # (members, rows, classes)
    units: Doubles
    labels: Indices
    weights: Doubles
    frequencies: Doubles

    def fit(self) -> tuple[Doubles, Doubles]:
        count, each = len(self.scores), np.arange(len(self.labels))
        centre = self.scores.mean(axis=1)
        scores = self.scores - centre[:, None]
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
            return value, gradient + strain

        bounds = [(1e-9, None)] * count + [(None, None)] * len(self.frequencies)
        best = minimize(loss, start, jac=True, bounds=bounds, options={"maxiter": 50}).x
        return best[:count], best[count:] - best[:count] @ centre


def _for_each_class(outputs: Doubles) -> Doubles:
    """Two classes share one output."""
    return np.hstack([0 * outputs, outputs]) if outputs.shape[1] == 1 else outputs


def _pooled(members: list[Member], gains: Doubles, rows: Rows) -> Doubles:
    parts = zip(gains, members, strict=True)
    return _for_each_class(np.sum([gain * member(rows) for gain, member in parts], axis=0))

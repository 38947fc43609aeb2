"""The blend for classes: its members' scores are pooled into calibrated probabilities."""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.capacity.rows import Rows
from nsvm_cli.engine.simd.arrays import Doubles, Indices
from nsvm_cli.models.auto.blends.pooling import Pool
from nsvm_cli.models.auto.blends.reach import Reach, measure_reach
from nsvm_cli.models.auto.training.axes import Axes
from nsvm_cli.models.auto.training.course import Course
from nsvm_cli.models.auto.training.members import Member, Trial, finish, try_out
from nsvm_cli.models.auto.training.portfolio import portfolio
from nsvm_cli.models.tables.inputs import Inputs

# The probit loss needs a factorisation for each class, where the squared loss shares one.
# So past FEW_CLASSES it is used only for so many classes, times rows.
FEW_CLASSES, MOST_PROBIT_CLASSES, MOST_PROBIT_CELLS = 10, 35, 30_000
# The logits in a unit of probit, and the most that are assumed between two classes' targets.
PROBIT_LOGITS, MOST_LOGITS = 1.7, 15.0
# Many rows flatter themselves little, so the few held ones only set a bound on their gain.
MOST_OVER_HELD = 1.15
MOST_CELLS = 400_000


class Classification(NamedTuple):
    members: list[Member]  # the heaviest first
    shares: Doubles
    gains: Doubles  # the logits for each unit of a member's output
    biases: Doubles  # one for each class
    reach: Reach

    def logits(self, axes: Axes, inputs: Inputs) -> Doubles:
        drawn_in, _ = self.reach.within(axes.standardised(inputs))
        inside = axes.rows(inputs, drawn_in)
        return _mixed(self.gains, [member(inside) for member in self.members]) + self.biases


def fit_classification(
    course: Course, labels: Indices, count: int, random: np.random.Generator
) -> Classification:
    held, weights = course.held, course.weights
    marks = labels[:, None] == np.arange(count == 2, count)
    centred = marks - marks.mean(axis=0)
    deviation = centred.std()
    values = centred / deviation
    affordable = max(FEW_CLASSES, min(MOST_PROBIT_CLASSES, MOST_PROBIT_CELLS / len(labels)))
    recipes = portfolio(
        course.rows, course.groups, "values", "probit" if count <= affordable else "values"
    )
    targets = [2.0 * marks - 1 if recipe.lesson == "probit" else values for recipe in recipes]
    trials = try_out(course, recipes, targets, random)
    frequencies = np.log(np.bincount(labels, weights, count) / weights.sum())
    pool = Pool(labels, weights / course.rows_per_subject**0.5, frequencies)

    def logits_per_output(trial: Trial) -> float:
        """As the member's own loss implies. For the squared one, as in discriminant analysis."""
        if trial.recipe.lesson == "probit":
            return PROBIT_LOGITS
        noise = max(np.mean((values[held] - trial.held_outputs) ** 2), 0.05)
        return min(1 / (deviation * noise), MOST_LOGITS * deviation)

    def scores(units: Doubles, outputs: list[Doubles]) -> Doubles:
        return units[:, None, None] * np.array(list(map(_for_each_class, outputs)))

    units = np.array(list(map(logits_per_output, trials)))
    tolls = np.array([2 * (recipe.doubt - 1) for recipe in recipes])
    gains, _ = pool.take(held).fit(scores(units, [trial.held_outputs for trial in trials]), tolls)
    kept = course.worth_finishing(gains)
    finished, units = finish(course, [trials[k] for k in kept], gains[kept]), units[kept]
    honest = scores(units, [done.held_outputs for done in finished])
    gains, biases = pool.take(held).fit(honest, tolls[kept])
    if not course.dependent:
        left_out = _mixed(gains * units, [done.left_out for done in finished])
        gain, biases = _sharpened(course, pool, np.tensordot(gains, honest, 1), left_out, random)
        gains *= gain
    order = np.argsort(-gains, kind="stable")
    members = [finished[k].member for k in order]
    shares, gains = gains[order] / gains.sum(), (gains * units)[order]

    def logits(rows: Rows) -> Doubles:
        return _mixed(gains, [member(rows) for member in members])

    reach = measure_reach(course.as_new, course.axes.knots, logits, 1.0, random)
    return Classification(members, shares, gains, biases, reach)


def _sharpened(
    course: Course, pool: Pool, honest: Doubles, left_out: Doubles, random: np.random.Generator
) -> tuple[float, Doubles]:
    """One gain for the blend, and the biases, from every row's leave-one-out scores.

    The features have seen those rows, and the held rows show how much too sure that makes them.
    """
    held, some = pool.take(course.held), random.permutation(len(left_out))
    some = some[: MOST_CELLS // left_out.shape[1]]
    gain = pool.take(some).gain(left_out[some])
    if course.keeps_held:
        gain = min(gain, MOST_OVER_HELD * held.gain(honest))
    else:
        gain *= min(held.gain(honest) / held.gain(left_out[course.held]), 1)
    return gain, pool.take(some).fit(gain * left_out[None, some], fixed=True)[1]


def _for_each_class(outputs: Doubles) -> Doubles:
    """Two classes share one output."""
    return np.hstack([0 * outputs, outputs]) if outputs.shape[1] == 1 else outputs


def _mixed(gains: Doubles, outputs: list[Doubles]) -> Doubles:
    return _for_each_class(np.sum([g * own for g, own in zip(gains, outputs, strict=True)], axis=0))

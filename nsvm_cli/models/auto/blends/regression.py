"""The blend for one numeric target."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import nnls
from scipy.special import ndtri

from nsvm_cli.engine.capacity.ridge import sampled_ridge
from nsvm_cli.engine.capacity.rows import Rows
from nsvm_cli.engine.simd.arrays import Doubles, Indices
from nsvm_cli.models.auto.blends.intervals import MOST_ROWS, Intervals, fit_spread
from nsvm_cli.models.auto.blends.links import Link, logarithm_link
from nsvm_cli.models.auto.blends.reach import Reach, measure_reach
from nsvm_cli.models.auto.training.axes import Axes
from nsvm_cli.models.auto.training.course import SMALLEST_SHARE, Course
from nsvm_cli.models.auto.training.members import Member, finish, try_out
from nsvm_cli.models.auto.training.portfolio import Lesson, portfolio
from nsvm_cli.models.tables.inputs import Inputs

# Noisy errors would favour one member too much, so the shares lean towards equal ones, as
# strongly as this many rows would push them.
EVENING_ROWS = 10.0
# A value that holds this share of the rows at an end of the target's range is a limit of it.
PILE_SHARE = 0.05
# Past this, a few rows hold much of the variance. An exponential target has 9.
TAILED_KURTOSIS = 10.0


class Mixture(NamedTuple):
    members: list[Member]  # the heaviest first
    links: list[Link]
    shares: Doubles

    def __call__(self, rows: Rows) -> Doubles:
        parts = zip(self.shares, self.links, self.members, strict=True)
        return np.sum([share * link(member(rows)) for share, link, member in parts], axis=0)


class Regression(NamedTuple):
    """Within it the target is measured from `centre`, in units of `scale`."""

    mixture: Mixture
    reach: Reach
    intervals: Intervals
    centre: float
    scale: float
    limits: Doubles  # the target's floor and ceiling in its own units, if it has them

    @property
    def members(self) -> list[Member]:
        return self.mixture.members

    @property
    def shares(self) -> Doubles:
        return self.mixture.shares

    def predict(self, axes: Axes, inputs: Inputs, level: float | None) -> Doubles:
        """(1, rows), or for a level (3, rows): the prediction, and the interval's two ends."""
        numbers, size = axes.standardised(inputs), len(inputs.numbers)
        drawn_in, added = self.reach.within(numbers)
        inside = axes.rows(inputs, drawn_in)
        predicted = self.mixture(inside)
        found, numbers = [predicted], numbers[:, :size]
        if level is not None:
            spread = self.intervals.spread(self.members[0], inside, predicted)
            rounding = self.shares @ [member.machine.rounding for member in self.members]
            doubt = np.hypot(self.reach.doubt(numbers, axes.guessed(inputs)), rounding)
            doubt *= ndtri((1 + level) / 2)
            lower, upper = self.intervals.quantiles(predicted, level)
            found += [predicted - np.hypot(lower * spread, doubt)]
            found += [predicted + np.hypot(upper * spread, doubt)]
        values = self.centre + self.scale * (np.array(found) + added[:size])
        return np.where(
            self.reach.well_outside(numbers).any(axis=0), values, values.clip(*self.limits)
        )


def fit_regression(course: Course, y: Doubles, random: np.random.Generator) -> Regression:
    centre = float(np.average(y, weights=course.weights))
    largest = float(np.abs(y - centre).max()) or 1.0  # so that no square overflows
    scale = largest * float(np.std((y - centre) / largest)) or 1.0
    target, limits = (y - centre) / scale, _limits(y)
    bounds, logarithm = (limits - centre) / scale, logarithm_link(y, centre, scale)
    mixture, honest, left_out = _fit_mixture(course, target, bounds, logarithm, random)
    error = float(np.sqrt(np.mean(honest**2)))
    reach = measure_reach(
        course.as_new, course.axes.knots, mixture.__call__, max(error, 1e-3), random
    )
    # Over as long again as the training rows span, a series' level may drift by its error.
    drifts = course.clocks * error**2 / (reach.high - reach.low)
    reach = reach._replace(slopes=_sure_slopes(course, target, reach, left_out), drifts=drifts)
    intervals = _intervals(course, mixture.members[0], target, honest, left_out, bounds, random)
    return Regression(mixture, reach, intervals, centre, scale, limits)


def _fit_mixture(
    course: Course,
    target: Doubles,
    bounds: Doubles,
    logarithm: Link | None,
    random: np.random.Generator,
) -> tuple[Mixture, Doubles, Doubles]:
    """Also returns its errors on the held rows, and its leave-one-out errors on all."""
    held, weights = course.held, course.weights
    first: Lesson = "tailed" if np.mean(target**4) > TAILED_KURTOSIS else "values"
    recipes = portfolio(course.rows, course.groups, first, "logarithm" if logarithm else "values")
    links = [logarithm if logarithm and r.lesson == "logarithm" else Link() for r in recipes]
    trials = try_out(course, recipes, [link.taught(target) for link in links], random)
    doubts = np.array([recipe.doubt for recipe in recipes]) * course.rows_per_subject

    def fitted(links: list[Link], outputs: list[Doubles], rows: Indices | slice) -> list[Link]:
        pairs = zip(links, outputs, strict=True)
        return [link.keeping(target[rows], own, weights[rows]) for link, own in pairs]

    def errors(links: list[Link], outputs: list[Doubles], rows: Indices | slice) -> Doubles:
        pairs = zip(links, outputs, strict=True)
        return target[rows] - np.clip([link(own) for link, own in pairs], *bounds)

    outputs = [trial.held_outputs for trial in trials]
    shares = blend(errors(fitted(links, outputs, held), outputs, held), weights[held], doubts)
    kept = course.worth_finishing(shares)
    finished = finish(course, [trials[k] for k in kept], shares[kept])
    outputs, doubts = [done.left_out for done in finished], doubts[kept]
    links = fitted([links[k] for k in kept], outputs, slice(None))
    left_out = errors(links, outputs, slice(None))
    honest = errors(links, [done.held_outputs for done in finished], held)
    shares = blend(honest, weights[held], doubts)
    if not course.dependent:
        # Leave-one-out errors are many but flattered, and the held rows' are few but honest.
        flattery = [_flattery(course, *pair, 2) for pair in zip(honest, left_out, strict=True)]
        shares = (shares + blend(left_out * np.c_[flattery], weights, doubts)) / 2
    order = [k for k in np.argsort(-shares, kind="stable") if shares[k]]
    mixture = Mixture([finished[k].member for k in order], [links[k] for k in order], shares[order])
    return mixture, shares @ honest, shares @ left_out


def blend(errors: Doubles, weights: Doubles, doubts: Doubles) -> Doubles:
    """The shares, with a sum of one, that give the members' errors the least sum of squares."""
    count, errors = len(errors), errors * np.sqrt(weights)
    typical = np.sqrt(np.min(np.mean(errors**2, axis=1))) + 1e-12
    system = np.vstack([errors.T / typical, np.diag(EVENING_ROWS * doubts) ** 0.5, np.ones(count)])
    # The last row asks for some sum; every sum has the same best proportions.
    shares = nnls(system, np.arange(len(system)) == len(system) - 1)[0]
    shares[shares < SMALLEST_SHARE * shares.sum()] = 0
    return shares / shares.sum()


def _flattery(course: Course, honest: Doubles, left_out: Doubles, power: float) -> float:
    """How many times larger the errors are where the features have not seen the row."""
    seen = left_out if course.keeps_held else left_out[course.held]
    ratio = np.mean(np.abs(honest) ** power) / (np.mean(np.abs(seen) ** power) + 1e-30)
    return max(float(ratio), 1.0) ** (1 / power)


def _limits(y: Doubles) -> Doubles:
    """A target that is never negative has a floor of 0. Others need a pile of rows at the end."""
    limits = np.array([0.0 if y.min() >= 0 else -np.inf, 0.0 if y.max() <= 0 else np.inf])
    for side, end in enumerate([y.min(), y.max()]):
        if np.sum(y == end) >= max(PILE_SHARE * len(y), 10):
            limits[side] = end
    return limits


def _sure_slopes(course: Course, target: Doubles, reach: Reach, left_out: Doubles) -> Doubles:
    """A long tail says little of what lies past it, unless a line is all that there is to learn."""
    line = sampled_ridge(course.rows.numbers, target[:, None])
    slopes, straight = line.slopes[:, 0], line.error < max(1.5 * np.mean(left_out**2), 0.01)
    short_tails = np.maximum(-reach.low, reach.high) < 4
    sure = np.abs(slopes) > 4 * np.sqrt(line.error / line.rows * course.rows_per_subject)
    return slopes * (sure & (reach.swings > 0) & (straight | short_tails))


def _intervals(
    course: Course,
    member: Member,
    target: Doubles,
    honest: Doubles,
    left_out: Doubles,
    bounds: Doubles,
    random: np.random.Generator,
) -> Intervals:
    held = course.held
    alone = course.dependent or len(held) == len(target)
    known, errors = (held, honest) if alone else (np.arange(len(target)), left_out)
    growth = 1.0 if alone else _flattery(course, honest, left_out, 0.5)
    if course.groups is not None:  # The blend was chosen on these few groups.
        growth *= 1 + 3 * course.rows_per_subject / len(target)
    chosen = random.permutation(len(known))[:MOST_ROWS]
    known, errors = known[chosen], errors[chosen]
    subjects = chosen if course.groups is None else course.groups[known]
    rows = course.as_new.take(known)
    predicted = _as_for_new_rows(rows, target[known] - errors, errors)
    spread, spreads = fit_spread(member, rows, predicted, errors, subjects, course.dependent)
    scores, order = errors / spreads * growth, np.argsort(predicted)
    piles = target[known] == bounds[:, None]
    return Intervals(spread, predicted[order], scores[order], piles[:, order], not course.dependent)


def _as_for_new_rows(rows: Rows, predicted: Doubles, errors: Doubles) -> Doubles:
    """Among many equal rows, leave-one-out predictions only mirror the row left out."""
    if predicted.std() < 5 * errors.std() / len(errors):
        return np.full(len(errors), predicted.mean())
    inputs = np.vstack([rows.numbers, rows.codes])[:, : rows.size]
    _, cells, sizes = np.unique(inputs, axis=1, return_inverse=True, return_counts=True)
    return np.where(sizes[cells] >= 10, (np.bincount(cells, predicted) / sizes)[cells], predicted)

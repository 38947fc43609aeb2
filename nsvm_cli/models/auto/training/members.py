"""A member is tried without the held rows, and if it earns its place, finished on all the rows."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.capacity.column_map import ColumnMap, Features
from nsvm_cli.engine.capacity.losses import ProbitLoss, SquaredLoss, TailedLoss
from nsvm_cli.engine.capacity.machine import Machine
from nsvm_cli.engine.capacity.rows import Rows
from nsvm_cli.engine.capacity.solvers import EXACT_ROWS, Answer, solve
from nsvm_cli.engine.capacity.start import Outset, start_map
from nsvm_cli.engine.capacity.training import train
from nsvm_cli.engine.simd.arrays import Doubles, Indices
from nsvm_cli.engine.simd.threads import Map
from nsvm_cli.models.auto.training.components import Components
from nsvm_cli.models.auto.training.course import Course
from nsvm_cli.models.auto.training.folds import Fold
from nsvm_cli.models.auto.training.portfolio import Lesson, Recipe

# On large data a trial's SVM is solved on this many rows, and the start looks at this many.
TRIAL_ROWS, START_ROWS = 1600, 100_000

LOSSES: dict[Lesson, type[SquaredLoss]] = {"probit": ProbitLoss, "tailed": TailedLoss}


class Member(NamedTuple):
    name: str
    column_map: ColumnMap
    machine: Machine
    history: Doubles  # the dual's value for an average row, at each step
    components: Components | None  # which it sees in place of the numbers

    def features(self, rows: Rows) -> Features:
        return self.column_map(self.components(rows) if self.components else rows)

    def __call__(self, rows: Rows) -> Doubles:
        return self.machine(self.features(rows))


class Trial(NamedTuple):
    recipe: Recipe
    outset: Outset
    column_map: ColumnMap
    loss: SquaredLoss
    history: list[float]
    random: np.random.Generator
    held_outputs: Doubles


class Finished(NamedTuple):
    member: Member
    held_outputs: Doubles  # by features that had not seen those rows
    left_out: Doubles  # for every row, by the final features and all the other rows


def try_out(
    course: Course, recipes: list[Recipe], targets: list[Doubles], random: np.random.Generator
) -> list[Trial]:
    """Each recipe with its targets, on every fold. The first fold's features are kept."""
    count = len(course.folds)
    tasks = [
        (*lesson, fold) for lesson in zip(recipes, targets, strict=True) for fold in course.folds
    ]
    jobs = [
        partial(_try, course, *task, own)
        for task, own in zip(tasks, random.spawn(len(tasks)), strict=True)
    ]
    trials = course.each("Trying the members", lambda job: job(), jobs)
    return [
        trials[first]._replace(
            held_outputs=np.vstack([trial.held_outputs for trial in trials[first : first + count]])
        )
        for first in range(0, len(trials), count)
    ]


def finish(course: Course, trials: list[Trial], shares: Doubles) -> list[Finished]:
    """A member with a small share of the blend gets a smaller share of the work."""
    everyone, exact = np.arange(course.rows.size), course.rows.size <= EXACT_ROWS
    allowed = course.folds[0].taught if course.keeps_held else everyone

    def polished(k: int) -> Trial:
        recipe, outset, column_map, loss, history, random, _ = trial = trials[k]
        taught = course.teaching(recipe, allowed, random)
        if not history:  # An untrained member has nothing to lose by starting again on more rows.
            column_map = _start(course, recipe, loss.targets, taught, random).column_map
        stint = recipe.polish._replace(
            steps=math.ceil(recipe.polish.steps * shares[k] / shares.max())
        )
        rows = course.seen_by(recipe)
        column_map, more = train(outset, column_map, rows, taught, loss, stint, random)
        return trial._replace(column_map=column_map, history=history + more)

    def solved(trial: Trial) -> Finished:
        machine, left_out = _solve(course, trial, everyone, map if exact else course.apply)
        member = Member(
            trial.recipe.name,
            trial.column_map,
            machine,
            np.array(trial.history),
            trial.recipe.components,
        )
        held_outputs = left_out[course.held] if course.keeps_held else trial.held_outputs
        return Finished(member, held_outputs, left_out)

    trials = course.each("Training the members", polished, range(len(trials)))
    # A large solve takes every core and much memory, so those run one at a time.
    return course.each("Solving the SVMs", solved, trials, apart=exact)


def _try(
    course: Course, recipe: Recipe, targets: Doubles, fold: Fold, random: np.random.Generator
) -> Trial:
    rows, taught = course.seen_by(recipe), course.teaching(recipe, fold.taught, random)
    loss = LOSSES.get(recipe.lesson, SquaredLoss)(targets, course.weights)
    outset = _start(course, recipe, targets, taught, random)
    column_map, history = train(outset, outset.column_map, rows, taught, loss, recipe.trial, random)
    trial = Trial(recipe, outset, column_map, loss, history, random, np.empty(0))
    if course.dependent:
        machine, _ = _solve(course, trial, fold.taught, map)
        return trial._replace(
            held_outputs=machine(
                column_map(course.seen_by(recipe._replace(pooled=True)).take(fold.held))
            )
        )
    solved = np.concatenate([fold.held, taught])[: TRIAL_ROWS if course.keeps_held else None]
    return trial._replace(
        held_outputs=_solve(course, trial, solved, map).left_out[: len(fold.held)]
    )


def _start(
    course: Course, recipe: Recipe, targets: Doubles, taught: Indices, random: np.random.Generator
) -> Outset:
    seen, categories = taught[:START_ROWS], int(course.axes.firsts[-1])
    return start_map(
        recipe.design, recipe.priors, (recipe.components or course.axes).knots, categories,
        course.seen_by(recipe).take(seen), targets[seen], recipe.lesson != "probit", random,
    )  # fmt: skip


def _solve(course: Course, trial: Trial, solved: Indices, apply: Map) -> Answer:
    rows, loss = course.seen_by(trial.recipe), trial.loss
    if trial.recipe.pooled and course.groups is not None:  # A group counts as one row.
        loss = type(loss)(loss.targets, loss.weights / np.bincount(course.groups)[course.groups])
    whole = np.array_equal(solved, np.arange(rows.size))
    features = trial.column_map(rows if whole else rows.take(solved))
    return solve(features, solved, loss, trial.random, apply)

"""What all the members of one blend share: the rows, and the folds that judge them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from nsvm_cli import progress
from nsvm_cli.engine.capacity.rows import UNSEEN, Rows
from nsvm_cli.engine.capacity.solvers import EXACT_ROWS
from nsvm_cli.engine.simd.arrays import Doubles, Indices
from nsvm_cli.engine.simd.threads import Map
from nsvm_cli.errors import InputError
from nsvm_cli.models.auto.training.axes import Axes
from nsvm_cli.models.auto.training.folds import Fold, forecast_folds, group_folds, random_folds
from nsvm_cli.models.auto.training.portfolio import POOLED_GROUPS, Recipe
from nsvm_cli.models.auto.training.records import Records

# A member needs this share of the blend. On so many rows, it must also be one of the best two.
SMALLEST_SHARE, COSTLY_ROWS = 0.1, 20_000

Item = TypeVar("Item")
Result = TypeVar("Result")


class Course(NamedTuple):
    axes: Axes
    rows: Rows
    weights: Doubles
    folds: list[Fold]
    # Rows of one group or period tell on each other, so leaving one row out proves nothing.
    dependent: bool
    groups: Indices | None  # If there are any, they are also the last category column.
    apply: Map

    @property
    def held(self) -> Indices:
        return np.concatenate([fold.held for fold in self.folds])

    @property
    def keeps_held(self) -> bool:
        """Whether the features never learn from the held rows, because they can spare them."""
        return self.rows.size > EXACT_ROWS and not self.dependent

    @property
    def rows_per_subject(self) -> float:
        return 1.0 if self.groups is None else len(self.groups) / len(np.unique(self.groups))

    @property
    def clocks(self) -> np.ndarray:
        """Which numbers tell the time, if the folds are forecasts."""
        (taught, held), numbers = self.folds[0], self.rows.numbers
        if not self.dependent:
            return np.zeros(len(numbers), bool)
        return numbers[:, held].min(axis=1) > numbers[:, taught].max(axis=1)

    @property
    def as_new(self) -> Rows:
        """The rows without their groups, as new rows are."""
        if self.groups is None:
            return self.rows
        codes = self.rows.codes.copy()
        codes[-1] = UNSEEN
        return self.rows._replace(codes=codes)

    def seen_by(self, recipe: Recipe) -> Rows:
        rows = self.as_new if recipe.pooled else self.rows
        return recipe.components(rows) if recipe.components else rows

    def teaching(self, recipe: Recipe, rows: Indices, random: np.random.Generator) -> Indices:
        """The rows in a random order, or for a pooled member one of each of many groups."""
        rows = random.permutation(rows)
        if self.groups is None or not recipe.pooled or len(np.unique(self.groups)) < POOLED_GROUPS:
            return rows
        return rows[np.unique(self.groups[rows], return_index=True)[1]]

    def worth_finishing(self, shares: Doubles) -> Indices:
        most = len(shares) if self.rows.size < COSTLY_ROWS else 2
        heaviest = np.argsort(-shares, kind="stable")[:most]
        return heaviest[shares[heaviest] >= SMALLEST_SHARE * shares.sum()]

    def each(
        self, stage: str, work: Callable[[Item], Result], items: Sequence[Item], apart: bool = True
    ) -> list[Result]:
        done: list[Result] = []
        for result in (self.apply if apart else map)(work, items):
            done.append(result)
            progress.report(stage, len(done), len(items))
        return done


def plan(
    axes: Axes, records: Records, strata: np.ndarray, apply: Map, random: np.random.Generator
) -> Course:
    inputs, _, weights, groups, times = records
    if len(weights) < 2:
        raise InputError(f"auto needs two rows or more to validate on; got {len(weights)} sample")
    folds = [] if times is None else forecast_folds(times)
    if not folds and groups is not None and np.ptp(groups):
        folds = group_folds(groups, random)
    dependent, folds = bool(folds), folds or random_folds(strata, random)
    rows = axes.rows(inputs, axes.standardised(inputs), groups)
    return Course(axes, rows, weights / weights.mean(), folds, dependent, groups, apply)

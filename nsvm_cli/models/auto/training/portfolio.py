"""The members that are tried. docs/auto.md says what each is for, and how they were chosen."""

import math
from typing import Literal, NamedTuple

import numpy as np

from nsvm_cli.engine.capacity.column_map import Design
from nsvm_cli.engine.capacity.rows import TAME_DEVIATIONS, Rows
from nsvm_cli.engine.capacity.start import Priors
from nsvm_cli.engine.capacity.training import Stint
from nsvm_cli.engine.simd.arrays import Indices
from nsvm_cli.models.auto.training.axes import MOST_WARPED
from nsvm_cli.models.auto.training.components import Components, fit_components

# LAPACK is much slower on a power of two.
BLOCK_ROWS = 224
# With fewer rows than this for each column, plain ridge regression is hard to beat.
ROWS_FOR_A_COLUMN = 15
# With so many groups, some members learn from one row of each.
POOLED_GROUPS = 15
MANY_ROWS, MANY_NUMBERS = 5000, 64

# What a member is taught: the target, with or without a guard against its few largest values; the
# target's logarithm; or each class under the probit loss.
Lesson = Literal["values", "tailed", "logarithm", "probit"]


class Recipe(NamedTuple):
    name: str
    lesson: Lesson
    design: Design
    priors: Priors
    trial: Stint  # without the held rows
    polish: Stint  # if it has earned a place in the blend
    # A pooled member learns how groups differ. The others give each group a level of its own, and
    # so learn mostly how the rows of a group differ.
    pooled: bool = False
    components: Components | None = None
    doubt: float = 1.0  # how much evidence it needs for a share of the blend


def portfolio(rows: Rows, groups: Indices | None, first: Lesson, second: Lesson) -> list[Recipe]:
    """`second` is the lesson of the member that sees the target in another way."""
    size, columns = rows.size, len(rows.numbers) + len(rows.codes)
    narrow, probit = columns <= MOST_WARPED, second == "probit"
    # A class is often the same throughout a group, whose own level would then explain it all.
    pooled = groups is not None and (probit or len(np.unique(groups)) >= POOLED_GROUPS)
    tails = bool(np.abs(rows.numbers).max(initial=0) > TAME_DEVIATIONS)
    trial = Stint(70, BLOCK_ROWS, 1.0, 0.5)
    polish = Stint(min(15 + size // 250, 100), 2 * BLOCK_ROWS, 0.3, 0.5)
    plain = Stint(50 if narrow else 30, BLOCK_ROWS, 1.5, 0.0), Stint(8, 2 * BLOCK_ROWS, 0.5, 0.0)
    summed = Design(summed=True, embedded=True)
    if narrow:
        steady = summed._replace(tame=tails, varied_noise=not probit)
        # A class says less than a number does, so it gets firmer priors and more steps.
        priors = Priors(0.7, 0.35, 0.15) if probit else Priors()
        stints = (
            (trial._replace(steps=110), polish._replace(pace=0.5)) if probit else (trial, polish)
        )
        recipes = [
            Recipe("warps", first, summed, Priors(), trial, polish),
            Recipe("steady warps", second, steady, priors, *stints, pooled),
            Recipe("plain", first, Design(), Priors(0.5, warps=0, smoothness=4), *plain, pooled),
        ]
    else:
        recipes = [Recipe("plain", second, Design(tame=tails), Priors(warps=0), *plain, pooled)]
    if len(rows.numbers) >= MANY_NUMBERS:
        components = fit_components(rows)
        recipes.append(
            Recipe("components", first, Design(), Priors(0.5, warps=0), *plain, pooled, components)
        )
    if narrow and columns > 1:
        many = size >= MANY_ROWS
        design = Design(networks=8, hidden=32 if many else 8)
        priors = Priors(relevance=0.5, warps=0.1, networks=0.15)
        trial = Stint(100, BLOCK_ROWS, 1.0, 0.3)
        polish = Stint(min(20 + size // 15, 1500), 384 if many else BLOCK_ROWS, 0.7, 0.5)
        recipes.append(Recipe("networks", first, design, priors, trial, polish, doubt=6.0))
    if size < ROWS_FOR_A_COLUMN * columns or pooled:
        priors, untrained = Priors(smoothness=math.inf), Stint(0, 0, 0.0, 0.0)
        recipes.append(Recipe("line", "values", Design(), priors, untrained, untrained, pooled))
    return recipes

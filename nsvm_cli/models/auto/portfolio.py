"""The members that are tried. docs/auto.md says what each is for, and how they were chosen."""

import math
from typing import Literal, NamedTuple

import numpy as np

from nsvm_cli.engine.capacity.column_map import Design
from nsvm_cli.engine.capacity.rows import TAME_DEVIATIONS, Rows
from nsvm_cli.engine.capacity.start import Priors
from nsvm_cli.engine.capacity.training import Stint
from nsvm_cli.models.auto.axes import MOST_WARPED

# With fewer rows than this for each column, plain ridge regression is hard to beat.
ROWS_FOR_A_COLUMN = 15
# What a member is taught: the target itself, its logarithm, or each class under the probit loss.
Lesson = Literal["values", "tailed", "logarithm", "probit"]


class Recipe(NamedTuple):
    name: str
    lesson: Lesson
    design: Design
    priors: Priors
    trial: Stint  # without the held rows
    polish: Stint  # if it has earned a place in the blend


def portfolio(rows: Rows, first: Lesson, second: Lesson) -> list[Recipe]:
    """`second` is the lesson of the member that sees the target in another way."""
    size, columns = rows.size, len(rows.numbers) + len(rows.codes)
    narrow = columns <= MOST_WARPED
    tails = bool(np.abs(rows.numbers).max(initial=0) > TAME_DEVIATIONS)
    trial = Stint(70, 224, 1.0, 0.5) if narrow else Stint(40, 224, 1.0, 0.0)
    polish = Stint(min(15 + size // 250, 150) if narrow else 10, 448, 0.3, 0.5 * narrow)
    # A few hundred rows hold too few of a rare class to show its finer structure.
    wide = Stint(polish.steps, 896, 0.7, 0.5) if second == "probit" else polish
    flexible = Design(summed=narrow, embedded=True)
    steady = Design(summed=narrow, tame=tails, embedded=True, varied_noise=second != "probit")
    recipes = [
        Recipe("warps", first, flexible, Priors(), trial, polish),
        Recipe("steady warps", second, steady, Priors(), trial, wide),
        Recipe(
            "plain",
            first,
            Design(),
            Priors(relevance=0.5, warps=0.0, smoothness=4.0),
            Stint(50, 224, 1.5, 0.0),
            Stint(8, 448, 0.5, 0.0),
        ),
    ]
    if narrow and columns > 1:
        networks = Design(networks=8, hidden=8 if size < 5000 else 32)
        long = Stint(min(20 + size // 15, 2500), 224 if size < 5000 else 384, 0.7, 0.5)
        priors = Priors(relevance=0.5, warps=0.1, networks=0.15)
        recipes.append(
            Recipe("networks", first, networks, priors, Stint(100, 224, 1.0, 0.3), long)
        )
    if size < ROWS_FOR_A_COLUMN * columns:
        untrained = Stint(0, 0, 0.0, 0.0)
        recipes.append(
            Recipe("line", "values", Design(), Priors(smoothness=math.inf), untrained, untrained)
        )
    return recipes

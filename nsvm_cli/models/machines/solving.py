"""The SVM on a fixed feature layer: its dual, the choice of a solver, and the solution."""

import math
import warnings
from functools import partial
from typing import NamedTuple

import numpy as np
from sklearn.exceptions import ConvergenceWarning

from nsvm_cli import progress
from nsvm_cli.engine.dual import Dual, Solution, pose
from nsvm_cli.engine.expansion import evaluate
from nsvm_cli.engine.kernels import INNER, LINEAR, Kernel, distance_of
from nsvm_cli.engine.simd.arrays import Doubles, Floats
from nsvm_cli.engine.solvers.finishing import mean_error, solve_exactly, stop_after_sweeps
from nsvm_cli.engine.solvers.low_rank import solve_low_rank
from nsvm_cli.engine.sweeps.rule import Multipliers, Rule, zero_multipliers
from nsvm_cli.errors import RunError
from nsvm_cli.models.base.settings import Seed, generator
from nsvm_cli.models.base.targets import Targets
from nsvm_cli.models.machines.settings import SvmSettings

# Rounding in float32 can stall the low-rank solve near here. It aims for a fifth of this, or for
# `tol` under the linear kernel, whose system is small.
FINEST_LOW_RANK_TOLERANCE = 1e-2


class Svm(NamedTuple):
    """An SVM that is yet to be solved."""

    kernel: Kernel
    features: Floats
    dual: Dual
    weights: Doubles  # of the rows, for a bias that is the mean error
    start: Multipliers | None = None


class Solved(NamedTuple):
    solution: Solution
    converged: bool


def pose_dual(targets: Targets, C: float, epsilon: float, settings: SvmSettings) -> Dual:
    """The dual for a C and an epsilon in the user's units."""
    if settings.regularization is not None:
        C = 1 / (2 * targets.weights.sum() * settings.regularization)
    values, _, _, weights, unit, hinge = targets
    return pose(values, weights, C / unit, settings.ridge, epsilon / unit, hinge)


def solve(svm: Svm, settings: SvmSettings, random: Seed) -> Solved:
    if settings.rule == "paper":
        found = by_the_papers_rule(svm, settings, draw_seed(random))
        return Solved(found, bool(found.violation <= settings.tol))
    kernel, features, dual, weights, start = svm
    rows, tolerance = len(weights), settings.tol
    if rows <= settings.exact_rows:
        found = solve_exactly(kernel, features, dual, start, tolerance, settings.max_steps)
    else:
        tolerance = max(tolerance, FINEST_LOW_RANK_TOLERANCE)
        aim = min(settings.tol, tolerance / 5) if kernel.kind == LINEAR else tolerance / 5
        seed, report = draw_seed(random), partial(progress.report, "Solving the SVM")
        found = solve_low_rank(kernel, features, dual, settings.landmarks, aim, seed, report)
    if settings.mean_bias:
        fitted = evaluate(kernel, found.centres, found.coefficients, features, rows)
        residuals = np.subtract(dual.targets.T, fitted, dtype=np.float64)
        found = found._replace(bias=mean_error(residuals, weights))
    if found.violation > tolerance:
        warnings.warn(
            f"the SVM did not converge: its KKT violation is {found.violation:.3g}, above "
            f"tol={tolerance:g}; lower C, or raise ridge, tol or max_steps",
            ConvergenceWarning,
            stacklevel=2,
        )
    return Solved(found, bool(found.violation <= tolerance))


def by_the_papers_rule(svm: Svm, settings: SvmSettings, seed: int) -> Solution:
    kernel, features, dual, weights, start = svm
    rule = ascent_rule(settings)
    if distance_of(kernel) != INNER and rule.rate * (1 + settings.ridge + 2 * rule.p1) >= 2:
        warnings.warn(
            "the sweeps cannot settle: ascent_rate·(1 + ridge + 2·p1) must be below 2",
            ConvergenceWarning,
            stacklevel=2,
        )
    state = start or zero_multipliers(len(weights), dual.targets.shape[1], seed)
    report = partial(progress.report, "Sweeping the rows")
    return stop_after_sweeps(kernel, rule, features, dual, state, weights, report)


def ascent_rule(settings: SvmSettings) -> Rule:
    convergent = settings.rule == "convergent"
    p2 = 0.0 if convergent else settings.p2
    return Rule(convergent, settings.ascent_rate, settings.p1, p2, settings.sweeps)


def draw_seed(random: Seed) -> int:
    return int(generator(random).random() * 2**31)


def require_finite(*sums: float | np.floating) -> None:
    """One value that is not finite spoils any sum that it is in."""
    if not all(map(math.isfinite, sums)):
        raise RunError("the fit diverged; lower learning_rate or C, or use standardize=True")

"""What the SVM and the NSVM share: settings, units, the final solve and prediction."""

import math
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any, Literal, Self

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.exceptions import ConvergenceWarning

from nsvm_cli import progress
from nsvm_cli.engine.dual import Problem, Solution, pose
from nsvm_cli.engine.expansion import PIECE, compact, evaluate
from nsvm_cli.engine.kernels import KINDS, LINEAR, Kernel, expand
from nsvm_cli.engine.scaling import LARGEST_SCALED, scaled_inputs, summarise
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices
from nsvm_cli.engine.simd.threads import threaded_map
from nsvm_cli.engine.solvers.finishing import mean_error, solve_exactly, stop_after_sweeps
from nsvm_cli.engine.solvers.low_rank import solve_low_rank
from nsvm_cli.engine.sweeps.rule import Multipliers, Rule, zero_multipliers
from nsvm_cli.errors import InputError, RunError
from nsvm_cli.models.base.settings import (
    NonNegative,
    Positive,
    PositiveCount,
    checked,
    generator,
    with_settings,
)
from nsvm_cli.models.base.tasks import Targets, Task
from nsvm_cli.models.base.validation import query_rows, weighted_rows

MOST_LANDMARKS = 10_000
# Rounding in float32 can stall the low-rank solve near here. It aims for a fifth of this, or for
# `tol` under the linear kernel, whose system is small.
FINEST_LOW_RANK_TOLERANCE = 1e-2


@with_settings
class KernelMachine(Task, BaseEstimator):
    """An SVM on a feature layer. docs/models.md describes the settings."""

    C: Positive = 1.0
    regularization: Positive | None = None
    gamma: Positive | Literal["scale"] = "scale"
    kernel: Literal["rbf", "linear", "matern32", "matern52"] = "rbf"
    ridge: NonNegative = 0.0
    mean_bias: bool = False
    standardize: bool = True
    equal_columns: bool = True
    rule: Literal["convergent", "paper"] = "convergent"
    sweeps: PositiveCount = 100
    ascent_rate: Positive = 0.5
    p1: NonNegative = 0.03
    p2: NonNegative = 0.5
    tol: Positive = 1e-4
    max_steps: PositiveCount = 10**7
    exact_rows: PositiveCount = 50_000
    landmarks: PositiveCount = 2000
    random_state: Any = None

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        settings = checked(self)
        X, y, weights, rows = weighted_rows(self, X, y, sample_weight)
        self._fit(X, self._targets(y, weights, settings), settings)
        self.support_: Indices = rows[self.support_]
        return self

    def _fit(self, X: Doubles, targets: Targets, settings: Any) -> None:
        raise NotImplementedError

    def _features(self, inputs: Floats) -> Floats:
        """The feature layer, in the engine's units, from scaled inputs."""
        raise NotImplementedError

    def _fit_units(self, X: Doubles, targets: Targets, settings: Any) -> Problem:
        """Choose the units of the inputs and targets, and state the dual in them."""
        separate = settings.standardize and settings.equal_columns
        self.input_centre_, self.input_scale_ = summarise(X, separate)[:2]
        return pose_dual(targets, settings)

    def _inputs(self, X: Doubles, limit: float = LARGEST_SCALED) -> Floats:
        return scaled_inputs(X, self.input_centre_, self.input_scale_, limit)

    def _input_kernel(self, X: Doubles, settings: Any) -> tuple[Kernel, float]:
        """The user's kernel restated for the scaled inputs, and the size of their unit."""
        unit = 1.0 if settings.standardize else float(self.input_scale_[0])
        gamma = 1.0 if settings.kernel == "linear" else settings.gamma
        if gamma == "scale":
            gamma = 1 / (X.shape[1] * (1.0 if settings.standardize else float(X.var()) or 1.0))
        return Kernel(KINDS[settings.kernel], gamma * unit**2), unit

    def _solve(
        self,
        kernel: Kernel,
        features: Floats,
        problem: Problem,
        targets: Targets,
        settings: Any,
        state: Multipliers | None,
        random: Any,
    ) -> None:
        """Solve the dual on the final features, from `state` if there is one, and keep it."""
        rows, outputs = problem.targets.shape
        tolerance = settings.tol
        if rows > settings.exact_rows:
            tolerance = max(tolerance, FINEST_LOW_RANK_TOLERANCE)
            if settings.landmarks > MOST_LANDMARKS:
                raise InputError(f"landmarks must be at most {MOST_LANDMARKS}")
            found = solve_low_rank(
                kernel,
                features,
                problem,
                settings.landmarks,
                min(settings.tol, tolerance / 5) if kernel.kind == LINEAR else tolerance / 5,
                draw_seed(random),
                partial(progress.report, "Solving the SVM"),
            )
        elif settings.rule == "paper":
            state = state or zero_multipliers(rows, outputs, draw_seed(random))
            rule = ascent_rule(settings)
            if kernel.kind != LINEAR and rule.rate * (1 + settings.ridge + 2 * rule.p1) >= 2:
                warnings.warn(
                    "the sweeps cannot settle: ascent_rate·(1 + ridge + 2·p1) must be below 2",
                    ConvergenceWarning,
                    stacklevel=2,
                )
            found = stop_after_sweeps(kernel, rule, features, problem, state, targets.weights)
        else:
            found = solve_exactly(kernel, features, problem, state, tolerance, settings.max_steps)
        if settings.mean_bias and settings.rule == "convergent":
            fitted = evaluate(kernel, found.centres, found.coefficients, features, rows)
            residuals = np.subtract(problem.targets.T, fitted, dtype=np.float64)
            found = found._replace(bias=mean_error(residuals, targets.weights))
        self._keep(kernel, found, targets, settings)
        self.converged_ = bool(found.violation <= tolerance)
        if settings.rule == "convergent" and not self.converged_:
            warnings.warn(
                f"the SVM did not converge: its KKT violation is {found.violation:.3g}, above "
                f"tol={tolerance:g}; lower C, or raise ridge, tol or max_steps",
                ConvergenceWarning,
                stacklevel=2,
            )

    def _keep(self, kernel: Kernel, found: Solution, targets: Targets, settings: Any) -> None:
        require_finite(found.gap, found.bias.sum(), found.centres.sum())
        self.target_scale_ = targets.scale
        self.kernel_, self.kernel_gamma_ = settings.kernel, kernel.gamma
        self.support_, self.support_vectors_ = found.support, found.centres.T
        self.dual_coef_ = found.coefficients * targets.scale[:, None]
        self.intercept_ = found.bias * targets.scale + targets.centre
        self.kkt_violation_ = found.violation * targets.unit
        self.duality_gap_ = found.gap * targets.unit**2

    def _decoder(self) -> Callable[[Floats], Floats]:
        """The SVMs as a function of the feature layer, in the engine's units and without bias."""
        kernel = Kernel(KINDS[self.kernel_], float(self.kernel_gamma_))
        coefficients = self.dual_coef_ / self.target_scale_[:, None]
        return partial(expand, kernel, *compact(kernel, self.support_vectors_.T, coefficients))

    def _outputs(self, X: Any) -> Doubles:
        X, decode = query_rows(self, X), self._decoder()
        scaled = by_rows(lambda piece: decode(self._features(self._inputs(piece))), X)
        return scaled * self.target_scale_ + self.intercept_


def pose_dual(targets: Targets, settings: Any) -> Problem:
    C, weights = settings.C, targets.weights
    if settings.regularization is not None:
        C = 1 / (2 * weights.sum() * settings.regularization)
    epsilon = targets.epsilon / targets.unit
    return pose(targets.values, weights, C / targets.unit, settings.ridge, epsilon, targets.hinge)


def ascent_rule(settings: Any) -> Rule:
    convergent = settings.rule == "convergent"
    p2 = 0.0 if convergent else settings.p2
    return Rule(convergent, settings.ascent_rate, settings.p1, p2, settings.sweeps)


def draw_seed(random_state: Any) -> int:
    return int(generator(random_state).random() * 2**31)


def require_finite(*sums: Any) -> None:
    """One value that is not finite spoils any sum that it is in."""
    if not all(map(math.isfinite, sums)):
        raise RunError("the fit diverged; lower learning_rate or C, or use standardize=True")


def by_rows(function: Callable[[Doubles], Floats], table: Doubles) -> Doubles:
    """Apply a function with feature-major results to a table's rows, in bounded memory."""

    def piece(start: int) -> Floats:
        rows = table[start : start + PIECE]
        return function(rows)[:, : len(rows)].T

    if len(table) <= PIECE:
        return piece(0).astype(np.float64)
    with threaded_map() as apply:
        return np.concatenate(list(apply(piece, range(0, len(table), PIECE))), dtype=np.float64)

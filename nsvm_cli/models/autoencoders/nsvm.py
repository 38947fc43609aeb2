"""The NSVM autoencoder (section 4): the multi-output NSVM with its inputs as its targets."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from pydantic import Field

from nsvm_cli.engine.autoencoding.projection import Surface, project
from nsvm_cli.engine.dual import Problem, Solution
from nsvm_cli.engine.expansion import compact, unit_centres
from nsvm_cli.engine.kernels import KINDS, LINEAR, Kernel
from nsvm_cli.engine.simd.arrays import Doubles, Floats, padded
from nsvm_cli.engine.simd.products import product
from nsvm_cli.engine.sweeps.rule import Multipliers
from nsvm_cli.models.autoencoders.base import Autoencoder
from nsvm_cli.models.autoencoders.defaults import completed, is_squared
from nsvm_cli.models.autoencoders.linear import principal_axes
from nsvm_cli.models.autoencoders.targets import column_units, on_axes, sane_rows
from nsvm_cli.models.base.settings import Count, NonNegative, Positive, with_settings
from nsvm_cli.models.base.tasks import Targets
from nsvm_cli.models.base.validation import query_rows
from nsvm_cli.models.machines.learner import Learner
from nsvm_cli.models.machines.machine import by_rows, pose_dual
from nsvm_cli.models.machines.nsvm import NeuralMachine

# Under a nonlinear kernel the networks train against this many more principal axes than codes.
FURTHER_AXES = 48


@with_settings
class NSVMAutoencoder(Autoencoder, NeuralMachine):
    """One SVM for each input, all on one feature layer of `n_components` networks.

    A setting left as None gets a value that suits the kernel and the start. docs/autoencoders.md
    lists them.
    """

    n_networks: ClassVar[None] = None  # type: ignore[misc]  # here it is n_components
    kernel: Literal["rbf", "linear", "matern32", "matern52"] = "linear"
    equal_columns: bool = False
    C: Positive | None = None  # type: ignore[assignment]
    epsilon: NonNegative = 0.0
    ridge: NonNegative | None = None  # type: ignore[assignment]
    training_ridge: NonNegative | None = None
    n_hidden: Annotated[int, Field(ge=0, le=4096)] | None = None  # type: ignore[assignment]
    epochs: Count | None = None  # type: ignore[assignment]
    init_scale: NonNegative | None = None  # type: ignore[assignment]
    hidden_scale: NonNegative | None = None  # type: ignore[assignment]
    scale_rate: NonNegative = 0.0
    weight_decay: NonNegative = 0.0
    projection_steps: Annotated[int, Field(ge=0, le=1000)] = 6

    def fit(self, X: Any, y: Any = None) -> Self:  # type: ignore[override]
        return super().fit(X, X)

    def _targets(self, y: Any, weights: Doubles, settings: Any) -> Targets:
        centre, scale = column_units(y, settings.equal_columns)
        unit = 1.0 if settings.standardize or settings.equal_columns else float(scale[0])
        return Targets((y - centre) / scale, centre, scale, weights, unit, settings.epsilon, False)

    def _fit_units(self, X: Doubles, targets: Targets, settings: Any) -> Problem:
        self.input_centre_, self.input_scale_ = targets.centre, targets.scale
        return pose_dual(targets, settings)

    def _feature_kernel(self, X: Doubles, settings: Any, variance: float) -> tuple[Kernel, float]:
        if not self.standardize:
            return super()._feature_kernel(X, settings, variance)
        # The kernel sees codes whose total variance is 1.
        return Kernel(KINDS[settings.kernel], settings.gamma / variance), variance**-0.5

    def _fit(self, X: Doubles, targets: Targets, settings: Any) -> None:
        count = self._count_components(settings, X.shape[1])
        settings = completed(settings, count)
        if len(rows := sane_rows(targets)) < len(X):
            X = X[rows]
            targets = targets._replace(values=targets.values[rows], weights=targets.weights[rows])
        taught, size, start = targets, 1.0, None
        shortened = settings.kernel != "linear" and is_squared(settings)
        if shortened or settings.init == "identity":
            axes = principal_axes(targets.values, min(count + shortened * FURTHER_AXES, X.shape[1]))
            start = axes[:count].copy() if settings.init == "identity" else None
            taught, size = on_axes(targets, axes) if shortened else (targets, 1.0)
        training = settings.model_copy(update={"ridge": settings.training_ridge})
        learner = Learner(self, X, taught, training, start)
        learner.advance(settings.epochs)
        learner.retarget(targets, settings)
        learner.finish()
        self.history_ *= size**2
        self.support_ = rows[self.support_]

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
        """A nonlinear kernel's SVMs model only what a linear decoder leaves."""
        codes = features[:, : len(targets.values)].T.astype(np.float64)
        self.linear_coef_: Floats | None = None
        self.projection_steps_ = 0
        if kernel.kind != LINEAR:
            slopes = ridge_slopes(codes, targets.values, 0.0)
            self.linear_coef_ = slopes.T.astype("f4", "C")
            self.projection_steps_ = settings.projection_steps
            problem = problem._replace(targets=(targets.values - codes @ slopes).astype("f4"))
            state = None
        elif is_squared(settings):  # The dual's maximum is then ridge regression.
            slopes = ridge_slopes(codes, targets.values, problem.ridge[0] / kernel.gamma)
            bias = targets.values.mean(axis=0) - codes.mean(axis=0) @ slopes
            primal = unit_centres(len(slopes)), slopes.T / kernel.gamma, bias
            self._keep(kernel, Solution(np.arange(0), *primal, 0.0, 0.0), targets, settings)
            self.converged_ = True
            return
        super()._solve(kernel, features, problem, targets, settings, state, random)

    def _decoder(self) -> Callable[[Floats], Floats]:
        machines, linear = super()._decoder(), self.linear_coef_
        return machines if linear is None else lambda z: machines(z) + product(linear, z)

    def _decode(self, codes: Doubles) -> Doubles:
        decode = self._decoder()
        scaled = by_rows(lambda rows: decode(padded(rows.T / self.feature_scale_)), codes)
        return scaled * self.target_scale_ + self.intercept_

    def transform(self, X: Any) -> Doubles:
        """The codes: the feature layer, which a nonlinear decoder then refines by projection."""
        X = query_rows(self, X)
        kernel = Kernel(KINDS[self.kernel_], float(self.kernel_gamma_))
        coefficients = self.dual_coef_ / self.target_scale_[:, None]
        machines = compact(kernel, self.support_vectors_.T, coefficients)

        def encode(rows: Doubles) -> Floats:
            codes = self._features(self._inputs(rows))
            if self.linear_coef_ is None or not self.projection_steps_:
                return codes
            wanted = padded(((rows - self.intercept_) / self.target_scale_).T)
            surface = Surface(kernel, *machines, self.linear_coef_)
            return project(surface, codes, wanted, self.projection_steps_)

        return self.feature_scale_ * by_rows(encode, X)


def ridge_slopes(codes: Doubles, values: Doubles, ridge: float) -> Doubles:
    """(codes, outputs): the least-squares slopes, with a free bias."""
    centred = codes - codes.mean(axis=0)
    gram = centred.T @ centred + ridge * np.eye(codes.shape[1])
    # The codes are float32, so a direction with less variance than this is rounding.
    return np.linalg.pinv(gram, 1e-12, hermitian=True) @ (centred.T @ values)

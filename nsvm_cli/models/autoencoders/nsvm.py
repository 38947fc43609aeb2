"""The NSVM autoencoder (section 4): the multi-output NSVM with its inputs as its targets."""

from typing import Annotated, ClassVar, Literal, Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from nsvm_cli.engine.autoencoding.projection import Surface, project
from nsvm_cli.engine.columns import muted, principal_axes
from nsvm_cli.engine.dual import Solution
from nsvm_cli.engine.expansion import unit_centres
from nsvm_cli.engine.kernels import LINEAR
from nsvm_cli.engine.simd.arrays import Doubles, Floats, as_floats, padded
from nsvm_cli.engine.simd.products import product
from nsvm_cli.models.autoencoders.base import EQUAL_COLUMNS, Autoencoder, in_mixed_units
from nsvm_cli.models.autoencoders.defaults import Completed, completed, usual
from nsvm_cli.models.autoencoders.units import on_axes, own_targets, sane_rows
from nsvm_cli.models.base.settings import (
    Count,
    NonNegative,
    Positive,
    checked,
    generator,
    setting,
    with_settings,
)
from nsvm_cli.models.base.targets import Targets
from nsvm_cli.models.base.validation import query_rows, unlabelled_rows
from nsvm_cli.models.machines.features import Units, by_rows, in_unit, named_kernel
from nsvm_cli.models.machines.nsvm import NeuralMachine
from nsvm_cli.models.machines.settings import KERNELS, TUBE, HiddenUnits, KernelName
from nsvm_cli.models.machines.solving import Solved, Svm, pose_dual, solve
from nsvm_cli.models.machines.training import (
    Trained,
    start_networks,
    starting_map,
    train_in_closed_form,
    train_on_dual,
    train_with_capacity,
)

# Under a nonlinear kernel the networks train against this many more principal axes than codes.
FURTHER_AXES = 48
# With so many inputs, finding the start would outlast closed-form training, so it is in float32.
MANY_AXES = 200


@with_settings
class NSVMAutoencoder(Autoencoder, NeuralMachine):
    """One SVM for each input, all on one feature layer of `n_components` networks.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from nsvm_cli import NSVMAutoencoder
    >>> X = load_iris().data
    >>> model = NSVMAutoencoder(n_components=2, kernel="rbf", random_state=0).fit(X)
    >>> codes = model.transform(X)
    >>> codes.shape, model.inverse_transform(codes).shape
    ((150, 2), (150, 4))
    """

    n_networks: ClassVar[None] = None  # type: ignore[misc]  # here it is n_components
    kernel: KernelName = setting("linear", KERNELS)
    gamma: Positive | Literal["scale"] = setting(
        "scale", "The kernel's inverse width, on codes whose total variance is 1. 'scale' is 0.5."
    )
    equal_columns: bool | None = setting(None, EQUAL_COLUMNS)  # type: ignore[assignment]
    C: Positive | None = setting(
        None,
        "None gives the squared loss, which is what RMSE measures. A number gives the paper's "
        "ε-insensitive loss with that bound, and both ridges then default to 0.",
    )
    epsilon: NonNegative = setting(0.0, TUBE)
    ridge: NonNegative | None = setting(  # type: ignore[assignment]
        None, "Added to the kernel matrix's diagonal in the final decoder." + usual("ridge")
    )
    training_ridge: NonNegative | None = setting(
        None,
        "The same while the networks train. None is 0.3, and under the linear kernel and the "
        "squared loss it also solves each epoch's dual in closed form. Otherwise the dual gets one "
        "sweep an epoch, which cannot follow the features if this ridge is too small.",
    )
    n_hidden: HiddenUnits | None = setting(  # type: ignore[assignment]
        None, "Hidden units in each network." + usual("n_hidden")
    )
    epochs: Count | None = setting(  # type: ignore[assignment]
        None, "Passes over the rows." + usual("epochs")
    )
    init_scale: NonNegative | None = setting(  # type: ignore[assignment]
        None, "The size of the output layer's starting weights." + usual("init_scale")
    )
    hidden_scale: NonNegative | None = setting(  # type: ignore[assignment]
        None, "That of the hidden layer's." + usual("hidden_scale")
    )
    learning_rate: NonNegative | None = setting(None, "For the networks." + usual("learning_rate"))
    mixing_rate: NonNegative | None = setting(
        None, "The skip connection's learning rate." + usual("mixing_rate")
    )
    capacity: bool = setting(
        False,
        "Train the networks on the dual with its capacity term, which learns training_ridge too. "
        "The decoder keeps its own gamma and ridge.",
    )
    scale_rate: NonNegative = 0.0
    weight_decay: NonNegative = 0.0
    projection_steps: Annotated[int, Field(ge=0, le=1000)] = setting(
        6, "Under a nonlinear kernel, steps that move each code towards its best reconstruction."
    )
    _fitted: ClassVar = {
        "linear_coef_": "Under a nonlinear kernel, the linear map that the SVMs add to.",
        "projection_steps_": "The steps that transform takes.",
    }

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Fit to a table of numbers. `y` is ignored."""
        given, X = checked(self), unlabelled_rows(self, X)
        count = self._count_components(given.n_components, X.shape[1])
        separate = given.equal_columns
        if separate is None:
            separate = given.standardize and in_mixed_units(X)
        settings, random = completed(vars(given), count, separate), generator(given.random_state)
        targets = own_targets(X, separate, given.standardize)
        if len(rows := sane_rows(targets)) < len(X):
            X = X[rows]
            targets = targets._replace(values=targets.values[rows], weights=targets.weights[rows])
        trained = train_encoder(X, targets, settings, random)
        solved, self.linear_coef_ = solve_decoder(X, targets, trained, settings, random)
        self.projection_steps_ = 0 if self.linear_coef_ is None else given.projection_steps
        self._keep_trained(trained, solved, targets, rows)
        return self

    def transform(self, X: ArrayLike) -> Doubles:
        """The codes: the feature layer, which a nonlinear decoder then refines by projection."""
        X, feature_map = query_rows(self, X), self._feature_map()
        if self.linear_coef_ is None or not self.projection_steps_:
            return self.feature_scale_ * by_rows(feature_map.features, X)
        kernel, varying = feature_map.kernel, np.isfinite(self.input_scale_)
        surface = Surface(kernel, *self._expansion(kernel), as_floats(self.linear_coef_))

        def encode(rows: Doubles) -> Floats:
            wanted = padded(((rows - self.intercept_) / self.target_scale_ * varying).T)
            return project(surface, feature_map.features(rows), wanted, self.projection_steps_)

        return self.feature_scale_ * by_rows(encode, X)

    def inverse_transform(self, X: ArrayLike) -> Doubles:
        """The rows that these codes stand for, in the inputs' own units."""
        codes, machines, linear = self._checked_codes(X), self._decoder(), self.linear_coef_

        def decode(rows: Doubles) -> Floats:
            layer = padded(rows.T / self.feature_scale_)
            return (
                machines(layer)
                if linear is None
                else machines(layer) + product(as_floats(linear), layer)
            )

        return by_rows(decode, codes) * self.target_scale_ + self.intercept_


def train_encoder(
    X: Doubles, targets: Targets, settings: Completed, random: np.random.Generator
) -> Trained:
    training, count = settings.training, settings.codes
    scale = (
        muted(targets.scale, X) if settings.standardize or training.standardize else targets.scale
    )
    units, taught, size, first_axes = Units(targets.centre, scale), targets, 1.0, None
    shortened = training.kernel != "linear" and settings.squared
    if shortened or training.init == "identity":
        rough = settings.closed_form and X.shape[1] >= MANY_AXES
        values = targets.values.astype(np.float32) if rough else targets.values
        axes = principal_axes(values, min(count + shortened * FURTHER_AXES, X.shape[1]))
        first_axes = axes[:count].copy()
        taught, size = on_axes(targets, axes) if shortened else (targets, 1.0)
    dual = pose_dual(taught, settings.C, settings.epsilon, training)
    start = start_networks(X, units, dual.targets, training, random, first_axes)
    first = starting_map(X, units, start, training)
    if settings.standardize:  # The kernel sees codes whose total variance is 1.
        unit = start.variance**-0.5
        first = first._replace(kernel=in_unit(named_kernel(training), unit), unit=unit)
    if training.capacity:
        return train_with_capacity(first, start, taught, training, random, dual, one_scale=True)
    train = train_in_closed_form if settings.closed_form else train_on_dual
    trained = train(first, start, dual, training, random)
    return trained._replace(history=trained.history * size**2)


def solve_decoder(
    X: Doubles, targets: Targets, trained: Trained, settings: Completed, random: np.random.Generator
) -> tuple[Solved, Floats | None]:
    """The SVMs and, under a nonlinear kernel, a linear map. They model only what that leaves."""
    kernel, features = trained.feature_map.kernel, trained.feature_map.features(X)
    codes, values = features[:, : len(X)].T.astype(np.float64), targets.values
    if kernel.kind == LINEAR and settings.squared:  # The dual's maximum is then ridge regression.
        slopes = ridge_slopes(codes, values, settings.final.ridge / kernel.gamma)
        bias = values.mean(axis=0) - codes.mean(axis=0) @ slopes
        primal = unit_centres(len(slopes)), slopes.T / kernel.gamma, bias
        return Solved(Solution(np.arange(0), *primal, 0.0, 0.0), True), None
    dual = pose_dual(targets, settings.C, settings.epsilon, settings.final)
    if kernel.kind == LINEAR:
        svm = Svm(kernel, features, dual, targets.weights, trained.state)
        return solve(svm, settings.final, random), None
    slopes = ridge_slopes(codes, values, 0.0)
    dual = dual._replace(targets=(values - codes @ slopes).astype("f4"))
    svm = Svm(kernel, features, dual, targets.weights)
    return solve(svm, settings.final, random), slopes.T.astype("f4", "C")


def ridge_slopes(codes: Doubles, values: Doubles, ridge: float) -> Doubles:
    """(codes, outputs): the least-squares slopes, with a free bias."""
    centred = codes - codes.mean(axis=0)
    gram = centred.T @ centred + ridge * np.eye(codes.shape[1])
    # The codes are float32, so a direction with less variance than this is rounding.
    return np.linalg.pinv(gram, 1e-12, hermitian=True) @ (centred.T @ values)

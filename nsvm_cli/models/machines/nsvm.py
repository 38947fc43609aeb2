"""The Neural Support Vector Machine: networks whose outputs are an SVM's inputs (section 3)."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from numpy.typing import ArrayLike
from sklearn.base import ClassNamePrefixFeaturesOutMixin, TransformerMixin

from nsvm_cli.engine.simd.arrays import Doubles, Indices
from nsvm_cli.models.base.settings import (
    NonNegative,
    Positive,
    checked,
    generator,
    setting,
    with_settings,
)
from nsvm_cli.models.base.targets import Targets
from nsvm_cli.models.base.validation import query_rows
from nsvm_cli.models.machines.features import by_rows, fit_units
from nsvm_cli.models.machines.machine import Classifier, KernelMachine, Regressor
from nsvm_cli.models.machines.settings import (
    BOUND,
    KERNELS,
    TUBE,
    KernelName,
    NetworkSettings,
    network_settings,
)
from nsvm_cli.models.machines.solving import Solved, Svm, pose_dual, solve
from nsvm_cli.models.machines.training import (
    CAPACITY_RATE_PER_ROW,
    DUAL_RATE_PER_ROW,
    Trained,
    start_networks,
    starting_map,
    train_on_dual,
    train_with_capacity,
)

USUAL_C, USUAL_EPSILON = 3.0, 0.03
USUAL_KERNELS = {False: "rbf", True: "matern52"}  # without and with the capacity term


def fit_nsvm(X: Doubles, targets: Targets, given: Mapping[str, Any]) -> tuple[Trained, Solved]:
    """The stages, for an estimator's checked settings. They choose one of two objectives."""
    C, epsilon = given["C"], given.get("epsilon")
    loss_is_set = any(value is not None for value in (C, epsilon, given["regularization"]))
    loss_is_set |= given["rule"] == "paper"
    capacity = not loss_is_set if given["capacity"] is None else given["capacity"]
    settings = network_settings({**given, "kernel": given["kernel"] or USUAL_KERNELS[capacity]})
    random, units = generator(settings.random_state), fit_units(X, settings)
    if epsilon is None:
        epsilon = 0.0 if targets.hinge else USUAL_EPSILON
    dual = pose_dual(targets, C or USUAL_C, epsilon, settings)
    rate = CAPACITY_RATE_PER_ROW if capacity else DUAL_RATE_PER_ROW
    start = start_networks(X, units, dual.targets, settings, random, rate_per_row=rate)
    first = starting_map(X, units, start, settings)
    if capacity:
        final = dual if loss_is_set else None
        trained = train_with_capacity(first, start, targets, settings, random, final)
    else:
        trained = train_on_dual(first, start, dual, settings, random)
    feature_map, _, dual, state = trained
    svm = Svm(feature_map.kernel, feature_map.features(X), dual, targets.weights, state)
    return trained, solve(svm, settings, random)


@with_settings
class NeuralMachine(
    ClassNamePrefixFeaturesOutMixin, TransformerMixin, KernelMachine, NetworkSettings
):
    C: Positive | None = setting(
        None, f"{BOUND} Setting it chooses the plain dual, under which None is {USUAL_C:g}."
    )
    kernel: KernelName | None = setting(  # type: ignore[assignment]
        None, f"{KERNELS} None is matern52 with the capacity term, and rbf under the plain dual."
    )
    _fitted: ClassVar = {
        "history_": "The objective W at each epoch. It falls as the networks learn, though under "
        "the plain dual it first rises while the multipliers catch up.",
        "network_weights_": "All the networks' weights, in one vector.",
        "n_networks_": "The number of networks.",
        "n_hidden_": "The hidden units in each.",
        "tanh_output_": "Whether their outputs pass through tanh.",
        "feature_scale_": "The factor from the scaled feature layer to what transform gives.",
    }

    def _keep_trained(
        self, trained: Trained, solved: Solved, targets: Targets, rows: Indices
    ) -> None:
        self._keep(trained.feature_map, solved, targets, rows)
        self.history_ = trained.history * (len(rows) * targets.unit**2)

    def transform(self, X: ArrayLike) -> Doubles:
        """The feature layer z = Φ(x|θ), in the units that `gamma` applies to."""
        X = query_rows(self, X)
        return self.feature_scale_ * by_rows(self._feature_map().features, X)

    @property
    def _n_features_out(self) -> int:
        return self.n_networks_


@with_settings
class NSVMRegressor(Regressor, NeuralMachine):
    """The NSVM for regression. Several targets share the feature layer.

    By default the loss is the squared error, and the objective has a capacity term, which lets it
    learn the kernel's width and the ridge along with the networks. Setting `C`, `epsilon`,
    `regularization` or `rule="paper"` chooses the paper's plain dual and ε-insensitive loss.

    Examples
    --------
    >>> from nsvm_cli import NSVMRegressor, load_dataset
    >>> X, y = load_dataset("boston", return_X_y=True)
    >>> model = NSVMRegressor(n_networks=4, random_state=0).fit(X[::2], y[::2])
    >>> model.score(X[1::2], y[1::2]) > 0.75
    True
    >>> model.transform(X[:5]).shape
    (5, 4)
    """

    epsilon: NonNegative | None = setting(
        None, f"{TUBE} Setting it chooses the plain dual, under which None is {USUAL_EPSILON:g}."
    )

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit to a table of numbers. A row's weight multiplies its loss."""
        settings = checked(self)
        X, targets, rows = self._read(X, y, sample_weight, settings.standardize)
        self._keep_trained(*fit_nsvm(X, targets, vars(settings)), targets, rows)
        return self


@with_settings
class NSVMClassifier(Classifier, NeuralMachine):
    """The NSVM for classes. Each class's SVM against the rest shares the feature layer.

    By default the objective has a capacity term, which lets it learn the kernel's width and the
    ridge along with the networks, and the final SVM has the squared hinge loss. Setting `C`,
    `regularization` or `rule="paper"` chooses the paper's plain dual and the hinge loss.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from nsvm_cli import NSVMClassifier
    >>> X, y = load_iris(return_X_y=True)
    >>> NSVMClassifier(random_state=0).fit(X, y).predict(X[::50])
    array([0, 1, 2])
    """

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit to a table of numbers. A row's weight multiplies its loss."""
        settings = checked(self)
        X, targets, rows = self._read(X, y, sample_weight, settings.class_weight)
        self._keep_trained(*fit_nsvm(X, targets, vars(settings)), targets, rows)
        return self

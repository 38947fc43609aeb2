"""The Neural Support Vector Machine: networks whose outputs are an SVM's inputs (section 3)."""

from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field
from sklearn.base import ClassNamePrefixFeaturesOutMixin, TransformerMixin

from nsvm_cli.engine.expansion import in_pieces
from nsvm_cli.engine.kernels import LINEAR, Kernel
from nsvm_cli.engine.networks import Shape, feature_layer
from nsvm_cli.engine.simd.arrays import Doubles, Floats, as_floats
from nsvm_cli.models.base.settings import (
    Count,
    NonNegative,
    Positive,
    PositiveCount,
    Share,
    Width,
    with_settings,
)
from nsvm_cli.models.base.tasks import Classification, Regression, Targets
from nsvm_cli.models.base.validation import query_rows
from nsvm_cli.models.machines.learner import Learner
from nsvm_cli.models.machines.machine import KernelMachine, by_rows


@with_settings
class NeuralMachine(ClassNamePrefixFeaturesOutMixin, TransformerMixin, KernelMachine):
    C: Positive = 3.0
    n_networks: Width | None = None
    n_hidden: Annotated[int, Field(ge=0, le=4096)] = 8
    output: Literal["linear", "tanh"] = "linear"
    init: Literal["identity", "random"] = "identity"
    init_scale: NonNegative = 0.03
    hidden_scale: NonNegative = 1.2
    input_share: Share = 1.0
    row_share: Share = 1.0
    epochs: Count = 50
    pretrain_epochs: Count = 0
    optimizer: Literal["adam", "sgd"] = "adam"
    learning_rate: NonNegative | None = None
    scale_rate: NonNegative = 0.08
    mixing_rate: NonNegative | None = None
    weight_decay: NonNegative = 10.0
    anneal: bool = True
    hold: Share = 1.0
    tol: Positive = 2e-3
    sweeps: PositiveCount = 1
    block_rows: Annotated[int, Field(ge=8, le=4096)] = 256
    block_sweeps: PositiveCount = 3
    exact_rows: PositiveCount = 4096
    landmarks: PositiveCount = 1000

    def _fit(self, X: Doubles, targets: Targets, settings: Any) -> None:
        learner = Learner(self, X, targets, settings)
        learner.advance(settings.epochs)
        learner.finish()

    def _feature_kernel(self, X: Doubles, settings: Any, variance: float) -> tuple[Kernel, float]:
        """Like `_input_kernel`, for a feature layer that starts with this total variance."""
        kernel, unit = self._input_kernel(X, settings)
        if settings.init == "identity":
            return kernel, unit
        gamma = 1 / variance if settings.gamma == "scale" else settings.gamma
        return Kernel(kernel.kind, 1.0 if kernel.kind == LINEAR else gamma), 1.0

    def _features(self, inputs: Floats) -> Floats:
        shape = Shape(
            len(inputs), int(self.n_networks_), int(self.n_hidden_), bool(self.tanh_output_)
        )
        return in_pieces(partial(feature_layer, shape, as_floats(self.network_weights_)), inputs)

    def transform(self, X: Any) -> Doubles:
        """The feature layer z = Φ(x|θ), in the units that `gamma` applies to."""
        X = query_rows(self, X)
        return self.feature_scale_ * by_rows(lambda rows: self._features(self._inputs(rows)), X)

    @property
    def _n_features_out(self) -> int:
        return self.n_networks_


@with_settings
class NSVMRegressor(Regression, NeuralMachine):
    """The NSVM for regression. Several targets share the feature layer."""

    epsilon: NonNegative = 0.03


@with_settings
class NSVMClassifier(Classification, NeuralMachine):
    """The NSVM with the hinge loss. Each class's SVM against the rest shares the feature layer."""

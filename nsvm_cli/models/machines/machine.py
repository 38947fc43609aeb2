"""What the SVM and NSVM estimators share: keeping the stages' results, and predicting from them."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils import Tags

from nsvm_cli.engine.expansion import compact
from nsvm_cli.engine.kernel_matrices import expand
from nsvm_cli.engine.kernels import KINDS, Kernel
from nsvm_cli.engine.networks import Shape
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, as_floats
from nsvm_cli.models.base.class_weights import ClassWeight
from nsvm_cli.models.base.settings import setting, with_settings
from nsvm_cli.models.base.targets import (
    Targets,
    best_classes,
    class_targets,
    numeric_targets,
    tame_rows,
)
from nsvm_cli.models.base.validation import query_rows, weighted_rows
from nsvm_cli.models.machines.features import FeatureMap, Networks, Units, by_rows
from nsvm_cli.models.machines.solving import Solved, require_finite


class KernelMachine(BaseEstimator):
    _fitted: ClassVar = {
        "support_": "The support vectors' row numbers.",
        "support_vectors_": "Those rows in the scaled feature layer.",
        "dual_coef_": "Their β = α* − α for each output, in the targets' units.",
        "intercept_": "Each output's bias.",
        "kernel_": "The kernel's name.",
        "kernel_gamma_": "The gamma that applies to support_vectors_.",
        "kernel_degree_": "The degree, which only poly uses.",
        "kernel_coef0_": "Likewise coef0.",
        "input_centre_": "What is subtracted from each input.",
        "input_scale_": "What it is then divided by: infinity if it never varied in training.",
        "target_scale_": "The size of each output's unit inside the model.",
        "kkt_violation_": "How far the final solve is from its optimum, before any mean_bias.",
        "duality_gap_": "The primal less the dual there.",
        "converged_": "Whether the violation is within tol.",
    }
    kernel_degree_, kernel_coef0_ = 3, 0.0  # for model files from before the poly kernel

    def _keep(
        self, feature_map: FeatureMap, solved: Solved, targets: Targets, rows: Indices
    ) -> None:
        """Store a fit on these of the caller's rows."""
        (units, networks, kernel, unit), (found, self.converged_) = feature_map, solved
        require_finite(found.gap, found.bias.sum(), found.centres.sum())
        self.input_centre_, self.input_scale_, self.target_scale_ = *units, targets.scale
        kind, self.kernel_gamma_, self.kernel_degree_, self.kernel_coef0_ = kernel
        self.kernel_ = list(KINDS)[kind]
        if networks:
            self.network_weights_, self.feature_scale_ = networks.weights, unit
            self.n_networks_, self.n_hidden_, self.tanh_output_ = networks.shape[1:]
        self.support_, self.support_vectors_ = rows[found.support], found.centres.T
        self.dual_coef_ = found.coefficients * targets.scale[:, None]
        self.intercept_ = found.bias * targets.scale + targets.centre
        self.kkt_violation_ = found.violation * targets.unit
        self.duality_gap_ = found.gap * targets.unit**2

    def _kernel(self) -> Kernel:
        form = float(self.kernel_gamma_), int(self.kernel_degree_), float(self.kernel_coef0_)
        return Kernel(KINDS[self.kernel_], *form)

    def _feature_map(self) -> FeatureMap:
        units, kernel = Units(self.input_centre_, self.input_scale_), self._kernel()
        if not hasattr(self, "network_weights_"):
            return FeatureMap(units, None, kernel, 1.0)
        sizes = len(units.centre) + 1, int(self.n_networks_), int(self.n_hidden_)
        networks = Networks(
            Shape(*sizes, bool(self.tanh_output_)), as_floats(self.network_weights_)
        )
        return FeatureMap(units, networks, kernel, self.feature_scale_)

    def _expansion(self, kernel: Kernel) -> tuple[Floats, Floats]:
        """The SVMs' centres and coefficients, in the engine's units."""
        coefficients = self.dual_coef_ / self.target_scale_[:, None]
        return compact(kernel, self.support_vectors_.T, coefficients)

    def _decoder(self) -> Callable[[Floats], Floats]:
        """The SVMs as a function of the feature layer, in the engine's units and without bias."""
        kernel = self._kernel()
        return partial(expand, kernel, *self._expansion(kernel))

    def _outputs(self, X: ArrayLike) -> Doubles:
        """f(x) for each row and output."""
        X, feature_map, decode = query_rows(self, X), self._feature_map(), self._decoder()
        scaled = by_rows(lambda rows: decode(feature_map.features(rows)), X)
        return scaled * self.target_scale_ + self.intercept_


class Regressor(RegressorMixin, KernelMachine):
    _fitted: ClassVar = {
        "target_is_vector_": "Whether y had one dimension, as predictions then do."
    }

    def _read(
        self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None, standardize: bool
    ) -> tuple[Doubles, Targets, Indices]:
        X, y, weights, rows = weighted_rows(self, X, y, sample_weight)
        self.target_is_vector_ = y.ndim == 1
        if standardize and len(tame := tame_rows(X, y)) < len(X):
            X, y, weights, rows = X[tame], y[tame], weights[tame], rows[tame]
        return X, numeric_targets(y, weights, standardize), rows

    def predict(self, X: ArrayLike) -> Doubles:
        """The target, or a column for each target."""
        outputs = self._outputs(X)
        return outputs[:, 0] if self.target_is_vector_ else outputs

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.target_tags.multi_output = True
        return tags


@with_settings
class Classifier(ClassifierMixin, KernelMachine):
    class_weight: ClassWeight = setting(
        None, "A weight for each label, or 'balanced' to give every class the same total weight."
    )
    _fitted: ClassVar = {"classes_": "The labels, sorted."}

    def _read(
        self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None, by_class: ClassWeight
    ) -> tuple[Doubles, Targets, Indices]:
        X, y, weights, rows = weighted_rows(self, X, y, sample_weight)
        self.classes_, targets = class_targets(y, weights, by_class)
        return X, targets, rows

    def decision_function(self, X: ArrayLike) -> Doubles:
        """Each class's score against the rest. With two classes, only the second's."""
        outputs = self._outputs(X)
        return outputs[:, 0] if len(self.classes_) == 2 else outputs

    def predict(self, X: ArrayLike) -> np.ndarray:
        """The class with the highest score."""
        scores = self.decision_function(X)
        return best_classes(self.classes_, scores)

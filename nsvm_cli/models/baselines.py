"""scikit-learn's SVM and MLP, which stand in for the two columns that the paper quotes."""

import warnings
from typing import Any, Literal, Self

import numpy as np
from sklearn import config_context
from sklearn.base import BaseEstimator
from sklearn.exceptions import ConvergenceWarning
from sklearn.multioutput import MultiOutputRegressor
from sklearn.svm import SVC, SVR

from nsvm_cli.models.base.class_weights import ClassWeight, by_label
from nsvm_cli.models.base.settings import (
    NonNegative,
    Positive,
    PositiveCount,
    Width,
    checked,
    with_settings,
)


def units(table: Any, standardize: bool) -> tuple[Any, Any]:
    """Each column's mean and standard deviation, or units that change nothing."""
    if not standardize:
        return 0.0, 1.0
    varies = np.ptp(table, axis=0) > 0
    return table.mean(axis=0), np.where(varies, table.std(axis=0), 1.0)


@with_settings
class Baseline(BaseEstimator):
    """A peer inside the usual standardisation of its inputs and numeric targets."""

    standardize: bool = True
    task: Literal["regression", "classification"] = "regression"
    random_state: Any = None

    def _peer(self, settings: Any, y: Any) -> Any:
        raise NotImplementedError

    def fit(self, X: Any, y: Any) -> Self:
        settings, X, y = checked(self), np.asarray(X, np.float64), np.asarray(y)
        self.input_centre_, self.input_scale_ = units(X, settings.standardize)
        if self.task == "regression":
            self.target_centre_, self.target_scale_ = units(y, settings.standardize)
            y = (y - self.target_centre_) / self.target_scale_
        # The cap on iterations is a setting like any other: for the MLP it is early stopping.
        with warnings.catch_warnings(), config_context(skip_parameter_validation=True):
            if isinstance(self, Mlp):
                warnings.simplefilter("ignore", ConvergenceWarning)
            self.peer_ = self._peer(settings, y).fit(self._inputs(X), y)
        return self

    def _inputs(self, X: Any) -> Any:
        return (np.asarray(X, np.float64) - self.input_centre_) / self.input_scale_

    def predict(self, X: Any) -> Any:
        outputs = self.peer_.predict(self._inputs(X))
        if self.task == "classification":
            return outputs
        return outputs * self.target_scale_ + self.target_centre_


@with_settings
class Libsvm(Baseline):
    C: Positive = 1.0
    gamma: Positive | Literal["scale"] = "scale"
    epsilon: NonNegative = 0.1
    kernel: Literal["rbf", "linear"] = "rbf"
    class_weight: ClassWeight = None
    max_steps: PositiveCount = 10**7

    def _peer(self, settings: Any, y: Any) -> Any:
        common = {"C": settings.C, "gamma": settings.gamma, "kernel": settings.kernel}
        if self.task == "classification":
            weights = by_label(settings.class_weight, y)
            return SVC(**common, class_weight=weights, max_iter=settings.max_steps)
        machine = SVR(**common, epsilon=settings.epsilon, max_iter=settings.max_steps)
        return machine if y.ndim == 1 else MultiOutputRegressor(machine)


@with_settings
class Mlp(Baseline):
    """One hidden layer, trained by L-BFGS, which suits small tables best."""

    n_hidden: Width = 16
    activation: Literal["tanh", "relu", "logistic"] = "tanh"
    alpha: NonNegative = 1.0
    max_iter: PositiveCount = 200

    def _peer(self, settings: Any, y: Any) -> Any:
        from sklearn.neural_network import MLPClassifier, MLPRegressor

        return (MLPClassifier if self.task == "classification" else MLPRegressor)(
            hidden_layer_sizes=(settings.n_hidden,),
            activation=settings.activation,
            alpha=settings.alpha,
            solver="lbfgs",
            tol=1e-6,
            max_iter=settings.max_iter,
            random_state=settings.random_state,
        )

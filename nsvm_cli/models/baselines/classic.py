"""scikit-learn's SVM and MLP, which stand in for the two columns that the paper quotes, and its
linear models."""

import warnings
from functools import cached_property
from typing import Literal

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, LogisticRegressionCV, Ridge, RidgeCV
from sklearn.model_selection import StratifiedKFold
from sklearn.multioutput import MultiOutputRegressor
from sklearn.svm import SVC, SVR

from nsvm_cli.models.base.class_weights import ClassWeight, by_label
from nsvm_cli.models.base.settings import NonNegative, Positive, PositiveCount, Width, with_settings
from nsvm_cli.models.baselines.base import Standardized


@with_settings
class Libsvm(Standardized):
    C: Positive = 1.0
    gamma: Positive | Literal["scale"] = "scale"
    epsilon: NonNegative = 0.1
    kernel: Literal["rbf", "linear", "poly"] = "rbf"
    degree: PositiveCount = 3
    coef0: float = 0.0
    class_weight: ClassWeight = None
    max_steps: PositiveCount = 10**7
    probability: bool = False  # Platt's, which costs five more fits when they are first asked for

    def _offers(self, method: str) -> bool:
        return self.task == "classification" and (method != "predict_proba" or self.probability)

    def _fitted_peer(self, X: np.ndarray, y: np.ndarray) -> BaseEstimator:
        self.training_rows_ = X, y
        self.__dict__.pop("_chances", None)
        return super()._fitted_peer(X, y)

    @cached_property
    def _chances(self) -> BaseEstimator:
        from sklearn.calibration import CalibratedClassifierCV

        X, y = self.training_rows_
        folds = _stratified_folds(y, self.random_state)
        return CalibratedClassifierCV(self._peer(y), cv=folds, ensemble=False).fit(X, y)

    def _peer(self, y: np.ndarray) -> BaseEstimator:
        common = {"C": self.C, "gamma": self.gamma, "kernel": self.kernel}
        common |= {"degree": self.degree, "coef0": self.coef0}
        if self.task == "classification":
            weights = by_label(self.class_weight, y)
            return SVC(**common, class_weight=weights, max_iter=self.max_steps)
        machine = SVR(**common, epsilon=self.epsilon, max_iter=self.max_steps)
        return machine if y.ndim == 1 else MultiOutputRegressor(machine)


@with_settings
class Mlp(Standardized):
    """One hidden layer, trained by L-BFGS, which suits small tables best."""

    n_hidden: Width = 16
    activation: Literal["tanh", "relu", "logistic"] = "tanh"
    alpha: NonNegative = 1.0
    max_iter: PositiveCount = 200

    def _fitted_peer(self, X: np.ndarray, y: np.ndarray) -> BaseEstimator:
        # The cap on iterations is a setting like any other: it is early stopping.
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            return super()._fitted_peer(X, y)

    def _peer(self, y: np.ndarray) -> BaseEstimator:
        from sklearn.neural_network import MLPClassifier, MLPRegressor

        return (MLPClassifier if self.task == "classification" else MLPRegressor)(
            hidden_layer_sizes=(self.n_hidden,),
            activation=self.activation,
            alpha=self.alpha,
            solver="lbfgs",
            tol=1e-6,
            max_iter=self.max_iter,
            random_state=self.random_state,
        )


@with_settings
class Linear(Standardized):
    """Ridge or logistic regression. By default it cross-validates its own penalty."""

    alpha: Positive | Literal["auto"] = "auto"

    def _fitted_peer(self, X: np.ndarray, y: np.ndarray) -> BaseEstimator:
        # LogisticRegressionCV announces changes to attributes and defaults that are not used here.
        with warnings.catch_warnings(action="ignore", category=FutureWarning):
            return super()._fitted_peer(X, y)

    def _peer(self, y: np.ndarray) -> BaseEstimator:
        if self.task == "regression":
            if self.alpha != "auto":
                return Ridge(self.alpha)
            return RidgeCV(np.logspace(-6, 5, 34), alpha_per_target=y.ndim > 1)
        folds = _stratified_folds(y, self.random_state)
        if self.alpha != "auto" or folds is None:
            C = 1 if self.alpha == "auto" else 1 / self.alpha
            return LogisticRegression(C=C, max_iter=1000)
        penalties = np.logspace(-3, 3, 13)
        return LogisticRegressionCV(Cs=penalties, cv=folds, scoring="neg_log_loss", max_iter=1000)


def _stratified_folds(y: np.ndarray, seed: int | None) -> StratifiedKFold | None:
    """None if a class has only one row."""
    rarest = np.unique(y, return_counts=True)[1].min()
    return StratifiedKFold(min(rarest, 5), shuffle=True, random_state=seed) if rarest > 1 else None

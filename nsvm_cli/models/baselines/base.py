"""What the baselines share: a peer from another library, and the preparation of its inputs."""

from typing import Literal, Self, TypeAlias

import numpy as np
import pandas as pd
from sklearn import config_context
from sklearn.base import BaseEstimator
from sklearn.utils.metaestimators import available_if
from threadpoolctl import threadpool_info

from nsvm_cli.engine.columns import deviations, muted
from nsvm_cli.models.base.settings import with_settings

Inputs: TypeAlias = np.ndarray | pd.DataFrame


@with_settings
class Baseline(BaseEstimator):
    """`registry.build_model` makes these, and has checked their settings."""

    task: Literal["regression", "classification"] = "regression"
    random_state: int | None = None

    def _inputs(self, X: Inputs) -> Inputs:
        """The rows as the peer takes them."""
        raise NotImplementedError

    def _offers(self, method: str) -> bool:
        return self.task == "classification" and method == "predict_proba"

    @property
    def _chances(self) -> BaseEstimator:
        """What gives the probabilities."""
        return self.peer_

    def predict(self, X: Inputs) -> np.ndarray:
        return self.peer_.predict(self._inputs(X))

    @available_if(lambda self: self._offers("predict_proba"))
    def predict_proba(self, X: Inputs) -> np.ndarray:
        return self._chances.predict_proba(self._inputs(X))

    @available_if(lambda self: self._offers("decision_function"))
    def decision_function(self, X: Inputs) -> np.ndarray:
        return self.peer_.decision_function(self._inputs(X))

    @property
    def classes_(self) -> np.ndarray:
        return self.peer_.classes_


@with_settings
class Standardized(Baseline):
    """A peer inside the usual standardisation of its inputs and numeric targets."""

    standardize: bool = True

    def _peer(self, y: np.ndarray) -> BaseEstimator:
        raise NotImplementedError

    def _fitted_peer(self, X: np.ndarray, y: np.ndarray) -> BaseEstimator:
        with config_context(skip_parameter_validation=True):
            return self._peer(y).fit(X, y)

    def fit(self, X: Inputs, y: np.ndarray) -> Self:
        X, y = np.asarray(X, np.float64), np.asarray(y)
        self.input_centre_, self.input_scale_ = self._units(X)
        if self.standardize:
            self.input_scale_ = muted(self.input_scale_, X)
        if self.task == "regression":
            self.target_centre_, self.target_scale_ = self._units(y)
            y = (y - self.target_centre_) / self.target_scale_
        self.peer_ = self._fitted_peer(self._inputs(X), y)
        return self

    def _units(self, table: np.ndarray) -> tuple[np.ndarray | float, np.ndarray | float]:
        """Each column's mean and standard deviation, or units that change nothing."""
        if not self.standardize:
            return 0.0, 1.0
        return table.mean(axis=0), deviations(table)

    def _inputs(self, X: Inputs) -> np.ndarray:
        return (np.asarray(X, np.float64) - self.input_centre_) / self.input_scale_

    def predict(self, X: Inputs) -> np.ndarray:
        outputs = super().predict(X)
        if self.task == "classification":
            return outputs
        return outputs * self.target_scale_ + self.target_centre_


def allowed_threads() -> int:
    """For a peer with threads of its own, which --jobs does not reach."""
    return min(library["num_threads"] for library in threadpool_info())

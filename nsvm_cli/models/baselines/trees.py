"""scikit-learn's random forest and gradient boosting."""

from typing import Annotated, Literal, Self

import numpy as np
import pandas as pd
from pydantic import Field
from sklearn import ensemble
from sklearn.base import BaseEstimator, clone
from sklearn.multioutput import MultiOutputRegressor
from sklearn.utils import Tags

from nsvm_cli.models.base.settings import NonNegative, Positive, PositiveCount, with_settings
from nsvm_cli.models.baselines.base import Baseline, Inputs, Standardized, allowed_threads
from nsvm_cli.models.baselines.native import NativeColumns
from nsvm_cli.models.tables.columns import ColumnEncoder
from nsvm_cli.models.tables.copies import copy_groups

ShareOfColumns = Annotated[float, Field(gt=0, le=1)]


@with_settings
class Forest(Standardized):
    n_estimators: PositiveCount = 200
    max_features: ShareOfColumns = 0.4
    min_samples_leaf: PositiveCount = 2

    def _peer(self, y: np.ndarray) -> BaseEstimator:
        classes = self.task == "classification"
        return (ensemble.RandomForestClassifier if classes else ensemble.RandomForestRegressor)(
            self.n_estimators,
            max_features=float(self.max_features),
            min_samples_leaf=self.min_samples_leaf,
            random_state=self.random_state,
            n_jobs=allowed_threads(),
        )

    def _fitted_peer(self, X: np.ndarray, y: np.ndarray) -> BaseEstimator:
        # Threads would add up the trees' predictions in any order, and round differently.
        return super()._fitted_peer(X, y).set_params(n_jobs=1)


@with_settings
class Boosting(Baseline):
    """Histogram boosting on the table as it is.

    A fifth of the rows chooses the number of trees, and then every row is trained on.
    """

    learning_rate: Positive = 0.06
    max_iter: PositiveCount = 1000
    max_leaf_nodes: Annotated[int, Field(ge=2)] | Literal["auto"] = "auto"
    min_samples_leaf: PositiveCount = 5
    max_features: ShareOfColumns = 0.4
    l2_regularization: NonNegative = 3.0

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.categorical = tags.input_tags.allow_nan = True
        return tags

    def fit(
        self,
        X: Inputs,
        y: np.ndarray,
        groups: np.ndarray | None = None,
        times: np.ndarray | None = None,
    ) -> Self:
        self.native_ = NativeColumns(pd.DataFrame(X), most_categories=254)
        table, y = self._inputs(X), np.asarray(y)
        peer = self._peer(len(table))
        if groups is None and times is None:
            groups = copy_groups(ColumnEncoder(most_categories=None).fit(X).inputs(X), y)
        held = self._validating(len(y), groups, times)
        trees = max(self._trees(peer, table, target, held) for target in y.reshape(len(y), -1).T)
        peer.set_params(early_stopping=False, max_iter=trees)
        self.peer_ = (peer if y.ndim == 1 else MultiOutputRegressor(peer)).fit(table, y)
        return self

    def _peer(self, rows: int) -> BaseEstimator:
        classes = self.task == "classification"
        leaves = min(max(rows // 120, 6), 63) if self.max_leaf_nodes == "auto" else None
        return (
            ensemble.HistGradientBoostingClassifier
            if classes
            else ensemble.HistGradientBoostingRegressor
        )(
            learning_rate=self.learning_rate,
            max_iter=self.max_iter,
            max_leaf_nodes=leaves or self.max_leaf_nodes,
            min_samples_leaf=self.min_samples_leaf,
            max_features=float(self.max_features),
            l2_regularization=self.l2_regularization,
            categorical_features="from_dtype",
            early_stopping=True,
            n_iter_no_change=30,
            tol=0,
            random_state=self.random_state,
        )

    def _validating(
        self, rows: int, groups: np.ndarray | None, times: np.ndarray | None
    ) -> np.ndarray:
        """The latest fifth of the rows, or a random fifth of the groups or of the rows."""
        if times is not None:
            return times > np.quantile(times, 0.8)
        units = np.arange(rows) if groups is None else np.unique(groups, return_inverse=True)[1]
        return np.random.default_rng(self.random_state).permutation(units.max() + 1)[units] % 5 == 0

    def _trees(
        self, peer: BaseEstimator, table: pd.DataFrame, y: np.ndarray, held: np.ndarray
    ) -> int:
        if self.task == "classification":  # a class that is not trained on cannot be validated
            held = held & np.isin(y, y[~held])
        if held.sum() < 4 or len(np.unique(y[~held])) < 2:
            return min(100, self.max_iter)
        trial = clone(peer).fit(table[~held], y[~held], X_val=table[held], y_val=y[held])
        best = int(np.argmax(trial.validation_score_))
        return min(max(round(best / 0.8), 10), self.max_iter)

    def _inputs(self, X: Inputs) -> pd.DataFrame:
        return self.native_.transform(X)

"""An estimator together with the columns that it was trained on: what `nsvm train` saves."""

from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator

from nsvm_cli.models.tables.columns import ColumnEncoder


class TableModel(BaseEstimator):
    """Takes a DataFrame, matched by name, or an array with the inputs in training order.

    As in a scikit-learn `Pipeline`, `estimator` is fitted in place. `name` is the model's name on
    the command line, and `recipe` says how the training data was read.
    """

    def __init__(self, estimator: Any, task: str, name: str, recipe: dict[str, Any]) -> None:
        self.estimator, self.task, self.name, self.recipe = estimator, task, name, recipe

    @classmethod
    def around(cls, estimator: Any) -> Self:
        """For an estimator that was fitted in Python, on numbers alone."""
        names = getattr(estimator, "feature_names_in_", None)
        classes = np.asarray(getattr(estimator, "classes_", [])).tolist()
        task = "classification" if classes else "regression"
        task = "autoencoding" if hasattr(estimator, "inverse_transform") else task
        model = cls(estimator, task, type(estimator).__name__, {"named": names is not None})
        model.classes_ = classes
        if names is None:
            names = [f"column{i + 1}" for i in range(estimator.n_features_in_)]
        # Such a model learnt nothing about missing values, so NaN medians keep them an error.
        model.columns_ = ColumnEncoder().fit(
            pd.DataFrame(np.eye(2, 1).repeat(len(names), 1), None, names)
        )
        model.columns_.medians_[:] = np.nan
        model.targets_ = []
        if model.task != "autoencoding":
            outputs = model.predict(np.zeros((1, len(names)))).size
            model.targets_ = [f"prediction{i + 1 if outputs > 1 else ''}" for i in range(outputs)]
        return model

    def fit(self, X: pd.DataFrame, y: pd.DataFrame | None = None) -> Self:
        self.columns_ = ColumnEncoder().fit(X)
        self.targets_: list[str] = [] if y is None else list(y.columns)
        self.classes_: list[Any] = []
        if y is None:
            self.estimator.fit(self.columns_.transform(X))
        else:
            values = np.array(y.iloc[:, 0] if y.shape[1] == 1 else y, order="C")
            labels = values.astype(str) if values.dtype == object else values
            if self.task == "classification":
                self.classes_ = np.unique(labels).tolist()
            self.estimator.fit(self.columns_.transform(X), labels)
        return self

    def predict(self, X: Any) -> np.ndarray:
        return self.estimator.predict(self._encoded(X))

    def predict_interval(self, X: Any, level: float = 0.9) -> tuple[np.ndarray, np.ndarray]:
        return self.estimator.predict_interval(self._encoded(X), level)

    def decision_function(self, X: Any) -> np.ndarray:
        return self.estimator.decision_function(self._encoded(X))

    def transform(self, X: Any) -> np.ndarray:
        return self.estimator.transform(self._encoded(X))

    def inverse_transform(self, codes: Any) -> np.ndarray:
        """An autoencoder's reconstruction of the encoded columns."""
        return self.estimator.inverse_transform(codes)

    def _encoded(self, X: Any) -> Any:
        matrix = self.columns_.transform(X)
        names = getattr(self.estimator, "feature_names_in_", None)
        return matrix if names is None else pd.DataFrame(matrix, columns=names)

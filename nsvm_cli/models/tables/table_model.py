"""An estimator together with the columns that it was trained on: what `nsvm train` saves."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from types import MappingProxyType
from typing import Any, ClassVar, Self, cast

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, clone
from sklearn.utils import ClassifierTags, RegressorTags, Tags, TransformerTags, get_tags
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import check_is_fitted, column_or_1d

from nsvm_cli.errors import InputError
from nsvm_cli.models.base.extras import fit_extras
from nsvm_cli.models.base.settings import setting, with_settings
from nsvm_cli.models.tables.columns import ColumnEncoder, codes_among
from nsvm_cli.models.tables.containers import (
    GAP_MARKS,
    TableLike,
    as_numbers,
    as_table,
    as_targets,
    has_names,
)
from nsvm_cli.spelling import plain_text


def takes_tables(estimator: object) -> bool:
    """Whether an estimator reads text, dates and gaps itself."""
    return hasattr(estimator, "__sklearn_tags__") and get_tags(estimator).input_tags.string


@contextmanager
def without_range_warnings() -> Iterator[None]:
    """For a caller that asks `outside` itself, so as to say it once."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "inputs that matter lie well outside")
        yield


def _offered(method: str) -> Callable[[Callable[..., Any]], Any]:
    return available_if(lambda model: hasattr(model.estimators[0], method))


@with_settings
class TableModel(BaseEstimator):
    """A scikit-learn estimator for whole tables, which `load_model` gives for a trained file.

    It takes a DataFrame or records, matched by name, or an array with the inputs in training
    order. It has `predict_proba`, `predict_interval` and the like if its estimator has them.

    Examples
    --------
    >>> from nsvm_cli import GradientAscentSVR
    >>> flats = [{"area": area, "side": side} for area in (40, 60, 80) for side in "NS"]
    >>> model = TableModel(GradientAscentSVR()).fit(flats, [8, 9, 12, 13, 16, 17])
    >>> model.predict([{"side": "S", "area": None}]).shape
    (1,)
    """

    estimator: Any = setting(None, "As in a scikit-learn Pipeline, it is fitted in place.")
    task: str = setting("regression", "'regression', 'classification' or 'autoencoding'.")
    name: str = setting("", "The model's name on the command line.")
    recipe: dict[str, Any] | None = setting(None, "How the training file was read.")

    _fitted: ClassVar = {
        "columns_": "The ColumnEncoder that knows the input columns.",
        "targets_": "The targets' names.",
        "classes_": "A classifier's labels, in the order of `predict_proba`'s columns.",
        "passes_table_": "Whether the estimator gets the table itself, not an encoded matrix.",
        "by_target_": "A copy of the estimator for each target, if the targets had gaps that it "
        "could not take. Otherwise this is empty.",
        "training_": "What `nsvm train` knew: the data's name, the rows and the test's scores.",
    }
    # Model files of format 1 lack these.
    training_ = cast(Mapping[str, Any], MappingProxyType({}))
    passes_table_ = False
    by_target_ = cast(Sequence[Any], ())

    def __init__(
        self,
        estimator: Any,
        task: str = "regression",
        name: str = "",
        recipe: dict[str, Any] | None = None,
    ) -> None:
        self.estimator, self.task, self.name, self.recipe = estimator, task, name, recipe

    @classmethod
    def of(cls, model: Any) -> Self:
        """For any fitted model: one of these, an estimator, or a ColumnEncoder and an estimator."""
        match getattr(model, "steps", None):
            case [(_, ColumnEncoder() as columns), (_, last)]:
                check_is_fitted(last)
                return cls.around(last, columns)
        check_is_fitted(model)
        return model if isinstance(model, cls) else cls.around(model)

    @classmethod
    def around(cls, estimator: Any, columns: ColumnEncoder | None = None) -> Self:
        """For an estimator that was fitted in Python, perhaps on what `columns` encoded."""
        labels = np.asarray(getattr(estimator, "classes_", [])).tolist()
        task = "classification" if labels else "regression"
        task = "autoencoding" if hasattr(estimator, "inverse_transform") else task
        model = cls(estimator, task, type(estimator).__name__)
        model.passes_table_ = columns is None and hasattr(estimator, "columns_")
        model.columns_ = columns or getattr(estimator, "columns_", None) or _of_numbers(estimator)
        if not model.passes_table_:  # It gets a matrix, whose columns are matched already.
            model.estimator = copy(estimator)
            vars(model.estimator).pop("feature_names_in_", None)
        model.recipe, model.classes_ = {"named": model.columns_.named_}, labels
        model.targets_ = list(getattr(estimator, "target_names_", None) or [])
        if task != "autoencoding" and not model.targets_:
            model.targets_ = _unnamed_targets(model.predict(model.columns_.typical_row()).size)
        return model

    def fit(
        self,
        X: TableLike,
        y: TableLike = None,
        sample_weight: ArrayLike | None = None,
        groups: ArrayLike | None = None,
        times: ArrayLike | None = None,
    ) -> Self:
        """`groups` and `times` go to an estimator that takes them. A target may have gaps."""
        given: dict[str, Any] = fit_extras(self.estimator, groups=groups, times=times)
        given |= {} if sample_weight is None else {"sample_weight": sample_weight}
        self.targets_, values = self._named_targets(y)
        self.classes_ = np.unique(values).tolist() if self.task == "classification" else []
        self.passes_table_, self.by_target_, self.training_ = takes_tables(self.estimator), [], {}
        if not self.passes_table_:
            self.columns_ = ColumnEncoder().fit(X)
        rows = X if self.passes_table_ else np.asarray(self.columns_.transform(X))
        gaps = self.task == "regression" and values.ndim == 2 and np.isnan(values).any()
        if gaps and not getattr(self.estimator, "takes_target_gaps", False):
            self.by_target_ = [
                self._fitted_to_one(name, rows, column, given)
                for name, column in zip(self.targets_, values.T, strict=True)
            ]
        else:
            self.estimator.fit(rows, *([values] if self.targets_ else []), **given)
        if self.passes_table_:
            own = getattr(self.estimators[0], "columns_", None)
            self.columns_ = own or ColumnEncoder(most_categories=None).fit(X)
        return self

    @_offered("predict")
    def predict(self, X: TableLike) -> np.ndarray:
        rows = self._rows(X)
        if self.by_target_:
            return np.column_stack([estimator.predict(rows) for estimator in self.by_target_])
        return self.estimator.predict(rows)

    @_offered("predict_interval")
    def predict_interval(self, X: TableLike, level: float = 0.9) -> tuple[np.ndarray, np.ndarray]:
        return self.estimator.predict_interval(self._rows(X), level)

    @_offered("predict_proba")
    def predict_proba(self, X: TableLike) -> np.ndarray:
        return self.estimator.predict_proba(self._rows(X))

    @_offered("decision_function")
    def decision_function(self, X: TableLike) -> np.ndarray:
        return self.estimator.decision_function(self._rows(X))

    @_offered("transform")
    def transform(self, X: TableLike) -> np.ndarray:
        rows = self._rows(X)
        return np.hstack([estimator.transform(rows) for estimator in self.estimators])

    @_offered("transform")
    def fit_transform(self, X: TableLike, y: TableLike = None) -> np.ndarray:
        return self.fit(X, y).transform(X)

    @_offered("inverse_transform")
    def inverse_transform(self, codes: ArrayLike) -> np.ndarray:
        """An autoencoder's reconstruction of the encoded columns."""
        return self.estimator.inverse_transform(codes)

    def outside(self, X: TableLike) -> dict[str, int]:
        """For each column that matters, how many rows lie well outside its training range."""
        if not hasattr(self.estimator, "outside"):
            return {}
        counts = self.estimator.outside(self._rows(X))
        if self.passes_table_ or not counts:
            return counts
        encoded = self.estimator.columns_.kinds_
        names = dict(zip(encoded, self.columns_.get_feature_names_out(), strict=True))
        return {names[name]: count for name, count in counts.items()}

    def score(
        self, X: TableLike, y: TableLike = None, sample_weight: ArrayLike | None = None
    ) -> float:
        """R², averaged over the targets; or the accuracy; or minus an autoencoder's RMSE."""
        from sklearn.metrics import r2_score

        if self.task == "autoencoding":
            return self.estimator.score(self._rows(X))
        predicted = self.predict(X)
        weights = np.ones(len(predicted)) if sample_weight is None else np.asarray(sample_weight)
        if self.task == "classification":
            return float(np.average(self.codes_of(y) == self.codes_of(predicted), weights=weights))
        actual = self.target_values(y)
        shares = []
        for truth, guess in zip(
            *(v.reshape(len(v), -1).T for v in (actual, predicted)), strict=True
        ):
            known = ~np.isnan(truth)
            shares.append(r2_score(truth[known], guess[known], sample_weight=weights[known]))
        return float(np.mean(shares))

    def read(self, X: TableLike) -> TableLike:
        """X, with text such as "59 kg" or "Jan-16" read as it was in the training file."""
        if "columns_" not in vars(self):
            check_is_fitted(self, "columns_")
        if not self.recipe or "forms" not in self.recipe:
            return X
        from nsvm_cli.datasets.new_rows import read_as_trained

        if isinstance(table := as_table(X), np.ndarray):
            return table
        return read_as_trained(table, self.columns_.kinds_, self.recipe, GAP_MARKS)

    def codes_of(self, y: TableLike) -> np.ndarray:
        """Each label's place in `classes_`, however it is spelt, or -1."""
        return codes_among(pd.Series(np.ravel(y)), list(map(plain_text, self.labels)))

    def target_values(self, y: TableLike) -> np.ndarray:
        """A regressor's targets as floats. Several are matched by name, if they have its names."""
        names, values = self._named_targets(y)
        if len(names) != len(self.targets_):
            raise InputError(f"y has {len(names)} columns, and the model {len(self.targets_)}")
        reordered = names != self.targets_ and set(names) == set(self.targets_) and values.ndim > 1
        return values[:, list(map(names.index, self.targets_))] if reordered else values

    @property
    def estimators(self) -> Sequence[Any]:
        """Those that were fitted: the estimator, or a copy of it for each target."""
        return self.by_target_ or [self.estimator]

    @property
    def tells_scales(self) -> bool:
        """Whether the estimator has `column_scales` and `column_warps` of this table's columns."""
        return self.passes_table_ and hasattr(self.estimator, "column_scales")

    @property
    def labels(self) -> list[Any]:
        """The classes as plain values. There are none unless this is a classifier."""
        return vars(self).get("classes_", [])

    @property
    def classes_(self) -> np.ndarray:
        if not self.labels:
            raise AttributeError("only a fitted classifier has classes_")
        return np.array(self.labels)

    @classes_.setter
    def classes_(self, labels: ArrayLike) -> None:
        self.__dict__["classes_"] = labels

    @property
    def notes_(self) -> list[str]:
        """What the estimator did about the table that its user should know."""
        return list(getattr(self.estimator, "notes_", []))

    @property
    def n_features_in_(self) -> int:
        return len(self.columns_.kinds_)

    @property
    def feature_names_in_(self) -> np.ndarray:
        if not self.columns_.named_:
            raise AttributeError("the training table had no names")
        return np.array(list(self.columns_.kinds_), object)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        tags.target_tags.required = self.task != "autoencoding"
        if self.task == "classification":
            tags.estimator_type, tags.classifier_tags = "classifier", ClassifierTags()
        elif self.task == "regression":
            tags.estimator_type, tags.regressor_tags = "regressor", RegressorTags()
            tags.target_tags.multi_output = True
        else:
            tags.transformer_tags = TransformerTags()
        return tags

    def _named_targets(self, y: TableLike) -> tuple[list[str], np.ndarray]:
        if self.task == "autoencoding":
            return [], np.empty(0)
        if y is None:
            raise InputError(f"{self.task} requires y to be passed, but the target y is None")
        table = as_targets(y)
        names = list(table) if has_names(table) else []
        if not names or not all(isinstance(name, str) for name in names):
            names = _unnamed_targets(table.shape[1])
        if self.task == "regression":
            values = np.array(as_numbers(table), order="C")
            return list(names), values[:, 0] if len(names) == 1 else values
        unnamed_column = isinstance(y, np.ndarray) and y.ndim == 2
        labels = column_or_1d(np.array(table.infer_objects()), warn=unnamed_column)
        return list(names), labels.astype(str) if labels.dtype == object else labels

    def _fitted_to_one(
        self, name: str, rows: TableLike, target: np.ndarray, given: dict[str, Any]
    ) -> Any:
        known = ~np.isnan(target)
        if not known.any():
            raise InputError(f"no training row has a value of the target {name!r}")
        given = {key: np.asarray(values)[known] for key, values in given.items()}
        return clone(self.estimator).fit(rows[known], target[known], **given)

    def _rows(self, X: TableLike) -> TableLike:
        X = self.read(X)
        return X if self.passes_table_ else np.asarray(self.columns_.transform(X))


def _unnamed_targets(count: int) -> list[str]:
    return [f"prediction{i + 1 if count > 1 else ''}" for i in range(count)]


def _of_numbers(estimator: Any) -> ColumnEncoder:
    """The columns of an estimator that was fitted on numbers alone."""
    unnamed = [f"column{i + 1}" for i in range(estimator.n_features_in_)]
    names = getattr(estimator, "feature_names_in_", unnamed)
    columns = ColumnEncoder().fit(pd.DataFrame(np.eye(2, 1).repeat(len(names), 1), None, names))
    columns.named_ = names is not unnamed
    # A gap gets the column's centre. If the estimator has not learnt that, it stays an error.
    centred = getattr(estimator, "standardize", False)
    columns.medians_[:] = getattr(estimator, "input_centre_", np.nan) if centred else np.nan
    return columns

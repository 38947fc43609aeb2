"""The NSVM with nothing to tune, for tables as they are."""

import warnings
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import softmax
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils import Tags, column_or_1d
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import check_array, check_is_fitted

from nsvm_cli.engine.simd.arrays import Doubles
from nsvm_cli.engine.simd.threads import threaded_map
from nsvm_cli.errors import InputError
from nsvm_cli.models.auto import readings
from nsvm_cli.models.auto.blends.classification import fit_classification
from nsvm_cli.models.auto.blends.regression import Regression, fit_regression
from nsvm_cli.models.auto.training.course import plan
from nsvm_cli.models.auto.training.records import prepare, read_records
from nsvm_cli.models.auto.version_1 import MatrixBlend
from nsvm_cli.models.base.class_weights import ClassWeight
from nsvm_cli.models.base.settings import SEED, checked, generator, setting, with_settings
from nsvm_cli.models.base.targets import best_classes, class_labels, class_shares
from nsvm_cli.models.base.validation import query_rows
from nsvm_cli.models.tables.columns import ColumnEncoder
from nsvm_cli.models.tables.containers import TableLike
from nsvm_cli.models.tables.inputs import Inputs
from nsvm_cli.models.tables.wild_targets import warn_of_wild_rows, wild_rows

# Rows are predicted in pieces of at most this many rows and cells.
PIECE_ROWS, PIECE_CELLS = 4096, 1_000_000


class OutsideRangeWarning(UserWarning):
    """An input that matters lies well outside the range that it had in training."""


@with_settings
class AutoMachine(BaseEstimator):
    random_state: Any = setting(None, SEED)

    _fitted: ClassVar = {
        "columns_": "The ColumnEncoder that knows the input columns.",
        "axes_": "Which of them are used, and their units.",
        "blends_": "The members and their calibration, for each target.",
        "notes_": "What was done about copies of rows, and about columns that count them.",
        "target_names_": "The targets' names, if y had any.",
        "matrix_blend_": "None, unless the model comes from a file of format 1.",
    }

    def outside(self, X: TableLike) -> dict[str, int]:
        """For each column that matters, how many rows lie well outside its training range."""
        check_is_fitted(self)
        return {} if self.matrix_blend_ else self._outside(self.columns_.inputs(X))

    def member_weights(self) -> dict[str, float]:
        """Each member's share of the blend, the heaviest first; for several targets, the mean."""
        check_is_fitted(self)
        return readings.member_weights(self.matrix_blend_ or self.blends_)

    def training_curves(self) -> dict[str, Doubles]:
        """Each member's dual objective for an average row, at each step of its training."""
        check_is_fitted(self)
        return readings.training_curves(self.matrix_blend_ or self.blends_)

    def column_scales(self) -> dict[str, float]:
        """How far the learnt features move over one deviation of each column, or one category."""
        check_is_fitted(self)
        if self.matrix_blend_:
            return {}
        return readings.column_scales(self.columns_, self.axes_, self.blends_)

    def column_warps(self) -> dict[str, tuple[np.ndarray, Doubles]]:
        """For each number and date: values across its range, and the feature learnt for them."""
        check_is_fitted(self)
        if self.matrix_blend_:
            return {}
        return readings.column_warps(self.columns_, self.axes_, self.blends_)

    def _read(self, X: TableLike, y: TableLike) -> Inputs:
        if y is None:
            raise InputError("auto requires y to be passed, but the target y is None")
        self.columns_ = ColumnEncoder(most_categories=None).fit(X)
        self.n_features_in_ = self.columns_.n_features_in_
        self.matrix_blend_: MatrixBlend | None = None
        self.__dict__.pop("feature_names_in_", None)
        if hasattr(self.columns_, "feature_names_in_"):
            self.feature_names_in_ = self.columns_.feature_names_in_
        names = list(getattr(y, "columns", [getattr(y, "name", None)]))
        self.target_names_ = names if all(isinstance(n, str) and n for n in names) else []
        return self.columns_.inputs(X)

    def _outside(self, inputs: Inputs) -> dict[str, int]:
        numbers = self.axes_.standardised(inputs)[:, : len(inputs.numbers)]
        far = np.any([blend.reach.well_outside(numbers) for blend in self.blends_], axis=0)
        names = self.columns_.number_sources
        places = np.flatnonzero(far.any(axis=1))
        return {names[self.axes_.numbers[k]]: int(far[k].sum()) for k in places}

    def _in_pieces(self, X: TableLike, work: Callable[[Inputs], Doubles]) -> Doubles:
        """`work` on every row, joined along its results' last axis but one."""
        inputs = self.columns_.inputs(X)
        size = len(inputs.numbers)
        if not size:
            raise InputError("there are no rows to predict")
        if outside := self._outside(inputs):
            message = readings.outside_message(outside, size)
            warnings.warn(message, OutsideRangeWarning, stacklevel=4)
        step = min(PIECE_ROWS, 32 + PIECE_CELLS // self.n_features_in_)
        if size <= step:
            return work(inputs)
        pieces = (inputs.take(slice(first, first + step)) for first in range(0, size, step))
        with threaded_map() as apply:
            return np.concatenate(list(apply(work, pieces)), axis=-2)

    def __sklearn_is_fitted__(self) -> bool:
        return "blends_" in vars(self)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = tags.input_tags.categorical = True
        return tags


@with_settings
class AutoNSVMRegressor(RegressorMixin, AutoMachine):
    """Regression on a table with text, dates and gaps, with nothing to tune, and with intervals.

    It predicts the target's mean. Each of several targets gets a blend of its own.

    Examples
    --------
    >>> flats = [{"area": area, "side": side} for area in range(40, 100, 3) for side in "NS"]
    >>> prices = [2 * flat["area"] + 10 * (flat["side"] == "S") for flat in flats]
    >>> model = AutoNSVMRegressor(random_state=0).fit(flats, prices)
    >>> model.predict([{"area": 65, "side": "S"}]).round().tolist()
    [140.0]
    >>> lower, upper = model.predict_interval(flats, level=0.9)
    """

    _fitted: ClassVar = {"target_is_vector_": "Whether y had one dimension, as predictions do."}
    takes_target_gaps: ClassVar = True

    def fit(
        self,
        X: TableLike,
        y: TableLike,
        sample_weight: ArrayLike | None = None,
        groups: ArrayLike | None = None,
        times: ArrayLike | None = None,
    ) -> Self:
        """`groups` names each row's subject, if new rows will be of new subjects. `times` orders
        the rows, if new rows will be later ones. Among several targets, one may have gaps.
        """
        inputs, random = self._read(X, y), generator(checked(self).random_state)
        shape = np.asarray(y).shape
        gaps = "allow-nan" if len(shape) == 2 and shape[1] > 1 else True
        y = check_array(y, ensure_2d=False, dtype=float, ensure_all_finite=gaps, input_name="y")
        self.target_is_vector_ = y.ndim == 1
        records = read_records(inputs, y.reshape(len(y), -1), sample_weight, groups, times)
        records, self.axes_, self.notes_ = prepare(self.columns_, records)
        blends: list[Regression] = []
        with threaded_map() as apply:
            for k, target in enumerate(records.y.T):
                wild = wild_rows(records.inputs, target)
                named = f" {self.target_names_[k]!r}" if self.target_names_ else ""
                warn_of_wild_rows(target, wild, f"target{named}")
                rows = np.flatnonzero(~wild & ~np.isnan(target))
                if len(rows) < min(2, len(target)):
                    raise InputError(f"fewer than two rows have a value of the target{named}")
                course = plan(self.axes_, records.take(rows), target[rows], apply, random)
                blends.append(fit_regression(course, target[rows], random))
        self.blends_ = blends
        return self

    def predict(self, X: TableLike) -> Doubles:
        """The target, or a column for each target."""
        return self._predict(X, None)[0]

    def predict_interval(self, X: TableLike, level: float = 0.9) -> tuple[Doubles, Doubles]:
        """Lower and upper bounds that hold about this share of the targets of such rows."""
        if not 0 < level < 1:
            raise InputError(f"an interval's level must lie between 0 and 1, not {level}")
        _, lower, upper = self._predict(X, level)
        return lower, upper

    def _predict(self, X: TableLike, level: float | None) -> Doubles:
        check_is_fitted(self)

        def each_target(inputs: Inputs) -> Doubles:
            return np.dstack([blend.predict(self.axes_, inputs, level) for blend in self.blends_])

        if self.matrix_blend_:
            found = self.matrix_blend_.predict(query_rows(self, X, "matrix_blend_"), level)
        else:
            found = self._in_pieces(X, each_target)
        return found[..., 0] if self.target_is_vector_ else found

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.target_tags.multi_output = True
        return tags


@with_settings
class AutoNSVMClassifier(ClassifierMixin, AutoMachine):
    """Classification of a table with text, dates and gaps, with calibrated probabilities.

    Examples
    --------
    >>> flats = [{"area": area, "side": side} for area in range(40, 100, 3) for side in "NS"]
    >>> sizes = ["large" if flat["area"] > 70 else "small" for flat in flats]
    >>> model = AutoNSVMClassifier(random_state=0).fit(flats, sizes)
    >>> model.predict([{"area": 90, "side": "S"}]).tolist()
    ['large']
    >>> model.predict_proba(flats).shape
    (40, 2)
    """

    class_weight: ClassWeight = setting(
        None,
        "A weight for each label, which multiplies its odds, or 'balanced' to predict as if all "
        "the classes were equally common.",
    )
    _fitted: ClassVar = {"classes_": "The labels, sorted."}

    def fit(
        self,
        X: TableLike,
        y: TableLike,
        sample_weight: ArrayLike | None = None,
        groups: ArrayLike | None = None,
        times: ArrayLike | None = None,
    ) -> Self:
        """`groups` names each row's subject, if new rows will be of new subjects. `times` orders
        the rows, if new rows will be later ones.
        """
        inputs, own = self._read(X, y), checked(self)
        y, random = column_or_1d(np.asarray(y), warn=True), generator(self.random_state)
        if pd.isna(y).any():
            raise InputError("Input y contains NaN: every row needs a class")
        records = read_records(inputs, y, sample_weight, groups, times)
        self.classes_, labels = class_labels(records.y)
        odds = np.log(class_shares(records.y, self.classes_, own.class_weight).clip(1e-300))
        records, self.axes_, self.notes_ = prepare(self.columns_, records._replace(y=labels))
        with threaded_map() as apply:
            course = plan(self.axes_, records, records.y, apply, random)
            blend = fit_classification(course, records.y, len(self.classes_), random)
        self.blends_ = [blend._replace(biases=blend.biases + odds)]
        return self

    def decision_function(self, X: TableLike) -> Doubles:
        """Each class's logit. With two classes, only the second's log odds."""
        scores = self._scores(X)
        if len(self.classes_) > 2:
            return scores
        return scores[:, 0] if self.matrix_blend_ else scores[:, 1] - scores[:, 0]

    @available_if(lambda self: not getattr(self, "matrix_blend_", None))
    def predict_proba(self, X: TableLike) -> Doubles:
        """Each class's probability, in the order of `classes_`."""
        return softmax(self._scores(X), axis=1)

    def predict(self, X: TableLike) -> np.ndarray:
        """The most probable class."""
        scores = self.decision_function(X)
        return best_classes(self.classes_, scores)

    def _scores(self, X: TableLike) -> Doubles:
        check_is_fitted(self)
        if self.matrix_blend_:
            return self.matrix_blend_.outputs(query_rows(self, X, "matrix_blend_"))
        return self._in_pieces(X, partial(self.blends_[0].logits, self.axes_))

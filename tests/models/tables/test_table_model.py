import doctest

import numpy as np
import pandas as pd
import polars
import pyarrow
import pytest
from sklearn.base import BaseEstimator, clone, is_classifier, is_regressor
from sklearn.calibration import CalibratedClassifierCV
from sklearn.frozen import FrozenEstimator
from sklearn.inspection import partial_dependence, permutation_importance
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from nsvm_cli import ColumnEncoder, GradientAscentSVC, GradientAscentSVR, load_model, save_model
from nsvm_cli.models.base.settings import described_attributes, described_settings
from nsvm_cli.models.explaining import explanation
from nsvm_cli.models.tables import columns, table_model
from nsvm_cli.models.tables.table_model import TableModel

RANDOM = np.random.default_rng(0)
X = pd.DataFrame({"a": RANDOM.normal(size=150), "noise": RANDOM.normal(size=150)})
X["side"] = RANDOM.choice(["north", "south"], 150)
Y = (2 * X["a"] + (X["side"] == "south")).rename("y")
X.loc[::10, "noise"] = np.nan


def reloaded(model, folder):
    save_model(model, folder / "m.nsvm")
    return load_model(folder / "m.nsvm")


def test_a_saved_regressor_is_a_whole_estimator(tmp_path):
    model = reloaded(TableModel(GradientAscentSVR()).fit(X, Y), tmp_path)
    assert is_regressor(model) and model.targets_ == ["y"]
    assert not any(hasattr(model, name) for name in ("predict_proba", "classes_"))
    assert model.score(X, Y) == pytest.approx(r2_score(Y, model.predict(X)))
    assert cross_val_score(clone(model), X, Y, cv=2).min() > 0.8
    importance = permutation_importance(model, X, Y, n_repeats=2, random_state=0)
    assert importance.importances_mean.argsort().tolist() == [1, 2, 0]
    effect = partial_dependence(model, X, ["side"], categorical_features=["side"])
    assert np.diff(effect["average"][0]) == pytest.approx(1, abs=0.2)
    np.testing.assert_array_equal(model.predict(X.to_dict("records")), model.predict(X))


def test_a_saved_classifier_can_be_calibrated(tmp_path):
    y = np.where(Y > 0, "True", "False")
    model = reloaded(TableModel(GradientAscentSVC(), "classification").fit(X, y), tmp_path)
    assert is_classifier(model) and model.classes_.tolist() == ["False", "True"]
    assert model.score(X, Y > 0) == np.mean(model.predict(X) == y)
    for inner in (model, FrozenEstimator(model)):
        assert CalibratedClassifierCV(inner, cv=2).fit(X, y).score(X, y) > 0.9


def test_a_pipeline_with_the_encoder_can_be_saved(tmp_path):
    pipeline = make_pipeline(ColumnEncoder(), GradientAscentSVR()).fit(X, Y)
    np.testing.assert_array_equal(reloaded(pipeline, tmp_path).predict(X), pipeline.predict(X))


def test_each_target_gets_every_row_that_has_it(tmp_path):
    both = pd.DataFrame({"y": Y.mask(X.index < 70), "z": -Y.mask(X.index >= 80)})
    model = reloaded(TableModel(GradientAscentSVR()).fit(X, both), tmp_path)
    encoded = ColumnEncoder().fit_transform(X)
    alone = GradientAscentSVR().fit(encoded[:80], -Y[:80])
    np.testing.assert_allclose(model.predict(X)[:, 1], alone.predict(encoded), atol=0.02)
    assert model.score(X, both) > 0.9


def test_an_estimator_gets_the_table_and_the_hints_that_it_takes():
    class Reader(BaseEstimator):
        def fit(self, X, y, groups=None):
            self.seen_ = X, groups
            return self

        def __sklearn_tags__(self):
            tags = super().__sklearn_tags__()
            tags.input_tags.string = True
            return tags

    hints = {"groups": np.arange(150), "times": np.arange(150.0)}
    table, groups = TableModel(Reader()).fit(X, Y, **hints).estimator.seen_
    assert table is X and groups is hints["groups"]
    assert TableModel(LinearRegression()).fit(X, Y, **hints).score(X, Y) == pytest.approx(1)


@pytest.mark.parametrize("container", [polars.DataFrame, pyarrow.table])
def test_targets_keep_their_names_in_any_container_and_are_matched_by_them(container):
    model = TableModel(GradientAscentSVR()).fit(X, container({"y": Y.values, "z": -Y.values}))
    assert model.targets_ == ["y", "z"]
    assert model.score(X, container({"z": -Y.values, "y": Y.values})) > 0.9


@parametrize_with_checks(
    [TableModel(LinearRegression()), TableModel(LogisticRegression(), "classification")],
    expected_failed_checks=lambda _: {
        "check_estimators_overwrite_params": "as in a Pipeline, the estimator is fitted in place"
    },
)
def test_scikit_learns_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("model", [ColumnEncoder(), TableModel(GradientAscentSVR())])
def test_help_explains_every_setting_and_fitted_attribute(model):
    state = {name for name in vars(model.fit(X, Y)) if name.endswith("_")}
    assert state <= {*described_attributes(type(model)), "n_features_in_", "feature_names_in_"}
    assert all(meaning for *_, meaning in described_settings(type(model)))


@pytest.mark.parametrize("module", [columns, table_model, explanation])
def test_the_examples_in_help_run(module):
    failed, tried = doctest.testmod(module)
    assert tried and not failed

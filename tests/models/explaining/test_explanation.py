"""Models whose formulas are known, so that each figure has a right value."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.calibration import calibration_curve
from sklearn.inspection import partial_dependence, permutation_importance

from nsvm_cli import ColumnEncoder, NSVMRegressor, explain
from nsvm_cli.errors import InputError
from nsvm_cli.models.explaining.checks import calibration, coverage
from nsvm_cli.models.tables.wild_targets import WildTargetWarning

LEVELS = {"north": 0.0, "south": 1.0, "east": -1.0}


def signal(X):
    return np.asarray(2 * X["line"] + X["bowl"] ** 2 + X["side"].astype(object).map(LEVELS), float)


def table(rows, seed=0):
    random = np.random.default_rng(seed)
    X = pd.DataFrame(random.normal(size=(rows, 3)), columns=["noise", "line", "bowl"])
    X["side"] = random.choice(list(LEVELS), rows)
    return X, signal(X) + random.normal(size=rows)


class Formula(RegressorMixin, BaseEstimator):
    def __init__(self, function=signal):
        self.function = function

    def fit(self, X, y=None):
        self.columns_, self.cells_ = ColumnEncoder().fit(X), 0
        return self

    def predict(self, X):
        self.cells_ += X.size
        return self.function(self.columns_.typed(X))


class Odds(ClassifierMixin, BaseEstimator):
    def fit(self, X, y=None):
        self.columns_, self.classes_ = ColumnEncoder().fit(X), np.array(["no", "yes"])
        return self

    def predict_proba(self, X):
        return expit(np.outer(signal(self.columns_.typed(X)), [-1, 1]))

    def predict(self, X):
        return self.classes_[self.predict_proba(X).argmax(axis=1)]


def ranked(found):
    return found.importance.set_index("input")


@pytest.mark.parametrize("scoring", ["r2", "neg_log_loss"])
def test_importance_is_scikit_learns(scoring):
    X, y = table(1000)
    model = Formula().fit(X) if scoring == "r2" else Odds().fit(X)
    y = y if scoring == "r2" else np.where(y > 0, "yes", "no")
    theirs = permutation_importance(model, X, y, scoring=scoring, n_repeats=20, random_state=0)
    ours = ranked(explain(model, X, y))["importance"]
    assert ours.index.tolist() == ["line", "bowl", "side", "noise"] and ours["noise"] == 0
    np.testing.assert_allclose(ours[X.columns], theirs.importances_mean, rtol=0.08)


def test_the_standard_error_is_the_scatter_between_samples_of_rows():
    model = Formula().fit(table(100)[0])
    draws = [ranked(explain(model, *table(80, seed), seed)).loc["side"] for seed in range(30)]
    rises, errors = np.transpose(draws)
    assert errors.mean() == pytest.approx(rises.std(), rel=0.35)


def test_with_no_target_it_is_how_far_the_predictions_move():
    X, _ = table(3000)
    found = ranked(explain(Formula().fit(X), X))["importance"]
    variances = np.array([4, 2, 2 / 3, 0])
    np.testing.assert_allclose(found, 2 * variances / variances.sum(), rtol=0.1)


def test_effects_are_the_true_ones_and_scikit_learns():
    X, y = table(150)
    model = Formula().fit(X)
    line, bowl, side = explain(model, X, y).effects
    for effect, truth in [(line, 2 * line.values), (bowl, bowl.values**2)]:
        assert np.ptp(effect.mean[:, 0] - truth) < 1e-9
        np.testing.assert_allclose(effect.low, effect.high)  # Nothing interacts.
    assert np.ptp(side.mean[:, 0] - [LEVELS[name] for name in side.values]) < 1e-9
    assert dict(zip(side.values, side.spread, strict=True)) == X["side"].value_counts().to_dict()
    theirs = partial_dependence(model, X, ["bowl"], custom_values={"bowl": bowl.values})
    np.testing.assert_allclose(bowl.mean.T, theirs["average"])


def test_a_dates_trend_weekdays_and_hours_show_apart():
    def load(X):
        when = X["when"].dt
        return np.asarray(when.year + 5 * (when.day_of_week == 6) + (when.hour == 8), float)

    hours = np.random.default_rng(0).integers(24 * 1000, size=1000)
    X = pd.DataFrame({"when": pd.Timestamp("2020-01-10") + pd.to_timedelta(hours, "h")})
    trend, weekday, hour = explain(Formula(load).fit(X), X).effects
    assert np.ptp(trend.mean) == pytest.approx(2) and np.diff(trend.mean[:, 0]).min() > -1e-9
    assert weekday.values[weekday.mean.argmax()] == "Sunday"
    assert np.ptp(weekday.mean) == pytest.approx(5, abs=0.05)  # A week may span two years.
    assert hour.values[hour.mean.argmax()] == 8


def test_a_gap_is_one_more_value():
    X = pd.DataFrame({"a": np.r_[np.arange(50.0), [np.nan] * 10]})
    (effect,) = explain(Formula(lambda X: X["a"].fillna(-7).to_numpy()).fit(X), X).effects
    assert effect.at_gap == pytest.approx([-7])


def test_the_work_grows_no_faster_than_the_columns_and_not_with_the_rows():
    def cells(rows, columns):
        X = pd.DataFrame(np.random.default_rng(0).normal(size=(rows, columns))).add_prefix("x")
        model = Formula(lambda X: (X["x7"] + 2 * X["x12"]).to_numpy()).fit(X)
        assert explain(model, X).importance["input"][:2].tolist() == ["x12", "x7"]
        return model.cells_

    assert cells(100, 1500) < 4 * cells(100, 500)
    assert cells(50_000, 20) < 1.1 * cells(5000, 20)


def test_codes_for_unknown_and_gaps_in_the_target_are_left_out():
    X, y = table(400)
    y[:12], y[12:20] = -9999999, np.nan
    with pytest.warns(WildTargetWarning, match="12 of 392 rows"):
        found = explain(Formula().fit(X), X, y)
    assert len(found.outputs) == 380
    assert ranked(found).loc["line", "importance"] == pytest.approx(8 / 7.67, rel=0.25)


def test_a_class_that_was_not_learnt_is_named_and_not_scored():
    X, y = table(100)
    labels = np.r_[["maybe"] * 7, [None] * 3, np.where(y[10:] > 0, "YES", "no")]
    with pytest.warns(UserWarning, match="'maybe'; those 7 rows"):
        assert explain(Odds().fit(X), X, labels).truth.shape == (90, 2)


def test_a_trained_nsvm_finds_the_structure_and_scales_its_columns_by_it():
    X, y = table(900)
    X = X.drop(columns="side").assign(line=1000 * X["line"])
    found = explain(NSVMRegressor(random_state=0).fit(X[:600], y[:600]), X[600:], y[600:])
    assert ranked(found).index.tolist() == ["line", "bowl", "noise"]
    assert abs(ranked(found).loc["noise", "importance"]) < 0.03
    assert list(found.learnt.scales)[-1] == "noise"
    values, feature = found.learnt.warps["line"]
    assert values.max() > 2000 and np.corrcoef(values, feature)[0, 1] > 0.95
    assert np.polyfit(values, found.effects[0].mean[:, 0], 1)[0] == pytest.approx(0.002, rel=0.2)


def test_too_few_rows_are_refused():
    X, y = table(50)
    with pytest.raises(InputError, match="5 rows or more"):
        explain(Formula().fit(X), X[:3])
    with pytest.raises(InputError, match="50 rows, and y has 9"):
        explain(Formula().fit(X), X, y[:9])


def test_coverage_by_fifth():
    predicted = np.arange(11.0)[::-1]
    actual = np.r_[np.nan, 99, predicted[2:]]
    assert coverage(actual, predicted, predicted + np.array([[-1], [1]])) == (0.9, [1] * 4 + [0.5])


def test_calibration_is_scikit_learns():
    stated, luck = np.random.default_rng(0).random((2, 1000))
    happened = luck < stated**2
    ours = calibration(np.c_[~happened, happened], np.c_[1 - stated, stated])
    theirs = calibration_curve(happened, stated, n_bins=10, strategy="quantile")
    np.testing.assert_allclose([ours.observed, ours.stated], theirs)
    assert ours.error == pytest.approx(1 / 6, abs=0.03)

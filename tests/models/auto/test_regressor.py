import tracemalloc

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import minimize
from sklearn.datasets import make_friedman1
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import GridSearchCV
from sklearn.svm import SVR
from threadpoolctl import threadpool_limits

from nsvm_cli import AutoNSVMRegressor, load_model, progress, save_model
from nsvm_cli.errors import InputError
from nsvm_cli.models.auto.blends.regression import EVENING_ROWS, blend

X, y = make_friedman1(300, n_features=7, noise=1, random_state=0)
X_test, y_test = make_friedman1(3000, n_features=7, noise=1, random_state=1)


def auto(*data, **known):
    return AutoNSVMRegressor(random_state=0).fit(*data, **known)


def rmse(model, inputs=X_test, truth=y_test):
    return np.sqrt(np.mean((model.predict(inputs) - truth) ** 2))


@pytest.fixture(scope="module")
def fitted():
    return auto(X, y)


def test_it_beats_tuned_libsvm_and_knows_which_columns_matter(fitted):
    grid = GridSearchCV(SVR(), {"C": [10, 100], "gamma": [0.2, 0.5, 1]}, cv=3).fit(X, y)
    assert rmse(fitted) < 0.85 * rmse(grid)
    scales = fitted.column_scales()
    assert set(sorted(scales, key=scales.get)[:2]) == {"x5", "x6"}
    assert sum(fitted.member_weights().values()) == pytest.approx(1)
    assert all(curve[-1] < curve[0] for curve in fitted.training_curves().values())
    values, heights = fitted.column_warps()["x3"]
    np.testing.assert_allclose(values[[0, -1]], [X[:, 3].min(), X[:, 3].max()], atol=1e-6)
    assert (np.diff(heights) > 0).all()


def test_threads_units_and_the_weights_size_change_nothing(fitted):
    with threadpool_limits(1):
        other = auto(X * 2.0**30, y * 2.0**-20, np.full(len(y), 2.0**-12))
    np.testing.assert_allclose(other.predict(X_test * 2.0**30) * 2**20, fitted.predict(X_test))


def test_a_light_row_counts_for_little():
    spoilt = np.arange(len(y)) % 3 == 0
    assert rmse(auto(X, y + 10 * spoilt, np.where(spoilt, 1e-3, 1))) < 1.5


def test_it_saves_and_loads(fitted, tmp_path):
    save_model(fitted, tmp_path / "auto.nsvm")
    loaded = load_model(tmp_path / "auto.nsvm")
    np.testing.assert_array_equal(loaded.predict_interval(X_test), fitted.predict_interval(X_test))


def test_a_rows_interval_does_not_depend_on_the_other_rows(fitted):
    together = np.array(fitted.predict_interval(np.vstack([X_test, X_test])))
    np.testing.assert_array_equal(fitted.predict_interval(X_test[7:8]), together[:, [3007]])


def test_the_blend_is_the_best_point_of_the_simplex():
    errors = np.random.default_rng(0).normal(size=(3, 300)) * np.array([[0.2], [0.3], [5]])
    penalty = EVENING_ROWS * np.mean(errors[0] ** 2)
    expected = minimize(
        lambda w: np.sum((w @ errors) ** 2) + penalty * w @ w,
        np.full(3, 1 / 3),
        bounds=[(0, 1)] * 3,
        constraints={"type": "eq", "fun": lambda w: w.sum() - 1},
    ).x
    np.testing.assert_allclose(blend(errors, np.ones(300), np.ones(3)), expected, atol=0.005)


def test_noise_is_not_mistaken_for_signal():
    assert np.std(auto(X, np.random.default_rng(0).normal(size=len(y))).predict(X_test)) < 0.25


def test_a_dense_linear_target_is_as_good_as_ridge():
    random = np.random.default_rng(0)
    table = random.normal(size=(1200, 150))
    target = table @ random.normal(size=150) + 3 * random.normal(size=1200)
    ours, ridge = auto(table[:200], target[:200]), RidgeCV(np.logspace(-2, 3, 11))
    ridge.fit(table[:200], target[:200])
    assert (
        rmse(ours, table[200:], target[200:]) ** 2
        < 1.1 * rmse(ridge, table[200:], target[200:]) ** 2
    )


def test_a_small_peak_under_drifting_spectra_is_found():
    random, channels = np.random.default_rng(0), np.linspace(0, 1, 100)
    amount = random.uniform(0, 5, 280)
    spectra = random.normal(size=(280, 3)) @ channels ** np.arange(3)[:, None]
    spectra += 0.02 * amount[:, None] * np.exp(-(((channels - 0.4) / 0.04) ** 2))
    spectra += 0.002 * random.normal(size=spectra.shape)
    ridge = RidgeCV(np.logspace(-8, 2, 21)).fit(spectra[:80], amount[:80])
    new = spectra[80:], amount[80:]
    assert rmse(auto(spectra[:80], amount[:80]), *new) ** 2 < 2 * rmse(ridge, *new) ** 2


@pytest.mark.filterwarnings("ignore:inputs that matter")
def test_wide_tables_are_learnt_through_shared_causes_and_through_single_columns(tmp_path):
    random = np.random.default_rng(0)
    causes, table = random.normal(size=(500, 2)), random.normal(size=(500, 600))
    assert auto(table[:120], table[:120, 7]).score(table[120:], table[120:, 7]) > 0.9
    table += causes @ random.normal(size=(2, 600))
    target = np.sin(2 * causes[:, 0]) * causes[:, 1]
    save_model(auto(table[:200], target[:200]), tmp_path / "wide.nsvm")
    model = load_model(tmp_path / "wide.nsvm")
    assert model.score(table[200:], target[200:]) > 0.7
    assert "components" in model.member_weights() and len(model.column_warps()) == 600


def test_the_networks_find_structure_across_the_axes():
    random = np.random.default_rng(0)
    table = random.normal(size=(1000, 10))
    target = np.sin(table.sum(axis=1) * 0.6) + 0.1 * random.normal(size=1000)
    model = auto(table[:400], target[:400])
    assert next(iter(model.member_weights())) == "networks"
    assert rmse(model, table[400:], target[400:]) < 0.2


def test_text_dates_and_gaps_all_count():
    random, size = np.random.default_rng(0), 700
    day = pd.Timestamp("2020-01-01") + pd.to_timedelta(random.integers(900, size=size), "D")
    table = pd.DataFrame({"day": day, "side": random.choice(["n", "s", None], size)})
    table["area"] = np.where(random.random(size) < 0.2, np.nan, random.random(size))
    target = 2.0 * (day.day_of_week > 4) + table.side.isna() + table.area.fillna(3)
    model = auto(table[:400], target[:400] + 0.1 * random.normal(size=400))
    assert rmse(model, table[400:], target[400:]) < 0.15


def test_each_target_learns_from_every_row_that_has_it(fitted):
    both = pd.DataFrame({"full": y, "rare": np.where(np.arange(300) < 40, X[:, 0], np.nan)})
    model = auto(X, both)
    errors = np.sqrt(np.mean((model.predict(X_test) - np.c_[y_test, X_test[:, 0]]) ** 2, axis=0))
    assert errors[0] < 1.1 * rmse(fitted) and errors[1] < 0.01
    assert model.target_names_ == ["full", "rare"]


def test_large_data_with_many_categories_needs_no_square_or_indicator_matrix():
    random, size = np.random.default_rng(0), 7500
    shop, x = random.integers(1200, size=size), random.normal(size=size)
    table = pd.DataFrame({"shop": shop.astype(str), "x": x})
    target = random.normal(size=1200)[shop] + np.sin(2 * x) + 0.1 * random.normal(size=size)
    stages = set()
    tracemalloc.start()
    with progress.listening(lambda stage, *_: stages.add(stage)), threadpool_limits(1):
        model = auto(table[:6500], target[:6500])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * 6500**2
    assert model.score(table[6500:], target[6500:]) > 0.97
    assert {"Trying the members", "Solving the SVMs"} <= stages


@pytest.mark.parametrize(
    ("table", "target"),
    [(np.ones((20, 2)), np.arange(20.0)), (X[:20], np.full(20, 9.5)), (X[:2], [9.5, 9.5])],
)
def test_where_nothing_can_be_learnt_it_predicts_the_mean(table, target):
    np.testing.assert_allclose(auto(table, target).predict(table + 0.01), 9.5, rtol=0.01)


@pytest.mark.parametrize(
    ("known", "message"),
    [({"groups": [1, 2]}, "groups has an inconsistent 2"), ({"times": [np.nan] * 300}, "missing")],
)
def test_bad_groups_and_times_are_named(known, message):
    with pytest.raises(InputError, match=message):
        auto(X, y, **known)

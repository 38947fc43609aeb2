import tracemalloc

import numpy as np
import pytest
from scipy.optimize import minimize
from sklearn.datasets import load_wine, make_friedman1
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.svm import SVR
from sklearn.utils.estimator_checks import parametrize_with_checks
from threadpoolctl import threadpool_limits

from nsvm_cli import (
    AutoNSVMClassifier,
    AutoNSVMRegressor,
    NSVMRegressor,
    load_model,
    progress,
    save_model,
)
from nsvm_cli.errors import InputError
from nsvm_cli.models.auto.estimators import EVENING_ROWS, blend
from nsvm_cli.models.auto.member import make_folds
from nsvm_cli.models.base.targets import numeric_targets

X, y = make_friedman1(300, n_features=7, noise=1, random_state=0)
X_test, y_test = make_friedman1(3000, n_features=7, noise=1, random_state=1)
EXCUSED = {"check_sample_weight_equivalence_on_dense_data": "as for scikit-learn's SVR"}


@pytest.fixture(scope="module")
def fitted():
    return AutoNSVMRegressor(random_state=0).fit(X, y)


def rmse(model):
    return np.sqrt(np.mean((model.predict(X_test) - y_test) ** 2))


@parametrize_with_checks(
    [AutoNSVMRegressor(), AutoNSVMClassifier()], expected_failed_checks=lambda _: EXCUSED
)
def test_scikit_learn_contract(estimator, check):
    check(estimator)


def test_it_is_a_blend_of_nsvms_that_beats_tuned_libsvm(fitted):
    grid = GridSearchCV(SVR(), {"C": [10, 100], "gamma": [0.2, 0.5, 1]}, cv=3).fit(X, y)
    assert rmse(fitted) < 0.85 * rmse(grid)
    assert {type(member) for member in fitted.members_} == {NSVMRegressor}
    blended = fitted.weights_ @ [member.predict(X_test) for member in fitted.members_]
    np.testing.assert_allclose(fitted.predict(X_test), blended)


@pytest.mark.parametrize("level", [0.5, 0.9])
def test_intervals_cover_their_share(fitted, level):
    lower, upper = fitted.predict_interval(X_test, level)
    assert np.mean((lower <= y_test) & (y_test <= upper)) == pytest.approx(level, abs=0.06)


@pytest.mark.parametrize(("level", "message"), [(90, "between 0 and 1"), (0.999, "at most 0.9966")])
def test_an_unsupported_level_is_refused(fitted, level, message):
    with pytest.raises(InputError, match=message):
        fitted.predict_interval(X_test, level)


def test_one_absurd_target_changes_neither_the_error_nor_the_intervals(fitted):
    with pytest.warns(UserWarning, match="left out"):
        spoiled = AutoNSVMRegressor(random_state=0).fit(X, np.append(1e6 * y.std(), y[1:]))
    assert rmse(spoiled) == pytest.approx(rmse(fitted), rel=0.1)
    assert spoiled.absolute_errors_.max() < y.std() * 2


def test_threads_and_units_change_nothing(fitted):
    with threadpool_limits(1):
        other = AutoNSVMRegressor(random_state=0).fit(X * 2.0**30, y * 2.0**-20)
    np.testing.assert_allclose(other.predict(X_test * 2.0**30) * 2**20, fitted.predict(X_test))


def test_it_saves_and_loads(fitted, tmp_path):
    save_model(fitted, tmp_path / "auto.nsvm")
    loaded = load_model(tmp_path / "auto.nsvm")
    np.testing.assert_array_equal(loaded.predict_interval(X_test), fitted.predict_interval(X_test))


def test_the_blend_is_the_best_point_of_the_simplex():
    random = np.random.default_rng(0)
    targets = numeric_targets(y, np.ones(len(y)), True)
    noise = random.normal(size=(3, len(y), 1)) * np.array([0.2, 0.3, 5])[:, None, None]
    penalty = EVENING_ROWS * np.mean(noise[0] ** 2)
    expected = minimize(
        lambda w: np.sum(np.tensordot(w, noise, 1) ** 2) + penalty * w @ w,
        np.full(3, 1 / 3),
        bounds=[(0, 1)] * 3,
        constraints={"type": "eq", "fun": lambda w: w.sum() - 1},
    ).x
    found = blend(targets, np.arange(len(y)), list(targets.values + noise))
    np.testing.assert_allclose(found, expected, atol=0.005)


def test_no_row_is_validated_by_a_fold_that_trained_on_it():
    folds = make_folds(numeric_targets(y, np.ones(len(y)), True), np.random.default_rng(0))
    assert sorted(np.concatenate([fold.held for fold in folds])) == list(range(len(y)))
    for train, held in folds:
        assert sorted([*train, *held]) == list(range(len(y)))


def test_an_exactly_linear_target_is_recovered_far_outside_the_training_rows():
    slopes = np.arange(7.0) - 2
    model = AutoNSVMRegressor(random_state=0).fit(X, X @ slopes)
    np.testing.assert_allclose(model.predict(5 * X_test), 5 * X_test @ slopes, atol=1e-3)


def test_noise_is_not_mistaken_for_signal():
    noise = np.random.default_rng(0).normal(size=len(y))
    model = AutoNSVMRegressor(random_state=0).fit(X, noise)
    assert np.std(model.predict(X_test)) < 0.25


def test_it_classifies_text_labels_with_a_class_of_one_member():
    wine = load_wine()
    A, B, a, b = train_test_split(wine.data, wine.target_names[wine.target], random_state=0)
    a[0] = "alone"
    assert AutoNSVMClassifier(random_state=0).fit(A, a).score(B, b) > 0.93


def test_large_data_stores_no_n_by_n_matrix_and_shows_progress():
    table, target = make_friedman1(8000, n_features=7, noise=1, random_state=2)
    stages = set()
    tracemalloc.start()
    with progress.listening(lambda stage, *_: stages.add(stage)):
        model = AutoNSVMRegressor(random_state=0).fit(table, target)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4 * len(table) ** 2
    assert rmse(model) < 1.06
    assert {"Training the networks", "Solving the SVM"} <= stages


def test_only_the_proportions_of_the_weights_count(fitted):
    model = AutoNSVMRegressor(random_state=0).fit(X, y, np.full(len(y), 2.0**-12))
    np.testing.assert_array_equal(model.predict(X_test), fitted.predict(X_test))

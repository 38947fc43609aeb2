"""The faults that SVM tools are known for."""

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.calibration import CalibratedClassifierCV
from sklearn.datasets import load_iris, make_friedman1
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVR
from threadpoolctl import threadpool_limits

from nsvm_cli import GradientAscentSVC, GradientAscentSVR, NSVMClassifier, NSVMRegressor
from nsvm_cli.errors import InputError, RunError
from nsvm_cli.models.registry import build_model

X, y = make_friedman1(500, n_features=6, noise=0.5, random_state=0)
X, y, X_test, y_test = X[:200], y[:200], X[200:], y[200:]


@pytest.fixture(params=["svr", "nsvm", "plain dual", "nsvm-paper", "ga-svm"])
def regressor(request):
    if request.param == "plain dual":
        return NSVMRegressor(C=3, random_state=0)
    if request.param == "svr":
        return GradientAscentSVR()
    return build_model(request.param, "regression", {}, 0)


@pytest.fixture(params=[GradientAscentSVC, NSVMClassifier])
def classifier(request):
    return request.param(random_state=0)


def rmse(predicted):
    return np.sqrt(np.mean((predicted - y_test) ** 2))


def test_works_in_a_pipeline_and_a_grid_search_with_frames_and_weights():
    frame = pd.DataFrame(X, columns=list("abcdef"))
    pipeline = make_pipeline(
        MinMaxScaler().set_output(transform="pandas"), NSVMRegressor(random_state=0)
    )
    search = GridSearchCV(pipeline, {"nsvmregressor__C": np.array([1e-4, 3])}, cv=3)
    search.fit(frame, y, nsvmregressor__sample_weight=np.linspace(0.5, 2, len(y)))
    assert search.best_params_ == {"nsvmregressor__C": 3}
    assert search.best_estimator_[-1].feature_names_in_.tolist() == list("abcdef")


def test_rows_of_zero_weight_are_as_if_absent(regressor):
    weights = np.arange(len(y)) % 3 > 0
    expected = clone(regressor).fit(X[weights], y[weights]).predict(X_test)
    np.testing.assert_array_equal(regressor.fit(X, y * weights, weights).predict(X_test), expected)
    assert weights[regressor.support_].all()


def test_predictions_do_not_depend_on_the_batch(regressor):
    queries = np.random.default_rng(0).random((2500, 6))
    whole = regressor.fit(X, y).predict(queries)
    for rows in ([7], slice(3, 40), slice(None, None, -1)):
        np.testing.assert_array_equal(regressor.predict(queries[rows]), whole[rows])


@pytest.mark.parametrize("seed", range(3))
def test_predictions_follow_any_change_of_units(regressor, seed):
    random = np.random.default_rng(seed)
    stretch = 10 ** random.uniform(-9, 9, 6)
    shift, unit = stretch * random.uniform(-1e4, 1e4, 6), [1e-6, 1e9, 1e-30][seed]
    stretch[0], shift[0] = 3600, 1.7e9  # a timestamp
    expected = clone(regressor).fit(X, y).predict(X_test)
    found = regressor.fit(X * stretch + shift, (y + 500) * unit).predict(X_test * stretch + shift)
    np.testing.assert_allclose(found / unit - 500, expected, atol=0.01 * y.std())


@pytest.mark.parametrize("row", range(3))
def test_one_absurd_target_changes_little(regressor, row):
    clean = rmse(clone(regressor).fit(X, y).predict(X_test))
    spoiled = np.where(np.arange(len(y)) == row, 1e6 * y.std(), y)
    with pytest.warns(UserWarning, match="1 of 200 training rows are left out"):
        regressor.fit(X, spoiled)
    assert rmse(regressor.predict(X_test)) == pytest.approx(clean, rel=0.1)


def test_one_absurd_input_changes_little(regressor):
    clean, spoiled = rmse(clone(regressor).fit(X, y).predict(X_test)), X.copy()
    spoiled[0, 0] = 1e30
    assert rmse(regressor.fit(spoiled, y).predict(X_test)) < 1.25 * clean


@pytest.mark.parametrize("code", [-9999, 999])
def test_codes_for_unknown_in_an_input_do_not_flatten_it(regressor, code):
    coded = X.copy()
    coded[:16, 3] = code
    without = rmse(clone(regressor).fit(X[16:], y[16:]).predict(X_test))
    assert rmse(regressor.fit(coded, y).predict(X_test)) < 1.25 * without


def test_targets_inside_the_tube_give_the_bias(regressor):
    regressor.set_params(epsilon=100).fit(X, y)
    assert len(regressor.support_) == 0
    np.testing.assert_array_equal(regressor.predict(X_test), regressor.intercept_[0])
    assert y.min() < regressor.intercept_[0] < y.max()


def test_a_constant_target_is_predicted(regressor):
    np.testing.assert_allclose(regressor.fit(X, np.full(len(X), 0.3)).predict(X_test), 0.3)


@pytest.mark.parametrize("kernel", ["rbf", "linear"])
@pytest.mark.parametrize("equal_columns", [True, False])
def test_a_column_that_never_varied_has_no_effect(regressor, kernel, equal_columns):
    rounded = np.where(np.arange(len(X)) % 2, 0.3, 0.1 + 0.2)
    regressor.set_params(kernel=kernel, equal_columns=equal_columns).fit(np.c_[X, rounded], y)
    same, moved = (regressor.predict(np.c_[X_test, np.full(300, value)]) for value in (0.3, 1e9))
    np.testing.assert_array_equal(moved, same)


def test_such_a_column_does_not_change_the_default_gamma():
    wide = np.pad(X, [(0, 0), (0, 20)])
    expected = GradientAscentSVR().fit(X, y).predict(X)
    np.testing.assert_allclose(GradientAscentSVR().fit(wide, y).predict(wide), expected, atol=0.01)


def test_codes_for_unknown_are_left_out_and_a_rare_tier_is_kept():
    tier = np.arange(len(y)) < 3
    table, prices = np.c_[X, tier], np.where(tier, 3000 + 10 * y, y)
    prices[-10:] = -9999999
    with pytest.warns(UserWarning, match=r"10 of 200 .*: -9999999 \(10 rows\)"):
        model = NSVMRegressor(random_state=0).fit(table, prices)
    np.testing.assert_allclose(model.predict(table[:3]), prices[:3], rtol=0.1)


@pytest.mark.parametrize("C", [None, 3])
def test_laplacian_networks_find_the_few_inputs_that_matter(C):
    table, target = make_friedman1(1300, n_features=30, noise=0.5, random_state=0)

    def error(epochs):
        model = NSVMRegressor(C=C, kernel="laplacian", epochs=epochs, random_state=0)
        return np.mean(
            (model.fit(table[:1000], target[:1000]).predict(table[1000:]) - target[1000:]) ** 2
        )

    assert error(50) < 0.5 * error(0)


def test_the_default_objective_suits_the_noise_with_no_setting():
    noise = np.random.default_rng(0).normal(size=len(X))
    for size in 0, 1:
        default, fixed = (
            NSVMRegressor(C=C, random_state=0).fit(X, y + 10 * size * noise) for C in (None, 3)
        )
        assert rmse(default.predict(X_test)) < 0.9 * rmse(fixed.predict(X_test))


def test_the_default_objective_finds_little_in_noise():
    random = np.random.default_rng(0)
    table, target = random.normal(size=(1600, 60)), random.normal(size=1600)
    numbers = NSVMRegressor(random_state=0).fit(table[:600], target[:600])
    assert numbers.score(table[600:], target[600:]) > -0.1
    rare = NSVMClassifier(random_state=0).fit(table[:600], target[:600] > 1.6)
    assert rare.converged_ and rare.predict(table[600:]).mean() < 0.01


@pytest.mark.parametrize("settings", [{"C": 3}, {"epsilon": 0.03}, {"regularization": 1 / 1200}])
def test_any_of_the_losss_settings_chooses_the_plain_dual(settings):
    spelled_out = NSVMRegressor(C=3, epsilon=0.03, kernel="rbf", random_state=0).fit(X, y)
    found = NSVMRegressor(**settings, random_state=0).fit(X, y)
    np.testing.assert_allclose(found.predict(X_test), spelled_out.predict(X_test), atol=1e-3)


def test_capacity_with_a_set_loss_trains_the_networks_and_keeps_the_svm():
    loss = {"C": 30, "epsilon": 0.05, "gamma": 0.05, "kernel": "rbf", "tol": 1e-4}
    model = NSVMRegressor(**loss, capacity=True, random_state=0).fit(X, y)
    features, spread = model.transform(X), y.std()
    peer = SVR(**loss).fit(features, y / spread)
    expected = peer.predict(model.transform(X_test)) * spread
    np.testing.assert_allclose(model.predict(X_test), expected, atol=0.01 * spread)
    untrained = clone(model).set_params(epochs=0).fit(X, y)
    assert rmse(model.predict(X_test)) < 0.7 * rmse(untrained.predict(X_test))
    plain = clone(model).set_params(capacity=False).fit(X, y)
    assert np.abs(plain.transform(X) - features).max() > 0.1


def test_a_restarted_svm_forgets_its_epochs_and_a_kept_one_does_not():
    def predicted(**settings):
        still = {"learning_rate": 0, "sweeps": 2, "ascent_rate": 0.01}
        return build_model("nsvm-paper", "regression", still | settings, 0).fit(X, y).predict(X)

    once = predicted(epochs=0)
    assert np.abs(predicted(epochs=30, restart=True) - once).max() < 0.01 * y.std()
    assert np.abs(predicted(epochs=30) - once).max() > 0.1 * y.std()


def test_a_step_for_each_pattern_is_for_the_papers_training_alone():
    settings = {"learning_rate": 1.0, "epochs": 20}
    each, mean = (
        build_model("nsvm-paper", "regression", settings | {"backprop": way}, 0).fit(X, y)
        for way in ("pattern", "mean")
    )
    assert np.abs(each.network_weights_ - mean.network_weights_).max() > 1e-3
    assert rmse(each.predict(X_test)) == pytest.approx(rmse(mean.predict(X_test)), rel=0.2)
    with pytest.raises(InputError, match="for the paper's training"):
        NSVMRegressor(backprop="pattern").fit(X, y)


def test_a_constant_column_and_duplicate_rows_do_no_harm(regressor):
    def widened(table):
        return np.column_stack([table, np.full(len(table), 0.1)])

    regressor.fit(widened(np.vstack([X, X])), np.tile(y, 2))
    assert rmse(regressor.predict(widened(X_test))) < 0.5 * y.std()


@pytest.mark.parametrize("shape", [(1, 3), (2, 1), (10, 300)])
def test_few_rows_give_a_finite_model(regressor, shape):
    table = np.random.default_rng(0).normal(size=shape)
    assert np.isfinite(regressor.fit(table, table[:, 0]).predict(table + 1)).all()


def test_a_diverged_fit_is_an_error():
    model = NSVMRegressor(C=3, optimizer="sgd", scale_rate=1e6, weight_decay=0, random_state=0)
    with pytest.raises(RunError, match="diverged"):
        model.fit(X, y)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"C": -1}, "C must be greater than"),
        ({"gamma": "auto"}, "gamma must be .* or 'scale'"),
        ({"epsilon": float("nan")}, "epsilon must be a finite number"),
        ({"epochs": 1.5}, "epochs must be a valid integer"),
        ({"epoch": 1}, "did you mean 'epochs'"),
        ({"random_state": 1}, "--seed"),
    ],
)
def test_a_bad_setting_is_named(settings, message):
    with pytest.raises(InputError, match=message):
        build_model("nsvm", "regression", settings, 0)


def test_training_beats_its_own_start_and_lowers_the_dual():
    trained = NSVMRegressor(C=3, sweeps=50, random_state=0).fit(X, y)
    start = NSVMRegressor(C=3, epochs=0, random_state=0).fit(X, y)
    assert rmse(trained.predict(X_test)) < 0.8 * rmse(start.predict(X_test))
    assert trained.history_[-1] < trained.history_[2:10].min()


def test_networks_fitted_to_the_target_first_beat_frozen_ones():
    settings = {"init": "random", "epochs": 0, "learning_rate": 0.02, "random_state": 0}
    frozen = NSVMRegressor(**settings).fit(X, y)
    staged = NSVMRegressor(**settings, pretrain_epochs=200).fit(X, y)
    assert rmse(staged.predict(X_test)) < 0.8 * rmse(frozen.predict(X_test))


def test_a_network_with_no_share_of_the_inputs_sees_only_its_own():
    model = NSVMRegressor(
        input_share=0, row_share=0.5, mixing_rate=0, init_scale=0.5, random_state=0
    )
    moved = model.fit(X, y).transform(X + np.eye(6)[2]) != model.transform(X)
    assert moved.any(axis=0).tolist() == [False, False, True, False, False, False]


def test_several_targets_in_different_units_share_the_feature_layer():
    model = NSVMRegressor(random_state=0).fit(X, np.column_stack([y, 1e6 * np.sin(3 * X[:, 5])]))
    predicted = model.predict(X_test)
    assert rmse(predicted[:, 0]) < 0.35 * y.std()
    assert np.std(predicted[:, 1] / 1e6 - np.sin(3 * X_test[:, 5])) < 0.1


@pytest.mark.parametrize("C", [None, 3])
def test_large_data_learns_on_blocks_alike_on_any_number_of_threads(C):
    table, target = make_friedman1(5000, n_features=6, noise=0.5, random_state=1)
    model = NSVMRegressor(C=C, epochs=10, landmarks=300, random_state=0)
    with threadpool_limits(1):
        history = model.fit(table, target).history_
    assert rmse(model.fit(table, target).predict(X_test)) < 0.65
    np.testing.assert_array_equal(model.history_, history)
    assert len(model.support_) <= 300


def test_text_labels_and_calibrated_probabilities(classifier):
    iris = load_iris()
    labels = iris.target_names[iris.target]
    assert classifier.fit(iris.data[::2], labels[::2]).score(iris.data[1::2], labels[1::2]) > 0.9
    calibrated = CalibratedClassifierCV(classifier, cv=3).fit(iris.data, labels)
    assert calibrated.predict_proba(iris.data)[np.arange(150), iris.target].mean() > 0.8


def test_one_class_is_refused(classifier):
    with pytest.raises(InputError, match="only one class, 'a'"):
        classifier.fit(X, ["a"] * len(X))


def test_a_class_with_one_member_is_learned(classifier):
    table, labels = X.copy(), np.where(X[:, 0] > 0.5, "high", "low")
    table[0], labels[0] = 3, "odd"
    assert classifier.fit(table, labels).predict(table[:1]).tolist() == ["odd"]


@pytest.mark.parametrize("name", ["network_weights_", "support_vectors_", "input_scale_"])
def test_arrays_that_do_not_fit_each_other_are_refused(name):
    model = NSVMRegressor(epochs=1, random_state=0).fit(X, y)
    setattr(model, name, getattr(model, name)[:-3])
    with pytest.raises(InputError, match="damaged"):
        model.predict(X)


@pytest.mark.parametrize("model", ["nsvm", "libsvm"])
def test_class_weights_are_matched_as_text(model):
    def predictions(class_weight):
        built = build_model(model, "classification", {"class_weight": class_weight}, 0)
        return built.fit(X, (y > 14).astype(int)).predict(X_test)

    np.testing.assert_array_equal(predictions({"0": 0.02}), predictions({0: 0.02}))
    assert predictions({"0": 0.02}).sum() > predictions(None).sum()
    with pytest.raises(InputError, match="unknown class '2'"):
        predictions({"2": 3})

"""Every way of solving the dual, against libsvm or a closed form."""

import tracemalloc
from functools import partial

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer, make_friedman1
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Ridge
from sklearn.metrics.pairwise import laplacian_kernel, rbf_kernel
from sklearn.preprocessing import scale
from sklearn.svm import SVC, SVR

from nsvm_cli import GradientAscentSVC, GradientAscentSVR, NSVMRegressor, load_dataset
from nsvm_cli.engine.dual import pose
from nsvm_cli.engine.kernels import RBF, Kernel
from nsvm_cli.engine.simd.arrays import STORED_ROWS, padded
from nsvm_cli.engine.sweeps.ascent import ascend
from nsvm_cli.engine.sweeps.rule import Rule, beta_of, zero_multipliers

SETTINGS = {"C": 4, "gamma": 2, "epsilon": 0.01}


def distance(ours, theirs, X, y):
    return np.abs(ours.predict(X) - theirs.predict(X)).max() / y.std()


@pytest.mark.parametrize("kernel", ["rbf", "linear"])
@pytest.mark.parametrize("name", ["baseball", "boston", "concrete", "diabetes", "machine-cpu"])
def test_regression_matches_libsvm(name, kernel):
    X, y = load_dataset(name, return_X_y=True)
    ours = GradientAscentSVR(**SETTINGS, kernel=kernel, standardize=False).fit(X[5:], y[5:])
    theirs = SVR(**SETTINGS, kernel=kernel, tol=1e-5).fit(X[5:], y[5:])
    assert ours.converged_
    assert distance(ours, theirs, X, y) < 0.01


@pytest.mark.parametrize("kernel", ["rbf", "linear"])
@pytest.mark.parametrize("class_weight", [None, "balanced", {0: 3.0}])
def test_decision_values_match_libsvm(kernel, class_weight):
    X, y = load_breast_cancer(return_X_y=True)
    X, settings = scale(X), {"kernel": kernel, "class_weight": class_weight}
    ours = GradientAscentSVC(**settings, standardize=False).fit(X, y)
    theirs = SVC(**settings, tol=1e-5).fit(X, y)
    np.testing.assert_allclose(ours.decision_function(X), theirs.decision_function(X), atol=0.01)


NEW_KERNELS = [
    {"kernel": "laplacian", "gamma": 0.7},
    {"kernel": "poly"},
    {"kernel": "poly", "degree": 2, "gamma": 0.5, "coef0": 1.0},
    {"kernel": "poly", "degree": 5, "gamma": 0.3, "coef0": 0.5},
]


def libsvm(kind, kernel, **settings):
    if kernel["kernel"] == "laplacian":
        kernel = {"kernel": partial(laplacian_kernel, gamma=kernel["gamma"])}
    return kind(**kernel, **settings, tol=1e-5)


@pytest.mark.parametrize("kernel", NEW_KERNELS)
def test_the_laplacian_and_poly_kernels_match_libsvm(kernel):
    X, y = load_dataset("concrete", return_X_y=True)
    settings, labels = {"C": 4, "epsilon": 0.01}, y > np.median(y)
    ours = GradientAscentSVR(**kernel, **settings, standardize=False).fit(X[5:], y[5:])
    assert distance(ours, libsvm(SVR, kernel, **settings).fit(X[5:], y[5:]), X, y) < 0.01
    scores = [
        model.fit(X, labels).decision_function(X)
        for model in (GradientAscentSVC(**kernel, standardize=False), libsvm(SVC, kernel))
    ]
    np.testing.assert_allclose(*scores, atol=0.01)


@pytest.mark.parametrize("kernel", NEW_KERNELS[::2])
def test_the_laplacian_and_poly_kernels_on_large_data(kernel):
    X, y = make_friedman1(STORED_ROWS + 300, n_features=5, noise=0.5, random_state=0)
    settings = {**kernel, "epsilon": 1.5, "standardize": False, "random_state": 0}
    exact = GradientAscentSVR(**settings).fit(X, y)
    assert distance(exact, libsvm(SVR, kernel, epsilon=1.5).fit(X, y), X[:300], y) < 0.01
    low_rank = GradientAscentSVR(**settings, exact_rows=1, landmarks=600).fit(X, y)
    assert low_rank.converged_ and low_rank.score(X, y) > exact.score(X, y) - 0.01


def test_the_papers_rule_is_the_same_past_exact_rows():
    X, y = load_dataset("concrete", return_X_y=True)
    few, many = (GradientAscentSVR(rule="paper", exact_rows=n, random_state=0) for n in (10, 100))
    np.testing.assert_array_equal(few.fit(X, y).predict(X), many.fit(X, y).predict(X))


def test_default_gamma_sample_weights_and_coefficients_mean_what_they_do_in_libsvm():
    X, y = make_friedman1(150, noise=1, random_state=0)
    X, weights = X * np.arange(1, 11), np.random.default_rng(0).uniform(0.2, 3, 150)
    ours = GradientAscentSVR(standardize=False, tol=1e-5).fit(X, y, weights)
    theirs = SVR(tol=1e-6).fit(X, y, weights)
    np.testing.assert_array_equal(ours.support_, theirs.support_)
    np.testing.assert_allclose(ours.dual_coef_, theirs.dual_coef_, atol=0.01)
    np.testing.assert_allclose(ours.intercept_, theirs.intercept_, atol=0.01)


def test_the_posters_lambda_is_c_of_one_over_2_n_lambda():
    X, y = load_dataset("concrete", return_X_y=True)
    ours = GradientAscentSVR(regularization=1e-3, epsilon=0.01, standardize=False).fit(X, y)
    assert distance(ours, SVR(C=1 / (2 * 72e-3), epsilon=0.01, tol=1e-5).fit(X, y), X, y) < 0.01


def test_convergent_sweeps_alone_reach_libsvms_solution_and_bias():
    X, y = load_dataset("concrete", return_X_y=True)
    kernel, rule = Kernel(RBF, 2.0), Rule(True, 0.0, 0.03, 0.0, 3000)
    problem = pose(y[:, None], np.ones(72), 4.0, 0.0, 0.01, False)
    ascend(kernel, rule, problem, state := zero_multipliers(72, 1, 0), padded(X.T), False)
    fitted = rbf_kernel(X, gamma=2) @ beta_of(state)[0] + state.bias[0]
    np.testing.assert_allclose(fitted, SVR(**SETTINGS, tol=1e-6).fit(X, y).predict(X), atol=1e-3)


def test_the_papers_bias_is_the_mean_error():
    X, y = load_dataset("boston", return_X_y=True)
    model = GradientAscentSVR(rule="paper", sweeps=5, random_state=0).fit(X, y)
    assert np.mean(y - model.predict(X)) == pytest.approx(0, abs=1e-6)
    assert not model.converged_


@pytest.mark.parametrize("width", [5, 20, 100])
def test_the_papers_rule_settles_on_long_rows_under_the_linear_kernel(width):
    X = np.random.default_rng(0).normal(size=(200, width))
    model = GradientAscentSVR(rule="paper", kernel="linear", random_state=0).fit(X, X[:, 0])
    assert model.score(X, X[:, 0]) > 0.98


def test_a_step_too_long_to_settle_is_named():
    with pytest.warns(ConvergenceWarning, match="ascent_rate"):
        GradientAscentSVR(rule="paper", ascent_rate=2).fit(*make_friedman1(30, random_state=0))


@pytest.mark.parametrize("kernel", [{"kernel": "rbf", "gamma": 2}, *NEW_KERNELS[::2]])
def test_an_nsvm_is_libsvm_on_its_feature_layer(kernel):
    X, y = load_dataset("boston", return_X_y=True)
    model = NSVMRegressor(**SETTINGS | kernel, standardize=False, random_state=0).fit(X, y)
    Z = model.transform(X)
    expected = libsvm(SVR, kernel, C=4, epsilon=0.01).fit(Z, y).predict(Z)
    np.testing.assert_allclose(model.predict(X), expected, atol=0.01 * y.std())


def test_an_untrained_identity_start_is_the_plain_svm():
    X, y = load_dataset("boston", return_X_y=True)
    ours = NSVMRegressor(**SETTINGS, standardize=False, epochs=0, init_scale=0).fit(X, y)
    assert distance(ours, SVR(**SETTINGS, tol=1e-5).fit(X, y), X, y) < 0.01


@pytest.mark.parametrize(
    ("ridge", "C", "epsilon"), [(1e-4, 1e6, 0), (1e-3, 300, 0.05), (1, 0.5, 0.1)]
)
def test_a_ridge_is_libsvm_with_a_raised_diagonal(ridge, C, epsilon):
    X, y = make_friedman1(120, noise=0.3, random_state=0)
    y, K = scale(y), rbf_kernel(X, gamma=0.1)
    settings = {"C": C, "epsilon": epsilon}
    # Too few steps for pair steps alone at the smallest ridge.
    ours = GradientAscentSVR(**settings, gamma=0.1, ridge=ridge, standardize=False, max_steps=8000)
    theirs = SVR(**settings, kernel="precomputed", tol=1e-4).fit(K + ridge * np.eye(120), y)
    assert ours.fit(X, y).converged_
    np.testing.assert_allclose(ours.predict(X), theirs.predict(K), atol=0.01)


@pytest.mark.parametrize("max_steps", [30, 10**6])
def test_the_duality_gap_is_the_primal_less_the_dual(max_steps, recwarn):
    X, y = load_dataset("concrete", return_X_y=True)
    model = GradientAscentSVR(**SETTINGS, standardize=False, max_steps=max_steps).fit(X, y)
    beta, rows = model.dual_coef_[0], model.support_
    half_norm = beta @ rbf_kernel(X[rows], gamma=2) @ beta / 2
    primal = half_norm + 4 * np.maximum(np.abs(y - model.predict(X)) - 0.01, 0).sum()
    dual = beta @ y[rows] - 0.01 * np.abs(beta).sum() - half_norm
    assert model.duality_gap_ == pytest.approx(primal - dual, abs=1e-4)
    warned = any(warning.category is ConvergenceWarning for warning in recwarn)
    assert warned == (max_steps == 30) == (not model.converged_)
    assert (model.kkt_violation_ > 0.01) == warned


def test_leaving_out_the_rows_at_a_bound_changes_no_output():
    X, y = make_friedman1(700, n_features=5, noise=2, random_state=0)
    X, Y = X[:, :3], np.column_stack([y, np.sign(y - y.mean()), 0 * y])
    ours = GradientAscentSVR(C=100, gamma=3, standardize=False).fit(X, Y)
    assert ours.converged_
    for predicted, target in zip(ours.predict(X).T, Y.T, strict=True):
        expected = SVR(C=100, gamma=3, tol=1e-4).fit(X, target).predict(X)
        np.testing.assert_allclose(predicted, expected, atol=0.03)


def test_working_sets_match_libsvm_without_an_n_by_n_matrix():
    X, y = make_friedman1(STORED_ROWS + 500, n_features=5, noise=0.5, random_state=0)
    ours = GradientAscentSVR(epsilon=1, standardize=False).fit(X, y)
    tracemalloc.start()
    ours.fit(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(X) ** 2 / 2
    assert distance(ours, SVR(epsilon=1).fit(X, y), X[:300], y) < 0.01


def test_the_low_rank_solve_with_a_linear_kernel_is_ridge_regression():
    X, y = make_friedman1(300, noise=1, random_state=0)
    Y, settings = np.column_stack([y, X[:, 0] - y]), {"C": 1e6, "epsilon": 0, "standardize": False}
    ours = GradientAscentSVR(kernel="linear", ridge=5, exact_rows=1, **settings).fit(X, Y)
    np.testing.assert_allclose(ours.predict(X), Ridge(5).fit(X, Y).predict(X), atol=0.01)


def test_the_low_rank_solve_approaches_the_exact_one():
    X, y = make_friedman1(1500, n_features=5, noise=0.5, random_state=0)
    settings = {"C": 5, "ridge": 0.02, "gamma": 0.05, "random_state": 0}
    ours = GradientAscentSVR(**settings, exact_rows=1, landmarks=400).fit(X, y)
    assert ours.converged_ and len(ours.support_) <= 400
    assert distance(ours, GradientAscentSVR(**settings).fit(X, y), X, y) < 0.05


def test_the_low_rank_solve_classifies_like_libsvm():
    X, y = load_breast_cancer(return_X_y=True)
    ours = GradientAscentSVC(exact_rows=1, landmarks=300, random_state=0).fit(X, y)
    assert np.mean(ours.predict(X) == SVC().fit(scale(X), y).predict(scale(X))) > 0.985


@pytest.mark.filterwarnings("ignore:the SVM did not converge")
@pytest.mark.parametrize("values", [1, 10, 30])
def test_the_low_rank_solve_copes_with_repeated_rows(values):
    X = (np.arange(1500) % values)[:, None] * 1.0
    y = np.sin(4 * X[:, 0] / values)
    model = GradientAscentSVR(epsilon=0.03, exact_rows=1, random_state=0).fit(X, y)
    assert len(model.support_) <= values
    np.testing.assert_allclose(model.predict(X), y, atol=0.05)

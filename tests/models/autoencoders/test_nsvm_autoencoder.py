"""Section 4: equations 12 to 14, training from random weights, and the nonlinear decoder."""

import tracemalloc

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.decomposition import PCA
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Ridge
from sklearn.svm import SVR

from nsvm_cli import NSVMAutoencoder
from nsvm_cli.engine.dual import pose
from nsvm_cli.engine.kernels import KINDS, Kernel
from nsvm_cli.engine.simd.arrays import padded
from nsvm_cli.engine.sweeps.ascent import ascend
from nsvm_cli.engine.sweeps.rule import Rule, zero_multipliers

random = np.random.default_rng(0)
ANGLES = random.uniform(-1.4, 1.4, (300, 2))
CURVED = np.sin(ANGLES @ random.normal(size=(2, 60)) + random.normal(size=60))
CURVED += 0.02 * random.normal(size=CURVED.shape)
X, X_test = CURVED[:200], CURVED[200:]


def over_pca(model):
    pca = PCA(model.n_components).fit(X)
    errors = pca.inverse_transform(pca.transform(X_test)) - X_test
    return -model.score(X_test) / np.sqrt(np.mean(errors**2))


@pytest.mark.parametrize("convergent", [False, True])
def test_summed_gradient_of_equation_14_matches_finite_differences(convergent):
    rows, epsilon, inputs = 17, 0.05, X[:17, :6]
    Z = np.random.default_rng(1).normal(size=(rows, 3))
    kernel, rule = Kernel(KINDS["linear"], 1.0), Rule(convergent, 0.1, 0.02, 0.1, 4)
    problem = pose(inputs.copy(), np.ones(rows), 0.5, 0.0, epsilon, False)
    state = zero_multipliers(rows, 6, 0)
    _, gradient = ascend(kernel, rule, problem, state, padded(Z.T), True)

    def equation_13(Z, c):
        star, alpha = state.alpha_star[:, c].astype(float), state.alpha[:, c].astype(float)
        beta = star - alpha
        pairs = sum(beta[i] * beta[j] * (Z[i] @ Z[j]) for i in range(rows) for j in range(rows))
        return -epsilon * (star + alpha).sum() + beta @ inputs[:, c] - pairs / 2

    steps = 1e-5 * np.eye(Z.size).reshape(-1, *Z.shape)
    slopes = [sum(equation_13(Z + h, c) - equation_13(Z - h, c) for c in range(6)) for h in steps]
    expected = np.reshape(slopes, Z.shape) / 2e-5
    assert np.abs(expected).max() > 0.1
    np.testing.assert_allclose(gradient[:, :rows].T, expected, atol=1e-5)


def test_with_the_papers_loss_each_input_has_libsvms_linear_svr():
    settings = {"C": 0.5, "epsilon": 0.1, "kernel": "linear"}
    model = NSVMAutoencoder(n_components=2, standardize=False, random_state=0, **settings)
    codes = model.fit_transform(X[:, :5])
    expected = np.array([SVR(**settings).fit(codes, y).predict(codes) for y in X[:, :5].T]).T
    assert np.abs(model.inverse_transform(codes) - expected).mean() < 0.02 * X.std()


def test_with_the_squared_loss_the_decoder_is_ridge_regression_on_the_codes():
    model = NSVMAutoencoder(n_components=3, ridge=20, random_state=0)
    codes = model.fit_transform(X)
    assert codes.var(axis=0).sum() == pytest.approx(1, rel=1e-4)
    expected = Ridge(20).fit(codes, X).predict(codes)
    np.testing.assert_allclose(model.inverse_transform(codes), expected, atol=1e-5)


def test_the_nonlinear_decoder_is_a_linear_map_plus_kernel_ridge_on_the_rest():
    model = NSVMAutoencoder(n_components=2, kernel="rbf", gamma=0.8, projection_steps=0)
    codes = model.set_params(ridge=0.3, tol=1e-5, random_state=0).fit_transform(X)
    straight = Ridge(1e-9).fit(codes, X).predict(codes)
    # A large constant in the kernel stands for the free bias.
    K = 1e5 + np.exp(-0.8 * ((codes[:, None] - codes) ** 2).sum(axis=2))
    curved = KernelRidge(0.3, kernel="precomputed").fit(K, X - straight).predict(K)
    np.testing.assert_allclose(model.inverse_transform(codes), straight + curved, atol=1e-3)


@pytest.mark.parametrize("dual", [{}, {"block_rows": 32}, {"training_ridge": 0.3}], ids=str)
def test_training_takes_random_networks_to_pcas_error(dual):
    model = NSVMAutoencoder(n_components=5, init="random", random_state=0, **dual)
    assert over_pca(clone(model).set_params(epochs=0).fit(X)) > 1.15
    assert over_pca(model.fit(X)) < 1.02


@pytest.mark.parametrize("kernel", ["rbf", "matern32", "laplacian"])
def test_a_nonlinear_decoder_beats_pca_and_projection_harms_no_row(kernel):
    model = NSVMAutoencoder(n_components=2, kernel=kernel, random_state=0)
    assert over_pca(model.fit(X)) < 0.4
    unprojected = clone(model).set_params(projection_steps=0).fit(X)
    after, before = (
        ((m.inverse_transform(m.transform(X_test)) - X_test) ** 2).sum(axis=1)
        for m in (model, unprojected)
    )
    assert (after <= before + 1e-5).all() and after.mean() < 0.99 * before.mean()


@pytest.mark.parametrize("loss", [{}, {"C": 1.0, "epsilon": 0.1}])
def test_the_linear_kernel_needs_no_n_by_n_matrix(loss):
    rows = np.tile(X[:, :4], (20, 1))
    model = NSVMAutoencoder(epochs=2, random_state=0, **loss).fit(rows)  # loads the compiled code
    tracemalloc.start()
    model.fit(rows)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(rows) ** 2 / 2


def test_one_dominant_column_is_not_clipped():
    rows = X.copy()
    rows[:, 0] = np.random.default_rng(1).normal(0, 100, len(X))
    pca = PCA(3).fit(rows)
    best = np.sqrt(np.mean((pca.inverse_transform(pca.transform(rows)) - rows) ** 2))
    model = NSVMAutoencoder(n_components=3, equal_columns=False, random_state=0)
    assert -model.fit(rows).score(rows) < 1.03 * best


def test_a_row_with_an_absurd_value_is_left_out():
    rows = X.copy()
    rows[7, 3] = 1e9
    with pytest.warns(UserWarning, match="1 of 200 training rows"):
        model = NSVMAutoencoder(n_components=2, kernel="rbf", random_state=0).fit(rows)
    assert over_pca(model) < 0.4
    assert 7 not in model.support_ and 199 in model.support_

"""The engine against the paper's equations, written as plain float64 loops."""

import math
from functools import partial

import numpy as np
import pytest
from sklearn.gaussian_process.kernels import RBF, DotProduct, Matern
from sklearn.metrics.pairwise import laplacian_kernel, polynomial_kernel

from nsvm_cli.engine.autoencoding.projection import Surface, misfit
from nsvm_cli.engine.dual import pose
from nsvm_cli.engine.kernel_matrices import kernel_matrix
from nsvm_cli.engine.kernels import KINDS, Kernel
from nsvm_cli.engine.networks import Shape, feature_layer, weight_count
from nsvm_cli.engine.simd.arrays import STORED_ROWS, blank, padded
from nsvm_cli.engine.sweeps.ascent import ascend
from nsvm_cli.engine.sweeps.rule import Rule, beta_of, zero_multipliers
from nsvm_cli.engine.training.algorithm import (
    Objective,
    open_session,
    train,
    train_by_patterns,
    weight_gradient,
)
from nsvm_cli.engine.training.closed_form import LeastSquares
from nsvm_cli.engine.training.descent import MOMENTUM, SQUARE_MOMENTUM, descend, start_descent
from nsvm_cli.engine.training.start import Scales, shape_weights
from nsvm_cli.engine.training.with_capacity import Capacity

GAMMA = 0.7
LENGTH = (2 * GAMMA) ** -0.5
REFERENCE_KERNELS = {
    "rbf": RBF(LENGTH),
    "matern32": Matern(LENGTH, nu=1.5),
    "matern52": Matern(LENGTH, nu=2.5),
    "linear": GAMMA * DotProduct(0.0),
    "laplacian": partial(laplacian_kernel, gamma=GAMMA),
    "poly": partial(polynomial_kernel, gamma=GAMMA, degree=2, coef0=0.5),
}
KERNELS = {name: Kernel(kind, GAMMA, 2, 0.5) for name, kind in KINDS.items()}


def with_ones(X):
    return np.column_stack([X, np.ones(len(X))])


def reference_features(shape, weights, X):
    d, hidden, width = shape.networks, shape.hidden, shape.inputs
    u, m, v, s = np.split(weights, np.cumsum([d * hidden * width, d * width, d * hidden]))
    u, m, v = u.reshape(d, hidden, width), m.reshape(d, width), v.reshape(d, hidden)
    inputs = with_ones(X) * np.exp(s)
    Z = np.column_stack([np.tanh(inputs @ u[a].T) @ v[a] + inputs @ m[a] for a in range(d)])
    return np.tanh(Z) if shape.tanh_output else Z


def finite_differences(function, point):
    steps = 1e-6 * np.eye(len(point))
    return np.array([(function(point + h) - function(point - h)) / 2e-6 for h in steps])


def example(shape, rows, outputs=1):
    random = np.random.default_rng(0)
    weights = (0.4 * random.standard_normal(weight_count(shape))).astype(np.float32)
    return (
        random.normal(size=(rows, shape.inputs - 1)),
        random.normal(size=(rows, outputs)),
        weights,
    )


@pytest.mark.parametrize("name", REFERENCE_KERNELS)
def test_kernels_match_scikit_learn(name):
    Z = np.random.default_rng(0).normal(size=(70, 3)) * np.geomspace(0.01, 5, 70)[:, None]
    found = kernel_matrix(KERNELS[name], padded(Z.T), 70, padded(Z.T))[:, :70]
    np.testing.assert_allclose(found, REFERENCE_KERNELS[name](Z), atol=1e-6, rtol=2e-5)


@pytest.mark.parametrize("tanh_output", [True, False])
def test_networks_are_separate_two_layer_networks(tanh_output):
    shape = Shape(4, 3, 5, tanh_output)
    X, _, weights = example(shape, 45)
    X[0] = 1e6
    found = feature_layer(shape, weights, padded(with_ones(X).T))[:, :45].T
    expected = reference_features(shape, weights.astype(float), X)
    np.testing.assert_allclose(found, expected, atol=3e-6, rtol=1e-5)


@pytest.mark.parametrize(("name", "restart"), [("rbf", False), ("linear", False), ("rbf", True)])
def test_epochs_of_the_papers_rule_match_equations_9_to_11(name, restart):
    rows, C, epsilon, rate, p1, p2, step = 71, 2.0, 0.02, 0.5, 0.02, 0.2, 0.2
    shape = Shape(3, 2, 3, True)
    X, y, weights = example(shape, rows)
    rule = Rule(False, rate, p1, p2, 1)
    objective = Objective(shape, KERNELS[name], rule, 0.0, 1.0, restart)
    problem = pose(y, np.ones(rows), C, 0.0, epsilon, False)
    session = open_session(problem, padded(with_ones(X).T), blank(0, rows), 1)
    descent = start_descent(weights, np.full_like(weights, step), False, 0.0, 0)

    def K(a, b):
        return GAMMA * (a @ b) if name == "linear" else math.exp(-GAMMA * (a - b) @ (a - b))

    def K_derivative(a, b):
        return GAMMA * b if name == "linear" else -2 * GAMMA * (a - b) * K(a, b)

    def error(i):
        beta = star - alpha
        fitted = sum(beta[j] * K(Z[i], Z[j]) for j in range(rows))
        return y[i, 0] - fitted - 2 * p1 * beta.sum()

    theta, star, alpha = weights.astype(float), np.zeros(rows), np.zeros(rows)
    both_positive = 0
    for epoch in range(4):
        train(objective, session, descent, epoch, epoch + 1)
        Z = reference_features(shape, theta, X)
        if restart:
            star[:] = alpha[:] = 0
        for i in session.state.order:
            star[i] = np.clip(star[i] + rate * (-epsilon + error(i) - p2 * alpha[i]), 0, C)
            both_positive += star[i] * alpha[i] > 0
            alpha[i] = np.clip(alpha[i] + rate * (-epsilon - error(i) - p2 * star[i]), 0, C)
        beta = star - alpha
        equation_11 = [
            -beta[i] * sum(beta[j] * K_derivative(Z[i], Z[j]) for j in range(rows))
            for i in range(rows)
        ]
        jacobian = finite_differences(lambda at: reference_features(shape, at, X), theta)
        theta = theta - step / rows * np.tensordot(jacobian, equation_11)

        np.testing.assert_allclose(session.state.alpha_star[:, 0], star, atol=1e-5)
        np.testing.assert_allclose(session.state.alpha[:, 0], alpha, atol=1e-5)
        np.testing.assert_allclose(weights, theta, atol=1e-5)
    assert restart or ((star == C).any() and both_positive), "the bound and P2 must have acted"
    assert np.abs(weights - descent.start).max() > 1e-3


@pytest.mark.parametrize(("networks", "tanh_output"), [(2, True), (35, False)])
def test_backpropagation_for_each_pattern_takes_one_step_after_another(networks, tanh_output):
    rows, rate, shape = 12, 2.0, Shape(3, networks, 2, tanh_output)
    X, y, weights = example(shape, rows)
    scales = Scales(2.0, 4 / networks**0.5, rate, 0.0, 0.0)
    rates = shape_weights(shape, weights, scales, np.empty((0, 2)), np.ones((networks, 2)))
    objective = Objective(shape, KERNELS["rbf"], Rule(False, 0.5, 0.02, 0.2, 3), 0.0, 1.0)
    problem = pose(y, np.ones(rows), 2.0, 0.0, 0.3, False)
    session = open_session(problem, padded(with_ones(X).T), blank(0, rows), 1)
    theta = weights.astype(float)
    train_by_patterns(objective, session, start_descent(weights, rates, False, 0.0, 0), 0, 1)

    Z, (beta,) = reference_features(shape, theta, X), beta_of(session.state)
    pulls = np.outer(beta, beta) * REFERENCE_KERNELS["rbf"](Z)
    equation_11 = 2 * GAMMA * (pulls.sum(axis=1)[:, None] * Z - pulls @ Z)

    def step(at, i):
        slopes = finite_differences(partial(reference_features, shape, X=X[i : i + 1]), at)
        return rates / rows * (slopes[:, 0] @ equation_11[i])

    one_step = theta - sum(step(theta, i) for i in range(rows))
    for i in session.state.order:
        theta -= step(theta, i)
    np.testing.assert_allclose(weights, theta, atol=1e-5)
    assert np.abs(one_step - theta).max() > 1e-3, "the order must have mattered"


@pytest.mark.parametrize("name", REFERENCE_KERNELS)
@pytest.mark.parametrize(
    ("outputs", "hold", "tanh_output", "width"),
    [(1, 0.0, True, 3), (3, 1.0, False, 3), (2, 0.5, False, 130)],
)
def test_weight_gradient_matches_finite_differences(name, outputs, hold, tanh_output, width):
    shape, rows = Shape(width + 1, 2, 1 if width > 3 else 3, tanh_output), 37
    X, Y, weights = example(shape, rows, outputs)
    X /= (width / 3) ** 0.5
    rule = Rule(True, 0.0, 0.05, 0.0, 200)
    objective = Objective(shape, KERNELS[name], rule, hold, 1.5)
    problem = pose(Y, np.ones(rows), 1.0, 0.5, 0.1, False)
    session = open_session(problem, padded(with_ones(X).T), blank(0, rows), 1)
    gradient, reported = weight_gradient(objective, session, weights)
    beta = beta_of(session.state).T

    def dual(theta):
        Z = reference_features(shape, theta, X)
        K = REFERENCE_KERNELS[name](Z * (1.5 / Z.var(axis=0).sum()) ** (hold / 2))
        return np.sum(beta * (Y - 0.5 * (K @ beta + 0.5 * beta)) - 0.1 * np.abs(beta)) / rows

    expected = finite_differences(dual, weights.astype(float))
    np.testing.assert_allclose(gradient, expected, atol=1e-3 * np.abs(expected).max())
    assert reported == pytest.approx(dual(weights.astype(float)), rel=1e-3)


@pytest.mark.parametrize(("name", "outputs"), [("rbf", 1), ("matern52", 2), ("laplacian", 1)])
@pytest.mark.parametrize("rows", [97, 510, STORED_ROWS + 1])
def test_a_sweep_and_its_gradient_whether_or_not_k_is_stored(name, outputs, rows):
    kernel, rule = KERNELS[name], Rule(True, 0.0, 0.05, 0.0, 1)
    Z = np.random.default_rng(0).normal(size=(rows, 3))
    Y, state = np.sin(Z[:, :outputs]), zero_multipliers(rows, outputs, 0)
    problem = pose(Y, np.ones(rows), 1e6, 1.0, 0.0, False)
    _, gradient = ascend(kernel, rule, problem, state, padded(Z.T), True)

    def row_of_k(z):
        return REFERENCE_KERNELS[name](z[None], Z)[0]

    beta = np.zeros_like(Y)
    for i in state.order:
        beta[i] = (Y[i] - row_of_k(Z[i]) @ beta - 0.1 * beta.sum(axis=0)) / 2.1
    np.testing.assert_allclose(beta_of(state).T, beta, atol=2e-4)
    for i in state.order[[0, 40, -1]]:
        slopes = finite_differences(row_of_k, Z[i])
        np.testing.assert_allclose(gradient[:, i], -slopes @ beta @ beta[i], atol=2e-4)


@pytest.mark.parametrize(
    ("name", "one_scale"), [*((name, False) for name in REFERENCE_KERNELS), ("rbf", True)]
)
def test_the_capacity_gradient_matches_finite_differences(name, one_scale):
    shape, rows = Shape(4, 2, 3, False), 70
    X, Y, weights = example(shape, rows, 2)
    shares, block = np.linspace(0.5, 2, rows), np.arange(3, rows)
    data = padded(with_ones(X).T), blank(0, rows), Y, shares
    point = np.append(weights, np.float32([0.2, -0.3]))
    capacity = Capacity(shape, KERNELS[name], 0.8, *data, one_scale=one_scale)
    gradient, reported = capacity.gradient(point, block)

    def objective(at):
        stretch = np.exp(at[-2] / (1 if name == "laplacian" else 2))
        A = REFERENCE_KERNELS[name](reference_features(shape, at[:-2], X[block]) * stretch)
        A += np.diag(0.8 * np.exp(at[-1]) / shares[block])
        fits = np.sum(Y[block] * np.linalg.solve(A, Y[block]), axis=0) / len(block)
        fits = np.full(2, fits.mean()) if one_scale else fits
        return np.sum(np.log(fits) + np.linalg.slogdet(A)[1] / len(block)) / 2

    expected = finite_differences(objective, point.astype(float))
    np.testing.assert_allclose(gradient, expected, atol=1e-3 * np.abs(expected).max())
    assert reported == pytest.approx(objective(point.astype(float)), abs=1e-4)


@pytest.mark.parametrize("block", [np.arange(40), np.arange(3, 40, 2)], ids=["all", "some"])
def test_the_closed_form_gradient_matches_finite_differences(block):
    shape = Shape(4, 2, 3, False)
    X, Y, weights = example(shape, 40, 5)
    Y -= Y.mean(axis=0)
    objective = Objective(shape, KERNELS["linear"], Rule(True, 0.0, 0.0, 0.0, 1), 1.0, 1.5)
    data = padded(with_ones(X).T), blank(0, 40), Y.astype("f4"), (Y**2).sum(axis=1)
    gradient, reported = LeastSquares(objective, 9.0, *data).gradient(weights, block)

    def dual(theta):
        Z, y = reference_features(shape, theta, X[block]), Y[block] - Y[block].mean(axis=0)
        K = REFERENCE_KERNELS["linear"]((Z - Z.mean(axis=0)) * (1.5 / Z.var(axis=0).sum()) ** 0.5)
        return np.sum(y * np.linalg.solve(K + 9 * np.eye(len(y)), y)) / (2 * len(y))

    expected = finite_differences(dual, weights.astype(float))
    np.testing.assert_allclose(gradient, expected, atol=1e-3 * np.abs(expected).max())
    assert reported == pytest.approx(dual(weights.astype(float)), rel=1e-4)


@pytest.mark.parametrize("name", ["rbf", "laplacian", "poly"])
def test_the_projections_gradient_matches_finite_differences(name):
    random = np.random.default_rng(0)
    centres, beta, linear = (random.normal(size=s).astype("f4") for s in [(2, 9), (3, 9), (3, 2)])
    code, row = random.normal(size=2), random.normal(size=3)
    surface = Surface(KERNELS[name], centres, beta, linear)
    _, downhill = misfit(surface, padded(code[:, None]), padded(row[:, None]))

    def error(z):
        curved = beta @ REFERENCE_KERNELS[name](z[None], centres.T.astype(float))[0]
        return np.sum((row - linear @ z - curved) ** 2)

    np.testing.assert_allclose(downhill[:, 0], -finite_differences(error, code) / 2, rtol=1e-3)


def test_adaptive_steps_are_adams():
    gradients = np.random.default_rng(0).normal(size=(5, 7)).astype(np.float32)
    descent = start_descent(np.zeros(7, np.float32), np.full(7, 0.1, np.float32), True, 0.0, 0)
    expected = mean = square = 0
    for t, gradient in enumerate(gradients, 1):
        descend(descent, gradient, t - 1)
        mean = MOMENTUM * mean + (1 - MOMENTUM) * gradient
        square = SQUARE_MOMENTUM * square + (1 - SQUARE_MOMENTUM) * gradient**2
        expected -= 0.1 * mean / (1 - MOMENTUM**t) / np.sqrt(square / (1 - SQUARE_MOMENTUM**t))
    np.testing.assert_allclose(descent.weights, expected, atol=1e-5)

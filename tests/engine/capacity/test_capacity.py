"""The sum of kernels, its gradient and its solvers, against plain NumPy and finite differences."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.integrate import quad
from scipy.stats import norm
from sklearn.linear_model import RidgeCV

from nsvm_cli.engine.capacity import solvers
from nsvm_cli.engine.capacity.column_map import Design
from nsvm_cli.engine.capacity.losses import ProbitLoss, SquaredLoss
from nsvm_cli.engine.capacity.ridge import PENALTIES, fit_ridge
from nsvm_cli.engine.capacity.rows import Rows
from nsvm_cli.engine.capacity.start import Priors, start_map
from nsvm_cli.engine.capacity.training import block_gradient
from nsvm_cli.engine.capacity.warps import locate, place_knots, warp
from nsvm_cli.engine.simd.arrays import padded

EVERY_PART = Design(summed=True, tame=True, embedded=True, varied_noise=True, networks=2, hidden=3)


def problem(size, design=EVERY_PART, categories=2):
    random = np.random.default_rng(0)
    numbers = random.standard_t(5, (3, size)).astype(np.float32)
    codes = np.array(
        [1 + random.integers(2, size=size), 3 + random.integers(categories, size=size)]
    )
    levels = random.normal(size=3 + categories)
    y = np.sin(numbers[0]) + numbers[1] * (codes[0] - 1.5) + levels[codes[1]]
    y = ((y - y.mean()) / y.std() + 0.2 * random.normal(size=size))[:, None]
    knots = place_knots(numbers, 5)
    rows = Rows.among(knots, size, padded(numbers), padded(codes))
    start = start_map(design, Priors(), knots, 3 + categories, rows, y, True, random).column_map
    moved = start.flat + 0.1 * random.standard_normal(len(start.flat), np.float32)
    return replace(start, flat=moved), rows, y


def plain_kernel(features):
    kernel, layer = features.kernel, features.layer[:, : features.size].astype(float)
    ends = np.cumsum([kernel.smooth, kernel.rough, len(kernel.heights)])
    z, u, v, codes = np.split(np.abs(layer[:, :, None] - layer[:, None, :]), ends)
    smooth, rough, single = (np.tensordot(weights, codes > 0, 1) for weights in kernel.categories)
    r, near = np.sqrt(10 * (np.sum(z**2, axis=0) + smooth)), np.minimum(v, 1)
    return (
        kernel.amplitudes[0] * (1 + r + r**2 / 3) * np.exp(-r)
        + kernel.amplitudes[1] * np.exp(-u.sum(axis=0) - rough)
        + np.tensordot(kernel.heights, (1 - near) ** 3 * (1 + 3 * near), 1)
        + (kernel.categories[2].sum() - single)
        + features.linear.T @ features.linear
    )


def plain_objective(column_map, rows, y):
    features = column_map(rows)
    A = plain_kernel(features) + np.diag(features.noise)
    return (np.vdot(y, np.linalg.solve(A, y)) + np.linalg.slogdet(A)[1]) / 2 / len(y)


@pytest.mark.parametrize("design", [EVERY_PART, Design()])
def test_every_weights_gradient_matches_finite_differences(design):
    column_map, rows, y = problem(45, design)
    loss = SquaredLoss(y, np.ones(len(y)))
    gradient, value = block_gradient(column_map, rows, np.arange(len(y)), loss, 0)
    assert value == pytest.approx(plain_objective(column_map, rows, y), abs=1e-4)
    differences = [
        np.subtract(
            *(
                plain_objective(replace(column_map, flat=column_map.flat + s), rows, y)
                for s in (e, -e)
            )
        )
        for e in 0.002 * np.eye(len(gradient), dtype=np.float32)
    ]
    np.testing.assert_allclose(gradient, np.array(differences) / 0.004, atol=3e-4, rtol=0.01)


def test_the_machine_and_its_left_out_predictions_match_refitting():
    column_map, rows, y = problem(70)
    features, weights = column_map(rows), np.linspace(0.5, 2, 70)
    loss = SquaredLoss(y, weights)
    machine, left_out = solvers.solve(features, np.arange(70), loss, np.random.default_rng(0))
    K = plain_kernel(features)
    A = K + np.diag(features.noise / weights)
    np.testing.assert_allclose(machine(features), K @ np.linalg.solve(A, y), atol=1e-3)
    for i in range(0, 70, 9):
        rest = np.arange(70) != i
        refitted = K[i, rest] @ np.linalg.solve(A[rest][:, rest], y[rest])
        np.testing.assert_allclose(left_out[i], refitted, atol=1e-3)


@pytest.mark.parametrize("categories", [2, 100])
def test_the_solve_by_regions_is_near_the_exact_one(monkeypatch, categories):
    column_map, rows, y = problem(1300, Design(summed=True), categories)
    features, taught, new = column_map(rows), np.arange(1000), np.arange(1000, 1300)

    features.kernel.categories[:2, 1] = 0  # as training would find: its effects only add

    def errors():
        loss, random = SquaredLoss(y, np.ones(len(y))), np.random.default_rng(0)
        machine, left_out = solvers.solve(features.take(taught), taught, loss, random)
        return np.mean((machine(features.take(new)) - y[new]) ** 2), np.mean(
            (left_out - y[taught]) ** 2
        )

    exact = errors()
    monkeypatch.setattr(solvers, "EXACT_ROWS", 0)
    monkeypatch.setattr(solvers, "SIZES", {1000: (250, 200)})
    monkeypatch.setattr(solvers, "KEPT_BYTES", 1_000_000)
    np.testing.assert_allclose(errors(), exact, rtol=0.15)


def test_features_made_in_pieces_are_the_same(monkeypatch):
    column_map, rows, _ = problem(100)
    whole = column_map(rows)
    monkeypatch.setattr("nsvm_cli.engine.capacity.column_map.PIECE_ROWS", 37)
    for expected, found in zip(whole[2:], column_map(rows)[2:], strict=True):
        np.testing.assert_allclose(found[..., :100], expected[..., :100], rtol=1e-6)


def test_a_rows_multipliers_give_the_probit_posteriors_mean_and_variance():
    loss = ProbitLoss(np.array([[1.0], [-1.0], [-1.0]]), np.ones(3))
    for sign, (matched,), (noise,) in zip(
        loss.targets[:, 0], loss.matched, loss.noise, strict=True
    ):
        mass, first, second = (
            quad(
                lambda f, k=k, s=sign: f**k * norm.pdf(f) * norm.cdf(s * (f + loss.offsets[0])),
                -9,
                9,
            )[0]
            for k in range(3)
        )
        assert matched / (1 + noise) == pytest.approx(first / mass)
        assert noise / (1 + noise) == pytest.approx(second / mass - (first / mass) ** 2)


@pytest.mark.parametrize("columns", [5, 80])
def test_the_start_is_scikit_learns_ridge(columns):
    random = np.random.default_rng(0)
    X = random.normal(size=(50, columns))
    y = X[:, :5].sum(axis=1, keepdims=True) + 2 * random.normal(size=(50, 1))
    peer, line = RidgeCV(50 * PENALTIES[4:]).fit(X, y[:, 0]), fit_ridge(X.T, y)
    np.testing.assert_allclose(line.slopes[:, 0], peer.coef_, atol=1e-6)
    assert line.error == pytest.approx(-peer.best_score_)


def test_a_warp_interpolates_between_its_knots_and_goes_on_through_the_margin():
    random = np.random.default_rng(0)
    numbers = np.array([random.normal(size=64), random.integers(3, size=64)], np.float32)
    knots = place_knots(numbers, 6)
    rises = (random.random(knots.shares.shape) * (knots.shares > 0)).astype(np.float32)
    queries = np.tile(np.linspace(-6, 6, 96, dtype=np.float32), (2, 1))
    found = warp(rises, locate(knots.values, queries))
    for k in range(2):
        expected = np.interp(queries[k], knots.values[k], np.append(0, np.cumsum(rises[k])))
        np.testing.assert_allclose(found[k], expected, atol=1e-5)
    assert np.unique(knots.values[1]).tolist() == [-1, 0, 1, 2, 3]

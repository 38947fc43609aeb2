import numpy as np
import pytest

from nsvm_cli import DenoisingAutoencoder
from nsvm_cli.engine.autoencoding.denoising import BATCH, BIAS_SHARE, Weights, train_epoch
from nsvm_cli.engine.simd.arrays import padded
from nsvm_cli.errors import RunError

TABLE = np.random.default_rng(0).normal(size=(100, 3)) @ np.random.default_rng(1).random((3, 9))


@pytest.mark.parametrize("size", [0.1, 0.5])
def test_a_step_descends_the_stated_loss_by_finite_differences(size):
    random, units, columns, rate, l1 = np.random.default_rng(0), 3, 35, 0.3, 0.05
    rows, noise = size * random.normal(size=(BATCH, columns)), 0.1 * random.normal(size=(1, 128))
    offsets, order = random.integers(64, size=BATCH), random.permutation(BATCH)
    shapes = [(units, columns), (1, units), (units, columns), (1, columns)]
    start = [0.3 * random.normal(size=shape) for shape in shapes]
    noisy = rows[order] + [noise[0, offset : offset + columns] for offset in offsets]

    def loss(U, a, V, b):
        hidden = np.tanh(noisy @ U.T + a)
        return (np.sum((hidden @ V + b - rows[order]) ** 2) / 2 + l1 * np.abs(hidden).sum()) / BATCH

    weights = Weights(*map(padded, start))
    train_epoch(weights, padded(rows), padded(noise), offsets, order, rate, l1, columns)
    step = rate / max(1, np.sum(rows**2) / BATCH)
    for k, share in enumerate([1, BIAS_SHARE, 1, BIAS_SHARE]):
        slopes = [
            (loss(*start[:k], start[k] + h, *start[k + 1 :]) - loss(*start)) / 1e-7
            for h in 1e-7 * np.eye(start[k].size).reshape(-1, *shapes[k])
        ]
        expected = start[k] - share * step * np.reshape(slopes, shapes[k])
        np.testing.assert_allclose(weights[k], padded(expected), atol=2e-6)


def test_l1_shrinks_the_codes_and_noise_blurs_the_reconstruction():
    plain, sparse, noisy = (
        DenoisingAutoencoder(n_components=3, random_state=0, **settings).fit(TABLE)
        for settings in ({}, {"l1": 0.05}, {"noise": 2.0})
    )
    assert np.abs(sparse.transform(TABLE)).mean() < 0.7 * np.abs(plain.transform(TABLE)).mean()
    assert noisy.score(TABLE) < 2 * plain.score(TABLE) < 0


def test_divergence_is_an_error():
    with pytest.raises(RunError, match="lower learning_rate"):
        DenoisingAutoencoder(learning_rate=1e4, random_state=0).fit(TABLE)

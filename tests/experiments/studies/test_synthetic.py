import numpy as np
import pytest
from scipy import integrate, optimize, stats

from nsvm_cli.experiments.studies.synthetic import INPUT_DEVIATION, NoisyClasses, NoisyWave, grid

WAVE, CLASSES, EPSILON = NoisyWave(noise=0.4), NoisyClasses(contrast=0.8), 0.15


def test_no_constant_beats_the_regression_bayes_risk():
    def risk(offset):
        def loss(noise):
            return max(abs(noise - offset) - EPSILON, 0) * stats.norm.pdf(noise, scale=0.4)

        return integrate.quad(loss, -5, 5, points=[offset - EPSILON, offset + EPSILON])[0]

    best = optimize.minimize_scalar(risk, bounds=(-1, 1.3), options={"xatol": 1e-4})
    assert WAVE.bayes_risk(EPSILON) == pytest.approx(best.fun, rel=1e-6)


def test_the_hinge_bayes_risk_is_the_mean_of_each_input_s_least_risk():
    first, second = np.random.default_rng(0).uniform(-1, 1, (2, 200_000, 1))
    chance = (1 + 0.8 * np.sin(np.pi * first + np.pi / 2 * np.sin(np.pi * second))) / 2
    outputs = np.linspace(-2, 2, 9)
    risks = chance * (1 - outputs).clip(0) + (1 - chance) * (1 + outputs).clip(0)
    assert CLASSES.bayes_risk(0) == pytest.approx(risks.min(axis=1).mean(), abs=0.002)


@pytest.mark.parametrize(
    ("source", "loss"),
    [
        (WAVE, lambda y, f: (abs(y - f) - EPSILON).clip(0)),
        (CLASSES, lambda y, f: (1 - y * f).clip(0)),
    ],
)
def test_the_risk_on_the_grid_is_the_mean_loss_on_a_large_sample(source, loss):
    def guess(X):
        return 2 * X[:, 0] + X[:, 1] ** 2

    X, y = source.sample(400_000, 0, 0)
    risk = source.risks(grid(), guess(grid()), EPSILON).mean()
    assert risk == pytest.approx(loss(y, guess(X)).mean(), abs=0.005)
    least = source.least_risks(grid(), EPSILON).mean()
    assert least == pytest.approx(source.bayes_risk(EPSILON), abs=1e-4)


def test_the_stated_deviations_and_nested_samples():
    X, y = WAVE.sample(200_000, 0, 0)
    assert y.std() == pytest.approx(WAVE.target_deviation, rel=0.01)
    assert X[:, 0].std() == pytest.approx(INPUT_DEVIATION, rel=0.01)
    np.testing.assert_array_equal(WAVE.sample(50, 0, 0)[1], y[:50])
    assert not np.isin(WAVE.sample(50, 0, 1)[1], y).any()

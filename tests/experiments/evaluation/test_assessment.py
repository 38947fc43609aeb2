import numpy as np
import pandas as pd
import pytest
from scipy import stats

from nsvm_cli.experiments.evaluation import assessment
from nsvm_cli.experiments.evaluation.assessment import assess
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Predictions
from nsvm_cli.reports.training import result_lines


def assessed(y, predicted, classes=(), bundles=None):
    """The second half of the rows is tested."""
    task, (train, test) = (
        "classification" if classes else "regression",
        np.split(np.arange(len(y)), 2),
    )
    sample = Sample(pd.DataFrame(index=range(len(y))), y, task, bundles=bundles)
    made = Predictions(y[test], predicted[test], classes)
    return assess(sample, [assessment.Tested(train, test, made)], ["y"])


@pytest.mark.parametrize("rows_each", [1, 8])
def test_the_interval_covers_the_true_rmse(rows_each):
    rng, bundles, covered = np.random.default_rng(0), np.arange(64 * rows_each) // rows_each, 0
    for _ in range(200):
        y = rng.normal(size=64)[bundles]
        low, high = assessed(y, 0 * y, bundles=bundles).interval
        covered += low < 1 < high
    assert 0.88 < covered / 200 < 0.99


def test_a_majority_guesser_is_called_one_and_gets_wilsons_interval():
    y = np.where(np.arange(1000) % 10, "usual", "rare")
    found = assessed(y, np.full(1000, "usual"), ["rare", "usual"])
    assert found.interval == pytest.approx(
        stats.binomtest(450, 500).proportion_ci(method="wilson"), abs=1e-3
    )
    text = "\n".join(result_lines(found, None))
    assert "Always guessing the commonest class: accuracy 0.9000" in text
    assert "does no better" in text and "never predicts the class 'rare'" in text


def test_a_gain_over_the_mean_is_clear_unclear_or_none():
    y, noise = np.random.default_rng(0).normal(size=(2, 60))
    lucky = np.where(np.arange(60) == 59, y, y[:30].mean())
    found = [assessed(y, guess) for guess in (y + noise / 9, lucky, noise)]
    assert [own.against_guess for own in found] == ["better", "unclear", "no better"]
    assert found[0].guess["mse"] == pytest.approx(np.mean((y[30:] - y[:30].mean()) ** 2))

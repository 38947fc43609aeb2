import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.decomposition import PCA
from sklearn.svm import SVC, SVR

from nsvm_cli.experiments.evaluation.metrics import METRICS
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import (
    Candidate,
    Folds,
    Predictions,
    fit_and_predict,
    race,
    score_runs,
)

MSE = METRICS["mse"]
X = np.random.default_rng(0).normal(size=(60, 3))
Y = X[:, 0] + np.sin(3 * X[:, 1])
SAMPLE = Sample(pd.DataFrame(X), Y, "regression")


@pytest.mark.parametrize(
    ("task", "y", "peer", "metric"),
    [
        ("regression", Y, SVR, metrics.mean_squared_error),
        ("classification", np.where(Y > 0, "up", "down"), SVC, metrics.zero_one_loss),
    ],
)
def test_errors_agree_with_scikit_learn(task, y, peer, metric):
    sample = Sample(pd.DataFrame(X), y, task)
    row = score_runs(sample, Candidate("libsvm", {"standardize": False}), 0.3, 5, 2, 6)
    splits = [sample.holdout(0.3, 5, run) for run in range(2, 6)]
    expected = [metric(y[b], peer().fit(X[a], y[a]).predict(X[b])) for a, b in splits]
    assert row["measures"]["mse" if task == "regression" else "error_rate"] == pytest.approx(
        expected
    )


def test_an_autoencoder_is_scored_by_its_reconstruction_rmse():
    split = Sample(pd.DataFrame(X), None, "autoencoding").split(np.arange(40), np.arange(40, 60))
    centre = X[:40].mean(0)
    lost = (X[40:] - centre) @ np.linalg.svd(X[:40] - centre)[2][-1]
    measures = fit_and_predict(PCA(2), "autoencoding", split).scores([]).measures()
    assert measures["rmse"] == pytest.approx((lost @ lost / 60) ** 0.5)


def test_gaps_are_filled_from_the_training_rows_alone():
    table = pd.DataFrame({"a": [1, 2, 3, 1000, 2000, np.nan]})
    split = Sample(table, np.zeros(6), "regression").split(np.arange(3), np.arange(3, 6))
    assert split.X_test[-1, 0] == 2


def test_every_split_gets_new_weights(monkeypatch):
    seeds = []
    monkeypatch.setattr(
        "nsvm_cli.experiments.evaluation.scoring.fit_and_predict",
        lambda m, *_: seeds.append(m.random_state) or Predictions(Y, Y),
    )
    score_runs(SAMPLE, Candidate("mlp"), 0.1, 0, 0, 20)
    race(SAMPLE, Candidate("mlp"), MSE, Folds(5, 20, 0), [])
    assert len(set(seeds)) == 40


def test_a_race_drops_only_the_hopeless():
    folds = Folds(5, 40, 0)
    good, bad = Candidate("libsvm", {"C": 10}), Candidate("libsvm", {"C": 0.001})
    good_errors, bad_errors = (race(SAMPLE, one, MSE, folds, [])["errors"] for one in (good, bad))
    assert race(SAMPLE, good, MSE, folds, bad_errors)["errors"] == good_errors
    assert race(SAMPLE, good, MSE, folds, good_errors)["errors"] == good_errors
    dropped = race(SAMPLE, bad, MSE, folds, good_errors)["errors"]
    assert len(dropped) <= 5
    assert dropped == bad_errors[: len(dropped)]


@pytest.mark.filterwarnings("ignore:Solver terminated")
def test_fits_that_do_not_converge_are_counted():
    assert (
        score_runs(SAMPLE, Candidate("libsvm", {"max_steps": 1}), 0.1, 0, 0, 3)["unconverged"] == 3
    )

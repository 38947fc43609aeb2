import numpy as np
import pandas as pd
import pytest
from sklearn import metrics
from sklearn.decomposition import PCA
from sklearn.svm import SVC, SVR

from nsvm_cli.experiments.comparison.cells import CellWork, score_cells
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import (
    Candidate,
    fit_and_predict,
    score_runs,
)
from nsvm_cli.experiments.running.runner import Runner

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
    row = score_runs(sample, [Candidate("libsvm", {"standardize": False})], 0.3, 5, range(2, 6))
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


def test_the_settings_of_several_searches_take_turns():
    two = [Candidate("libsvm", {"C": C}) for C in (0.1, 10)]
    cells = [CellWork("", SAMPLE, own, 24) for own in (two, two[:1], two[1:])]  # three runs a job
    with Runner(jobs=1) as runner:
        both, first, second = (x.measures["mse"] for x in score_cells(runner, cells, 0.2, 0))
    assert (both[::2] == first[::2]).all() and (both[1::2] == second[1::2]).all()
    assert (first != second).all()


@pytest.mark.filterwarnings("ignore:Solver terminated")
def test_fits_that_do_not_converge_are_counted():
    assert (
        score_runs(SAMPLE, [Candidate("libsvm", {"max_steps": 1})], 0.1, 0, range(3))["unconverged"]
        == 3
    )

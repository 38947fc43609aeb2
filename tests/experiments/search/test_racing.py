import numpy as np
import pandas as pd
import pytest
from sklearn.svm import SVR

from nsvm_cli.experiments.evaluation import scoring
from nsvm_cli.experiments.evaluation.metrics import METRICS
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Candidate, Predictions
from nsvm_cli.experiments.running.plans import finish_here
from nsvm_cli.experiments.search import racing
from nsvm_cli.experiments.search.racing import Course

X = np.random.default_rng(0).normal(size=(60, 3))
Y = X[:, 0] + np.sin(3 * X[:, 1])
SAMPLE = Sample(pd.DataFrame(X), Y, "regression")
COURSE = Course(SAMPLE, METRICS["mse"], 5, 20, 0)
GOOD, BAD = (Candidate("libsvm", {"C": C, "standardize": False}) for C in (10, 0.001))


@pytest.mark.parametrize("rows_per_piece", [1, 200, 10**6])
def test_a_race_drops_only_the_hopeless_however_it_is_cut_up(rows_per_piece, monkeypatch):
    monkeypatch.setattr(racing, "ROWS_PER_PIECE", rows_per_piece)
    good, bad = (finish_here(COURSE.race(one, [])) for one in (GOOD, BAD))
    folds = [SAMPLE.fold(5, 0, number) for number in range(20)]
    plain = [np.mean((SVR(C=10).fit(X[a], Y[a]).predict(X[b]) - Y[b]) ** 2) for a, b in folds]
    assert good == pytest.approx(plain)
    assert finish_here(COURSE.race(GOOD, bad)) == finish_here(COURSE.race(GOOD, good)) == good
    dropped = finish_here(COURSE.race(BAD, good))
    assert len(dropped) <= 5 and dropped == bad[: len(dropped)]


def test_a_metric_that_no_split_defines_is_a_failure():
    flat = Course(Sample(pd.DataFrame(X), 0 * Y, "regression"), METRICS["r2"], 5, 5, 0)
    assert "differ enough for R²" in finish_here(flat.race(GOOD, [])).cause


def test_every_split_gets_new_weights(monkeypatch):
    seeds = []
    for module in scoring, racing:
        monkeypatch.setattr(
            module,
            "fit_and_predict",
            lambda m, *_: seeds.append(m.random_state) or Predictions(Y, Y),
        )
    scoring.score_runs(SAMPLE, [Candidate("mlp")], 0.1, 0, range(20))
    finish_here(COURSE.race(Candidate("mlp"), []))
    assert len(set(seeds)) == 40

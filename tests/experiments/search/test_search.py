from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
import pandas as pd
import pytest

from nsvm_cli.errors import RunError
from nsvm_cli.experiments.evaluation import scoring
from nsvm_cli.experiments.evaluation.metrics import METRICS
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Candidate
from nsvm_cli.experiments.running.plans import finish_here
from nsvm_cli.experiments.search import racing
from nsvm_cli.experiments.search.search import Budget, Search, is_clear_gain
from nsvm_cli.experiments.search.space import build_space, read_ranges

X = np.random.default_rng(0).normal(size=(50, 2))
SEARCH = Search(
    Sample(pd.DataFrame(X), np.sin(2 * X[:, 0]) * X[:, 1], "regression"),
    Candidate("libsvm", {"epsilon": 0.02}),
    build_space(read_ranges("libsvm", Path()), "libsvm", "regression", {"epsilon": 0.02}),
    Budget(particles=10, iterations=8, splits=10),
    seed=0,
    metric=METRICS["mse"],
)


def history(search):
    trials = []
    return finish_here(search.plan(lambda new, _: trials.extend(new))), trials


def watch_fits(monkeypatch, hook):
    real = scoring.fit_and_predict
    for module in scoring, racing:
        monkeypatch.setattr(module, "fit_and_predict", lambda *given: hook(*given) or real(*given))


def test_it_spends_its_budget_and_nears_a_grids_best():
    best, trials = history(SEARCH)
    assert len(trials) == 80
    assert {trial.status for trial in trials} == {"scored", "dropped"}
    assert best.error == min(trial.error for trial in trials if trial.status == "scored")
    grid = [
        finish_here(
            SEARCH.course.race(Candidate("libsvm", {"C": C, "gamma": g, "epsilon": 0.02}), [])
        )
        for C in (1, 10, 100)
        for g in (0.03, 0.1, 0.3, 1)
    ]
    assert best.error < 1.1 * min(map(fmean, grid))


def test_a_failed_candidate_scores_worst_and_the_search_goes_on(monkeypatch):
    watch_fits(monkeypatch, lambda model, *_: model.C > 3 and 1 / 0)
    best, trials = history(SEARCH)
    assert best.settings["C"] <= 3
    assert {trial.cause for trial in trials if trial.status == "failed"} == {"division by zero"}


def test_when_every_candidate_fails_the_first_cause_is_given(monkeypatch):
    watch_fits(monkeypatch, lambda *_: 1 / 0)
    with pytest.raises(RunError, match=r"every candidate.*division by zero"):
        history(SEARCH)


def test_a_nested_search_never_sees_the_test_rows(monkeypatch):
    seen = []
    watch_fits(monkeypatch, lambda _, __, split, *___: seen.append(split))
    history(replace(SEARCH, budget=Budget(particles=2, iterations=2, splits=5)).inside(0.2, 3))
    scoring.score_runs(SEARCH.sample, [SEARCH.fixed], 0.2, SEARCH.seed, range(3, 4))
    *inner, outer = seen
    assert (outer.X_test == X[SEARCH.sample.holdout(0.2, 0, 3)[1]]).all()
    assert len(inner) > 10
    assert not any(np.isin(outer.X_test, [*s.X_train, *s.X_test]).any() for s in inner)


def test_a_richer_model_must_gain_more_than_its_standard_error():
    simpler = [1.0, 1.0, 1.0, 1.0]
    assert is_clear_gain([0.9, 0.8, 0.9, 1.0], simpler)
    assert not is_clear_gain([0.5, 1.4, 0.6, 1.3], simpler)


def test_each_choice_of_units_can_have_a_swarm_of_its_own():
    search = replace(SEARCH, budget=Budget(particles=3, iterations=2, splits=5, units_apart=True))
    best, trials = history(search)
    assert len(trials) == search.candidates == 12
    assert all(trial.settings["standardize"] == (trial.particle < 3) for trial in trials)
    space = {name: span for name, span in SEARCH.space.items() if name != "standardize"}
    alone = [
        history(replace(search, space=space, fixed=Candidate("libsvm", fixed)))[0].error
        for fixed in ({"epsilon": 0.02, "standardize": choice} for choice in (True, False))
    ]
    assert best.error == min(alone) < max(alone)

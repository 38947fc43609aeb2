import numpy as np
import pandas as pd
import pytest
from scipy.optimize import check_grad
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import Matern
from sklearn.metrics import log_loss, r2_score

from nsvm_cli.experiments.search.space import build_space, own_ranges
from nsvm_cli.models.baselines import gaussian_process
from nsvm_cli.models.baselines.gaussian_process import Process
from nsvm_cli.models.registry import build_model

RNG = np.random.default_rng(0)
X = RNG.normal(size=(300, 3)) * [1, 1e3, 1e-3]
Y = 50 * (X[:, 0] + X[:, 1] / 1e3 + RNG.normal(0, 0.1, 300))
QUICK = {"forest": {"n_estimators": 30}, "boosting": {"learning_rate": 0.3, "max_iter": 40}}


@pytest.mark.parametrize("name", ["linear", "forest", "boosting", "gp"])
def test_each_learns_in_any_units_and_accepts_its_space(name):
    def fitted(task, y):
        assert build_space(own_ranges(name), name, task, {})
        return build_model(name, task, QUICK.get(name, {}), 0).fit(X[:200], y[:200])

    both = np.column_stack([Y, -Y])
    assert r2_score(both[200:], fitted("regression", both).predict(X[200:])) > 0.85
    for edges in [0], [-40, 40]:
        labels = np.array(["low", "mid", "high"])[np.digitize(Y, edges)]
        model = fitted("classification", labels)
        assert model.classes_.tolist() == sorted(set(labels))
        assert np.mean(model.predict(X[200:]) == labels[200:]) > 0.75
        assert log_loss(labels[200:], model.predict_proba(X[200:])) < 0.55
    labels[0] = "lone"
    assert fitted("classification", labels).predict_proba(X[:2]).shape == (2, 4)


def test_boosting_takes_text_dates_and_gaps_as_they_are():
    kinds = np.random.default_rng(0).choice(["a", "b", None], 300)
    days = pd.Timestamp("2020") + pd.to_timedelta(np.arange(300), "D")
    table = pd.DataFrame({"kind": kinds, "day": days, "x": np.where(Y > 60, np.nan, Y)})
    y = 1.0 * table["kind"].isna() + table["x"].isna() + (days.day_of_week == 0)
    model = build_model("boosting", "regression", QUICK["boosting"], 0).fit(table[:250], y[:250])
    assert r2_score(y[250:], model.predict(table[250:])) > 0.9
    assert np.isfinite(model.predict(table[:3].assign(kind="new"))).all()


@pytest.mark.parametrize(("kernel", "nu"), [("matern32", 1.5), ("matern52", 2.5)])
def test_the_process_agrees_with_scikit_learn_and_finite_differences(kernel, nu, monkeypatch):
    A = X / X.std(axis=0)
    y = np.sin(2 * A[:, 0]) + 0.2 * RNG.normal(size=300)
    ours = Process(kernel, 1.0, 30, 0).fit(A[:150], y[:150])
    *lengths, signal, noise = np.exp(ours.logs_)
    assert lengths[0] < min(lengths[1:]) / 2
    peer = GaussianProcessRegressor(signal * Matern(lengths, nu=nu), alpha=noise, optimizer=None)
    expected = peer.fit(A[:150], y[:150]).predict(A[150:])
    np.testing.assert_allclose(ours.predict(A[150:]), expected, atol=1e-6)
    blocks = [(A[:20], A[20:40, :2]), (A[40:70], A[70:100, :2])]
    value, gradient = (lambda logs, n=n: ours.objective(logs, blocks)[n] for n in (0, 1))
    assert check_grad(value, gradient, np.linspace(1, -1, 5), epsilon=1e-6) < 1e-3

    monkeypatch.setattr(gaussian_process, "EXACT_ROWS", 100)
    monkeypatch.setattr(gaussian_process, "LANDMARKS", 80)
    bounded = Process(kernel, 1.0, 30, 0).fit(A[:150], y[:150])
    assert len(bounded.centres_) == 80 and r2_score(expected, bounded.predict(A[150:])) > 0.98


def test_libsvm_gives_probabilities_only_if_asked_and_anew_for_each_fit():
    assert not hasattr(build_model("libsvm", "classification", {}, 0), "predict_proba")
    model = build_model("libsvm", "classification", {"probability": True}, 0)
    for labels in Y > 0, Y < 0:
        assert (
            log_loss(labels[200:], model.fit(X[:200], labels[:200]).predict_proba(X[200:])) < 0.25
        )


def test_copies_of_rows_do_not_make_boosting_learn_their_noise():
    noise = np.random.default_rng(1).normal(size=(100, 4))
    rows = np.tile(noise, (3, 1))
    model = build_model("boosting", "regression", QUICK["boosting"], 0).fit(rows[:, 1:], rows[:, 0])
    assert model.peer_.n_iter_ < 20

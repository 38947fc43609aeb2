import json
import shlex
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsRegressor
from sklearn.svm import SVC

from nsvm_cli.commands.main import main
from nsvm_cli.experiments.config.yaml_io import read_yaml
from nsvm_cli.experiments.evaluation.splits import holdout
from nsvm_cli.experiments.running import keys
from nsvm_cli.models.baselines import outside

KNN = "sklearn.neighbors.KNeighborsRegressor"
X = np.random.default_rng(0).normal(size=(80, 2)).round(6) * [1, 8]
Y = X[:, 0] + np.sin(X[:, 1])
MODULE = """
import warnings
import numpy as np

class Mean:
    def __init__(self, shift=0):
        self.shift, self.unpicklable = shift, lambda: 0
    def fit(self, X, y, groups=None):
        print("chatter")
        warnings.warn(f"got {type(X).__name__} and {type(groups).__name__}")
        self.mean = y.mean() + self.shift
    def predict(self, X):
        return np.full(len(X), self.mean)

class Broken(Mean):
    def fit(self, X, y):
        raise KeyError("oops")

def function():
    raise SystemExit("called")
"""


@pytest.fixture(autouse=True)
def a_table_and_a_module(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    pd.DataFrame({"a": X[:, 0], "b": X[:, 1], "y": Y}).to_csv("t.csv", index=False)
    Path("mine.py").write_text(MODULE)
    yield
    sys.modules.pop("mine", None)
    for cached in outside.estimator_class, keys.outside_digest:
        cached.cache_clear()


def nsvm(arguments, status=0):
    result = CliRunner().invoke(main, [*shlex.split(arguments), "--jobs", "1"])
    assert result.exit_code == status, result.output
    return result


def test_its_errors_equal_a_plain_loops():
    nsvm(f"compare t.csv --model {KNN} --model linear --set {KNN}.n_neighbors=3 --runs 3 --out a")
    runs = pd.read_csv("a/runs.csv").query("model == @KNN")
    for run in range(3):
        train, test = holdout(80, 0.1, 0, run)
        pair = Y[test], KNeighborsRegressor(3).fit(X[train], Y[train]).predict(X[test])
        peers = metrics.mean_squared_error, metrics.mean_absolute_error, metrics.r2_score
        found = runs.iloc[run][["error", "mae", "r2"]].tolist()
        assert found == pytest.approx([peer(*pair) for peer in peers])
    assert "sklearn" in json.loads(Path("a/provenance.json").read_text())["versions"]


def test_class_metrics_equal_a_plain_loops_and_the_metric_is_the_error():
    labels = np.where(Y > 0.8, "yes", "no")
    pd.DataFrame({"a": X[:, 0], "b": X[:, 1], "y": labels}).to_csv("t.csv", index=False)
    models = "--model sklearn.linear_model.LogisticRegression --model sklearn.svm.SVC"
    printed = nsvm(f"compare t.csv {models} --metric auc --runs 2 --test-size 0.3 --out a").stdout
    assert "Test 1 − AUC" in printed and "balanced accuracy" in printed
    train, test = holdout(80, 0.3, 0, 1, labels=labels)
    logistic, svm = (peer().fit(X[train], labels[train]) for peer in (LogisticRegression, SVC))
    first, second = (row for _, row in pd.read_csv("a/runs.csv").query("run == 1").iterrows())
    actual, chances = labels[test], logistic.predict_proba(X[test])
    assert first["log_loss"] == pytest.approx(metrics.log_loss(actual, chances))
    balanced = metrics.balanced_accuracy_score(actual, logistic.predict(X[test]))
    assert first["balanced_accuracy"] == pytest.approx(balanced)
    auc = metrics.roc_auc_score(actual, svm.decision_function(X[test]))
    assert (second["auc"], second["error"]) == pytest.approx((auc, 1 - auc))
    assert np.isnan(second["log_loss"])
    assert "no probabilities" in nsvm(f"compare t.csv {models} --metric log-loss", 2).stderr


def test_a_users_space_is_searched_by_the_metric_and_its_best_trains():
    space = "--set 'space.n_neighbors={integer: [1, 30]}' --set settings.metric=manhattan"
    search = "--particles 3 --iterations 1 --set search.splits=3 --metric mae"
    result = json.loads(nsvm(f"tune t.csv --model {KNN} {space} {search} --out a --json").stdout)
    assert result["error"] == "MAE" and read_yaml(Path("a/best.yaml"))["model"] == KNN
    facts = json.loads(nsvm("train t.csv --config a/best.yaml --test-size 0.2 --json").stdout)
    assert facts["settings"]["metric"] == "manhattan"
    assert facts["test"]["mae"] == pytest.approx(result["held_out"])


def test_a_users_own_class_gets_the_table_and_the_groups_and_prints_nothing():
    pd.read_csv("t.csv").assign(who=np.arange(80) // 4).to_csv("t.csv", index=False)
    for setting, kind in ("shift=1", "ndarray"), ("as_table=true", "DataFrame"):
        models = f"--model mine.Mean --model linear --set {setting}"
        result = nsvm(f"compare t.csv --target y --group who {models} --runs 3 --json")
        assert json.loads(result.stdout)["datasets"]["t"]["scheme"] == "groups"
        assert result.stderr.count(f"Warning: mine.Mean on t: got {kind} and ndarray") == 1


def test_train_gives_a_warning_once_though_each_target_has_a_fit():
    result = nsvm("train t.csv --model mine.Mean --target b --target y")
    assert result.stderr.count("Warning: got ndarray") == 1


def test_a_failed_fit_gives_one_line_and_the_other_jobs_are_kept():
    failed = nsvm("compare t.csv --model linear --model mine.Broken --runs 2 --out a", 1)
    assert "mine.Broken could not fit: KeyError: 'oops'" in failed.stderr.splitlines()[-1]
    again = nsvm("compare t.csv --model linear --model libsvm --runs 2 --out a")
    assert "were reused: 2" in again.stderr
    assert "could not fit" in nsvm("train t.csv --model mine.Broken", 1).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("absent.Model", "cannot import absent.Model: ModuleNotFoundError"),
        ("mine.Absent", "cannot import mine.Absent"),
        ("mine.function", "a class with fit and predict"),
        ("pathlib.Path", "a class with fit and predict"),
        ("sklearn.svm.SVC", "is a classifier, but the task is regression"),
        ("sklearn.svm.SVR --set gama=1", "did you mean 'gamma'"),
        ("sklearn.svm.SVR --set C=-1", "'C' parameter"),
        ("sklearn.svm.SVR --out m.nsvm", "a model file cannot hold"),
    ],
)
def test_bad_input(arguments, cause):
    (line,) = nsvm(f"train t.csv --model {arguments}", 2).stderr.splitlines()
    assert cause in line


def test_catboost_gets_its_categories_and_leaves_no_files():
    pytest.importorskip("catboost")
    kinds = np.random.default_rng(0).choice(["a", "b", None], 80)
    pd.DataFrame({"kind": kinds, "x": Y, "y": 5.0 * pd.isna(kinds) + Y / 9}).to_csv(
        "t.csv", index=False
    )
    quick = "--set iterations=20 --set learning_rate=0.5 --test-size 0.7 --json"
    facts = json.loads(nsvm(f"train t.csv --model catboost.CatBoostRegressor {quick}").stdout)
    assert facts["test"]["r2"] > 0.8
    assert {path.name for path in Path().iterdir()} == {"t.csv", "mine.py"}

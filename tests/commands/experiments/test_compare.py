import json
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from scipy import stats

from nsvm_cli.commands.main import main
from nsvm_cli.experiments.config.yaml_io import read_yaml

QUICK = "--model libsvm --model mlp --set max_iter=5 --runs 4"


@pytest.fixture(autouse=True)
def a_table_with_text_and_gaps(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    x = np.random.default_rng(0).normal(size=40)
    table = pd.DataFrame({"side": np.where(x > 0, "up", "down"), "x": x, "y": np.sin(x)})
    table.loc[3, "x"] = np.nan
    table.to_csv("=data.csv", index=False)


def nsvm(arguments, status=0):
    result = CliRunner().invoke(main, [*shlex.split(arguments), "--jobs", "1"])
    assert result.exit_code == status, result.output
    return result


def test_the_summary_follows_from_the_runs_and_the_config_runs_again():
    nsvm(f"compare =data.csv {QUICK} --set libsvm.C=3 --out a")
    runs, summary = pd.read_csv("a/runs.csv"), pd.read_csv("a/summary.csv")
    assert list(runs) == ["dataset", "model", "run", "error", "mse", "rmse", "mae", "r2"]
    assert ",".join(summary) == "dataset,model,runs,mean,stderr,p_paper,p_corrected"
    assert set(runs["dataset"]) == set(summary["dataset"]) == {"'=data"}
    first, second = (runs["error"][runs["model"] == m].to_numpy() for m in ("libsvm", "mlp"))
    t = (second - first).mean() / np.sqrt((1 / 4 + 4 / 36) * (second - first).var(ddof=1))
    p_values = stats.ttest_ind(first, second, equal_var=False).pvalue, 2 * stats.t.sf(abs(t), 3)
    expected = [4, second.mean(), stats.sem(second), *p_values]
    assert summary.iloc[1, 2:].tolist() == pytest.approx(expected)

    columns = read_yaml(Path("a/config.yaml"))["columns"]
    assert [column["settings"] for column in columns.values()] == [{"C": 3}, {"max_iter": 5}]
    nsvm("reproduce a/config.yaml --out b")
    assert pd.read_csv("b/runs.csv").equals(runs)


def test_classes_with_a_search_inside_each_split():
    search = "--tune --particles 2 --iterations 1 --set search.splits=2"
    printed = nsvm(f"compare =data.csv --target side {QUICK} {search} --json").stdout
    result = json.loads(printed)
    assert result["error"] == "error rate"
    assert result["columns"]["libsvm"]["candidates"] == 2
    assert result["summary"][0]["mean"] < 0.3


def test_one_model_under_two_labels_with_identical_errors():
    twin = "--model libsvm --model twin --set columns.twin.model=libsvm"
    result = json.loads(nsvm(f"compare diabetes {twin} --runs 3 --json").stdout)
    assert result["summary"][1]["p_corrected"] == result["summary"][1]["p_paper"] == 1


def test_a_failed_fit_leaves_no_table(monkeypatch):
    monkeypatch.setattr(
        "nsvm_cli.models.baselines.classic.Mlp.predict", lambda _, X: X[:, 0] * np.nan
    )
    assert "mlp on diabetes failed" in nsvm(f"compare diabetes {QUICK} --out a", status=1).stderr
    assert not Path("a/summary.csv").exists()


def test_it_does_not_overwrite_its_input():
    Path("=data.csv").rename("runs.csv")
    assert "overwrite runs.csv" in nsvm(f"compare runs.csv {QUICK} --out .", status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--model libsvm", "at least twice"),
        ("--model libsvm --model mlpp", "Error: unknown model 'mlpp'; did you mean 'mlp'"),
        (f"{QUICK} --set gama=1", "did you mean 'gamma'"),
        (f"{QUICK} --set libsvm.C=0", "libsvm: C must be"),
        (f"{QUICK} --particles 3", "need --tune"),
    ],
)
def test_bad_input(arguments, cause):
    (line,) = nsvm(f"compare diabetes {arguments}", status=2).stderr.splitlines()
    assert cause in line

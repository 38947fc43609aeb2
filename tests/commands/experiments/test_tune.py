import json
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

from nsvm_cli.commands.main import main
from nsvm_cli.experiments.config.yaml_io import read_yaml
from nsvm_cli.experiments.evaluation.splits import holdout

SMALL = "--pso --particles 3 --iterations 2 --set search.splits=5 --jobs 1"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def tune(arguments, status=0):
    result = CliRunner().invoke(main, shlex.split(f"tune {SMALL} {arguments}"))
    assert result.exit_code == status, result.output
    return result


def test_its_files_and_a_second_search_in_the_same_folder():
    printed = tune("diabetes --model libsvm --set C=4 --out a").stdout
    assert "optimistic" in printed
    assert "9 rows that the search never saw" in printed
    assert [path.name for path in Path().iterdir()] == ["a"]
    assert {path.name for path in Path("a").glob("*.png")} == {
        "convergence.png",
        "metaparameters.png",
    }
    history = pd.read_csv("a/history.csv")
    best = history.loc[history["error"].idxmin()]
    assert len(history) == 6
    settings = {"C": 4, **best[["epsilon", "gamma", "standardize"]]}
    assert read_yaml(Path("a/best.yaml")) == {"model": "libsvm", "settings": settings}

    assert "Replacing" not in tune("diabetes --config a/config.yaml --out a").stderr
    assert pd.read_csv("a/history.csv").equals(history)
    assert "Replacing" in tune("diabetes --model libsvm --seed 1 --out a").stderr
    assert "C" in pd.read_csv("a/history.csv")
    assert not Path("a/history.partial.csv").exists()


def test_only_the_winner_warns_that_it_did_not_converge():
    def said(steps):
        space = f"--set 'space.max_steps={{choice: {steps}}}' --particles 8"
        return tune(f"boston --model libsvm {space} --out {len(steps)}").stderr

    assert "Warning" not in said([1, 10**7])
    assert 1 in pd.read_csv("2/history.csv")["max_steps"].tolist()
    assert "Warning: libsvm: Solver terminated early" in said([1, 2, 3])


def test_held_out_rows_do_not_steer_the_search():
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(40, 3)), columns=["a", "b", "y"])
    results = []
    for shift in 0, 50:
        table.loc[holdout(40, 0.2, 0)[1], "y"] += shift
        table.to_csv("data.csv", index=False)
        results.append(json.loads(tune("data.csv --model libsvm --json").stdout))
    assert results[0]["search_score"] == results[1]["search_score"]
    assert results[1]["held_out"] > 100 * results[0]["held_out"]


def test_classes_and_a_range_of_choices():
    x = np.random.default_rng(0).normal(size=60)
    pd.DataFrame({"x": x, "y": np.where(x > 0, "up", "down")}).to_csv("data.csv", index=False)
    kernels = "--set 'space.kernel={choice: [rbf, linear]}'"
    result = json.loads(tune(f"data.csv --model libsvm {kernels} --json").stdout)
    assert set(result["settings"]) == {"C", "gamma", "kernel", "standardize"}
    assert result["error"] == "error rate"
    assert result["held_out"] < 0.2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--model libsvn", "did you mean 'libsvm'"),
        ("--set search.fold=3", "did you mean 'folds'"),
        ("--set 'space.C={log: [5, 1]}'", "range of C"),
        ("--test-size 1", "test_size"),
        ("--particles 0", "--particles"),
        ("--model libsvm --scheduler nonsense://127.0.0.1", "not an address"),
    ],
)
def test_bad_input(arguments, cause):
    (line,) = tune(f"diabetes {arguments}", status=2).stderr.splitlines()
    assert cause in line

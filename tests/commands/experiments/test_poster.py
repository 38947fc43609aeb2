import json
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from sklearn.svm import SVC, SVR

from nsvm_cli.commands.main import main
from nsvm_cli.experiments.studies.synthetic import NoisyClasses, NoisyWave, grid

SMALL = "consistency --runs 2 --set 'sizes=[30, 60]' --set nsvm.epochs=3"
FAR = "--set 'distances={target: [100, 1000], input: [100, 1000]}' --set shares=[0.1]"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def reproduce(arguments, status=0):
    result = CliRunner().invoke(main, ["reproduce", "--jobs", "1", *shlex.split(arguments)])
    assert result.exit_code == status, result.output
    return result


def test_only_the_scheduled_rbf_machine_keeps_improving():
    columns = "--column scheduled --column fixed --column linear"
    reproduce(f"consistency --runs 3 --set 'sizes=[50, 1000, 4000]' {columns} --out c")
    means = pd.read_csv("c/summary.csv").pivot(index=["dataset", "model"], columns="rows")["mean"]
    for (_, model), ratio in (means[4000] / means[1000]).items():
        assert (ratio < 0.9) == (model == "scheduled")

    # The same figures from libsvm, with the poster's C = 1 / (2nλ).
    runs = pd.read_csv("c/runs.csv").set_index(["dataset", "model", "rows", "run"])["excess_risk"]
    C = 1 / (2 * 1000 * 0.01 * (1000 / 50) ** -0.45)
    for source, peer in [(NoisyWave(), SVR), (NoisyClasses(), SVC)]:
        fit = peer(C=C, gamma=3).fit(*source.sample(1000, 0, 2))
        outputs = getattr(fit, "decision_function", fit.predict)(grid())
        excess = source.risks(grid(), outputs, 0.1).mean() - source.bayes_risk(0.1)
        assert runs[source.task, "scheduled", 1000, 2] == pytest.approx(excess, rel=0.02)


def test_everything_but_the_times_follows_from_the_config_and_its_seed():
    result = json.loads(reproduce(f"{SMALL} --seed 3 --out a --json").stdout)
    assert len(result["summary"]) == 2 * 4 * 2
    assert (pd.read_csv("a/timing.csv")["cpu_seconds"] >= 0).all()
    assert {"excess-risk.png", "time.png"} < {
        *json.loads(Path("a/provenance.json").read_text())["files"]
    }
    assert Path("a/table.tex").read_text().isascii()
    reproduce("a/config.yaml --out b")
    for name in "summary.csv", "runs.csv", "table.md":
        assert Path("a", name).read_bytes() == Path("b", name).read_bytes()
    other = json.loads(reproduce(f"{SMALL} --only regression --out b --json").stdout)["summary"]
    assert len(other) == 8 and other[0]["mean"] != result["summary"][0]["mean"]


def test_the_loss_bounds_a_target_s_pull_and_the_kernel_an_input_s():
    reproduce(f"robustness --runs 2 {FAR} --set epochs=3 --out r")
    assert Path("r/target.png").exists() and Path("r/input.png").exists()
    places = ["direction", "model", "moved", "distance"]
    change = pd.read_csv("r/summary.csv").set_index(places)["mean"]
    for model, growth in {"rbf": 1, "linear": 1, "squares-rbf": 10, "squares-linear": 10}.items():
        for moved in 1, 20:
            near, far = (change["target", model, moved, distance] for distance in (100, 1000))
            assert far == pytest.approx(growth * near, rel=0.02)
    assert change["input", "linear", 1, 1000] > 10 * change["input", "rbf", 1, 1000]

    X, y = NoisyWave().sample(200, 0, 1)
    deviation, peer = (0.5 + 0.3**2) ** 0.5, SVR(C=1 / (2 * 200 * 0.002), gamma=3, tol=1e-5)
    clean = peer.fit(X, y).predict(grid(32))
    pulled = peer.fit(X, y + 1000 * deviation * (np.arange(200) < 20)).predict(grid(32))
    ours = pd.read_csv("r/runs.csv").set_index([*places, "run"])["change"]
    expected = np.sqrt(np.mean((pulled - clean) ** 2)) / deviation
    assert ours["target", "rbf", 20, 1000, 1] == pytest.approx(expected, rel=0.02)


def test_images_runs_from_its_tuned_settings_with_both_tests():
    reproduce("images --runs 2 --set mlp.max_iter=20 --out i")
    summary = pd.read_csv("i/summary.csv")
    assert summary["model"].tolist() == ["nsvm", "libsvm", "mlp"]
    assert (summary["mean"] < [0.03, 0.03, 0.1]).all()
    assert summary[["p_paper", "p_corrected"]].stack().between(0, 1).all()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("consistency --set C=4", "C would change the loss"),
        ("consistency --set 'sizes=[1, 50]'", "sizes"),
        ("consistency --set decai=0.3", "did you mean 'decay'"),
        ("consistency --set nsvm.epochs=-1", "epochs"),
        ("consistency --column svm", "unknown column"),
        ("consistency --only boston", "regression"),
        ("consistency --retune", "--retune does not apply"),
        ("robustness --runs 1", "runs"),
        ("robustness --set shares=[1.5]", "shares"),
        ("robustness --set squares-rbf.kernel=matern32", "least_squares needs"),
    ],
)
def test_bad_input(arguments, cause):
    (line,) = reproduce(arguments, status=2).stderr.splitlines()
    assert cause in line

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from nsvm_cli.experiments.config.yaml_io import read_yaml

MINE = """
kind: metaparameters
runs: 2
searches: 2
search: {particles: 3, iterations: 2, splits: 2}
tuned_folder: past
datasets: {concrete: , diabetes: , machine-cpu: }
studied: full
searched: {one: 1, none: 0}
columns:
  full: {model: libsvm, settings: {standardize: true}, tuning: once}
  one: {model: libsvm, settings: {standardize: true}, tuning: once}
  none: {model: libsvm}
margins: [{title: one searched, column: one, rivals: [full]}]
"""
SMALL = "mine.yaml --column one --column none --set retune=[one] --json"


def write_histories(dataset, best_C=3.0, pulls=(0.02, 0.005)):
    """The error is a bowl in log gamma and log C. epsilon does nothing."""
    for number, suffix in enumerate(["", "+1"]):
        random = np.random.default_rng([number, len(dataset)])
        gamma, C, epsilon = np.exp(random.uniform([-6, -3, -5], [2, 6, 0], (200, 3))).T
        error = 1 + pulls[0] * np.log(gamma / 0.1) ** 2 + pulls[1] * np.log(C / best_C) ** 2
        table = pd.DataFrame({"error": error, "C": C, "gamma": gamma, "epsilon": epsilon})
        path = Path("past", dataset, f"full{suffix}.csv")
        path.parent.mkdir(parents=True, exist_ok=True)
        table.to_csv(path, index=False)


@pytest.fixture(autouse=True)
def past_searches(reproduce):
    Path("mine.yaml").write_text(MINE)
    for dataset in "concrete", "diabetes", "machine-cpu":
        write_histories(dataset)


def constants(folder, dataset):
    rows = pd.read_csv(f"{folder}/constants.csv", index_col=["dataset", "model"]).loc[dataset]
    return {label: row.dropna().to_dict() for label, row in rows.iterrows()}


def test_it_finds_the_settings_that_matter_and_their_best_values(reproduce):
    result = json.loads(reproduce(f"{SMALL} --only diabetes --out o").stdout)
    assert list(result["importance"]) == ["gamma", "C", "epsilon"]
    assert max(result["importance"]["epsilon"].values()) < 0.02
    assert result["constants"]["gamma"] == pytest.approx(0.1, rel=0.3)
    assert result["constants"]["C"] == pytest.approx(3, rel=0.4)
    assert min(result["surrogate_r2"].values()) > 0.8
    assert pd.read_csv("o/importance.csv")["setting"].tolist() == ["gamma", "C", "epsilon"]
    assert set(constants("o", "diabetes")["one"]) == {"C", "epsilon"}
    assert list(pd.read_csv("o/tuned/diabetes/one.csv")) == [
        "iteration",
        "splits",
        "error",
        "gamma",
    ]


def test_a_sets_own_searches_never_choose_its_ranks_or_constants(reproduce):
    reproduce(f"{SMALL} --out before")
    write_histories("diabetes", best_C=300, pulls=(0, 0.02))
    reproduce(f"{SMALL} --out after")
    assert constants("after", "diabetes") == constants("before", "diabetes")
    assert constants("after", "concrete") != constants("before", "concrete")


def test_retuning_reads_the_new_histories(reproduce):
    assert "With 1 of 3 settings searched" in reproduce("mine.yaml --retune --out o").stdout
    assert "From 36 candidates" in Path("o/table.md").read_text()
    assert Path("o/importance.png").is_file()


def test_retuning_one_set_keeps_the_users_own_tuned_files(reproduce):
    """The other sets' histories, and the column that is not retuned, are only in `past`."""
    Path("past/diabetes/own.yaml").write_text("C: 7")
    own = "--set 'columns.own={model: libsvm, tuning: once}'"
    reproduce(f"mine.yaml {own} --set retune=[full,one] --only diabetes --out o")
    assert read_yaml(Path("o/config.yaml"))["datasets"]["diabetes"]["tuned"]["own"] == {"C": 7}
    assert f"From {4 * 200 + 2 * 6} candidates" in Path("o/table.md").read_text()
    reproduce("o/config.yaml --set retune=false --out again")
    assert Path("again/summary.csv").read_text() == Path("o/summary.csv").read_text()


def test_a_search_that_ended_on_the_constant_still_counts_as_searched(reproduce):
    for path in Path("past").glob("*/*.csv"):
        table = pd.read_csv(path).assign(kernel=["rbf", "linear"] * 100)
        table.assign(error=table["error"] + 9 * (table["kernel"] != "rbf")).to_csv(path)
    space = "--set 'columns.full.space.kernel={choice: [rbf, linear]}'"
    arguments = f"mine.yaml {space} --column one --only diabetes"
    reproduce(f"{arguments} --set retune=[one] --set one.kernel=rbf --out o")
    assert pd.read_csv("o/importance.csv").iloc[0, :2].tolist() == ["kernel", "rbf"]
    reproduce(f"{arguments} --set tuned_folder=[o/tuned,past] --out again")
    assert Path("again/summary.csv").read_text() == Path("o/summary.csv").read_text()


def test_its_config_runs_again_but_not_with_settings_that_were_tuned_otherwise(reproduce):
    reproduce(f"{SMALL} --only diabetes --out o")
    again = "o/config.yaml --set retune=false --out again"
    reproduce(again)
    assert Path("again/summary.csv").read_text() == Path("o/summary.csv").read_text()
    assert "1 settings searched and not 2" in reproduce(f"{again} --set searched.one=2", 2).stderr
    narrow = "--set 'columns.full.space.C={log: [1, 2]}'"
    assert "C was searched in another range" in reproduce(f"{again} {narrow}", 2).stderr


def test_another_models_tuned_file_is_named(reproduce):
    Path("past/diabetes/one.yaml").write_text("{model: mlp, settings: {alpha: 1}}")
    said = reproduce("mine.yaml --column one --only diabetes", status=2).stderr
    assert "one.yaml" in said and "mlp" in said


def test_one_search_is_too_few(reproduce):
    assert "takes two searches" in reproduce(f"{SMALL} --set searches=1", status=2).stderr


def test_ours_runs_from_the_committed_files(reproduce):
    result = json.loads(reproduce("metaparameters --only diabetes --runs 2 --json").stdout)
    assert len(result["importance"]) == 13 and len(result["margins"]) == 3

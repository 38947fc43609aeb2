import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from nsvm_cli.datasets.dataset import DatasetUnavailable
from nsvm_cli.experiments.comparison import sources
from nsvm_cli.experiments.config.yaml_io import dump_yaml, read_yaml
from nsvm_cli.experiments.experiment import load_experiment
from nsvm_cli.experiments.search.search import UNITS, Search
from nsvm_cli.experiments.search.space import build_space

MINE = """
kind: table
runs: 5
search: {particles: 2, iterations: 2, splits: 3}
datasets: {concrete: , diabetes: }
columns:
  wide: {model: libsvm, settings: {gamma: 0.05}, space: libsvm}
  libsvm: {runs: 3}
"""


@pytest.fixture(autouse=True)
def an_experiment_file(reproduce):
    Path("mine.yaml").write_text(MINE)


def test_retuning_piecemeal_by_the_recorded_command(reproduce):
    assert "--retune" in reproduce("mine.yaml", status=2).stderr
    reproduce("mine.yaml --retune --seed 7 --set search.particles=3")
    summary = pd.read_csv("results/mine/summary.csv")
    assert summary["runs"].tolist() == [5, 3, 5, 3]
    tuned = Path("results/mine/tuned/diabetes/wide.yaml").read_text()
    assert "gamma: 0.05" in tuned

    reproduce(tuned.splitlines()[0].removeprefix("# Found by: nsvm reproduce") + " --out again")
    assert [path.read_text() for path in Path("again/tuned").rglob("*.yaml")] == [tuned]
    reproduce("mine.yaml --seed 7 --set tuned_folder=results/mine/tuned --out again")
    assert pd.read_csv("again/summary.csv").equals(summary)


def test_several_searches_share_the_runs_and_one_alone_still_opens(reproduce):
    arguments = (
        "mine.yaml --only diabetes --runs 6 --set 'columns.wide.space.C={log: [1e-3, 1.1e-3]}'"
    )
    arguments += " --set 'columns.wide.space.max_steps={integer: [9998, 9999]}'"
    result = json.loads(reproduce(f"{arguments} --set searches=3 --retune --json --out a").stdout)
    files = [Path("a/tuned/diabetes", f"wide{x}.yaml") for x in ("", "+1", "+2")]
    assert len({path.read_text() for path in files}) == 3
    errors = pd.read_csv("a/runs.csv").query("model == 'wide'")["error"].to_numpy()
    cell = result["datasets"]["diabetes"]["cells"]["wide"]
    assert cell["by_search"] == pytest.approx(errors.reshape(2, 3).mean(axis=0))
    assert (
        "wide on diabetes: " in Path("a/table.md").read_text() and "max_steps" in cell["at_edges"]
    )
    reproduce("a/config.yaml --set retune=false --out b")
    assert Path("b/summary.csv").read_text() == Path("a/summary.csv").read_text()

    files[2].replace(files[0])
    files[1].unlink()
    reproduce(f"{arguments} --set searches=3 --set tuned_folder=a/tuned --out b")
    alone = pd.read_csv("b/runs.csv").query("model == 'wide'")["error"].to_numpy()
    assert (alone == errors).tolist() == [False, False, True] * 2


NESTED = "mine.yaml --only diabetes --column wide --set columns.wide.tuning=nested"


def errors_in(folder):
    return pd.read_csv(f"{folder}/runs.csv")["error"].tolist()


@pytest.fixture
def marked_winners(reproduce):
    """Three splits' stored winners, of which the second is spoilt so that its use shows."""
    reproduce(f"{NESTED} --runs 3 --retune --out a")
    path = Path("a/tuned/diabetes/wide.nested.yaml")
    stored = read_yaml(path)
    stored["winners"][1] |= {"C": 1e-9}
    path.write_text(dump_yaml(stored))


def test_each_split_takes_its_own_stored_winner_and_the_rest_are_searched(
    reproduce, marked_winners
):
    reproduce(f"{NESTED} --runs 18 --out searched")
    reproduce(f"{NESTED} --runs 18 --set tuned_folder=a/tuned --out stored")
    assert errors_in("searched")[:3] == errors_in("a")
    differ = np.not_equal(errors_in("stored"), errors_in("searched"))
    assert np.flatnonzero(differ).tolist() == [1]
    assert not Path("searched/tuned").exists()


@pytest.mark.parametrize(
    "change", ["--seed 1", "--set test_size=0.2", "--set most_rows=40", "--set wide.gamma=1"]
)
def test_stored_winners_serve_no_other_splits_or_search(reproduce, marked_winners, change):
    reproduce(f"{NESTED} {change} --out searched")
    reproduce(f"{NESTED} {change} --set tuned_folder=a/tuned --out stored")
    assert errors_in("stored") == errors_in("searched")


def test_our_nested_table_needs_no_search(reproduce, monkeypatch):
    monkeypatch.setattr(Search, "inside", lambda *_: 1 / 0)
    ours = "table1-nested --only diabetes --column nsvm-nested --column libsvm-nested --runs 20"
    reproduce(ours)
    assert "division by zero" in reproduce(f"{ours} --seed 1", status=1).stderr


def test_a_column_has_its_own_budget_and_a_dataset_its_own_range(reproduce):
    changes = "--set searches=2 --set columns.wide.searches=1 --set columns.wide.search.particles=5"
    reproduce(
        f"mine.yaml --retune {changes} --set 'datasets.diabetes.ranges.wide.C.log=[2e3, 3e3]'"
    )
    histories = {x.parent.name: pd.read_csv(x) for x in Path("results/mine/tuned").rglob("*.csv")}
    assert [len(own) for own in histories.values()] == [10, 10]
    assert not list(Path("results/mine/tuned").rglob("*+1*"))
    assert histories["concrete"]["C"].max() <= 1000 < 2000 <= histories["diabetes"]["C"].min()


def test_table1_with_a_set_that_cannot_be_downloaded(reproduce, monkeypatch):
    def offline(name, load=sources.load_dataset, **options):
        if name == "stock":
            raise DatasetUnavailable("run `nsvm data import stock FILE`")
        return load(name, **options)

    monkeypatch.setattr(sources, "load_dataset", offline)
    budget = (
        "--set search.particles=1 --set search.iterations=1 --set datasets.diabetes.search.splits=1"
    )
    printed = reproduce(
        f"table1 --only diabetes --only stock --runs 3 --retune --set searches=1 {budget}"
    ).stdout
    for text in (
        "not run",
        "nsvm data import stock",
        "0.02655 ± 0.00023",
        "flatters",
        "table1-nested",
    ):
        assert text in printed
    out = Path("results/table1")
    models = ["nsvm", "nsvm-paper", "ga-svm", "libsvm", "mlp"]
    assert pd.read_csv(out / "summary.csv")["model"].tolist() == models
    record = json.loads((out / "provenance.json").read_text())
    assert list(record["data_hashes"]) == ["diabetes"]
    assert {"table.md", "table.tex", "differences-2.png"} < set(record["files"])
    assert all((out / name).is_file() for name in record["files"])
    assert "not run" in reproduce("table1 --only stock --out none").stdout


@pytest.mark.parametrize("name", ["table1", "table1-full", "table1-nested", "ablation"])
def test_our_tables_tune_every_model_alike(name):
    config = load_experiment(name, [], {})
    assert len(config.datasets) == (5 if name == "table1-full" else 7)
    for label in set(config.chosen_columns()) - {"auto"}:  # it has nothing to tune
        column = config.columns[label]
        assert column.mode != "none"
        for key, entry in config.datasets.items():
            fixed = column.settings | entry.settings.get(label, {})
            space = build_space(
                config.ranges_of(label), config.model_of(label), "regression", fixed
            )
            assert len(space.keys() & UNITS) == 1
            assert config.budget(key, label).units_apart


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("tabel1", "did you mean 'table1'"),
        ("absent.yaml", "cannot read absent.yaml"),
        ("table1 --only bostn", "did you mean 'boston'"),
        ("table1 --column svm", "unknown column 'svm'"),
        ("table1 --runs 1", "--runs"),
        ("table1 --set test_size=2", "--set: test_size"),
        ("table1 --set datasets=3", "--set: datasets"),
        ("table1 --set columns.nsvm.tuning=twice", "columns.nsvm.tuning"),
    ],
)
def test_bad_input(reproduce, arguments, cause):
    (line,) = reproduce(arguments, status=2).stderr.splitlines()
    assert cause in line


def test_a_mistyped_key_names_the_file(reproduce):
    Path("mine.yaml").write_text(MINE.replace("settings", "setings"))
    message = reproduce("mine.yaml", status=2).stderr
    assert "mine.yaml: columns.wide: unknown key 'setings'; did you mean 'settings'?" in message


def test_a_path_is_relative_to_its_file_and_survives_in_the_resolved_config(reproduce):
    Path("study").mkdir()
    Path("study/mine.csv").write_text("x,y\n" + "".join(f"{n},{n * n}\n" for n in range(20)))
    Path("study/e.yaml").write_text(
        "kind: table\ndatasets: {mine: {source: mine.csv, runs: 3}}\ncolumns: {libsvm: }"
    )
    first = reproduce("study/e.yaml --out a").stdout
    assert reproduce("a/config.yaml --out a").stdout == first


def test_a_run_that_lacks_a_set_keeps_the_complete_table(reproduce, monkeypatch):
    def offline(name, load=sources.load_dataset, **options):
        if name == "concrete":
            raise DatasetUnavailable("no route")
        return load(name, **options)

    def results():
        return {path.name: path.read_bytes() for path in Path("results/mine").glob("[!.]*")}

    Path("mine.yaml").write_text(
        "kind: table\nruns: 3\ndatasets: {concrete: , diabetes: }\ncolumns: {libsvm: }\n"
    )
    reproduce("mine.yaml")
    complete = results()
    monkeypatch.setattr(sources, "load_dataset", offline)
    result = reproduce("mine.yaml")
    assert "not run" in result.stdout and "Kept the results" in result.stderr
    assert "table.md" in complete and results() == complete

import json
import shlex
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from scipy.signal import lfilter

from nsvm_cli import load_model
from nsvm_cli.commands.main import main
from nsvm_cli.experiments.evaluation import assessment

NEAREST = "--model sklearn.neighbors.KNeighborsRegressor --set n_neighbors=2"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def nsvm(arguments, table):
    table.to_csv("t.csv", index=False)
    result = CliRunner().invoke(main, [*shlex.split(arguments), "--jobs", "1"])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout) if "--json" in arguments else result.stdout


def panel(seed, name="site"):
    """A subject's effect has variance 1, and no model can know a new subject's."""
    rng, subject = np.random.default_rng(seed), np.arange(480) // 8
    x = rng.normal(size=(60, 2))[subject] + rng.normal(0, 0.01, (480, 2))
    y = rng.normal(size=60)[subject] + rng.normal(0, 0.1, 480)
    return pd.DataFrame({name: [f"s{n}" for n in subject], "a": x[:, 0], "b": x[:, 1], "y": y})


def series(seed):
    walk = np.random.default_rng(seed).normal(size=600).cumsum()
    return pd.DataFrame({"date": pd.date_range("2020-01-01", periods=600), "y": walk})


def test_a_panel_is_scored_on_new_subjects_and_train_says_how():
    flattered = nsvm(f"train t.csv --drop site {NEAREST} --json", panel(0))
    assert flattered["test"]["mse"] < 0.2 and "add --group site" in flattered["notes"][-1]
    honest = nsvm(f"train t.csv --group site {NEAREST} --json", panel(0))
    assert honest["inputs"] == ["a", "b"] and "add --group" not in str(honest["notes"])
    assert honest["cross_validation"]["scores"]["mse"] > 1
    search = "--particles 2 --iterations 1 --set search.splits=3"
    assert (
        nsvm(f"tune t.csv --group site {NEAREST} {search} --json", panel(0))["search_score"] > 0.5
    )


def test_a_series_is_scored_on_later_rows_and_train_says_how():
    flattered = nsvm(f"train t.csv {NEAREST} --json", series(0))
    assert "add --time date" in flattered["notes"][-1]
    honest = nsvm(f"train t.csv --time date {NEAREST} --json", series(0)[::-1])
    assert honest["inputs"] == ["date"] and honest["test"]["mse"] > 5 * flattered["test"]["mse"]
    printed = nsvm(f"compare t.csv --time date {NEAREST} --model linear --out a", series(0))
    assert "the paper's test does not hold" in printed
    runs = pd.read_csv("a/runs.csv")
    assert len(runs) == 10 and runs["error"][0] == pytest.approx(honest["test"]["mse"])


def test_ordinary_categories_and_dates_get_no_hint():
    rng = np.random.default_rng(0)
    town, dose = rng.integers(20, size=600), np.arange(600) // 50
    y = rng.normal(size=20)[town] + dose + rng.normal(size=600)
    days = rng.permutation(series(0)["date"])
    table = pd.DataFrame({"town": [f"t{n}" for n in town], "dose": dose, "day": days, "y": y})
    assert nsvm("train t.csv --model linear --json", table)["notes"] == []


def test_copies_do_not_flatter_the_score():
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(200, 4)), columns=list("abcy"))
    facts = nsvm(f"train t.csv {NEAREST} --json", pd.concat([table] * 3))
    assert facts["test"]["r2"] < 0 and "copies" in facts["notes"][0]


def test_rows_that_lack_a_target_serve_the_others():
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(120, 1)), columns=["x"])
    table = table.assign(u=2 * table["x"], v=-table["x"].where(table.index % 4 == 0))
    both = "t.csv --target u --target v --test-size 0.25"
    scores = nsvm(f"train {both} --model linear --json", table)["test"]
    assert scores["by_target"]["v"]["rows"] < scores["by_target"]["u"]["rows"] == 30
    nsvm(f"compare {both} --model libsvm --model linear --runs 2 --out a", table)
    runs = pd.read_csv("a/runs.csv")
    assert runs["error"][2] == pytest.approx(scores["mse"]) and runs["r2"].min() > 0.7


def test_several_datasets_are_ranked_and_their_files_repeat_exactly():
    rng = np.random.default_rng(0)
    Path("other").mkdir()
    for name in "other/t.csv", "classes.csv":
        x = rng.normal(size=40)
        y = np.where(x + rng.normal(size=40) > 0, "a", "b") if name[0] == "c" else x**2
        pd.DataFrame({"x": x, "y": y}).to_csv(name, index=False)
    table = pd.DataFrame({"x": x, "y": x + rng.normal(0, 0.01, 40)})
    for out in "ab":
        command = "compare t.csv other/t.csv classes.csv --model libsvm --model linear --runs 2"
        printed = nsvm(f"{command} --test-size 0.3 --out {out}", table)
    assert "With only 3 datasets" in printed
    means = pd.read_csv("a/summary.csv").pivot(index="dataset", columns="model", values="mean")
    ranks = pd.read_csv("a/ranks.csv", index_col="model")
    assert ",".join(ranks) == "mean_rank,median_ratio,wins,p_wilcoxon" and len(means) == 3
    assert ranks["mean_rank"].tolist() == pytest.approx(means.rank(axis=1).mean().tolist())
    assert ranks["wins"]["linear"] == (means["linear"] < means["libsvm"]).sum()
    files = [path.name for path in Path("a").glob("[!.]*") if path.name != "timing.csv"]
    assert {"critical-difference.png", "critical-difference.pdf", "differences.pdf"} < set(files)
    assert all(Path("a", name).read_bytes() == Path("b", name).read_bytes() for name in files)
    assert pd.read_csv("a/timing.csv")["fit_seconds"].notna().sum() == 6


def new_subjects(seed):
    """100 subjects to learn from, whose effects no input shows, and 200 others."""
    rng, subject = np.random.default_rng(seed), np.arange(900) // 3
    trait, effect = rng.normal(size=(2, 300))[:, subject]
    x, noise = rng.normal(size=(2, 900))
    table = pd.DataFrame({"who": subject, "trait": trait, "x": x, "y": x + effect + noise / 3})
    return "--group who", table[:300], table[300:]


def later_days(seed):
    """A weekly pattern on a level that wanders, and the month that follows."""
    rng, days = np.random.default_rng(seed), pd.date_range("2020-01-01", periods=330)
    x, noise, steps = rng.normal(size=(3, 330))
    y = x + 2 * (days.day_of_week > 4) + lfilter([0.4], [1, -0.9], steps) + noise / 2
    table = pd.DataFrame({"day": days, "x": x, "y": y})
    return "--time day", table[:300], table[300:]


@pytest.mark.parametrize("make", [new_subjects, later_days])
def test_autos_score_and_intervals_hold_for_what_is_new(make, monkeypatch):
    monkeypatch.setattr(assessment, "MOST_CELLS", 0)  # cross-validation would only add time
    found = []
    for seed in range(8):
        option, known, new = make(seed)
        printed = nsvm(f"train t.csv {option} --out m.nsvm --json", known)["test"]
        with warnings.catch_warnings(action="ignore"):
            model, y = load_model("m.nsvm"), new["y"]
            predicted, bounds = model.predict(new), model.predict_interval(new, 0.9)
        found.append(
            (printed["rmse"], np.mean((predicted - y) ** 2) ** 0.5, y.between(*bounds).mean())
        )
    printed, true, coverage = np.mean(found, axis=0)
    assert printed >= 0.8 * true and coverage >= 0.85

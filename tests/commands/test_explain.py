import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from PIL import Image

from nsvm_cli.commands.main import main
from nsvm_cli.datasets import new_rows
from nsvm_cli.models.explaining import explanation

AREA, SIDE = "_area in $ per $m^{2$", "=side"


def nsvm(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def explained(source, *options):
    result = nsvm("explain", "m.nsvm", source, "--out=why", "--json", *options)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def train(table, *options):
    table[:300].to_csv("train.csv", index=False)
    table[300:].to_csv("new.csv", index=False)
    assert nsvm("train", "train.csv", "--test-size=0", "--out=m.nsvm", *options).exit_code == 0


@pytest.fixture(autouse=True)
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    random = np.random.default_rng(0)
    table = pd.DataFrame({"noise": random.normal(size=700), AREA: random.uniform(20, 120, 700)})
    table[SIDE] = random.choice(["$north{$", "_south"], 700)
    table["rent"] = 10 * table[AREA] + 200 * (table[SIDE] == "_south") + random.normal(0, 40, 700)
    table.loc[::9, "noise"] = np.nan
    return table


@pytest.fixture
def undrawn(monkeypatch):
    """Drawing takes most of the time."""
    monkeypatch.setattr("nsvm_cli.reports.explanation.folder.save", lambda *_, **__: None)


def test_a_regression_is_explained_in_the_files_own_columns_and_units(table):
    train(table)
    result = nsvm("explain", "m.nsvm", "new.csv", "--out=why")
    lines = result.stdout.splitlines()
    assert AREA in lines[1] and "rises by" in lines[1] and "higher at _south" in lines[2]
    assert "90% intervals of rent cover" in result.stdout

    importance = pd.read_csv("why/importance.csv")
    assert list(importance) == ["input", "importance", "stderr"]
    assert importance["input"].tolist() == [AREA, "'=side", "noise"]
    assert abs(importance["importance"][2]) < 0.01 and (importance["stderr"][:2] > 0).all()
    curve = pd.read_csv("why/effects.csv").query("input == @AREA")
    assert np.polyfit(curve["value"].map(float), curve["mean"], 1)[0] == pytest.approx(10, rel=0.05)
    for name in ("importance", "effects", "residuals"):
        assert np.asarray(Image.open(f"why/{name}.png")).std() > 0

    Path("why/residuals-9.png").write_bytes(b"the user's own")
    table[300:].drop(columns="rent").to_csv("bare.csv", index=False)
    facts = explained("bare.csv")
    assert facts["test"] is None and facts["importance"][0]["input"] == AREA
    assert [path.name for path in Path("why").glob("residuals*")] == ["residuals-9.png"]


@pytest.mark.parametrize("model, classes", [("auto", 2), ("nsvm", 8)])
def test_classes_are_scored_as_predict_scores_them(table, model, classes):
    labels = [f"_$tier{{{i}$" for i in range(classes)]
    train(table.assign(rent=pd.qcut(table["rent"], classes, labels)), "--model", model)
    facts = explained("new.csv")
    scores = json.loads(nsvm("predict", "m.nsvm", "new.csv", "--json").stdout)["test"]
    assert facts["importance"][0]["input"] == AREA and "classes.png" in facts["files"]
    for measure in ("accuracy", "auc"):
        assert facts["test"][measure] == pytest.approx(scores[measure], abs=1e-3)


def test_each_target_gets_its_own_figures(table, undrawn):
    train(table.assign(other=-table["rent"]), "--target=rent", "--target=other", "--model=nsvm")
    assert {"effects-2.png", "residuals-2.png", "warps.png"} <= set(explained("new.csv")["files"])


def test_an_autoencoder_is_explained_by_its_codes(table, undrawn):
    train(table.drop(columns=SIDE), "--model=pca", "--set=n_components=1")
    assert explained("new.csv")["importance"][0]["input"] == "rent"


def test_a_long_file_is_sampled_from_end_to_end_and_rows_with_a_target_come_first(
    table, undrawn, monkeypatch
):
    train(table, "--model=nsvm")
    monkeypatch.setattr(explanation, "MOST_ROWS", 100)
    monkeypatch.setattr(new_rows, "BATCH_CELLS", 1)
    table.assign(rent=table["rent"].where(table.index % 3 == 0)).sort_values(AREA).to_csv("s.csv")
    facts = explained("s.csv")
    assert (facts["rows"], facts["rows_used"], facts["test"]["rows"]) == (700, 100, 100)
    areas = pd.read_csv("why/effects.csv").query("input == @AREA")["value"].map(float)
    assert areas.min() < 30 and areas.max() > 110
    assert explained("s.csv") == facts != explained("s.csv", "--seed=1")


def test_mistakes_are_named(table):
    train(table, "--model=nsvm")
    table[:0].to_csv("empty.csv", index=False)
    table.drop(columns="noise").to_csv("narrow.csv", index=False)
    table.to_csv("importance.csv", index=False)
    causes = {"empty": "no rows", "narrow": "lacks the input", "importance": "overwrite"}
    for name, cause in causes.items():
        result = nsvm("explain", "m.nsvm", f"{name}.csv", "--out=.")
        assert result.exit_code == 2 and cause in result.stderr

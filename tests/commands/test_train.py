import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from PIL import Image
from sklearn.decomposition import PCA

from nsvm_cli import load_dataset, load_model
from nsvm_cli.commands.main import main
from nsvm_cli.commands.shared import progress_line
from nsvm_cli.experiments.evaluation.splits import holdout
from nsvm_cli.models import registry

QUICK = ("--model", "nsvm", "--set", "epochs=3")


def train(*arguments):
    return CliRunner().invoke(main, ["train", *map(str, arguments)], catch_exceptions=False)


def report(*arguments):
    result = train(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


@pytest.fixture(autouse=True)
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"a": rng.normal(size=100), "b": rng.normal(size=100)})
    table["$\\x$"] = np.where(table["a"] > table["a"].quantile(0.8), "$rare_{", "usual")
    table["y"] = 1000 * (table["a"] + np.sin(table["b"]))
    table.to_csv("t.csv", index=False)
    return table


def test_the_saved_model_is_the_one_that_was_scored(table):
    facts = report("t.csv", *QUICK, "--out", "m.nsvm", "--seed", 3, "--plot", "p.png")
    assert (facts["rows"], facts["inputs"], facts["targets"]) == (100, list(table)[:3], ["y"])
    assert facts["task"] == "regression" and facts["fit_seconds"] > 0
    tested = table.iloc[holdout(100, 0.1, 3)[1]]
    mse = np.mean((load_model("m.nsvm").predict(tested) - tested["y"]) ** 2)
    expected = {"rows": 10, "mse": mse, "rmse": mse**0.5, "r2": 1 - mse / tested["y"].var(ddof=0)}
    assert {key: facts["test"][key] for key in expected} == pytest.approx(expected, rel=1e-5)
    assert facts["test"]["r2"] > 0.8
    assert Image.open("p.png").width > 300


def test_the_same_seed_gives_the_same_file():
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        report("t.csv", *QUICK, "--seed", seed, "--out", name)
    assert Path("a").read_bytes() == Path("b").read_bytes() != Path("c").read_bytes()


def test_columns_are_fitted_on_training_rows_only(table):
    report("t.csv", *QUICK, "--test-size", 0.5, "--out", "m.nsvm")
    trained = table.iloc[holdout(100, 0.5, 0)[0]]
    np.testing.assert_allclose(load_model("m.nsvm").columns_.medians_, trained[["a", "b"]].median())


def test_test_size_0_trains_on_every_row():
    facts = report("t.csv", *QUICK, "--test-size", 0)
    assert (facts["train_rows"], facts["test"]) == (100, None)


def test_several_targets():
    facts = report("t.csv", *QUICK, "--target", "y", "--target", "a", "--plot", "p.svg")
    assert facts["targets"] == list(facts["test"]["by_target"]) == ["y", "a"]


@pytest.mark.parametrize("model", ["nsvm", "libsvm"])
def test_classification_is_stratified_and_shows_its_confusion(model):
    arguments = "t.csv", "--model", model, "--target", "$\\x$", "--test-size", 0.2
    scores = report(*arguments, "--plot", "p.png")["test"]
    assert scores["labels"] == ["$rare_{", "usual"] and scores["accuracy"] >= 0.9
    assert np.sum(scores["confusion_matrix"], axis=1).tolist() == [4, 16]
    text = train(*arguments).stdout
    assert all(part in text for part in ("Task: classification", "balanced", "Confusion matrix"))


def test_a_class_with_one_member_is_trained_on(table):
    table.loc[0, "$\\x$"] = "alone"
    table.to_csv("t.csv", index=False)
    scores = report("t.csv", *QUICK, "--target", "$\\x$", "--test-size", 0.5)["test"]
    assert sum(scores["confusion_matrix"][scores["labels"].index("alone")]) == 0


@pytest.mark.parametrize(
    ("source", "default"), [("diabetes", "nsvm"), ("t.csv", "auto"), ("eyes", "nsvm-ae")]
)
def test_the_default_model(source, default, monkeypatch):
    def stop(name, *_):
        raise ValueError(name)

    monkeypatch.setattr(registry, "build_model", stop)
    with pytest.raises(ValueError, match=f"^{default}$"):
        train(source)


def test_progress_goes_to_standard_error(monkeypatch):
    monkeypatch.setattr(progress_line, "QUIET_SECONDS", 0)
    result = train("diabetes", "--json")
    assert "Training the networks" in result.stderr and json.loads(result.stdout)["rows"] == 43


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("absent.csv", "no file 'absent.csv'"),
        ("t.csv --model nsvn", "did you mean 'nsvm'"),
        ("t.csv --model nsvm --set epoch=3", "did you mean 'epochs'"),
        ("t.csv --test-size 1", "--test-size"),
        ("t.csv --model nsvm --test-size nan", "--test-size"),
        ("t.csv --out ./t.csv", "overwrite"),
        ("t.csv --out link", "overwrite"),
        ("t.csv --out x.png --plot x.png", "same file"),
        ("t.csv --out t.csv/m.nsvm", "not a folder"),
        ("t.csv --plot p.txt", "must end in .png"),
        ("t.csv --model libsvm --out m.nsvm", "baseline"),
        ("t.csv --encoding nonsense", "unknown encoding"),
        ("eyes --model nsvm", "not for autoencoding"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(arguments, cause):
    Path("link").symlink_to("t.csv")
    before = Path("t.csv").read_bytes()
    result = train(*arguments.split())
    assert result.exit_code == 2 and cause in result.stderr and result.stderr.count("\n") == 1
    assert Path("t.csv").read_bytes() == before and len(list(Path().iterdir())) == 2


def test_every_public_file_trains(shared_data):
    files = sorted((shared_data / "as-found").iterdir())
    assert files
    for file in files:
        facts = report(file, *QUICK)
        assert facts["rows"] == len(load_dataset(file).X)
        assert facts["test"].get("r2", facts["test"].get("accuracy")) > 0, file.name


def test_an_autoencoder_is_scored_on_people_it_has_not_seen(monkeypatch):
    monkeypatch.setattr(registry, "build_model", lambda *_: PCA(10, svd_solver="full"))
    facts = report("eyes", "--model", "pca", "--test-size", 1 / 3, "--plot", "p.png")
    assert (facts["task"], facts["targets"], facts["test"]["rows"]) == ("autoencoding", [], 13 * 20)
    assert facts["test"]["rmse"] == pytest.approx(0.16, abs=0.015)


def test_a_setting_for_auto_points_to_the_model_that_has_it():
    result = train("t.csv", "--set", "C=3")
    assert result.exit_code == 2 and "add --model nsvm" in result.stderr


def test_files_that_differ_only_after_a_dot_get_different_names(table):
    for name in "run.1.csv", "run.2.csv.gz":
        table.to_csv(name)
    assert [load_dataset(name).name for name in ("run.1.csv", "run.2.csv.gz")] == ["run.1", "run.2"]

"""Autoencoders through the commands."""

import json
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from sklearn.decomposition import PCA

from nsvm_cli import load_dataset
from nsvm_cli.commands.main import main
from nsvm_cli.errors import InputError
from nsvm_cli.experiments.comparison.subjects import tuned_settings
from nsvm_cli.experiments.evaluation import scoring
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.experiment import load_experiment
from nsvm_cli.experiments.search import racing
from nsvm_cli.models.registry import AUTOENCODERS

EYES = load_dataset("eyes")
MINE = """
kind: reconstruction
runs: 2
test_size: 0.3
tuning_one_in: 3
search: {particles: 2, iterations: 1, folds: 2, splits: 2}
datasets: {mine: {source: images.npy, dimensions: 2}}
columns: {nsvm-ae: {tuning: once}, pca: }
"""


@pytest.fixture(autouse=True)
def some_images(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.save("images.npy", np.random.default_rng(0).integers(256, size=(30, 4, 5), dtype=np.uint8))


def nsvm(arguments, status=0):
    result = CliRunner().invoke(main, shlex.split(arguments))
    assert result.exit_code == status, result.output
    return result


def test_a_fixed_third_of_the_people_is_tuned_on_and_never_tested():
    sample = Sample.of(EYES, "eyes").reserving(3)
    tuning, tested = set(EYES.groups[sample.reserved]), set()
    for seed, run in np.ndindex(2, 10):
        train, test = (set(EYES.groups[rows]) for rows in sample.holdout(1 / 3, seed, run))
        assert (len(train), len(test), len(tuning)) == (27, 13, 13)
        assert tuning <= train and not train & test
        tested |= test
    assert tested == set(EYES.groups) - tuning
    with pytest.raises(InputError, match="only 27 are not reserved"):
        sample.holdout(0.7, 0, 0)


def test_table2_on_eyes_while_lfw_is_missing():
    nsvm("reproduce table2 --runs 2 --column nsvm-ae --column pca --jobs 1")
    folder = Path("results/table2")
    runs = pd.read_csv(folder / "runs.csv")
    assert list(runs) == [
        "dataset",
        "model",
        "run",
        "error",
        "mse",
        "rmse",
        "mae",
        "r2",
        "dimensions",
    ]
    errors = runs.groupby(["dataset", "model", "dimensions"])["error"].first()["eyes"]
    train, test = Sample.of(EYES, "eyes").reserving(3).holdout(0.3333, 0, 0)
    X = EYES.X.to_numpy()
    for size in 10, 20, 50:
        pca = PCA(size, svd_solver="full").fit(X[train])
        expected = np.sqrt(np.mean((pca.inverse_transform(pca.transform(X[test])) - X[test]) ** 2))
        assert errors["pca", size] == pytest.approx(expected)
        assert errors["nsvm-ae", size] < 1.01 * expected
    text = (folder / "table.md").read_text()
    assert text.count("nsvm data fetch lfw-eyes") == 1 and "never tested" in text
    assert {"dimensions.png", "reconstructions.png"} <= {file.name for file in folder.iterdir()}


def test_every_trained_model_of_table2_has_its_tuned_settings():
    config = load_experiment("table2", [], {})
    assert config.unpictured == ["lfw-eyes"]
    for key, entry in config.datasets.items():
        for label in config.columns.keys() - {"pls", "pca"}:
            sizes = [x["n_components"] for x in tuned_settings(config, key, label, "autoencoding")]
            assert sizes == [entry.dimensions] * config.searches_of(label)


def test_a_users_images_are_tuned_on_reserved_rows_alone_and_run_again(monkeypatch):
    sizes = []

    def recorded(model, task, split, rank=True, score=scoring.fit_and_predict):
        sizes.append((len(split.X_train), len(split.X_test)))
        return score(model, task, split, rank)

    for module in scoring, racing:
        monkeypatch.setattr(module, "fit_and_predict", recorded)
    Path("mine.yaml").write_text(MINE)
    nsvm("reproduce mine.yaml --retune --jobs 1")
    assert sizes == [(5, 5)] * 4 + [(21, 9)] * 4
    assert Path("results/mine/reconstructions.png").exists()

    nsvm("reproduce results/mine/config.yaml --set unpictured=[mine] --out again --jobs 1")
    assert Path("again/summary.csv").read_text() == Path("results/mine/summary.csv").read_text()
    assert not list(Path("again").glob("reconstructions.*"))


@pytest.mark.parametrize("name", AUTOENCODERS)
def test_tune_train_predict_and_inspect(name):
    nsvm(f"tune concrete --pso --model {name} --particles 2 --iterations 1 --out tuned --jobs 1")
    trained = nsvm("train concrete --config tuned/best.yaml --out m.nsvm --json")
    facts = json.loads(trained.stdout)
    assert (facts["task"], facts["model"], len(facts["inputs"])) == ("autoencoding", name, 5)
    assert facts["test"]["r2"] > 0.2
    nsvm("predict m.nsvm concrete --out codes.csv")
    assert pd.read_csv("codes.csv").shape == (72, 2)
    assert name in nsvm("inspect m.nsvm").stdout


def test_more_components_than_pixels_names_the_value():
    result = nsvm("train images.npy --set n_components=21", status=2)
    assert "n_components=21" in result.stderr and "20" in result.stderr

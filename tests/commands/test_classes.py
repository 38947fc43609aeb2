"""Classification from the command line, with each of our models."""

import json
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from PIL import Image

from nsvm_cli.commands.main import main

MODELS = ["nsvm", "ga-svm", "nsvm-paper", "auto"]
GROUP = np.arange(48) % 3
ANIMALS = np.array(["cat", "dog", "emu"], object)[GROUP]
SEARCH = "--particles 2 --iterations 2 --set search.splits=2 --jobs 1"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def nsvm(arguments, status=0):
    result = CliRunner().invoke(main, shlex.split(arguments), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def facts(arguments):
    return json.loads(nsvm(f"{arguments} --json").stdout)


def write(labels, name="t.csv"):
    """Three groups of rows that lie far apart."""
    inputs = 3 * np.eye(3)[GROUP, :2] + np.random.default_rng(0).normal(0, 0.2, (48, 2))
    pd.DataFrame(inputs, columns=["a", "b"]).assign(y=labels).to_csv(name, index=False)


@pytest.mark.parametrize("model", MODELS)
def test_a_one_member_class_and_then_a_label_that_was_never_seen(model):
    write(["lone", *ANIMALS[1:]])
    trained = facts(f"train t.csv --model {model} --test-size 0.25 --out m.nsvm")
    assert trained["task"] == "classification" and trained["test"]["accuracy"] == 1
    assert facts("inspect m.nsvm")["classes"] == ["cat", "dog", "emu", "lone"]

    write([*ANIMALS[:-1], "yak"], "new.csv")
    result = nsvm("predict m.nsvm new.csv --json")
    predicted = json.loads(result.stdout)
    assert np.ravel(predicted["predictions"]).tolist()[1:] == ANIMALS[1:].tolist()
    assert predicted["test"]["confusion_matrix"][-1] == [0, 0, 1, 0, 0]
    assert "'yak'" in result.stderr


@pytest.mark.parametrize("model", MODELS)
def test_tuned_settings_train_a_classifier(model):
    write(["lone", *ANIMALS[1:]])
    assert "(classification)" in nsvm(f"tune t.csv --model {model} {SEARCH} --out s").stdout
    assert facts("train t.csv --config s/best.yaml")["test"]["accuracy"] == 1


def test_compare_counts_errors_with_every_model():
    write(["lone", *ANIMALS[1:]])
    result = facts(f"compare t.csv --model {' --model '.join(MODELS)} --runs 2 --jobs 1")
    assert result["error"] == "error rate"
    assert [row["mean"] for row in result["summary"]] == [0] * len(MODELS)


@pytest.mark.parametrize("pair", [("-1", "+1"), ("0", "1"), ("-2", "1.5"), ("False", "True")])
def test_two_values_are_classes_and_keep_their_spelling(pair):
    labels = np.where(GROUP == 0, *pair)
    write(labels)
    assert "Task: classification" in nsvm("train t.csv --model nsvm --out m.nsvm").stdout
    result = nsvm("predict m.nsvm t.csv")
    assert result.stdout.split() == ["y", *labels] and "accuracy 1.0000" in result.stderr


def test_the_task_can_be_overridden_but_not_after_training():
    write(GROUP)
    write(GROUP % 2, "two.csv")
    assert "mse" in facts("train two.csv --model nsvm --task regression")["test"]
    assert facts("train t.csv --model nsvm")["task"] == "regression"
    scores = facts("train t.csv --model nsvm --task classification --out m.nsvm")["test"]
    assert scores["labels"] == [0, 1, 2]
    nsvm("predict m.nsvm t.csv --task classification")
    assert "trained for classification" in nsvm("predict m.nsvm t.csv --task regression", 2).stderr


def test_labels_that_differ_only_in_case_or_spacing_are_one_class():
    write(["Cat", " dog ", *ANIMALS[2:]])
    assert facts("train t.csv --model nsvm")["test"]["labels"] == ["cat", "dog", "emu"]


@pytest.mark.parametrize("command", ["train", "tune", "compare --model nsvm --model auto"])
def test_one_class_is_refused(command):
    write("cat")
    assert "only one class, 'cat'" in nsvm(f"{command} t.csv", 2).stderr


def test_class_folders_in_every_command_and_then_a_single_image():
    rng = np.random.default_rng(0)
    for number in range(20):
        name, brightness = [("dark", 0), ("light", 150)][number % 2]
        Path("images", name).mkdir(parents=True, exist_ok=True)
        pixels = rng.integers(brightness, brightness + 100, (3, 3), np.uint8)
        Image.fromarray(pixels).save(f"images/{name}/{number}.png")
    nsvm(f"tune images {SEARCH}")
    compared = facts("compare images --model nsvm --model libsvm --runs 2 --jobs 1")
    assert [row["mean"] for row in compared["summary"]] == [0, 0]
    assert facts("train images --out m.nsvm")["model"] == "auto"
    lines = nsvm("predict m.nsvm images/light/1.png --keep file").stdout.split()
    assert lines == ["file,class", "1.png,light"]

import io
import json
import pickle
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.svm import SVR

from nsvm_cli import (
    GradientAscentSVC,
    GradientAscentSVR,
    NSVMClassifier,
    NSVMRegressor,
    PCAAutoencoder,
    load_model,
    save_model,
)
from nsvm_cli.errors import InputError
from nsvm_cli.models.registry import SAVED_VALUES

X = np.random.default_rng(0).normal(size=(60, 3))
Y = np.sin(X[:, 0]) + X[:, 1]
FRAME = pd.DataFrame(X, columns=["a", "b", "ç"])
LABELS = np.array(["low", "mid", "high"], object)[np.digitize(Y, [-1, 1])]
VERSION_1 = Path(__file__).with_name("version-1.nsvm")


@pytest.fixture
def path(tmp_path):
    save_model(GradientAscentSVR().fit(X, Y), tmp_path / "model.nsvm")
    return tmp_path / "model.nsvm"


def rewrite(path, name, change):
    with zipfile.ZipFile(path) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for member, content in (members | {name: change(members[name])}).items():
            archive.writestr(member, content)


@pytest.mark.parametrize(
    ("model", "inputs", "targets"),
    [
        (NSVMRegressor(epochs=3, C=np.float64(2)), X, Y),
        (NSVMRegressor(epochs=3, kernel="linear"), FRAME, np.column_stack([Y, -Y])),
        (GradientAscentSVR(epsilon=100), X, Y),
        (NSVMClassifier(epochs=3), FRAME, LABELS),
        (GradientAscentSVC(class_weight={0: 1, 1: 3}), X, (Y > 0).astype(int)),
    ],
)
def test_a_loaded_model_is_the_saved_one(model, inputs, targets, tmp_path):
    model = clone(model).fit(inputs, targets)
    save_model(model, tmp_path / "model.nsvm")
    loaded = load_model(str(tmp_path / "model.nsvm"))
    assert (type(loaded), loaded.get_params()) == (type(model), model.get_params())
    for method in ("predict", "decision_function", "transform"):
        if hasattr(model, method):
            results = [getattr(each, method)(inputs) for each in (loaded, model)]
            np.testing.assert_array_equal(*results, strict=True)


def test_only_the_support_vectors_are_kept(tmp_path):
    inputs = np.random.default_rng(1).normal(size=(900, 2))
    model = NSVMRegressor(epochs=2, epsilon=0.5, random_state=0).fit(inputs, inputs[:, 0])
    save_model(model, tmp_path / "model.nsvm")
    with np.load(tmp_path / "model.nsvm", allow_pickle=False) as members:
        arrays = [members[name] for name in members if name != "model.json"]
    assert len(model.support_) < 100 and max(array.size for array in arrays) < 300


def test_every_truncation_and_flipped_byte_is_refused_or_harmless(path):
    whole, expected = path.read_bytes(), load_model(path).predict(X)
    for place in range(0, len(whole), 23):
        path.write_bytes(whole[:place])
        with pytest.raises(InputError, match="truncated" if place > 64 else "model"):
            load_model(path)
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 16]) + whole[place + 1 :])
        try:
            loaded = load_model(path)
        except InputError:
            continue
        np.testing.assert_array_equal(loaded.predict(X), expected)


def test_foreign_files(path):
    other_zip = io.BytesIO()
    np.savez(other_zip, a=X)
    for content in (b"a,b\n1,2\n", pickle.dumps(SVR()), other_zip.getvalue()):
        path.write_bytes(content)
        with pytest.raises(InputError, match="not an nsvm model file"):
            load_model(path)


def test_a_newer_file(path):
    rewrite(path, "model.json", lambda text: json.dumps(json.loads(text) | {"version": 3}))
    with pytest.raises(InputError, match=r"version 3, newer.*upgrade"):
        load_model(path)


def test_only_listed_classes_are_built(path):
    rewrite(path, "model.json", lambda text: text.replace(b"GradientAscentSVR", b"PlainMachine"))
    with pytest.raises(InputError, match="'PlainMachine' is not a model"):
        load_model(path)


def test_pickled_arrays_are_not_loaded(path):
    pickled = io.BytesIO()
    np.save(pickled, np.array([{}]))
    rewrite(path, "0.npy", lambda _: pickled.getvalue())
    with pytest.raises(InputError, match="allow_pickle"):
        load_model(path)


def test_a_failed_save_keeps_the_old_file(path, monkeypatch):
    def disk_full(*_, **__):
        raise OSError("no space left")

    before = path.read_bytes()
    for model, cause in ((NSVMRegressor(), "not fitted"), (SVR().fit(X, Y), "cannot hold a SVR")):
        with pytest.raises(InputError, match=cause):
            save_model(model, path)
    monkeypatch.setattr(np.lib.format, "write_array", disk_full)
    with pytest.raises(OSError, match="no space"):
        save_model(GradientAscentSVR(C=9).fit(X, Y), path)
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]


def test_a_file_of_format_version_1_still_predicts_the_same():
    """The file was written once. Never write it again to make this pass."""
    rows = pd.read_csv(VERSION_1.with_suffix(".csv"), parse_dates=["day"])
    np.testing.assert_allclose(load_model(VERSION_1).predict(rows), rows["predicted"], rtol=1e-4)


@dataclass(frozen=True)
class Stage:
    weights: np.ndarray
    parts: tuple


class Pair(NamedTuple):
    name: str
    size: float


def test_only_listed_values_are_saved_and_built(tmp_path, monkeypatch):
    model, path = PCAAutoencoder().fit(X), tmp_path / "model.nsvm"
    model.stage_ = Stage(Y, (Pair("a", 2.0),))
    with pytest.raises(InputError, match="cannot hold a Stage"):
        save_model(model, path)
    with monkeypatch.context() as patch:
        for kind in (Stage, Pair):
            patch.setattr(kind, "__module__", "nsvm_cli.errors")
            patch.setattr(f"nsvm_cli.errors.{kind.__name__}", kind, raising=False)
            patch.setitem(SAVED_VALUES, kind.__name__, "errors")
        save_model(model, path)
        stage = load_model(path).stage_
    assert type(stage) is Stage and stage.parts[0].size == 2.0 and (stage.weights == Y).all()
    with pytest.raises(InputError, match="'Stage' is not a part of a model"):
        load_model(path)

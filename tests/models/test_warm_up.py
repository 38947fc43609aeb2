import json
import subprocess
import sys

import pytest

from nsvm_cli.models import warm_up

SCRIPT = """
import json, sys
import numpy as np
from numba.extending import is_jitted
from nsvm_cli.models.registry import build_model
from nsvm_cli.models import warm_up

def loaded():
    engine = [m for name, m in sys.modules.items() if name.startswith("nsvm_cli.engine.")]
    functions = [f for module in engine for f in vars(module).values() if is_jitted(f)]
    return {f"{f.__name__} {types}" for f in functions for types in f.signatures}

warm_up.CACHE /= "absent"
warm_up.compile_model("ga-svm", "regression")
default = loaded()
warm_up.compile_engine()
everything = loaded()
X = np.random.default_rng(0).random((4200, 3))
for name, task, rows, y, settings in [
    ("nsvm", "regression", 4200, X[:, :2], {"epochs": 1, "row_share": 0.5, "landmarks": 50}),
    ("nsvm", "regression", 1100, X[:, 0], {"C": 1, "kernel": "linear", "mean_bias": True}),
    ("nsvm-paper", "classification", 100, X[:, 0] > 0.5, {"kernel": "poly"}),
    ("ga-svm", "regression", 4200, np.sin(9 * X[:, :2]), {"rule": "convergent"}),
    ("nsvm-ae-rbf", "autoencoding", 1100, X, {"epochs": 1, "kernel": "laplacian"}),
]:
    build_model(name, task, settings, 0).fit(X[:rows], y[:rows]).score(X, y)
print(json.dumps([[f.split()[0] for f in some] for some in (default, loaded() - everything)]))
"""


def test_a_warm_up_takes_only_its_models_paths_and_a_full_one_takes_all():
    default, missed = json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT]))
    assert "ascend" in default and not {"train", "coupled_gradient", "misfit"} & set(default)
    # `restrict` is compiled, but loaded from the cache only as a part of `block_gradient`.
    assert set(missed) <= {"restrict"}


@pytest.mark.parametrize(("again", "fits"), [("ga-svm", 1), ("nsvm-paper", 2)])
def test_a_mark_saves_repeating_the_same_paths(again, fits, tmp_path, monkeypatch):
    done = []
    monkeypatch.setattr(warm_up, "CACHE", tmp_path)
    monkeypatch.setattr(warm_up, "_fit", lambda *arguments: done.append(arguments))
    warm_up.compile_model("ga-svm", "regression")
    warm_up.compile_model(again, "regression")
    assert len(done) == fits

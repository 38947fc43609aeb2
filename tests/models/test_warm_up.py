import subprocess
import sys

SCRIPT = """
import sys
import numpy as np
from numba.extending import is_jitted
from nsvm_cli.models.registry import build_model
from nsvm_cli.models.warm_up import take_every_path

def versions():
    engine = [m for name, m in sys.modules.items() if name.startswith("nsvm_cli.engine.")]
    functions = [f for module in engine for f in vars(module).values() if is_jitted(f)]
    return {(f.__name__, str(types)) for f in functions for types in f.signatures}

take_every_path(True)
warm = versions()
assert len(warm) > 20
X = np.random.default_rng(0).random((4200, 3))
for name, task, rows, y, settings in [
    ("auto", "regression", 100, X[:, 0], {}),
    ("auto", "classification", 100, (3 * X[:, 0]).astype(int), {}),
    ("nsvm", "regression", 4200, X[:, :2], {"epochs": 1, "row_share": 0.5, "landmarks": 50}),
    ("nsvm", "regression", 1100, X[:, 0], {"epochs": 1, "kernel": "linear", "mean_bias": True}),
    ("nsvm-paper", "classification", 100, X[:, 0] > 0.5, {}),
    ("ga-svm", "regression", 4200, np.sin(9 * X[:, :2]), {"rule": "convergent"}),
    ("nsvm-ae", "autoencoding", 100, X, {}),
    ("nsvm-ae-rbf", "autoencoding", 1100, X, {"epochs": 1}),
]:
    build_model(name, task, settings, 0).fit(X[:rows], y[:rows]).score(X, y)
# `restrict` is compiled, but loaded from the cache only as a part of `block_gradient`.
assert {name for name, _ in versions() - warm} <= {"restrict"}, versions() - warm
"""


def test_the_warm_up_leaves_nothing_for_a_worker_to_compile():
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr

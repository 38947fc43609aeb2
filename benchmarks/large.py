"""The automatic NSVM on large tables, on all cores.

    python benchmarks/large.py TABLE...    against libsvm and CatBoost, on one 90/10 split
    python benchmarks/large.py             time and memory at 100,000 and 1,000,000 rows

libsvm's grid is searched on 3000 of the training rows, and only its final fit is timed.
"""

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import peers
from sklearn.datasets import make_friedman1
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR
from timing import heading, row, timed

from nsvm_cli import AutoNSVMRegressor, load_dataset
from nsvm_cli.models.warm_up import compile_engine

SEARCH_ROWS = 3000


def ours(X, y):
    return AutoNSVMRegressor(random_state=0).fit(X, y).predict


def rmse(predict, X, y):
    return np.sqrt(np.mean((predict(X) - y) ** 2))


def against_peers(path):
    table = np.column_stack(load_dataset(path, return_X_y=True))
    train, test = train_test_split(table, test_size=0.1, random_state=0)
    scaler = StandardScaler().fit(train)
    train, test = ((part[:, :-1], part[:, -1]) for part in map(scaler.transform, (train, test)))
    settings = peers.best_libsvm_settings(*(part[:SEARCH_ROWS] for part in train))

    def libsvm(X, y):
        return SVR(**settings, cache_size=4000).fit(X, y).predict

    fits = [timed(fit, *train) for fit in (ours, libsvm, peers.catboost)]
    cells = (f"{rmse(predict, *test):.4f} in {seconds:.1f} s" for predict, seconds in fits)
    row(Path(path).name.split(".")[0], len(train[1]), *cells)


def at_scale(rows):
    """Seconds, this process's peak megabytes, and the error where the noise alone gives 1."""
    ours(*make_friedman1(5000, 20, random_state=2))
    predict, seconds = timed(ours, *make_friedman1(rows, 20, noise=1, random_state=0))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )
    return seconds, peak, rmse(predict, *make_friedman1(20_000, 20, noise=1, random_state=1))


if __name__ == "__main__":
    compile_engine()
    if sys.argv[1:]:
        heading(
            "Test RMSE of the standardised target", "Table", "Rows", "auto", "libsvm", "CatBoost"
        )
        for source in sys.argv[1:]:
            against_peers(source)
    else:
        heading("Friedman 1 with 20 inputs", "Rows", "Seconds", "Peak MB", "RMSE / noise")
        for size in (100_000, 1_000_000):
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                row(size, *fresh.submit(at_scale, size).result())

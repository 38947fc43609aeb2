"""`auto` beside its peers, in processor seconds on one thread.

    python benchmarks/auto.py               made-up tables of awkward shapes
    python benchmarks/auto.py FOLDER...     each table in the folders, beside CatBoost's defaults
    python benchmarks/auto.py FOLDER... --ablate     and without its networks

A table's rows are dealt into three folds, and each is tested in turn; past 2000 rows, only the
first. The score is the MSE, or the log loss with probabilities clipped at 1e-6.
"""

import resource
import sys
import time
import warnings
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd
import peers
from sklearn.datasets import make_blobs, make_friedman1
from threadpoolctl import threadpool_limits
from timing import geometric_mean, heading, row

from nsvm_cli import AutoNSVMClassifier, AutoNSVMRegressor, load_dataset
from nsvm_cli.models.auto.blends import classification, regression
from nsvm_cli.models.auto.training.portfolio import portfolio
from nsvm_cli.models.registry import warm_up

TEST_ROWS = 1000
ABLATIONS = {"No full networks": False, "Scales alone": True} if "--ablate" in sys.argv else {}


def ours(X, y, classify=False):
    return (AutoNSVMClassifier if classify else AutoNSVMRegressor)(random_state=0).fit(X, y)


def without(warps):
    """`auto` without the member of full networks, and perhaps with nothing learnt but scales."""

    def fewer(*arguments):
        frozen = {"warps": 0, "embedding": 0} if warps else {}
        recipes = [recipe for recipe in portfolio(*arguments) if not recipe.design.networks]
        return [recipe._replace(priors=recipe.priors._replace(**frozen)) for recipe in recipes]

    def fit(*data):
        with (
            patch.object(regression, "portfolio", fewer),
            patch.object(classification, "portfolio", fewer),
        ):
            return ours(*data)

    return fit


def scored(fit, X, y, tested, classify=False):
    """The score, the seconds to fit and predict, and the model."""
    start = time.process_time()
    model = fit(X[~tested], y[~tested], classify)
    if classify:
        chances = model.predict_proba(X[tested])[y[tested, None] == model.classes_]
        score = -np.log(np.pad(chances, (0, tested.sum() - len(chances))).clip(1e-6)).mean()
    else:
        score = np.mean((model.predict(X[tested]) - y[tested]) ** 2)
    return score, time.process_time() - start, model


def on_a_table(path):
    data = load_dataset(str(path))
    X, y, classify = data.X, data.y.iloc[:, 0].to_numpy(), data.task == "classification"
    folds = np.random.default_rng(0).permutation(len(y)) % 3
    figures, predicted, covered = [], [], []
    for tested in (folds == k for k in range(3 if len(y) <= 2000 else 1)):
        *own, model = scored(ours, X, y, tested, classify)
        peer = scored(peers.catboost, peers.for_catboost(X), y, tested, classify)[:2]
        own += [scored(without(warps), X, y, tested, classify)[0] for warps in ABLATIONS.values()]
        figures.append([own, [*peer, *[peer[0]] * len(ABLATIONS)]])
        if not classify:
            lower, upper = model.predict_interval(X[tested])
            predicted += model.predict(X[tested]).tolist()
            covered += ((lower <= y[tested]) & (y[tested] <= upper)).tolist()
    ratios = np.divide(*np.mean(figures, axis=0))
    fifths = np.array_split(np.take(covered, np.argsort(predicted)), 5) if covered else []
    coverage = [np.mean(covered), min(map(np.mean, fifths))] if covered else ["", ""]
    row(path.name.split(".")[0], len(y), *ratios, *coverage)
    return ratios


def on_a_folder(folder):
    heading(
        f"{folder.name}, over CatBoost",
        "Table",
        "Rows",
        "Score",
        "Time",
        *ABLATIONS,
        "Coverage",
        "Worst fifth",
    )
    ratios = np.array([on_a_table(path) for path in sorted(folder.glob("*.csv*"))])
    row("Geometric mean", "", *geometric_mean(ratios), "", "")
    row("Median", "", *np.median(ratios, axis=0), "", "")
    row("Wins", len(ratios), *np.sum(ratios < 1, axis=0).tolist(), "", "")


def wide(rows, columns):
    """Ten hidden factors show in every column, and three of them make the target."""
    random = np.random.default_rng(0)
    factors = random.normal(size=(rows + TEST_ROWS, 10))
    X = factors @ random.normal(size=(10, columns)) + random.normal(size=(len(factors), columns))
    y = factors[:, 0] + np.sin(2 * factors[:, 1]) + factors[:, 2] ** 2 / 2
    return X / 11**0.5, y + 0.3 * random.normal(size=len(y))


def classes(rows, count):
    X, y = make_blobs(rows + TEST_ROWS, 10, centers=500, cluster_std=2, random_state=0)
    return X, y % count


def categories(rows, count):
    random = np.random.default_rng(0)
    codes = random.integers(count, size=(rows + TEST_ROWS, 8))
    y = random.normal(size=(count, 8))[codes, np.arange(8)].sum(axis=1)
    return pd.DataFrame(codes).astype("category"), y + random.normal(size=len(y))


def long(rows, columns):
    return make_friedman1(rows + TEST_ROWS, columns, noise=1, random_state=0)


SHAPES = [
    (wide, 120, 1500, peers.grid_libsvm), (wide, 100, 1000, None), (wide, 100, 10_000, None),
    (wide, 2000, 2000, None), (classes, 2000, 2, None), (classes, 2000, 500, None),
    (categories, 96_000, 256, peers.catboost), (long, 10_000, 20, peers.catboost),
    (long, 100_000, 20, peers.catboost), (long, 1_000_000, 20, None),
]  # fmt: skip


def on_a_shape(make, rows, size, peer):
    prepare()
    X, y = make(rows, size)
    tested = np.arange(len(y)) >= rows
    score, seconds, _ = scored(ours, X, y, tested, make is classes)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (
        20 if sys.platform == "darwin" else 10
    )
    ratios = np.divide([score, seconds], scored(peer, X, y, tested)[:2]) if peer else ["", ""]
    return make.__name__, rows, size, score, seconds, peak, peer.__name__ if peer else "", *ratios


def prepare():
    threadpool_limits(1)
    warnings.simplefilter("ignore")
    for task in ("regression", "classification"):
        warm_up("auto", task)
    ours(*make_friedman1(50, random_state=0))


if __name__ == "__main__":
    prepare()
    for argument in sys.argv[1:]:
        if argument != "--ablate":
            on_a_folder(Path(argument))
    if not sys.argv[1:]:
        heading(
            "Awkward shapes", "Table", "Rows", "Columns, classes or categories", "Score", "Seconds",
            "Peak MB", "Peer", "Score over it", "Time over it",
        )  # fmt: skip
        for shape in SHAPES:
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                row(*fresh.submit(on_a_shape, *shape).result())

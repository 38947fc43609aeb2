"""Fits and predictions through Python, each beside its peer, on one thread.

python benchmarks/speed.py [fit svm kernels classes shapes predict large] [--tables FOLDER]

Run it on an idle machine. FOLDER holds further real tables for `fit`: CSV files of numbers, with
the target last.
"""

import argparse
from contextlib import suppress
from functools import partial
from pathlib import Path
from warnings import catch_warnings

import numpy as np
from sklearn.base import clone
from sklearn.datasets import load_digits, make_classification, make_friedman1
from sklearn.exceptions import ConvergenceWarning
from sklearn.multioutput import MultiOutputRegressor
from sklearn.preprocessing import minmax_scale
from sklearn.svm import SVC, SVR
from threadpoolctl import threadpool_limits
from timing import geometric_mean, heading, quickest, row

from nsvm_cli import (
    GradientAscentSVC,
    GradientAscentSVR,
    NSVMClassifier,
    NSVMRegressor,
    load_dataset,
)
from nsvm_cli.models.warm_up import compile_engine

SVM = {"C": 4, "gamma": 2, "epsilon": 0.01}
OURS = {"standardize": False, "random_state": 0}
NETWORKS = {"epochs": 50, "n_networks": 4, "n_hidden": 8}
BUNDLED = ("diabetes", "concrete", "machine-cpu", "baseball", "boston", "electrical")


def friedman(rows, width=8):
    X, y = make_friedman1(rows, max(width, 5), noise=1, random_state=0)
    return np.ascontiguousarray(X[:, :width]), minmax_scale(y)


def tables(folder=None):
    """The bundled sets, those in the folder, and synthetic ones for more rows."""
    yield from ((name, *load_dataset(name, return_X_y=True)) for name in BUNDLED)
    for path in sorted(folder.glob("*.csv")) if folder else ():
        table = minmax_scale(np.loadtxt(path, delimiter=",", skiprows=1))
        yield path.stem, table[:, :-1], table[:, -1]
    yield from (("Friedman 1", *friedman(rows)) for rows in (950, 1667, 3334))


def split(X, y, seed=0):
    order = np.random.default_rng(seed).permutation(len(y))
    train, test = np.split(order, [round(0.9 * len(y))])
    return (X[train], y[train]), (X[test], y[test])


def fit_times(data, *models):
    return quickest(*(partial(model.fit, *data) for model in models))


def squared_error(model, X, y, splits):
    parts = (split(X, y, seed) for seed in range(splits))
    return np.mean([(model.fit(*a).predict(b[0]) - b[1]) ** 2 for a, b in parts])


def fit(folder):
    import torch
    import torch_nsvm

    torch.set_num_threads(1)
    heading(
        "A whole NSVM fit", "Data", "Rows", "NSVM ms", "libsvm ms", "Time / libsvm",
        "PyTorch / time", "PyTorch / time without finishing", "MSE / libsvm",
    )  # fmt: skip
    ratios, real = [], []
    for name, X, y in tables(folder):
        data, ours, peer = split(X, y)[0], NSVMRegressor(**SVM, **OURS, **NETWORKS), SVR(**SVM)
        mine, theirs = fit_times(data, ours, peer)
        # The PyTorch model has no finishing solver, so ours is also timed with that cut short.
        unfinished = clone(ours).set_params(max_steps=1)
        with catch_warnings(action="ignore", category=ConvergenceWarning):
            peers = partial(torch_nsvm.fit, *data, **SVM), partial(unfinished.fit, *data)
            slow, rough = quickest(*peers)
        errors = [squared_error(model, X, y, 10_000 // len(y)) for model in (ours, peer)]
        ratios.append([mine / theirs, slow / mine, slow / rough, errors[0] / errors[1]])
        real += [] if name == "Friedman 1" else ratios[-1:]
        row(name, len(data[1]), 1e3 * mine, 1e3 * theirs, *ratios[-1])
    row("Geometric mean of the real tables", "", "", "", *geometric_mean(real))
    row("Geometric mean", "", "", "", *geometric_mean(ratios))


def svm():
    heading("The plain SVM", "Data", "Rows", "libsvm / SVR", "libsvm / SVC", "Largest difference")
    ratios, settings = [], {"C": 4, "gamma": 2}
    for name, X, y in tables():
        regressors = GradientAscentSVR(**SVM, **OURS), SVR(**SVM)
        classifiers = GradientAscentSVC(**settings, **OURS), SVC(**settings)
        times = fit_times((X, y), *regressors), fit_times((X, y > np.median(y)), *classifiers)
        ratios.append([theirs / mine for mine, theirs in times])
        exact = SVR(**SVM, tol=1e-5).fit(X, y).predict(X)
        row(name, len(y), *ratios[-1], np.abs(regressors[0].predict(X) - exact).max() / y.std())
    row("Geometric mean", "", *geometric_mean(ratios), "")


def kernels():
    others = "laplacian", "poly", "matern52"
    heading("Kernels", "Model", "Rows", "Columns", "rbf ms", *(f"{name} / that" for name in others))
    models = {
        "GradientAscentSVR": GradientAscentSVR,
        "NSVMRegressor(C=3)": partial(NSVMRegressor, C=3),
        "NSVMRegressor": NSVMRegressor,
    }
    for rows, width in (1000, 8), (1000, 30), (6000, 8):
        for name, kind in models.items():
            each = (kind(kernel=kernel, coef0=1, random_state=0) for kernel in ("rbf", *others))
            rbf, *times = fit_times(friedman(rows, width), *each)
            row(name, rows, width, 1e3 * rbf, *(seconds / rbf for seconds in times))


def classes():
    heading("Classes", "Model", "Data", "Regression ms", "Two classes / that", "Ten classes / that")
    synthetic = make_classification(
        800, 16, n_informative=10, n_classes=10, n_clusters_per_class=1, random_state=0
    )
    pairs = (NSVMRegressor, NSVMClassifier, 3), (GradientAscentSVR, GradientAscentSVC, 1)
    for name, (X, labels) in (("800 by 16", synthetic), ("digits", load_digits(return_X_y=True))):
        X = np.ascontiguousarray(X)
        for regressor, classifier, C in pairs:
            fits = [(regressor, 1.0 * labels), (classifier, labels < 5), (classifier, labels)]
            one, two, ten = quickest(
                *(partial(kind(C=C, random_state=0).fit, X, y) for kind, y in fits)
            )
            row(classifier.__name__, name, 1e3 * one, two / one, ten / one)


def shapes():
    heading("Other shapes, 1000 rows", "Columns", "Networks", "Outputs", "NSVM ms", "Time / libsvm")
    for width, networks, outputs in [
        (2, 1, 1), (2, 4, 1), (50, 4, 1), (400, 4, 1), (50, 16, 1), (50, 50, 1), (400, 50, 1),
        (8, 4, 10), (8, 4, 400),
    ]:  # fmt: skip
        X, y = friedman(1000, width)
        settings = SVM | {"gamma": 16 / max(width, 8)}
        if outputs > 1:
            mixes = np.random.default_rng(0).normal(size=(width, outputs))
            y = minmax_scale(y[:, None] + np.sin(X @ mixes))
        peer = MultiOutputRegressor(SVR(**settings)) if outputs > 1 else SVR(**settings)
        mine, theirs = fit_times(
            (X, y), NSVMRegressor(**settings, **OURS, n_networks=networks), peer
        )
        row(width, networks, outputs, 1e3 * mine, mine / theirs)


def predict():
    heading(
        "Predicting", "Model", "Columns", "Rows", "Support vectors, ours and libsvm's", "ms",
        "libsvm / time, for each vector",
    )  # fmt: skip
    for width, rows in ((8, 1), (8, 100_000), (100, 20_000)):
        data, queries, settings = (
            friedman(800, width),
            friedman(rows, width)[0],
            SVM | {"gamma": 16 / width},
        )
        peer = SVR(**settings).fit(*data)
        models = (
            NSVMRegressor(**settings, **OURS, **NETWORKS),
            GradientAscentSVR(**settings, **OURS),
        )
        *times, theirs = quickest(
            *(partial(model.fit(*data).predict, queries) for model in models),
            partial(peer.predict, queries),
        )
        for model, mine in zip(models, times, strict=True):
            counts = len(model.support_), len(peer.support_)
            ratio = theirs / mine * counts[0] / counts[1]
            row(type(model).__name__, width, rows, "{}, {}".format(*counts), 1e3 * mine, ratio)


def large():
    models = {"libsvm": SVR(**SVM)}
    with suppress(ImportError):  # It is built only for x86-64.
        from daal4py import daalinit
        from sklearnex.svm import SVR as IntelSVR

        daalinit(1)
        models["scikit-learn-intelex"] = IntelSVR(**SVM, n_jobs=1)
    models["GradientAscentSVR"] = GradientAscentSVR(**SVM, **OURS)
    models["NSVMRegressor"] = NSVMRegressor(**SVM, **OURS, **NETWORKS)
    heading("10,000 rows", "Model", "Seconds", "libsvm / time", "MSE / libsvm")
    data, (X, y) = split(*friedman(11_111))
    times = fit_times(data, *models.values())
    errors = [np.mean((model.predict(X) - y) ** 2) for model in models.values()]
    for name, seconds, error in zip(models, times, errors, strict=True):
        row(name, seconds, times[0] / seconds, error / errors[0])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--tables", type=Path)
    arguments = parser.parse_args()
    parts = {"fit": partial(fit, arguments.tables)}
    parts |= {part.__name__: part for part in (svm, kernels, classes, shapes, predict, large)}
    compile_engine()
    with threadpool_limits(1):
        for chosen in arguments.parts or parts:
            parts[chosen]()

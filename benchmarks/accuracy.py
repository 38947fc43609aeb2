"""The automatic NSVM against its peers, on the same splits of any tables, on all cores.

    python benchmarks/accuracy.py FOLDER_OR_TABLE_OR_NAME... [--splits 2] [--most-rows 2000]

Each split trains on three quarters of the rows. Ratios are of test MSE, ours over the peer's.
"""

import argparse
import warnings
from pathlib import Path

import numpy as np
import peers
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from timing import geometric_mean, heading, row, timed

from nsvm_cli import AutoNSVMClassifier, AutoNSVMRegressor, ColumnEncoder, load_dataset
from nsvm_cli.models.warm_up import compile_engine

PEERS = {
    "libsvm": peers.grid_libsvm,
    "CatBoost": peers.catboost,
    "Deep kernel": peers.deep_kernel,
    "Gaussian process": peers.gaussian_process,
}


def splits(data, count, most_rows):
    """Encoded and standardised by the training rows alone."""
    target, classify = data.y.iloc[:, 0].to_numpy(), data.task == "classification"
    size = min(len(target), most_rows)
    for seed in range(count):
        A, B, a, b = train_test_split(
            data.X, target, train_size=size - size // 4, test_size=size // 4,
            stratify=target if classify else None, random_state=seed,
        )  # fmt: skip
        encoder = ColumnEncoder().fit(A)
        scaler = StandardScaler().fit(encoder.transform(A))
        A, B = (np.ascontiguousarray(scaler.transform(encoder.transform(part))) for part in (A, B))
        yield (
            (A, a, B, b) if classify else (A, (a - a.mean()) / a.std(), B, (b - a.mean()) / a.std())
        )


def regression(X, y, X_test, y_test):
    """MSE for each model, seconds for each, and our intervals' coverage."""
    ours, seconds = timed(AutoNSVMRegressor(random_state=0).fit, X, y)
    fits = [(ours.predict, seconds), *(timed(peer, X, y) for peer in PEERS.values())]
    lower, upper = ours.predict_interval(X_test, 0.9)
    errors = [np.mean((predict(X_test) - y_test) ** 2) for predict, _ in fits]
    return [*errors, *(taken for _, taken in fits), np.mean((lower <= y_test) & (y_test <= upper))]


def classification(X, y, X_test, y_test):
    fits = AutoNSVMClassifier(random_state=0).fit(X, y).predict, peers.grid_libsvm(X, y, True)
    return [100 * np.mean(predict(X_test) != y_test) for predict in fits]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+", type=Path)
    parser.add_argument("--splits", type=int, default=2)
    parser.add_argument("--most-rows", type=int, default=2000)
    parser.add_argument("--task", help="classification, for classes that are numbered")
    options = parser.parse_args()
    paths = [p for s in options.sources for p in (sorted(s.glob("*.*")) if s.is_dir() else [s])]
    tables = {path.name.split(".")[0]: load_dataset(str(path), task=options.task) for path in paths}

    def measured(task, measure):
        for name, data in tables.items():
            if data.task == task:
                results = [measure(*s) for s in splits(data, options.splits, options.most_rows)]
                yield name, min(len(data.X), options.most_rows), np.mean(results, axis=0)

    compile_engine()
    warnings.simplefilter("ignore")
    table = np.random.default_rng(0).normal(size=(40, 3))
    regression(*[table[:, 1:], table[:, 0]] * 2)  # Imports and worker start-up are not timed.
    tasks, count = {data.task for data in tables.values()}, len(PEERS) + 1
    if "regression" in tasks:
        heading("Regression", "Table", "Rows", *PEERS, "Seconds", "Time / CatBoost", "Coverage")
        ratios, times, coverages = [], [], []
        for name, rows, means in measured("regression", regression):
            ratios.append(means[0] / means[1:count])
            times.append(means[count] / means[count + 1 : -1])
            coverages.append(means[-1])
            row(name, rows, *ratios[-1], means[count], times[-1][1], means[-1])
        times = geometric_mean(times)
        row("Geometric mean", "", *geometric_mean(ratios), "", times[1], np.mean(coverages))
        row("Time / the peer's", "", *times, "", "", "")
    if "classification" in tasks:
        heading("Classification: errors, per cent", "Table", "Rows", "auto", "libsvm")
        rates = []
        for name, rows, means in measured("classification", classification):
            rates.append(means)
            row(name, rows, *means)
        row("Mean", "", *np.mean(rates, axis=0))


if __name__ == "__main__":
    main()

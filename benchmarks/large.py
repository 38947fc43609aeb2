"""`auto` on large tables against libsvm and CatBoost, on one 90/10 split and on all cores.

    python benchmarks/large.py TABLE... [--libsvm]

libsvm's grid is searched on 3000 of the training rows, and only its final fit is timed.
"""

import sys
from functools import partial
from pathlib import Path

import numpy as np
import peers
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR
from timing import heading, row, timed

from nsvm_cli import AutoNSVMRegressor, load_dataset
from nsvm_cli.models.registry import warm_up

SEARCH_ROWS = 3000


def ours(X, y):
    return AutoNSVMRegressor(random_state=0).fit(X, y)


def against_peers(path, with_libsvm):
    table = np.column_stack(load_dataset(path, return_X_y=True))
    train, test = train_test_split(table, test_size=0.1, random_state=0)
    scaler = StandardScaler().fit(train)
    train, test = ((part[:, :-1], part[:, -1]) for part in map(scaler.transform, (train, test)))
    fits = [ours, partial(peers.catboost, threads=-1)]
    if with_libsvm:
        settings = peers.best_libsvm_settings(*(part[:SEARCH_ROWS] for part in train))
        fits.append(SVR(**settings, cache_size=4000).fit)
    cells = (
        f"{root_mean_squared_error(test[1], model.predict(test[0])):.4f} in {seconds:.1f} s"
        for model, seconds in [timed(fit, *train) for fit in fits]
    )
    row(Path(path).name.split(".")[0], len(train[1]), *cells)


if __name__ == "__main__":
    warm_up("auto", "regression")
    libsvm = ["libsvm"] if "--libsvm" in sys.argv else []
    heading("Test RMSE of the standardised target", "Table", "Rows", "auto", "CatBoost", *libsvm)
    for source in sys.argv[1:]:
        if source != "--libsvm":
            against_peers(source, bool(libsvm))

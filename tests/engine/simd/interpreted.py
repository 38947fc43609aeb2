"""Run every model with the engine interpreted, on lanes that refuse to leave their arrays.

test_bounds.py starts this under NUMBA_DISABLE_JIT=1. NumPy then checks the other indices.
"""

import warnings
from functools import partial
from itertools import islice

import numpy as np
import pandas as pd

from nsvm_cli.engine.simd import lanes
from nsvm_cli.engine.simd.lanes import WIDTH


def place(matrix, row, column, count=WIDTH):
    assert matrix.dtype == np.float32 and matrix.ndim == 2
    if not (0 <= row < len(matrix) and 0 <= column <= matrix.shape[1] - count):
        raise IndexError(f"{count} at ({row}, {column}) of {matrix.shape}")
    return matrix[row, column : column + count]


def spread(number):
    return np.full(WIDTH, number, np.float32)


vars(lanes).update(
    load=lambda *at: place(*at).copy(),
    item=lambda *at: place(*at, 1)[0],
    store=lambda matrix, row, column, values: np.copyto(place(matrix, row, column), values),
    spread=spread,
    allocate=lambda *shape: np.full(shape, np.nan, np.float32),
    group_sums=partial(np.zeros, (lanes.GROUP, WIDTH), np.float32),
    numbered=partial(np.add, np.arange(WIDTH, dtype=np.float32)),
    where_greater=lambda a, b, then, otherwise: spread(np.where(a > b, then, otherwise)),
    maximum=np.fmax,
    minimum=np.fmin,
    absolute=np.abs,
    sqrt=np.sqrt,
    exp2=np.exp2,
    total=np.sum,
    largest=np.max,
)


def main():
    # Small limits send few rows down the paths for large data. Each is set before it is imported.
    from nsvm_cli.engine.simd import arrays, products

    arrays.STORED_ROWS, products.NEAR_FLOATS = 40, 64
    from nsvm_cli.engine import expansion

    expansion.PIECE = WIDTH
    from nsvm_cli.engine.capacity import training
    from nsvm_cli.engine.solvers import finishing, working_sets
    from nsvm_cli.models.registry import build_model

    blocks = training._blocks
    training._blocks = lambda *arguments: islice(blocks(*arguments), 1)
    working_sets.WORKING_ROWS, finishing.FEWEST_FIRST_STEPS = 10, 1
    warnings.simplefilter("ignore")
    svm = {"rule": "convergent", "max_steps": 12}
    nsvm = {"epochs": 1, "n_hidden": 1, "max_steps": 5}
    for name, settings in [
        ("ga-svm", {"sweeps": 2, "kernel": "poly"}),
        ("ga-svm", svm),
        ("ga-svm", svm | {"ridge": 1e-4, "C": 1e4, "tol": 1e-9, "max_steps": 200}),
        ("ga-svm", svm | {"exact_rows": 1, "landmarks": 3}),
        ("nsvm", nsvm | {"kernel": "laplacian"}),
        ("nsvm", nsvm | {"C": 1, "kernel": "laplacian", "row_share": 0.5, "n_networks": 2}),
        ("nsvm", nsvm | {"C": 1, "kernel": "matern32", "block_rows": 8, "pretrain_epochs": 1}),
        ("nsvm", nsvm | {"C": 1, "kernel": "linear"}),
        ("nsvm-paper", nsvm | {"backprop": "pattern", "restart": True, "sweeps": 1}),
        ("nsvm-ae-rbf", nsvm | {"projection_steps": 1}),
        ("nsvm-ae", nsvm | {"block_rows": 8}),
        ("dae", {"epochs": 1}),
    ]:
        for rows, width, outputs in (1, 1, 1), (31, 2, 3), (33, 9, 1), (65, 3, 2):
            X = np.random.default_rng(rows).normal(size=(rows + 2, width))
            y = np.sin(X[:, :1] * np.arange(1, outputs + 1))
            model = build_model(name, "autoencoding" if "ae" in name else "regression", settings, 0)
            model.fit(X[:rows], y[:rows]).score(X, y)
    X = pd.DataFrame({"number": np.sin(np.arange(35)), "category": list("abcde" * 7)})
    build_model("auto", "regression", {}, 0).fit(X[:33], X["number"][:33] ** 2).predict(X)


main()

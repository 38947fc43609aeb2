"""The linear term alone, whose best penalty has a closed form. Training starts from it."""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.simd.arrays import Doubles

PENALTIES = np.logspace(-10, 3, 27)  # for each row
# The smaller of the rows' and the columns' numbers is cubed, and this bounds it.
MOST_AXES = 1000
MOST_CELLS = 500_000
LEAST_ERROR = 1e-10


class Ridge(NamedTuple):
    slopes: Doubles  # (columns, outputs)
    variance: float  # of the slopes, as the penalty implies it
    penalty: float
    error: float  # the mean squared leave-one-out error
    rows: int  # how many it was fitted to
    fitted: Doubles  # each of those rows' leave-one-out prediction


def sampled_ridge(columns: np.ndarray, targets: Doubles) -> Ridge:
    """On as many of the rows as a rough answer needs."""
    enough = max(MOST_CELLS // max(len(columns), 1), min(10 * len(columns), 4 * MOST_AXES))
    stride = -(-len(targets) // (MOST_AXES if len(columns) > MOST_AXES else enough))
    return fit_ridge(columns[:, : len(targets) : stride], targets[::stride])


def fit_ridge(columns: np.ndarray, y: Doubles) -> Ridge:
    """Ridge regression on (columns, rows), at the penalty with the least leave-one-out error."""
    X = columns.T.astype(float)
    X, centred, rows = X - X.mean(axis=0), y - y.mean(axis=0), len(y)
    wide = X.shape[1] > rows
    squares, axes = np.linalg.eigh(X @ X.T if wide else X.T @ X)
    kept = squares > 1e-13 * squares.max(initial=0)
    squares, axes = squares[kept], axes[:, kept]
    axes = axes if wide else X @ (axes / np.sqrt(squares))
    parts, leverages = axes.T @ centred, axes**2

    def errors(penalty: float) -> Doubles:
        shares = squares / (squares + penalty)
        free = np.maximum(1 - 1 / rows - leverages @ shares, 1e-13)
        return (centred - axes @ (shares[:, None] * parts)) / free[:, None]

    # Where the fit passes through every row, the errors would be ratios of rounding.
    penalties = rows * (PENALTIES if len(squares) < rows - 1 else PENALTIES[PENALTIES >= 1e-8])
    penalty = min(penalties, key=lambda penalty: np.mean(errors(penalty) ** 2))
    best, scaled = errors(penalty), parts / (squares + penalty)[:, None]
    noise = (np.vdot(centred, centred) - np.vdot(parts, squares[:, None] * scaled)) / y.size
    error = max(float(np.mean(best**2)), LEAST_ERROR)
    return Ridge(X.T @ (axes @ scaled), max(noise, 1e-30) / penalty, penalty, error, rows, y - best)

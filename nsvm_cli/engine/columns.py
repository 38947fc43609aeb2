"""Plain statistics of a table's columns, for any model. Importing this loads no compiler."""

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import lapack

Doubles = NDArray[np.float64]

# Values that differ by less than this share of their size are one value, rounded in two ways.
ROUNDING = 4 * np.finfo(np.float64).eps


def varies(table: Doubles) -> NDArray[np.bool_]:
    first, margin = table[0], ROUNDING * np.abs(table[0])
    found = np.abs(table[-1] - first) > margin  # For most columns, this settles it.
    if not np.all(found):
        found |= (table.max(axis=0) - first > margin) | (first - table.min(axis=0) > margin)
    return found


def deviations(table: Doubles) -> Doubles:
    """Each column's standard deviation, or 1 if it never varies."""
    return np.where(varies(table), table.std(axis=0), 1.0)


def muted(scale: Doubles | float, table: Doubles) -> Doubles:
    """An infinite scale for each column that never varies, so that no later value has an effect."""
    return np.where(varies(table), scale, np.inf)


def unsigned_axes(centred: NDArray[np.floating], count: int) -> NDArray[np.floating]:
    """The leading principal axes as rows, with arbitrary signs. float32 is twice as fast."""
    rows, size = centred.shape
    if rows < size:
        return np.linalg.svd(centred, full_matrices=False)[2][:count]
    # This is what `eigh` calls, after checks that take longer than a small table's axes do.
    syevr = lapack.ssyevr if centred.dtype == np.float32 else lapack.dsyevr
    last = {"range": "I", "il": size - count + 1, "iu": size, "lwork": 64 * size}
    return syevr(centred.T @ centred, lower=True, **last)[1].T[::-1]


def principal_axes(centred: NDArray[np.floating], count: int) -> Doubles:
    """(count, columns), each with its largest entry positive. Beyond the rows' number, zero."""
    axes, signed = unsigned_axes(centred, count), np.zeros((count, centred.shape[1]))
    largest = np.take_along_axis(axes, np.abs(axes).argmax(axis=1, keepdims=True), axis=1)
    signed[: len(axes)] = axes * np.sign(largest)
    return signed

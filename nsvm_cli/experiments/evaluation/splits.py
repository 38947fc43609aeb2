"""Random splits that depend on nothing but a seed, a stream and their number.

They use NumPy directly because scikit-learn's splitters cost more than a small fit does.
"""

from enum import IntEnum
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from nsvm_cli.errors import InputError

Rows = NDArray[np.intp]


class Stream(IntEnum):
    """Independent uses of one seed. What is reported never shares a draw with tuning."""

    REPORTED = 0
    TUNING = 1
    SWARM = 2
    WEIGHTS = 4
    TUNING_WEIGHTS = 5
    INNER = 6


def generator(seed: int, stream: Stream, number: int = 0) -> np.random.Generator:
    return np.random.default_rng((seed, int(stream), number))


def derived_seed(seed: int, stream: Stream, number: int = 0) -> int:
    return int.from_bytes(blake2b(b"%d %d %d" % (seed, stream, number), digest_size=4).digest())


def holdout(
    n_rows: int,
    test_size: float,
    seed: int,
    run: int = 0,
    *,
    labels: NDArray | None = None,
    groups: NDArray | None = None,
) -> tuple[Rows, Rows]:
    """Training and test rows, each in file order.

    With `labels` the split is stratified and every class keeps a training row. With `groups`,
    `test_size` is the share of groups, and no group is on both sides.
    """
    if test_size == 0:
        return np.arange(n_rows), np.arange(0)
    if labels is None and groups is None:
        return plain_holdouts(n_rows, test_size, seed, range(run, run + 1))[0]
    rng = generator(seed, Stream.REPORTED, run)
    if groups is not None:
        names, group = np.unique(groups, return_inverse=True)
        tested = rng.permutation(len(names))[group] < _count(len(names), test_size, "groups", 1)
    elif labels is not None:
        order = _by_class(labels, rng)
        n_test = min(_count(n_rows, test_size, "rows", 2), len(order))
        # Even steps through rows sorted by class give each class its share, to within one row.
        tested = np.zeros(n_rows, bool)
        steps = (np.arange(n_test) + rng.random()) * len(order) / n_test
        tested[order[steps.astype(int)]] = True
    return _sides(tested, labels if groups is None else None)


def holdout_sparing(
    groups: NDArray, spared: NDArray[np.bool_], test_size: float, seed: int, run: int
) -> tuple[Rows, Rows]:
    """Test on `test_size` of all the groups, drawn from those whose rows are not `spared`."""
    count = _count(len(np.unique(groups)), test_size, "groups", 1)
    eligible = np.unique(groups[~spared])
    if count >= len(eligible):
        raise InputError(
            f"test_size={test_size:.3g} takes {count} groups, but only {len(eligible)} are not "
            "reserved for tuning, so the splits could not differ"
        )
    chosen = generator(seed, Stream.REPORTED, run).permutation(eligible)[:count]
    return _sides(np.isin(groups, chosen), None)


def plain_holdouts(
    n_rows: int, test_size: float, seed: int, runs: range
) -> list[tuple[Rows, Rows]]:
    """Many splits at once. Each run has its own stretch of one stream, however runs are batched."""
    n_test = _count(n_rows, test_size, "rows", 2)
    rng = generator(seed, Stream.REPORTED)
    rng.bit_generator.advance(runs.start * n_rows)  # type: ignore[attr-defined]
    order = rng.random((len(runs), n_rows)).argpartition(n_test, axis=1)
    return list(zip(np.sort(order[:, n_test:]), np.sort(order[:, :n_test]), strict=True))


def fold(
    n_rows: int,
    folds: int,
    seed: int,
    number: int,
    *,
    labels: NDArray | None = None,
    groups: NDArray | None = None,
) -> tuple[Rows, Rows]:
    """Split `number` of repeated shuffled k-fold, in which each repeat tests every row once."""
    names, unit = np.unique(groups, return_inverse=True) if groups is not None else (None, None)
    n_units = n_rows if names is None else len(names)
    _count(n_units, 1 / folds, *(("rows", 2) if names is None else ("groups", 1)))
    labels = labels if groups is None else None
    sizes = None if labels is None else np.unique(labels, return_counts=True)[1]
    folds = min(folds, n_units if sizes is None else max(sizes[sizes > 1].sum(), 1))
    repeat, part = divmod(number, int(folds))
    rng = generator(seed, Stream.TUNING, repeat)
    order = rng.permutation(n_units) if labels is None else _by_class(labels, rng)
    tested = np.zeros(n_units, bool)
    tested[order[part::folds]] = True
    return _sides(tested if unit is None else tested[unit], labels)


def _count(total: int, share: float, what: str, kept: int) -> int:
    if total <= kept:
        raise InputError(f"too few {what} to split into training and test sets: {total}")
    return min(max(round(total * share), 1), total - kept)


def _by_class(labels: NDArray, rng: np.random.Generator) -> Rows:
    """The rows class by class, shuffled within each. Classes with one row are left out."""
    _, code, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    order = rng.permutation(np.flatnonzero(sizes[code] > 1))
    if not len(order):
        raise InputError(
            "every class has only one row, so none can be tested; see --target, --task"
        )
    return order[np.argsort(code[order], kind="stable")]


def _sides(tested: NDArray[np.bool_], labels: NDArray | None) -> tuple[Rows, Rows]:
    if labels is not None:
        _, first, code = np.unique(labels, return_index=True, return_inverse=True)
        untrained = np.bincount(code[~tested], minlength=len(first)) == 0
        tested[first[untrained]] = False
    return np.flatnonzero(~tested), np.flatnonzero(tested)

"""Random splits that depend on nothing but a seed, a stream and their number.

They use NumPy directly because scikit-learn's splitters cost more than a small fit does.
"""

from enum import IntEnum
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from nsvm_cli.errors import InputError

Rows = NDArray[np.intp]
Mask = NDArray[np.bool_]
Sides = tuple[Rows, Rows]  # for training and for testing


class Stream(IntEnum):
    """Independent uses of one seed. What is reported never shares a draw with tuning."""

    REPORTED = 0
    TUNING = 1
    SWARM = 2
    WEIGHTS = 4
    TUNING_WEIGHTS = 5
    INNER = 6
    SEARCHES = 7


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
    spared: Mask | None = None,
) -> Sides:
    """Training and test rows, each in file order.

    With `labels` the split is stratified and every class keeps a training row. With `groups`,
    `test_size` is the share of groups, and no group is on both sides. `spared` rows, which make
    up whole groups, are never tested.
    """
    if test_size == 0:
        return np.arange(n_rows), np.arange(0)
    if labels is None and groups is None and spared is None:
        return plain_holdouts(n_rows, test_size, seed, range(run, run + 1))[0]
    rng, bundles = generator(seed, Stream.REPORTED, run), Bundles(n_rows, labels, groups)
    count = bundles.share(test_size)
    eligible = np.arange(bundles.count) if spared is None else np.unique(bundles.of_row[~spared])
    if count >= len(eligible):
        raise InputError(
            f"test_size={test_size:.3g} takes {count} {bundles.name}, but only {len(eligible)} are "
            "not reserved for tuning, so the splits could not differ"
        )
    if bundles.classes is not None:
        # Even steps through bundles sorted by class give each class its share, to within one.
        order = bundles.by_class(rng, eligible)
        count = min(count, len(order))
        chosen = order[((np.arange(count) + rng.random()) * len(order) / count).astype(int)]
    elif spared is None:
        chosen = np.flatnonzero(rng.permutation(bundles.count) < count)
    else:
        chosen = rng.permutation(eligible)[:count]
    return bundles.sides(chosen)


def plain_holdouts(n_rows: int, test_size: float, seed: int, runs: range) -> list[Sides]:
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
) -> Sides:
    """Split `number` of repeated shuffled k-fold, in which each repeat tests every row once."""
    bundles = Bundles(n_rows, labels, groups)
    bundles.share(1 / folds)  # refuses too few
    folds = min(folds, max(len(bundles.testable), 1))
    repeat, part = divmod(number, folds)
    rng, every = generator(seed, Stream.TUNING, repeat), np.arange(bundles.count)
    order = rng.permutation(every) if bundles.classes is None else bundles.by_class(rng, every)
    return bundles.sides(order[part::folds])


def windows(test_size: float) -> int:
    """How many test periods fit side by side into the later half of the rows."""
    return max(int(0.5 / test_size + 1e-9), 2)


def later_rows(
    times: NDArray, test_size: float, seed: int, run: int, groups: NDArray | None = None
) -> Sides:
    """Train on every row before a period, and test on the period. No time is on both sides.

    Run 0 tests the latest rows, and the next runs each the period before. Past `windows`, the
    same periods come again, moved back by a half, a quarter, three quarters... of their length.
    """
    if test_size == 0:
        return np.arange(len(times)), np.arange(0)
    _, moment, sizes = np.unique(times, return_inverse=True, return_counts=True)
    if len(sizes) < 2:
        raise InputError("too few different times to split into earlier and later rows")
    count = windows(test_size)
    repeat, back = divmod(run, count)
    shift = int(f"{repeat:b}"[::-1], 2) / 2 ** max(repeat.bit_length(), 1)
    end = 1 - min(test_size, (1 - test_size) / (count + 1)) * (back + shift)
    middles = (sizes.cumsum() - sizes / 2) / len(times)
    stop = max(int(middles.searchsorted(end)), 2)
    first = min(max(int(middles.searchsorted(end - test_size)), 1), stop - 1)
    train, test = moment < first, (first <= moment) & (moment < stop)
    if groups is not None:
        # Of the groups on both sides, a third give up their past and the rest their future.
        both = np.intersect1d(groups[train], groups[test])
        tested, trained = np.array_split(
            generator(seed, Stream.REPORTED, run).permutation(both), [-(-len(both) // 3)]
        )
        train, test = train & ~np.isin(groups, tested), test & ~np.isin(groups, trained)
        if not train.any():
            raise InputError("too few groups to test on both later rows and other groups")
    return np.flatnonzero(train), np.flatnonzero(test)


class Bundles:
    """What a split keeps whole: groups, or else rows. A group counts under its rarest class."""

    def __init__(self, n_rows: int, labels: NDArray | None, groups: NDArray | None) -> None:
        self.name = "rows" if groups is None else "groups"
        self.of_row = np.arange(n_rows)
        if groups is not None:
            self.of_row = np.unique(groups, return_inverse=True)[1]
        self.count = int(self.of_row.max(initial=-1)) + 1
        self.row_classes = self.classes = None
        self.testable = np.arange(self.count)
        if labels is None:
            return
        _, self.row_classes, sizes = np.unique(labels, return_inverse=True, return_counts=True)
        by_rarity = np.lexsort((self.row_classes, sizes[self.row_classes], self.of_row))
        classes = self.row_classes[by_rarity[self.of_row[by_rarity].searchsorted(self.testable)]]
        # The only bundle of a class has to be trained on.
        testable = np.flatnonzero(np.bincount(classes)[classes] > 1)
        if len(testable) or groups is None:
            self.classes, self.testable = classes, testable

    def share(self, share: float) -> int:
        return _count(self.count, share, self.name, 2 if self.name == "rows" else 1)

    def by_class(self, rng: np.random.Generator, eligible: Rows) -> Rows:
        """The bundles class by class, shuffled within each."""
        order = rng.permutation(np.intersect1d(self.testable, eligible, assume_unique=True))
        if self.classes is None or not len(order):
            raise InputError(
                "every class has only one row, so none can be tested; see --target, --task"
            )
        return order[np.argsort(self.classes[order], kind="stable")]

    def every(self, step: int) -> Mask:
        """The rows of every `step`th bundle in file order, counted within each class."""
        order = np.arange(self.count)
        if self.classes is not None:
            order = np.argsort(self.classes, kind="stable")
        return np.isin(self.of_row, order[step - 1 :: step])

    def sides(self, chosen: Rows) -> Sides:
        tested = np.zeros(self.count, bool)
        tested[chosen] = True
        if (classes := self.row_classes) is not None:
            first = np.unique(classes, return_index=True)[1]
            untrained = np.bincount(classes[~tested[self.of_row]], minlength=len(first)) == 0
            tested[self.of_row[first[untrained]]] = False
            if not tested.any():  # then a class has to go untrained
                tested[chosen] = True
        return np.flatnonzero(~tested[self.of_row]), np.flatnonzero(tested[self.of_row])


def _count(total: int, share: float, what: str, kept: int) -> int:
    if total <= kept:
        raise InputError(f"too few {what} to split into training and test sets: {total}")
    return min(max(round(total * share), 1), total - kept)

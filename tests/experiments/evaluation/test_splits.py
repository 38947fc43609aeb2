import numpy as np
import pytest

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.evaluation.splits import fold, holdout, later_rows, plain_holdouts

LABELS = np.repeat(["a", "b", "c", "lone"], [60, 30, 9, 1])


def test_splits_partition_the_rows_and_test_each_equally_often():
    splits = plain_holdouts(43, 0.1, 0, range(4000))
    assert all(sorted([*train, *test]) == list(range(43)) for train, test in splits[:50])
    counts = np.bincount(np.concatenate([test for _, test in splits]))
    assert counts.sum() == 4 * 4000
    assert np.abs(counts / counts.mean() - 1).max() < 0.2


def test_a_split_does_not_depend_on_its_batch():
    batch = plain_holdouts(50, 0.2, 3, range(5, 9))
    assert batch[2][1].tolist() == holdout(50, 0.2, 3, 7)[1].tolist()
    assert batch[2][1].tolist() != holdout(50, 0.2, 4, 7)[1].tolist()


def test_stratified_splits_keep_the_shares_and_train_on_a_lone_member():
    for run in range(30):
        train, test = holdout(100, 0.2, 0, run, labels=LABELS)
        assert 99 in train
        assert len(test) == 20
        for label, share in ("a", 12.1), ("b", 6.06), ("c", 1.8):
            assert abs((LABELS[test] == label).sum() - share) < 1


def test_no_group_is_on_both_sides():
    groups = np.arange(90) % 9
    for train, test in holdout(90, 1 / 3, 0, groups=groups), fold(90, 3, 0, 4, groups=groups):
        assert len(set(groups[test])) == 3
        assert not set(groups[train]) & set(groups[test])


@pytest.mark.parametrize(("labels", "tested"), [(None, 100), (LABELS, 99)])
def test_each_repeat_of_the_folds_tests_every_row_once(labels, tested):
    tests = [fold(100, 5, 0, number, labels=labels)[1] for number in range(10)]
    for repeat in tests[:5], tests[5:]:
        assert sorted(np.concatenate(repeat)) == list(range(tested))
    assert tests[0].tolist() != tests[5].tolist()


def test_tuning_splits_are_not_the_reported_ones():
    tuning = {tuple(fold(100, 10, 0, number)[1]) for number in range(100)}
    assert not tuning & {tuple(test) for _, test in plain_holdouts(100, 0.1, 0, range(100))}


def test_too_few_rows():
    with pytest.raises(InputError, match="too few rows"):
        holdout(2, 0.1, 0)


def test_groups_are_stratified_by_their_rarest_class():
    groups = np.arange(300) // 3
    labels = np.where(np.arange(300) % 30 == 0, "rare", "usual")
    for number in range(10):
        for train, test in (
            holdout(300, 0.2, 0, number, labels=labels, groups=groups),
            fold(300, 5, 0, number, labels=labels, groups=groups),
        ):
            assert not set(groups[train]) & set(groups[test])
            assert (len(test), np.sum(labels[test] == "rare")) == (60, 2)


def test_periods_lie_after_their_training_rows_and_side_by_side():
    times = np.random.default_rng(0).permutation(np.arange(400) // 4)
    splits = [later_rows(times, 0.1, 0, run) for run in range(12)]
    for train, test in splits:
        assert len(test) == 40 and set(train) == set(np.flatnonzero(times < times[test].min()))
    assert [times[test].min() for _, test in splits[:7]] == [90, 80, 70, 60, 50, 85, 75]
    assert len({times[test].min() for _, test in splits}) == 12
    assert [len(side) for side in later_rows(np.array([0, 0, 0, 1]), 0.9, 0, 3)] == [3, 1]


def test_with_both_the_test_rows_are_later_and_of_other_groups():
    groups, times = np.divmod(np.arange(300), 10)
    train, test = later_rows(times, 0.2, 0, 0, groups)
    assert times[train].max() < times[test].min() and not set(groups[train]) & set(groups[test])
    assert (len(train), len(test)) == (20 * 8, 10 * 2)

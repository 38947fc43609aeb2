import numpy as np
import pandas as pd

from nsvm_cli.datasets.dataset import Dataset
from nsvm_cli.experiments.evaluation.sample import Sample

X = pd.DataFrame(np.random.default_rng(0).normal(size=(100, 4)), columns=list("abcd"))
ORIGINAL = np.random.default_rng(0).permutation(np.arange(300) % 100)


def tripled(y, task, **more):
    targets = pd.DataFrame({"y": np.asarray(y)[ORIGINAL]})
    return Dataset("t", X.take(ORIGINAL).reset_index(drop=True), targets, task, **more)


def test_copies_stay_together_in_every_split_and_classes_keep_their_shares():
    data = tripled(np.arange(100) % 10 == 0, "classification")
    sample = Sample.of(data, "t.csv")
    assert "200 of the 300 rows" in sample.notes[0]
    for run in range(5):
        train, test = sample.holdout(0.2, 0, run)
        inner_train, inner_test = (train[rows] for rows in sample.subset(train).fold(4, 0, run))
        for a, b in (train, test), (inner_train, inner_test):
            assert not set(ORIGINAL[a]) & set(ORIGINAL[b])
            assert (len(b), sample.y[b].sum()) == (60, 6)
    assert Sample.of(data, "boston").bundles is None


def test_subjects_that_share_a_copied_row_stay_together():
    subjects = ORIGINAL // 2
    subjects[np.flatnonzero(ORIGINAL == 0)[0]] = 49
    sample = Sample.of(tripled(X["a"] * X["b"], "regression", groups=subjects), "t.csv")
    assert (
        len(set(sample.bundles)) == 49 and len(set(sample.bundles[np.isin(subjects, [0, 49])])) == 1
    )


def test_reserving_rows_for_tuning_keeps_the_stratification():
    labels = np.arange(100) % 10 == 1  # every second row would take them all
    sample = Sample(X, labels, "classification").reserving(2)
    tuning = sample.for_tuning()
    assert (len(tuning), tuning.y.sum()) == (50, 5)
    for run in range(10):
        test = sample.holdout(0.2, 0, run)[1]
        assert (len(test), labels[test].sum(), sample.reserved[test].sum()) == (20, 2, 0)
        assert tuning.y[tuning.fold(5, 0, run)[1]].sum() == 1

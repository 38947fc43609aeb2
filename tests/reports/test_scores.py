import numpy as np
import pytest
from sklearn import metrics

from nsvm_cli.reports.scores import Confusion, Errors


def test_errors_over_batches_match_scikit_learn():
    rng = np.random.default_rng(0)
    actual = rng.normal(size=(50, 2)) * [1, 30] + 1e9
    predicted = actual + rng.normal(size=actual.shape)
    errors = Errors(["a", "b"])
    for part in np.split(np.arange(50), [1, 20]):
        errors.add(actual[part], predicted[part])
    assert errors.summary()["mse"] == pytest.approx(metrics.mean_squared_error(actual, predicted))
    assert errors.summary()["r2"] == pytest.approx(metrics.r2_score(actual, predicted))


def test_a_constant_target_has_no_r2():
    errors = Errors(["a"])
    errors.add(np.full(3, 0.1), np.full(3, 2.1))
    assert errors.summary() == {"rows": 3, "mse": 4, "rmse": 2, "r2": None}


def test_confusion_matches_scikit_learn_with_a_label_first_seen_in_the_test():
    actual, predicted = np.array(list("aaabbz")), np.array(list("aabbab"))
    confusion = Confusion(["a", "b"])
    confusion.add(actual[:2], predicted[:2])
    confusion.add(actual[2:], predicted[2:])
    summary = confusion.summary()
    assert summary["confusion_matrix"] == metrics.confusion_matrix(actual, predicted).tolist()
    assert summary["accuracy"] == 0.5
    assert summary["balanced_accuracy"] == pytest.approx(
        metrics.balanced_accuracy_score(actual, predicted)
    )

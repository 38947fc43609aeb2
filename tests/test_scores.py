import numpy as np
import pytest
from sklearn import metrics

from nsvm_cli.scores import Confusion, Errors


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
    assert errors.summary() == {"rows": 3, "mse": 4, "rmse": 2, "mae": 2, "r2": None}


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


def test_each_target_is_scored_on_the_rows_that_have_it():
    rng = np.random.default_rng(0)
    actual, predicted = rng.normal(size=(2, 40, 2))
    actual[:25, 1] = np.nan
    errors = Errors(["a", "b"])
    for part in np.split(np.arange(40), [10]):
        errors.add(actual[part], predicted[part])
    a, b = (actual[:, 0], predicted[:, 0]), (actual[25:, 1], predicted[25:, 1])
    peers = {"mse": metrics.mean_squared_error, "mae": metrics.mean_absolute_error}
    for name, peer in (peers | {"r2": metrics.r2_score}).items():
        assert errors.summary()[name] == pytest.approx((peer(*a) + peer(*b)) / 2)
    assert errors.summary()["by_target"]["b"]["rows"] == 15


@pytest.mark.parametrize("classes", [2, 4])
def test_auc_and_log_loss_match_scikit_learn_with_ties_and_zeros(classes):
    rng = np.random.default_rng(0)
    chances, actual = rng.multinomial(5, [1 / classes] * classes, 90) / 5, np.arange(90) % classes
    confusion = Confusion(range(classes))
    for part in np.split(np.arange(90), [1, 40]):
        confusion.add(actual[part], chances[part].argmax(axis=1), chances[part])
    ranked = chances[:, 1] if classes == 2 else chances
    auc = metrics.roc_auc_score(actual, ranked, multi_class="ovr")
    assert confusion.summary()["auc"] == pytest.approx(auc)
    assert confusion.summary()["log_loss"] == pytest.approx(metrics.log_loss(actual, chances))


def test_decision_values_give_an_auc_which_is_sampled_past_the_limit(monkeypatch):
    actual = np.arange(20_000) % 2
    decisions = actual + np.random.default_rng(0).normal(size=20_000)
    for limit, within in (10**6, 1e-12), (12_000, 0.02):
        monkeypatch.setattr(Confusion, "MOST_RANKED_VALUES", limit)
        confusion = Confusion([0, 1])
        for part in np.split(np.arange(20_000), 20):
            confusion.add(actual[part], actual[part], decisions=decisions[part])
        measures = confusion.measures()
        assert abs(measures["auc"] - metrics.roc_auc_score(actual, decisions)) < within
        assert measures["log_loss"] is None
        assert sum(part.size for part in confusion._ranked) <= limit

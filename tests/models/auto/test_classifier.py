import numpy as np
import pytest
from scipy.special import expit
from sklearn.datasets import load_wine, make_blobs
from sklearn.metrics import log_loss, recall_score, roc_auc_score
from sklearn.model_selection import train_test_split

from nsvm_cli import AutoNSVMClassifier, load_model, save_model


def rare_events(size, seed):
    random = np.random.default_rng(seed)
    X = random.uniform(-2, 2, (size, 5))
    chance = expit(1.5 * X[:, 0] + X[:, 1] ** 2 - 5.5)
    return X, np.where(random.random(size) < chance, "yes", "no"), chance


X, y, _ = rare_events(900, 0)
X_test, y_test, chance = rare_events(6000, 1)


@pytest.fixture(scope="module")
def fitted():
    return AutoNSVMClassifier(random_state=0).fit(X, y)


def test_a_rare_class_is_ranked_and_calibrated_nearly_as_by_the_true_chances(fitted):
    found = fitted.predict_proba(X_test)[:, 1]
    assert roc_auc_score(y_test, found) > roc_auc_score(y_test, chance) - 0.02
    assert log_loss(y_test, found) < 1.08 * log_loss(y_test, chance)
    fifths = np.argsort(found).reshape(5, -1)
    np.testing.assert_allclose(found[fifths].mean(axis=1), chance[fifths].mean(axis=1), atol=0.05)


def test_predictions_and_scores_agree_with_the_probabilities(fitted, tmp_path):
    save_model(fitted, tmp_path / "auto.nsvm")
    found = load_model(tmp_path / "auto.nsvm").predict_proba(X_test)
    assert fitted.predict(X_test).tolist() == fitted.classes_[found.argmax(axis=1)].tolist()
    np.testing.assert_allclose(expit(fitted.decision_function(X_test)), found[:, 1])


def test_balanced_weights_find_the_rare_class(fitted):
    balanced = AutoNSVMClassifier(class_weight="balanced", random_state=0).fit(X, y)
    recalls = [recall_score(y_test, m.predict(X_test), pos_label="yes") for m in (fitted, balanced)]
    assert recalls[0] < 0.6 < 0.75 < recalls[1]


def test_labels_that_are_noise_get_their_own_frequencies():
    noise = np.random.default_rng(0).random(300) < 0.3
    found = AutoNSVMClassifier(random_state=0).fit(X[:300], noise).predict_proba(X_test)[:, 1]
    assert np.sqrt(np.mean((found - noise.mean()) ** 2)) < 0.06


def test_it_classifies_text_labels_with_a_class_of_one_member():
    wine = load_wine()
    A, B, a, b = train_test_split(wine.data, wine.target_names[wine.target], random_state=0)
    a[0] = "alone"
    assert AutoNSVMClassifier(random_state=0).fit(A, a).score(B, b) > 0.93


def test_a_class_that_belongs_to_the_subject_is_learnt_from_a_few_subjects():
    random, subject = np.random.default_rng(0), np.repeat(np.arange(110), 20)
    table = random.normal(size=(2200, 3)) + 0.3 * random.normal(size=(110, 3))[subject]
    table[:, 0] += 2 * (subject % 2)
    model = AutoNSVMClassifier(random_state=0).fit(
        table[:200], subject[:200] % 2, groups=subject[:200]
    )
    assert model.score(table[200:], subject[200:] % 2) > 0.78


def test_many_small_classes():
    A, B, a, b = train_test_split(*make_blobs(600, 6, centers=60, random_state=0), random_state=0)
    model = AutoNSVMClassifier(random_state=0).fit(A, a)
    assert model.score(B, b) > 0.95
    assert log_loss(b, model.predict_proba(B), labels=model.classes_) < 0.3

import numpy as np
import pytest

from nsvm_cli import AutoNSVMRegressor
from nsvm_cli.errors import InputError
from nsvm_cli.models.auto.training.folds import forecast_folds, group_folds, random_folds

pytestmark = pytest.mark.filterwarnings("ignore:inputs that matter")


def auto(*data, **known):
    return AutoNSVMRegressor(random_state=0).fit(*data, **known)


def prices(size, seed):
    random = np.random.default_rng(seed)
    X = random.uniform(-1, 1, (size, 4))
    return X, np.exp(1.5 * X[:, 0] + X[:, 1] + random.normal(0, 0.3, size))


def covered(model, X, y, level=0.9):
    lower, upper = model.predict_interval(X, level)
    return (lower <= y) & (y <= upper)


@pytest.fixture(scope="module")
def fitted():
    return auto(*prices(900, 0))


@pytest.mark.parametrize("level", [0.5, 0.9, 0.99])
def test_intervals_cover_their_share(fitted, level):
    deviation = np.sqrt(level * (1 - level) / 900)
    assert covered(fitted, *prices(4000, 1), level).mean() == pytest.approx(
        level, abs=3 * deviation
    )


def test_cheap_and_dear_rows_are_covered_alike_and_a_constant_width_is_beaten(fitted):
    X, y = prices(4000, 1)
    predicted, (lower, upper) = fitted.predict(X), fitted.predict_interval(X)
    fifths = covered(fitted, X, y)[np.argsort(predicted)].reshape(5, -1).mean(axis=1)
    assert fifths.min() > 0.83 and fifths.max() < 0.96

    def score(lower, upper):
        return np.mean(upper - lower + 20 * np.maximum(lower - y, y - upper).clip(0))

    half = np.quantile(np.abs(y - predicted), 0.9)
    assert score(lower, upper) < 0.7 * score(predicted - half, predicted + half)


@pytest.mark.parametrize("values", [1, 2])
def test_rows_with_equal_inputs_are_covered(values):
    random = np.random.default_rng(0)
    X = random.integers(values, size=(3000, 1))
    y = X[:, 0] + random.normal(size=3000)
    assert covered(auto(X[:800], y[:800]), X[800:], y[800:]).mean() == pytest.approx(0.9, abs=0.04)


def test_a_gap_that_training_never_had_gets_a_wider_interval(fitted):
    X, y = prices(300, 1)
    X[:, 0] = np.nan
    assert covered(fitted, X, y).mean() > 0.8


def test_a_hole_in_the_data_gets_a_wider_interval():
    random = np.random.default_rng(0)
    x = random.choice([-1, 1], 200) * random.uniform(2, 5, 200)
    model = auto(x[:, None], np.sin(3 * x) + random.normal(0, 0.1, 200))
    lower, upper = model.predict_interval([[0.0], [3.5]])
    assert upper[0] - lower[0] > 2 * (upper[1] - lower[1])


@pytest.mark.parametrize(
    ("level", "message"), [(90, "between 0 and 1"), (0.9999, "at most 0.9988")]
)
def test_an_unsupported_level_is_refused(fitted, level, message):
    with pytest.raises(InputError, match=message):
        fitted.predict_interval(prices(5, 1)[0], level)


def test_with_groups_the_intervals_hold_for_new_subjects():
    random, subject = np.random.default_rng(0), np.repeat(np.arange(340), 6)
    X = random.normal(size=(340, 3))[subject] + random.normal(0, 0.2, (2040, 3))
    y = X[:, 0] + random.normal(size=340)[subject] + random.normal(0, 0.1, 2040)
    model = auto(X[:240], y[:240], groups=subject[:240].astype(str))
    assert covered(model, X[240:], y[240:]).mean() > 0.82
    assert np.mean((model.predict(X[240:]) - y[240:]) ** 2) < 1.3


def test_with_times_the_intervals_hold_for_later_rows():
    shares = []
    for random in map(np.random.default_rng, range(3)):
        X = np.column_stack([np.arange(360), random.normal(size=360)])
        y = X[:, 1] + np.cumsum(random.normal(0, 0.3, 360)) + random.normal(0, 0.2, 360)
        shares.append(covered(auto(X[:300], y[:300], times=X[:300, 0]), X[300:], y[300:]).mean())
    assert np.mean(shares) > 0.8


def test_folds_never_teach_what_they_hold():
    random = np.random.default_rng(0)
    labels = random.integers(8, size=90)
    folds = random_folds(labels, random)
    assert sorted(np.concatenate([fold.held for fold in folds])) == list(range(90))
    assert all(sorted([*taught, *held]) == list(range(90)) for taught, held in folds)
    for taught, held in group_folds(labels, random):
        assert len(held) and not set(labels[taught]) & set(labels[held])
    assert [labels[t].max() < labels[h].min() for t, h in forecast_folds(labels)] == [True] * 3

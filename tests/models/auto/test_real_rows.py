"""What everyday tables do to a model must leave its true error and its coverage as they were."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from nsvm_cli import AutoNSVMRegressor
from nsvm_cli.models.auto.estimators import OutsideRangeWarning
from nsvm_cli.models.tables.wild_targets import WildTargetWarning

pytestmark = pytest.mark.filterwarnings("error")


def auto(*data, **known):
    return AutoNSVMRegressor(random_state=0).fit(*data, **known)


def flats(size, seed):
    random = np.random.default_rng(seed)
    table = pd.DataFrame(random.uniform(-2, 2, (size, 3)), columns=["a", "b", "c"])
    table["side"] = random.choice(["north", "south", "east"], size)
    y = 3 * np.sin(table.a) + table.b * (table.side == "east") + random.normal(0, 0.5, size)
    return table, y.to_numpy()


def judged(model, table, y):
    lower, upper = model.predict_interval(table)
    return np.mean((model.predict(table) - y) ** 2), np.mean((lower <= y) & (y <= upper))


CHANGES = {
    "constant column": lambda X, y, new: (X.assign(k=100), y, new.assign(k=110)),
    "row counter": lambda X, y, new: (X.assign(id=X.index), y, new.assign(id=new.index + 3000)),
    "unrelated date": lambda X, y, new: (
        X.assign(day=pd.to_datetime(X.index % 6, unit="D")), y, new.assign(day=pd.Timestamp.max)
    ),
    "repeated rows": lambda X, y, new: (pd.concat([X] * 3), np.tile(y, 3), new),
    "column order": lambda X, y, new: (X.iloc[:, ::-1], y, new),
    "polars": lambda X, y, new: (pl.from_pandas(X), y, pa.table(new)),
}  # fmt: skip


@pytest.fixture(scope="module", params=[0, 1])
def clean(request):
    X, y = flats(200, request.param)
    new, truth = flats(2000, 100)
    return X, y, new, truth, judged(auto(X, y), new, truth)


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_of_form_changes_little(clean, change):
    X, y, new, truth, (error, coverage) = clean
    X, y, new = CHANGES[change](X, y, new)
    model = auto(X, y)
    assert judged(model, new, truth) == (
        pytest.approx(error, rel=0.1),
        pytest.approx(coverage, abs=0.04),
    )
    assert bool(model.notes_) == (change in ("row counter", "repeated rows"))


@pytest.mark.parametrize("codes", [[1e6], [-9999999] * 10])
def test_wild_targets_do_no_harm(clean, codes):
    X, y, new, truth, (error, _) = clean
    with pytest.warns(WildTargetWarning, match=f"{len(codes)} of 200"):
        model = auto(X, np.append(codes, y[len(codes) :]))
    assert judged(model, new, truth)[0] < 1.15 * error


def test_a_rare_tier_is_kept_and_priced():
    X, y = flats(600, 0)
    X["kind"] = np.where(X.index % 55 == 0, "penthouse", "flat")
    model = auto(X, 1000 + 20 * y + 5000 * (X.kind == "penthouse"))
    assert model.predict(X[:50].assign(kind="penthouse")).mean() == pytest.approx(6000, rel=0.05)


@pytest.mark.parametrize("share", [0.02, 0.08])
def test_a_mostly_zero_target_keeps_its_total_and_is_never_negative(share):
    (X, _), random = flats(800, 0), np.random.default_rng(0)
    y = (random.random(800) < share * (1 + X.a / 2)) * random.lognormal(5, 1, 800)
    model, new = auto(X, y), flats(3000, 1)[0]
    assert model.predict(new).mean() == pytest.approx(y.mean(), rel=0.15)
    assert model.predict(new).min() >= 0 and model.predict_interval(new)[0].min() >= 0
    assert model.predict(new[new.a > 0]).mean() > model.predict(new[new.a < 0]).mean()


def test_a_trend_is_followed_with_a_warning_and_a_wider_interval():
    day = np.arange(1.0, 401)
    y, table = 0.2 * day + np.random.default_rng(0).normal(0, 2, 400), pd.DataFrame({"day": day})
    model = auto(table[:300], y[:300])
    with pytest.warns(OutsideRangeWarning, match="'day' in .. of the 100 rows"):
        error, coverage = judged(model, table[300:], y[300:])
        lower, upper = model.predict_interval(table[300:])
    assert error < 1.3 * 4 and coverage > 0.85
    assert upper[-1] - lower[-1] > 1.5 * (upper[0] - lower[0])


def test_a_line_is_followed_along_long_tails():
    random = np.random.default_rng(1)
    X = random.standard_cauchy((2300, 5))
    y = X @ random.normal(size=5) + random.normal(size=2300)
    with pytest.warns(OutsideRangeWarning):
        assert judged(auto(X[:300], y[:300]), X[300:], y[300:])[0] < 3


def test_an_exact_line_is_followed_far_outside():
    random, slopes = np.random.default_rng(0), np.array([-2, -1, 0, 1, 3.0])
    X, far = random.random((100, 5)), 5 * random.random((100, 5))
    model = auto(X, X @ slopes)
    with pytest.warns(OutsideRangeWarning):
        np.testing.assert_allclose(model.predict(far), far @ slopes, atol=0.01)
    assert list(model.outside(far)) == ["x0", "x1", "x3", "x4"]

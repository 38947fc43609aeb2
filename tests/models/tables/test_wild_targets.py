import numpy as np
import pytest

from nsvm_cli.models.tables.inputs import Inputs
from nsvm_cli.models.tables.wild_targets import WildTargetWarning, warn_of_wild_rows, wild_rows

ROWS = 1000
TARGETS = {
    "normal": lambda r: r.normal(50, 10, ROWS),
    "prices": lambda r: r.lognormal(12, 0.4, ROWS).round(),
    "log-normal": lambda r: r.lognormal(6, 2, ROWS),
    "Pareto": lambda r: 100 * r.pareto(1.2, ROWS),
    "Student": lambda r: r.standard_t(2, ROWS),
    "counts": lambda r: r.poisson(0.3, ROWS).astype(float),
    "mostly zero": lambda r: (r.random(ROWS) < 0.06) * r.lognormal(6, 1.5, ROWS),
    "nearly all zero": lambda r: (r.random(ROWS) < 0.015) * r.lognormal(6, 1.5, ROWS),
    "sometimes zero": lambda r: (r.random(ROWS) > 0.05) * r.normal(1000, 10, ROWS),
}


def inputs(random):
    return Inputs(random.normal(size=(ROWS, 3)), random.integers(4, size=(ROWS, 1)))


LOOKALIKES = {
    "two kinds of claim": lambda r: (
        (r.random(ROWS) < 0.1) * r.lognormal(np.where(r.random(ROWS) < 0.05, 11, 5), 0.7)
    ),
    "a fixed payout among claims": lambda r: np.r_[[1e5] * 5, TARGETS["mostly zero"](r)[5:]],
    "capped": lambda r: np.minimum(r.lognormal(6, 1.5, ROWS), 5000),
    "a scale from -1": lambda r: r.binomial(14, 0.25, ROWS) - 1.0,
    "rounded": lambda r: r.normal(3, 2, ROWS).round(1),
    "total losses": lambda r: np.maximum(r.normal(0.1, 0.6, ROWS), -1),
}


@pytest.mark.parametrize("kind", TARGETS | LOOKALIKES)
def test_a_targets_own_tail_is_kept(kind):
    make, randoms = (TARGETS | LOOKALIKES)[kind], map(np.random.default_rng, range(100))
    assert sum(wild_rows(inputs(r), make(r)).any() for r in randoms) <= 1


@pytest.mark.parametrize("codes", [[-1], [-32768], [8888888], [-8888888, -9999999, 9999999]])
def test_other_codes_are_found_among_prices(codes):
    random = np.random.default_rng(0)
    known = inputs(random)
    y = np.r_[np.resize(codes, 30), np.exp(12 + 0.4 * known.numbers[30:, 0])]
    assert np.flatnonzero(wild_rows(known, y)).tolist() == list(range(30))


@pytest.mark.parametrize("code, count", [(-9999999, 50), (999999, 50), (999999, 120), (1e30, 30)])
@pytest.mark.parametrize("kind", TARGETS)
def test_codes_for_unknown_are_found(kind, code, count):
    for random in map(np.random.default_rng, range(5)):
        y = TARGETS[kind](random)
        y[:count] = code
        assert np.flatnonzero(wild_rows(inputs(random), y)).tolist() == list(range(count))


@pytest.mark.parametrize("kind", TARGETS)
def test_one_value_a_million_deviations_out(kind):
    random = np.random.default_rng(0)
    y = TARGETS[kind](random)
    y[7], y[8] = 1e6 * y.std(), np.nan
    assert np.flatnonzero(wild_rows(inputs(random), y)).tolist() == [7]


@pytest.mark.parametrize("sign", ["category", "indicator", "range", "corner", "none"])
def test_a_rare_tier_is_kept_if_the_inputs_tell_it(sign):
    random = np.random.default_rng(0)
    (numbers, codes), y = inputs(random), random.normal(1000, 20, ROWS)
    tier = {
        "range": np.abs(numbers[:, 0] - 0.3) < 0.03,
        "corner": (numbers[:, :2] > 1.2).all(axis=1),
    }.get(sign, np.arange(ROWS) < 4)
    codes[tier] = 4 if sign == "category" else codes[tier]
    numbers[:, 2] = tier if sign == "indicator" else numbers[:, 2]
    y[tier] *= 6
    y[-20:] = -9999999
    expected = (np.arange(ROWS) >= ROWS - 20) | (tier & (sign == "none"))
    np.testing.assert_array_equal(wild_rows(Inputs(numbers, codes), y), expected)


def test_one_giant_is_kept_if_an_input_is_as_large():
    random = np.random.default_rng(0)
    size = np.r_[random.uniform(1, 2, 99), 500]
    y = size * random.normal(10, 1, 100)
    assert not wild_rows(Inputs.of_matrix(size[:, None]), y).any()
    assert wild_rows(Inputs.of_matrix(size[::-1, None]), y).tolist() == [False] * 99 + [True]


@pytest.mark.parametrize("payouts", [[999999.0] * 30, [0.5, 1.0, 2.0, *range(5000, 9000, 100)]])
def test_the_part_that_is_not_zero_is_kept(payouts):
    y = np.r_[payouts, np.zeros(ROWS - len(payouts))]
    assert not wild_rows(inputs(np.random.default_rng(0)), y).any()


def test_the_warning_names_the_values():
    y = np.array([1, -9999999, 2, -9999999, 3e12])
    with pytest.warns(WildTargetWarning, match=r"3 of 5 .*: -9999999 \(2 rows\), 3e\+12$"):
        warn_of_wild_rows(y, np.abs(y) > 10)

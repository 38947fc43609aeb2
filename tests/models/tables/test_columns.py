import numpy as np
import pandas as pd
import pytest
from sklearn import config_context
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.utils import estimator_checks

from nsvm_cli import ColumnEncoder
from nsvm_cli.errors import InputError


def test_complete_numbers_pass_through():
    values = np.random.default_rng(0).normal(size=(9, 3))
    np.testing.assert_array_equal(ColumnEncoder().fit_transform(pd.DataFrame(values)), values)


def test_gaps_get_the_median_of_the_training_rows():
    training = pd.DataFrame({"a": [1, 2, 90, np.nan], "b": [5.0, 6, 7, 8], "c": np.nan})
    new = pd.DataFrame({"a": [np.nan, 1000], "b": [1000, np.nan], "c": [np.nan, 1]})
    encoded = ColumnEncoder().fit(training).transform(new)
    assert encoded.tolist() == [[2, 1000, 0, 1, 1], [1000, 6.5, 0, 0, 1]]


def test_categories_missing_rare_and_unseen():
    training = pd.DataFrame({"c": ["red", "red", "blue", "blue", None, None, "once"]})
    encoder = ColumnEncoder().fit(training)
    new = pd.DataFrame({"c": ["blue", "RED", None, "once", "never"]})
    assert encoder.transform(new).tolist() == [[0, 1, 0], [0, 0, 1], [1, 0, 0], [0] * 3, [0] * 3]
    assert encoder.unseen(new) == {"c": "never"}


def test_identifiers_do_not_widen_the_table():
    table = pd.DataFrame({"id": [f"id{number}" for number in range(500)]})
    assert ColumnEncoder().fit_transform(table).shape == (500, 1)


def test_dates_carry_a_trend_and_a_weekly_cycle():
    days = np.arange(800)
    table = pd.DataFrame({"day": pd.date_range("2020-01-01", periods=800)})
    y = 0.01 * days + np.sin(2 * np.pi * days / 7)
    model = make_pipeline(ColumnEncoder(), LinearRegression()).fit(table[:700], y[:700])
    np.testing.assert_allclose(model.predict(table[700:]), y[700:], atol=1e-6)


def test_columns_are_matched_by_name():
    encoder = ColumnEncoder().fit(pd.DataFrame({"a": [1.0, 0], "b": [2.0, 0]}))
    assert encoder.transform(pd.DataFrame({"b": [4], "z": ["x"], "a": [3]})).tolist() == [[3, 4]]
    with pytest.raises(InputError, match="lacks the input column 'b'"):
        encoder.transform(pd.DataFrame({"a": [3]}))


@pytest.mark.parametrize(
    "then, now",
    [(100.0, 110.0), (100.0, np.nan), (np.nan, 7.0), ("a", "b"), ("2024-03-01", "2025-01-01")],
)
def test_a_column_that_never_varied_has_no_effect(then, now):
    training = pd.DataFrame({"x": [1.0, 2, 3], "still": then})
    encoder = ColumnEncoder().fit(training)
    changed = training.assign(still=now)
    np.testing.assert_array_equal(encoder.transform(changed), encoder.transform(training))
    assert encoder.unseen(changed) == {}


def test_one_value_with_gaps_keeps_its_gaps():
    encoder = ColumnEncoder().fit(pd.DataFrame({"ticked": [1, np.nan, 1]}))
    assert encoder.transform(pd.DataFrame({"ticked": [5, np.nan]})).tolist() == [[1, 0], [1, 1]]


def test_hundreds_of_categories_are_all_told_apart():
    random = np.random.default_rng(0)
    shops = random.integers(400, size=4000)
    table, y = pd.DataFrame({"shop": [f"s{n}" for n in shops]}), random.normal(size=400)[shops]
    model = make_pipeline(ColumnEncoder(), Ridge(0.01)).fit(table[:3500], y[:3500])
    assert model.score(table[3500:], y[3500:]) > 0.98


def test_more_categories_than_memory_allows_are_not_cut_silently():
    table = pd.DataFrame({"shop": pd.Categorical(np.arange(100_000) % 300)})
    with pytest.warns(UserWarning, match="'shop'.* 256 commonest of 300"):
        ColumnEncoder().fit(table)
    assert ColumnEncoder(most_categories=300).fit(table).width == 300


def test_inputs_keep_gaps_and_every_category():
    days = pd.to_datetime(["2020-01-01", "2020-01-04", "2020-01-11"])
    training = pd.DataFrame({"c": ["b", None, "a"], "day": days, "x": [1, 2, 3]})
    encoder = ColumnEncoder(most_categories=None).fit(training)
    numbers, codes = encoder.inputs(training.assign(c=["a", None, "new"], x=[np.nan, 5, 6]))
    assert encoder.categories_ == {"c": ["", "a", "b"]}
    assert codes.tolist() == [[1], [0], [-1]]
    assert encoder.number_sources == ["x", "day", "day", "day"]
    assert encoder.number_roles == ["number", "days", "phase", "phase"]
    np.testing.assert_array_equal(numbers[:, :2], [[np.nan, 18262], [5, 18265], [6, 18272]])


def test_the_output_has_names():
    days = pd.to_datetime(["2020-01-01", "2020-01-04", "2020-01-11", "2020-01-11"])
    table = pd.DataFrame({"c": ["a", "a", None, None], "day": days, "x": [1, 2, 3, None]})
    with config_context(transform_output="pandas"):
        encoded = ColumnEncoder().fit_transform(table)
    assert encoded.columns.tolist() == [
        "x", "day_days", "day_sin_week", "day_cos_week", "x_missing", "c_missing", "c_a",
    ]  # fmt: skip
    assert encoded["x_missing"].tolist() == [0, 0, 0, 1]


@estimator_checks.parametrize_with_checks([ColumnEncoder()])
def test_scikit_learns_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize(
    "check",
    [
        estimator_checks.check_get_feature_names_out_error,
        estimator_checks.check_transformer_get_feature_names_out,
        estimator_checks.check_transformer_get_feature_names_out_pandas,
        estimator_checks.check_set_output_transform,
        estimator_checks.check_set_output_transform_pandas,
        estimator_checks.check_set_output_transform_polars,
        estimator_checks.check_global_output_transform_pandas,
    ],
)
def test_scikit_learns_checks_of_names_and_output(check):
    check("ColumnEncoder", ColumnEncoder())

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline

from nsvm_cli import ColumnEncoder
from nsvm_cli.errors import InputError


def test_complete_numbers_pass_through():
    values = np.random.default_rng(0).normal(size=(9, 3))
    np.testing.assert_array_equal(ColumnEncoder().fit_transform(pd.DataFrame(values)), values)


def test_gaps_get_the_median_of_the_training_rows():
    training = pd.DataFrame({"a": [1, 2, 90, np.nan], "b": [5.0, 6, 7, 8], "c": np.nan})
    new = pd.DataFrame({"a": [np.nan, 1000], "b": [1000, np.nan], "c": [np.nan, 1]})
    encoded = ColumnEncoder().fit(training).transform(new)
    assert encoded.tolist() == [[2, 1000, 0, 1, 1], [1000, 6.5, 1, 0, 0]]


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
    encoder = ColumnEncoder().fit(pd.DataFrame({"a": [1.0], "b": [2.0]}))
    assert encoder.transform(pd.DataFrame({"b": [4], "z": ["x"], "a": [3]})).tolist() == [[3, 4]]
    with pytest.raises(InputError, match="lacks the input column 'b'"):
        encoder.transform(pd.DataFrame({"a": [3]}))

import numpy as np
import pandas as pd
import pytest

from nsvm_cli import ColumnEncoder
from nsvm_cli.models.tables.counters import counters_note, row_counters

RANDOM = np.random.default_rng(0)
COUNT, X, NOISE = np.arange(200), RANDOM.normal(size=200), RANDOM.normal(size=200)


def left_out(columns, y):
    """From a shuffled part of the rows, as in cross-validation."""
    rows = np.random.default_rng(1).permutation(200)[:130]
    table = pd.DataFrame(columns).iloc[rows]
    encoder = ColumnEncoder(most_categories=None).fit(table)
    return row_counters(encoder, encoder.inputs(table), y[rows])


@pytest.mark.parametrize(
    "name", ["id", "ID", "PassengerId", "customer_id", "Unnamed: 0", "index", "Row No.", "#"]
)
def test_a_counter_named_like_an_id_is_left_out(name):
    assert left_out({"x": X, name: 1000 + COUNT}, X + NOISE) == [name]


def test_text_that_differs_in_every_row_is_left_out():
    names = left_out({"name": [f"p{i}" for i in COUNT], "x": X, "id": COUNT**2}, X)
    assert "columns 'name', 'id' only" in counters_note(names)


@pytest.mark.parametrize(
    "y",
    [np.sort(X), -np.sort(np.exp(2 * X)), np.sort(X).round(), np.repeat(list("badc"), 50)],
    ids=["rising", "falling", "rounded", "classes"],
)
def test_a_counter_that_ranks_a_sorted_target_is_left_out(y):
    assert left_out({"x": X, "position": COUNT}, y) == ["position"]


@pytest.mark.parametrize(
    "columns, y",
    [
        ({"id": COUNT, "still": 1}, COUNT + NOISE),
        ({"x": X, "day_number": COUNT}, np.sort(X)),
        ({"x": X, "time_id": COUNT}, COUNT + NOISE),
        ({"x": X, "k": COUNT}, COUNT + NOISE),
        ({"x": X, "k": COUNT}, np.exp(COUNT / 30)),
        ({"x": X, "k": COUNT}, np.cumsum(10 + NOISE)),
        ({"x": X, "k": COUNT}, np.ones(200)),
        ({"x": X, "store_id": COUNT // 4}, X),
        ({"x": X, "price_index": COUNT**2}, X),
        ({"x": X, "humid": COUNT}, X),
        ({"x": X, "id": pd.date_range("2020-01-01", periods=200)}, np.sort(X)),
    ],
)
def test_everything_else_stays(columns, y):
    assert left_out(columns, y) == []

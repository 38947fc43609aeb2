import numpy as np
import pytest

from nsvm_cli import load_dataset
from nsvm_cli.errors import InputError


@pytest.mark.parametrize(
    ("targets", "given", "task", "values"),
    [
        ("1 2 3", None, "regression", [1, 2, 3]),
        ("5 5 5", None, "regression", [5, 5, 5]),
        ("-1 1 1", None, "classification", [-1, 1, 1]),
        ("0.5 1.5 0.5", None, "classification", ["0.5", "1.5", "0.5"]),
        ("007 008 007", None, "classification", ["007", "008", "007"]),
        ("TRUE FALSE TRUE", None, "classification", ["TRUE", "FALSE", "TRUE"]),
        ("cat dog owl", None, "classification", ["cat", "dog", "owl"]),
        ("1 2 3.0", "classification", "classification", [1, 2, 3]),
        ("0 1 1", "regression", "regression", [0, 1, 1]),
    ],
)
def test_the_task_follows_the_target(read, targets, given, task, values):
    data = read("a,y\n" + "".join(f"7,{target}\n" for target in targets.split()), task=given)
    assert (data.task, data.y["y"].tolist()) == (task, values)


def test_rows_without_a_target_are_dropped_and_counted(read):
    data = read("a,y\n1,2\n2,\n,\n3,?\n4,5\n5,9\n")
    assert (data.X["a"].tolist(), data.dropped_rows) == ([1, 4, 5], 2)


def test_target_and_drop(read):
    text = "Id,a,b,c\nx,1,2,3\n1,4,5,7\n2,9,1,1\n"
    X, y = read(text, target=["B", "a"], drop="id", return_X_y=True)
    assert (X.tolist(), y.tolist()) == ([[3], [7], [1]], [[2, 1], [5, 4], [1, 9]])
    assert list(read(text, drop=["Id", "c"]).y) == ["b"]
    assert list(read(text, drop="Id", task="autoencoding").X) == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"target": "pirce"}, "did you mean 'price'"),
        ({"target": "price", "drop": "price"}, "both"),
        ({"target": "kind"}, "only one class, 'cat'"),
        ({"target": "kind", "task": "regression"}, "'cat' is not a number"),
        ({"target": ["kind", "price"]}, "one target"),
    ],
)
def test_roles_that_make_no_sense(read, options, cause):
    with pytest.raises(InputError, match=cause):
        read("a,kind,price\n1,cat,2\n2,cat,4\n3,cat,9\n", **options)


TWO_TARGETS = "a,p,q\n1,2,3\n2,,5\n3,7,\n4,,\n5,1,9\n"


def test_a_row_that_lacks_one_target_serves_the_others(read):
    data = read(TWO_TARGETS, target=["p", "q"])
    np.testing.assert_array_equal(data.y, [[2, 3], [np.nan, 5], [7, np.nan], [1, 9]])
    assert (data.X["a"].tolist(), data.dropped_rows) == ([1, 2, 3, 5], 1)
    assert "1 row(s) lack 'p', and serve the other targets." in data.notes


def test_arrays_for_any_estimator_have_no_gap_in_their_targets(read):
    with pytest.warns(UserWarning, match="leaves out 2 row"):
        X, y = read(TWO_TARGETS, target=["p", "q"], return_X_y=True)
    assert (X.tolist(), y.tolist()) == ([[1], [5]], [[2, 3], [1, 9]])


PANEL = "a,y,State,day\n1,2,007,1970-01-03\n2,,x,\n3,4,7,1970-01-01T12:00\n5,9,007,1970-02-01\n"


@pytest.mark.parametrize("drop", [(), "state"])
def test_the_group_is_no_input_and_the_time_stays_one(read, drop):
    data = read(PANEL, group="state", time="day", drop=drop)
    assert (list(data.X), list(data.y)) == (["a", "day"], ["y"])
    assert (data.groups.tolist(), data.times.tolist()) == (["007", "7", "007"], [2, 0.5, 31])
    assert (data.recipe["group"], data.recipe["time"]) == ("State", "day")


def test_a_named_set_takes_a_group_and_a_time():
    data, plain = load_dataset("boston", group="ptratio", time="rm"), load_dataset("boston")
    assert list(data.X) == ["INDUS", "RM", "LSTAT"]
    assert len(set(data.groups)) == plain.X["PTRATIO"].nunique()
    np.testing.assert_array_equal(data.times, plain.X["RM"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"group": "gappy"}, r"row 2 \(line 3\) has no value for --group gappy"),
        ({"time": "gappy"}, r"row 2 \(line 3\) has no value for --time gappy"),
        ({"time": "town"}, "numbers or dates, and 'Ede' is neither"),
        ({"time": "same"}, "the same time"),
        ({"group": "same"}, "the same value"),
        ({"group": "y", "target": "y"}, "both a target and the group"),
        ({"time": "y", "target": "y"}, "both a target and the time"),
        ({"group": "twon"}, "did you mean 'town'"),
    ],
)
def test_a_group_or_time_that_cannot_serve(read, options, cause):
    with pytest.raises(InputError, match=cause):
        read("gappy,town,same,y\n1,Ede,1,2\n,Epe,1,4\n3,Ede,1,9\n", **options)

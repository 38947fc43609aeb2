import numpy as np
import pandas as pd
import pytest

from nsvm_cli import load_dataset
from nsvm_cli.datasets.named.build import cut_to_shape
from nsvm_cli.datasets.named.catalogue import Cut
from nsvm_cli.errors import InputError

SETS = {
    "baseball": ((337, 6), 0.190207, (337, 16)),
    "boston": ((461, 4), 0.402569, (506, 12)),
    "concrete": ((72, 5), 0.448059, (103, 7)),
    "diabetes": ((43, 2), 0.485142, (43, 2)),
    "electrical": ((495, 2), 0.216778, (495, 2)),
    "machine-cpu": ((188, 6), 0.172346, (209, 6)),
}


@pytest.mark.parametrize("name", SETS)
def test_recipes(name):
    shape, mean, full_shape = SETS[name]
    X, y = load_dataset(name, return_X_y=True)
    assert (X.shape, y.shape, round(y.mean(), 6)) == (shape, shape[:1], mean)
    assert set(X.min(axis=0)) == {0} and set(X.max(axis=0)) == {1}
    assert load_dataset(f"{name}-full").X.shape == full_shape


def test_a_tie_keeps_the_earlier_row():
    table = pd.DataFrame({"a": [2, 0, -2, 1, -1], "y": [2, 0, -2, 1, -1]})
    assert cut_to_shape(table, Cut(None, 4, False, ""))["a"].tolist() == [2, 0, 1, -1]


def test_eyes():
    data = load_dataset("eyes")
    assert (data.X.shape, data.image_shape, data.y) == ((800, 400), (20, 20), None)
    assert np.unique(data.groups, return_counts=True)[1].tolist() == [20] * 40
    np.testing.assert_allclose(data.X.mean(axis=1), 0, atol=1e-12)
    np.testing.assert_allclose(data.X.std(axis=1, ddof=0), 0.3)


def test_digits():
    data = load_dataset("digits")
    assert (data.X.shape, data.task, data.y["digit"].nunique()) == (
        (1797, 64),
        "classification",
        10,
    )


def test_a_named_set_takes_another_target():
    data = load_dataset("boston", target="rm", drop="MEDV")
    assert (list(data.X), list(data.y)) == (["INDUS", "PTRATIO", "LSTAT"], ["RM"])


def test_a_mistyped_name():
    with pytest.raises(InputError, match="did you mean 'boston'"):
        load_dataset("bostn")

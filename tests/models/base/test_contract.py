"""What holds for every exported estimator: scikit-learn's checks, and a complete `help()`."""

import doctest
import inspect

import numpy as np
import pandas as pd
import pytest
from sklearn.base import is_classifier
from sklearn.utils.estimator_checks import parametrize_with_checks

import nsvm_cli
from nsvm_cli.errors import InputError
from nsvm_cli.models.base.settings import described_attributes, described_settings
from nsvm_cli.models.registry import ESTIMATORS

# The others take whole tables, and have these checks beside their own tests.
NUMERIC = [
    kind
    for kind in (getattr(nsvm_cli, name) for name in ESTIMATORS)
    if kind.__module__.split(".")[2] in ("machines", "autoencoders")
]
# scikit-learn excuses its own SVR and SVC from these.
EXCUSED = dict.fromkeys(
    [
        "check_sample_weight_equivalence_on_dense_data",
        "check_sample_weight_equivalence_on_sparse_data",
    ],
    "a weight scales the loss, but does not change the columns' scaling as repeated rows do",
)
TABLE = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 3)), columns=["a", "b", "c"])


def brief(kind, **settings):
    model = kind(**settings)
    return model.set_params(epochs=5) if "epochs" in model.get_params() else model


def fitted(kind, table):
    return brief(kind).fit(table, TABLE["a"] > 0 if is_classifier(kind()) else TABLE["a"])


@parametrize_with_checks(
    [
        *map(brief, NUMERIC),
        brief(nsvm_cli.NSVMRegressor, C=3),
        brief(nsvm_cli.NSVMAutoencoder, kernel="rbf"),
    ],
    expected_failed_checks=lambda _: EXCUSED,
)
def test_scikit_learns_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("kind", NUMERIC)
def test_a_column_that_holds_no_numbers_is_named_with_the_remedy(kind):
    for column, fault in [
        ("red", "text, such as 'red'"),
        (pd.Timestamp("2020-01-02"), "dates"),
        (np.nan, "a missing value"),
    ]:
        message, table = f"column 'b' .*{fault}.*ColumnEncoder", TABLE.assign(b=column)
        with pytest.raises(InputError, match=message):
            fitted(kind, table)
        with pytest.raises(InputError, match=message):
            fitted(kind, TABLE).score(table, TABLE["a"])


@pytest.mark.parametrize("kind", NUMERIC)
def test_help_explains_every_setting_and_fitted_attribute(kind):
    for name, _, default, meaning in described_settings(kind):
        assert meaning and f"\n{name} : " in kind.__doc__ and f"default={default!r}" in kind.__doc__
    state = {name for name in vars(fitted(kind, TABLE)) if name.endswith("_")}
    assert state == {*described_attributes(kind), "n_features_in_", "feature_names_in_"}
    assert "Annotated" not in str(inspect.signature(kind))


@pytest.mark.parametrize("kind", NUMERIC)
def test_the_example_in_help_runs(kind):
    example = doctest.DocTestParser().get_doctest(kind.__doc__, {}, kind.__name__, None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed

import doctest

import numpy as np
import pandas as pd
import pytest
from sklearn.utils.estimator_checks import parametrize_with_checks

from nsvm_cli import AutoNSVMClassifier, AutoNSVMRegressor
from nsvm_cli.models.auto.training import members
from nsvm_cli.models.base.settings import described_attributes, described_settings

KINDS = [AutoNSVMRegressor, AutoNSVMClassifier]
EXCUSED = {"check_sample_weight_equivalence_on_dense_data": "as for scikit-learn's SVR"}


@parametrize_with_checks([kind() for kind in KINDS], expected_failed_checks=lambda _: EXCUSED)
def test_scikit_learns_checks(estimator, check, monkeypatch):
    """They fit hundreds of times, and do not depend on how long the features train."""
    train = members.train

    def briefly(*arguments):
        *before, stint, random = arguments
        return train(*before, stint._replace(steps=min(stint.steps, 2)), random)

    monkeypatch.setattr(members, "train", briefly)
    check(estimator)


@pytest.mark.parametrize("kind", KINDS)
def test_help_explains_everything_and_its_example_runs(kind):
    table = pd.DataFrame({"a": np.arange(20.0) ** 2})
    state = {name for name in vars(kind().fit(table, table.a > 50)) if name.endswith("_")}
    assert state == {*described_attributes(kind), "n_features_in_", "feature_names_in_"}
    assert all(meaning for *_, meaning in described_settings(kind))
    names = {kind.__name__: kind}
    example = doctest.DocTestParser().get_doctest(kind.__doc__, names, kind.__name__, None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed

"""Every autoencoder: its error against an SVD, and awkward input."""

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.cross_decomposition import PLSRegression
from sklearn.datasets import load_breast_cancer, load_digits, load_wine
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from nsvm_cli import (
    DenoisingAutoencoder,
    NSVMAutoencoder,
    PCAAutoencoder,
    PLSAutoencoder,
    load_dataset,
    load_model,
    save_model,
)
from nsvm_cli.errors import InputError
from nsvm_cli.models.autoencoders.base import in_mixed_units
from nsvm_cli.models.registry import AUTOENCODERS, build_model

random = np.random.default_rng(0)
TABLE = random.normal(size=(300, 3)) * [3, 2, 1] @ random.normal(size=(3, 12))
TABLE += 0.5 * random.normal(size=TABLE.shape)
X, X_test = TABLE[:200], TABLE[200:]


def rebuilt(model, rows=X_test):
    return model.inverse_transform(model.transform(rows))


def rmse(model, rows=X_test):
    return np.sqrt(np.mean((rebuilt(model, rows) - rows) ** 2))


PCA_RMSE = rmse(PCA(3).fit(X))


@pytest.fixture(params=AUTOENCODERS)
def model(request):
    return build_model(request.param, "autoencoding", {"n_components": 3}, 0)


def test_pca_is_scikit_learns():
    for rows in X, X[:8]:
        found = rebuilt(PCAAutoencoder(n_components=3).fit(rows))
        np.testing.assert_allclose(found, rebuilt(PCA(3).fit(rows)), atol=1e-9)


def test_pls_is_both_standardised_pca_and_pls_regression_on_the_inputs():
    found = rebuilt(PLSAutoencoder(n_components=3).fit(X))
    standardised = make_pipeline(StandardScaler(), PCA(3)).fit(X)
    np.testing.assert_allclose(found, rebuilt(standardised), atol=1e-9)
    regression = PLSRegression(3, tol=1e-20).fit(X, X)
    np.testing.assert_allclose(found, regression.predict(X_test), atol=1e-6)
    assert np.abs(found - rebuilt(PCA(3).fit(X))).max() > 0.1


@pytest.mark.parametrize(("unit", "origin"), [(1, 0), (1e-6, 0), (1e9, 0), (1, 1.7e9)])
def test_comes_near_pca_in_any_units(model, unit, origin):
    model.fit(X * unit + origin)
    error = rmse(model, X_test * unit + origin) / unit
    assert error < PCA_RMSE * (1.15 if isinstance(model, PLSAutoencoder) else 1.05)
    assert model.score(X_test * unit + origin) == pytest.approx(-error * unit)


@pytest.mark.parametrize("kind", [NSVMAutoencoder, DenoisingAutoencoder])
def test_each_column_of_a_table_in_mixed_units_counts_alike(kind):
    units = np.geomspace(1e-4, 1e6, 12)
    model = kind(n_components=3, random_state=0)
    found = rebuilt(clone(model).fit(X * units), X_test * units) / units
    np.testing.assert_allclose(
        found, rebuilt(model.set_params(equal_columns=True).fit(X)), atol=1e-2
    )


def test_pixels_are_not_in_mixed_units():
    assert not in_mixed_units(load_digits().data) and not in_mixed_units(
        load_dataset("eyes").X.to_numpy()
    )
    assert in_mixed_units(load_wine().data) and in_mixed_units(load_breast_cancer().data)


def test_a_column_that_never_varied_has_no_effect(model):
    model.fit(np.c_[X, np.full(len(X), 0.1)])
    same, moved = (model.transform(np.c_[X_test, np.full(100, value)]) for value in (0.1, 1e6))
    np.testing.assert_array_equal(moved, same)


def test_a_rows_code_does_not_depend_on_the_rows_sent_with_it(model):
    together = model.fit(X).transform(np.tile(X_test, (11, 1)))[-3:]
    alone = np.vstack([model.transform(row[None]) for row in X_test[-3:]])
    np.testing.assert_allclose(alone, together, atol=1e-12)


def test_a_loaded_model_gives_the_same_codes_and_rows(model, tmp_path):
    save_model(model.fit(X), tmp_path / "model.nsvm")
    loaded = load_model(tmp_path / "model.nsvm")
    np.testing.assert_array_equal(loaded.transform(X_test), model.transform(X_test))
    np.testing.assert_array_equal(rebuilt(loaded), rebuilt(model))


@pytest.mark.parametrize(
    "rows",
    [np.full((9, 4), 0.1), X[:1], X[:2], np.tile(X[:3], (9, 1)), X[:30] * (np.arange(12) > 1)],
    ids=["constant", "one row", "fewer rows than codes", "duplicates", "constant columns"],
)
def test_degenerate_rows_are_reconstructed(model, rows):
    assert rmse(model.fit(rows), rows) <= 0.25 * rows.std(axis=0).max() + 1e-6
    assert np.isfinite(rebuilt(model, rows + 1)).all()


def test_more_components_than_inputs_names_both(model):
    with pytest.raises(InputError, match=r"n_components=13 .* inputs .*12"):
        model.set_params(n_components=13).fit(X)


def test_codes_of_another_width_are_refused(model):
    with pytest.raises(InputError, match="4 columns, but the model has 3"):
        model.fit(X).inverse_transform(np.zeros((1, 4)))

import json

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from nsvm_cli import GradientAscentSVR, NSVMClassifier, NSVMRegressor, load_dataset, save_model
from nsvm_cli.commands.main import main
from nsvm_cli.models.insight import feature_layer

X, Y = load_dataset("diabetes", return_X_y=True)


def inspect(model, folder, *options):
    save_model(model, folder / "m.nsvm")
    arguments = ["inspect", str(folder / "m.nsvm"), *map(str, options)]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_it_reports_the_models_own_figures(tmp_path):
    model = NSVMRegressor(epochs=4, C=3.5).fit(X, Y)
    facts = json.loads(inspect(model, tmp_path, "--json").stdout)
    assert facts["settings"] == model.get_params()
    assert facts["support_vectors"] == len(model.support_)
    assert facts["kkt_violation"] == model.kkt_violation_
    assert facts["training_curves"] == [model.history_.tolist()]
    text = inspect(model, tmp_path).stdout
    assert all(part in text for part in ("C=3.5", "KKT violation", "4 epochs", "feature layer"))


@pytest.mark.parametrize(
    ("model", "targets"),
    [
        (NSVMRegressor(epochs=2, n_networks=1), Y),
        (NSVMClassifier(epochs=2), np.where(Y > 0.5, "$\\high{$", "_low")),
        (GradientAscentSVR(), Y),
    ],
)
def test_it_draws(model, targets, tmp_path):
    result = inspect(model.fit(X, targets), tmp_path, "--plot", tmp_path / "p.png")
    assert result.exit_code == 0 and np.asarray(Image.open(tmp_path / "p.png")).std() > 0


def test_the_layer_shows_the_support_vectors_and_their_predictions():
    model = NSVMRegressor(epochs=4, random_state=0).fit(X, Y)
    layer = feature_layer(model)
    np.testing.assert_allclose(layer.values, model.predict(X[model.support_]), atol=1e-5)


def test_a_model_with_no_support_vector(tmp_path):
    assert "Support vectors: 0" in inspect(GradientAscentSVR(epsilon=99).fit(X, Y), tmp_path).stdout

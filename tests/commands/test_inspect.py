import json

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from nsvm_cli import (
    AutoNSVMRegressor,
    GradientAscentSVR,
    NSVMAutoencoder,
    NSVMClassifier,
    NSVMRegressor,
    load_dataset,
    save_model,
)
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


@pytest.mark.parametrize(
    "model", [NSVMAutoencoder(epochs=1), NSVMRegressor(kernel="linear", epochs=1, exact_rows=8)]
)
def test_linear_weights_are_not_counted_as_support_vectors(model, tmp_path):
    assert "Support vectors: none kept" in inspect(model.fit(X, Y), tmp_path).stdout
    assert json.loads(inspect(model, tmp_path, "--json").stdout)["support_vectors"] is None


def test_a_blend_counts_each_row_once_and_labels_its_curves(tmp_path, monkeypatch):
    model, drawn = AutoNSVMRegressor(random_state=0).fit(X, Y), []
    monkeypatch.setattr("nsvm_cli.reports.figures.save", lambda figure, _: drawn.append(figure))
    facts = json.loads(inspect(model, tmp_path, "--json", "--plot", tmp_path / "p.png").stdout)
    assert len(model.members_) > 1
    assert facts["support_vectors"] == len({i for one in model.members_ for i in one.support_})
    labels = [float(text.get_text()) for text in drawn[0].axes[0].get_legend().get_texts()]
    trained = [len(member.history_) > 0 for member in model.members_]
    assert not all(trained)
    assert labels == pytest.approx(sorted(model.weights_[trained], reverse=True), abs=0.005)

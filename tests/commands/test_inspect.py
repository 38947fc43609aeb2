import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from PIL import Image
from sklearn.exceptions import ConvergenceWarning

from nsvm_cli import (
    AutoNSVMRegressor,
    GradientAscentSVR,
    NSVMAutoencoder,
    NSVMClassifier,
    NSVMRegressor,
    load_dataset,
    load_model,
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


def test_a_solver_that_stopped_early_gets_more_words(tmp_path):
    assert "duality gap" not in inspect(GradientAscentSVR().fit(X, Y), tmp_path).stdout
    with pytest.warns(ConvergenceWarning):
        model = GradientAscentSVR(max_steps=2).fit(X, Y)
    assert "did not converge: KKT violation" in inspect(model, tmp_path).stdout


def test_autos_members_have_names_and_a_long_list_of_columns_is_summarised(tmp_path, monkeypatch):
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(200, 30))).add_prefix("$x_{")
    model, drawn = AutoNSVMRegressor(random_state=0).fit(table, table["$x_{17"]), []
    monkeypatch.setattr("nsvm_cli.reports.figures.save", lambda figure, _: drawn.append(figure))
    text = inspect(model, tmp_path, "--plot", tmp_path / "p.png").stdout
    assert "Inputs: 30 numbers, by their learnt scale\n  $x_{17 " in text and "and 18 more" in text
    weights = model.member_weights().items()
    assert all(f"{name} {weight:.0%}" in text for name, weight in weights)
    legend = [text.get_text() for text in drawn[0].axes[0].get_legend().get_texts()]
    assert legend and set(legend) <= {f"{name} ({weight:.0%})" for name, weight in weights}
    drawn[0].draw_without_rendering()


def test_an_auto_of_format_1_counts_each_support_row_once(tmp_path):
    path = Path(__file__).parents[1] / "models" / "version-1" / "auto-table.nsvm"
    arguments = ["inspect", str(path), "--json", "--plot", str(tmp_path / "p.png")]
    facts = json.loads(CliRunner().invoke(main, arguments, catch_exceptions=False).stdout)
    members = load_model(path).estimator.matrix_blend_.members
    assert facts["support_vectors"] == len({row for one in members for row in one.support_})
    assert [member["settings"]["kernel"] for member in facts["members"]]
    assert sum(member["weight"] for member in facts["members"]) == pytest.approx(1)


def test_the_result_of_train_comes_first(tmp_path):
    path = str(tmp_path / "m.nsvm")
    trained = (
        CliRunner()
        .invoke(main, ["train", "boston", "--test-size=0.4", "--out", path])
        .stdout.splitlines()
    )
    assert CliRunner().invoke(main, ["inspect", path]).stdout.splitlines()[0] == trained[0]

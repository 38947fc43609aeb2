"""Tables as people bring them, through `train` and `predict` with no options.

Each is made from a known formula, which gives the right value.
"""

import io
import json

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from scipy.special import expit
from sklearn.base import clone
from sklearn.calibration import CalibratedClassifierCV
from sklearn.frozen import FrozenEstimator
from sklearn.inspection import partial_dependence, permutation_importance
from sklearn.linear_model import RidgeCV
from sklearn.metrics import r2_score, root_mean_squared_error
from sklearn.pipeline import make_pipeline

from nsvm_cli import AutoNSVMClassifier, AutoNSVMRegressor, ColumnEncoder, load_model, save_model
from nsvm_cli.commands.main import main
from nsvm_cli.datasets import new_rows


@pytest.fixture(autouse=True)
def random(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return np.random.default_rng(0)


def nsvm(*arguments):
    result = CliRunner().invoke(main, list(arguments), catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result


def train(table, *options):
    """Without a test, unless one is asked for, since a small one brings five more fits."""
    table.to_csv("train.csv", index=False)
    return nsvm("train", "train.csv", "--out=m.nsvm", "--test-size=0", *options)


def predict(table, option="--interval=0.9"):
    table.to_csv("new.csv", index=False)
    result = nsvm("predict", "m.nsvm", "new.csv", option)
    return pd.read_csv(io.StringIO(result.stdout)).set_index(table.index), result.stderr


def linear(random, rows, noise=1.0):
    table = pd.DataFrame(random.normal(size=(rows, 2)).round(4), columns=["a", "b"])
    return table.assign(y=10 * table["a"] + 5 * table["b"] + random.normal(0, noise, rows))


def with_inputs(table, **columns):
    return table.drop(columns="y").assign(**columns, y=table["y"])


def rmse(found, table):
    return root_mean_squared_error(table["y"], found["y"])


def coverage(found, table):
    return table["y"].between(found["y_lower"], found["y_upper"]).mean()


@pytest.mark.parametrize("model", ["auto", "nsvm", "ga-svm"])
def test_a_column_that_never_varied_has_no_effect(random, model):
    table = with_inputs(linear(random, 100), exported="2024-03-01", limit=100)
    train(table, "--model", model)
    changed, said = predict(table.assign(exported="2025-01-01", limit=110), "--keep=a")
    assert changed.equals(predict(table, "--keep=a")[0]) and "Warning" not in said


def test_ids_and_unrelated_dates_do_not_move_predictions(random):
    table = with_inputs(
        linear(random, 700),
        id=np.r_[:300, 3000:3400],
        name=[f"p{row}" for row in range(700)],
        entered=pd.date_range("2020-01-01", periods=700),
    )
    assert "'id', 'name' only tell the rows apart" in train(table[:300]).stdout
    found, said = predict(new := table[300:])
    assert rmse(found, new) < 1.15 and 0.84 < coverage(found, new) < 0.96
    assert "Warning" not in said


def test_a_trend_is_followed_and_the_user_is_told_once(random, monkeypatch):
    table = pd.DataFrame(
        {"day": np.arange(500), "y": np.arange(500) / 10 + random.normal(size=500)}
    )
    train(table[:300])
    monkeypatch.setattr(new_rows, "BATCH_CELLS", 1)
    found, said = predict(new := table[300:])
    assert rmse(found, new) < 1.3 and coverage(found, new) > 0.85
    assert said.count("Warning") == 1 and "'day' in" in said and "of the 200 rows" in said
    widths = (found["y_upper"] - found["y_lower"]).to_numpy()
    assert widths[-1] > 1.2 * widths[0]
    assert "Warning" not in predict(table[:300])[1]

    encoded = make_pipeline(ColumnEncoder(), AutoNSVMRegressor(random_state=0))
    save_model(encoded.fit(table[["day"]][:300], table["y"][:300]), "m.nsvm")
    assert "'day' in" in predict(new)[1]


def test_a_rare_tier_is_kept_and_codes_for_unknown_are_named_and_left_out(random):
    table = with_inputs(linear(random, 600), type=["penthouse"] * 11 + ["flat"] * 589)
    table["y"] += np.where(table["type"] == "flat", 1000, 6000)
    said = train(table.assign(y=table["y"].mask(table.index >= 570, -9999999))).stderr
    assert "30 of 600" in said and "-9999999" in said
    found, _ = predict(table)
    np.testing.assert_allclose(found["y"], table["y"], rtol=0.02)


def test_codes_for_unknown_do_not_spoil_the_printed_score(random):
    table = linear(random, 600)
    table.assign(y=table["y"].mask(table.index % 25 == 0, -9999999)).to_csv("t.csv", index=False)
    facts = json.loads(nsvm("train", "t.csv", "--json").stdout)
    assert facts["test"]["r2"] > 0.9 and facts["assessment"]["against_guess"] == "better"
    assert facts["rows"] == 600 and "24 rows whose target is wild" in str(facts["notes"])


def test_a_mostly_zero_target_keeps_its_total_and_its_sign(random):
    table = linear(random, 1500)
    chance = expit(table["a"] - 3)
    table["y"] = (random.random(1500) < chance) * random.lognormal(3, 1, 1500)
    assert "left out" not in train(table).stderr
    found, _ = predict(table)
    assert found["y"].sum() == pytest.approx(table["y"].sum(), rel=0.15)
    assert found.min(axis=None) >= 0
    assert r2_score(chance * np.exp(3.5), found["y"]) > 0.3


@pytest.mark.parametrize("jitter", [0, 0.003])
def test_copies_do_not_flatter_the_score_or_narrow_the_interval(random, jitter):
    table, new = linear(random, 200, 5), linear(random, 1000, 5)
    copies = pd.concat([table] * 3).sample(frac=1, random_state=0)
    copies[["a", "b"]] += random.normal(0, jitter, (600, 2))
    facts = json.loads(train(copies, "--test-size=0.25", "--json").stdout)
    assert facts["test"]["rmse"] > 3.5 and "copies" in " ".join(facts["notes"])
    found, _ = predict(new)
    assert rmse(found, new) < 5.6 and 0.82 < coverage(found, new) < 0.96


def test_hundreds_of_shops_each_keep_their_level(random):
    shops = random.integers(400, size=2400)
    table = with_inputs(linear(random, 2400), shop=[f"s{shop}" for shop in shops])
    table["y"] += random.normal(0, 20, 400)[shops]
    train(table[:2000])
    new = table[2000:][table["shop"][2000:].isin(table["shop"][:2000])]
    assert r2_score(new["y"], predict(new)[0]["y"]) > 0.99


def test_a_small_peak_under_drifting_spectra_is_found_as_ridge_finds_it(random):
    channels, amounts = np.linspace(-1, 1, 120), random.uniform(0, 5, 280)
    drift = random.normal(size=(280, 3)) @ channels ** np.arange(3)[:, None]
    peak = 0.05 * np.outer(amounts, np.exp(-((channels / 0.05) ** 2)))
    spectra = drift + peak + random.normal(0, 0.005, drift.shape)
    table = pd.DataFrame(spectra).add_prefix("nm").assign(y=amounts)
    train(table[:80])
    ridge = RidgeCV(np.logspace(-6, 2)).fit(spectra[:80], amounts[:80]).predict(spectra[80:])
    assert rmse(predict(table[80:])[0], table[80:]) < 1.4 * rmse({"y": ridge}, table[80:])


def test_a_series_is_forecast_with_intervals_that_hold(random):
    days = pd.date_range("2019-01-01", periods=1460)
    season = 3 * np.sin(2 * np.pi * days.day_of_year / 365.25)
    table = pd.DataFrame({"date": days, "y": 20 - 9 * (days.day_of_week > 4) + season})
    table["y"] += random.normal(size=1460)
    train(table[:1095], "--time=date")
    found, _ = predict(new := table[1095:])
    assert rmse(found, new) < 1.2 and 0.85 < coverage(found, new) < 0.98


def test_intervals_hold_for_new_subjects(random):
    subjects = np.repeat(np.arange(260), 6)
    table = linear(random, 260, 5).take(subjects).reset_index(drop=True)
    table += random.normal(0, [0.2, 0.2, 0.5], table.shape)
    train(with_inputs(table, subject=subjects)[:360], "--group=subject")
    found, _ = predict(new := table[360:])
    assert rmse(found, new) < 1.25 * np.hypot(5, 2.3) and 0.8 < coverage(found, new) < 0.98


def test_probabilities_are_near_the_true_ones_and_agree_with_the_class(random):
    table = linear(random, 1000)
    chance = expit(2 * table["a"])
    table["y"] = np.where(random.random(1000) < chance, "=yes", "no")
    train(table[:600])
    found, said = predict(table[600:], "--probabilities")
    assert list(found) == ["y", "p_=yes", "p_no"] and "log loss" in said
    np.testing.assert_allclose(found["p_=yes"] + found["p_no"], 1)
    assert np.abs(found["p_=yes"] - chance[600:]).mean() < 0.05
    assert (found["y"] == "no").equals(found["p_no"] > 0.5)
    assert predict(table[600:].drop(columns="y"), "--keep=a")[0]["y"].equals(found["y"])


@pytest.mark.parametrize("kind", [AutoNSVMRegressor, AutoNSVMClassifier])
def test_a_model_from_a_notebook_takes_a_file_with_text_and_gaps(random, kind):
    table = with_inputs(
        linear(random, 120),
        district=pd.Categorical(random.choice(["north", "south", None], 120)),
        member=random.random(120) < 0.5,
        floor=pd.Categorical(random.integers(3, size=120)),
        sold=pd.date_range("2020-01-01", periods=120),
    )
    table["y"] += (
        9 * table["member"] + 7 * (table["district"] == "south") + 4 * table["floor"].cat.codes
    )
    table.loc[::7, "b"] = np.nan
    X, y = table.drop(columns="y"), table["y"] if kind is AutoNSVMRegressor else table["y"] > 9
    model = kind(random_state=0).fit(X, y)
    save_model(model, "m.nsvm")
    for rows in (X, X.astype({"member": int}).iloc[:, ::-1]):
        np.testing.assert_allclose(predict(rows, "--keep=a")[0]["y"], model.predict(X), atol=1e-4)


def test_a_model_from_the_command_line_is_a_whole_estimator(random):
    table = with_inputs(linear(random, 150), side=random.choice(["north", "south"], 150))
    X, y = table.drop(columns="y"), np.where(table["y"] > 0, "yes", "no")
    train(X.assign(y=y))
    model = load_model("m.nsvm")
    assert model.score(X, y) > 0.9 and clone(model).fit(X, y).score(X, y) > 0.9
    assert CalibratedClassifierCV(FrozenEstimator(model)).fit(X, y).score(X, y) > 0.9
    shuffled = permutation_importance(model, X, y, n_repeats=2, random_state=0)
    assert shuffled.importances_mean.argsort().tolist() == [2, 1, 0]
    assert np.ptp(partial_dependence(model, X, ["a"], grid_resolution=3)["average"]) > 0.8
    records = json.loads(X[:3].to_json(orient="records"))
    np.testing.assert_allclose(model.predict_proba(records), model.predict_proba(X)[:3], atol=1e-6)


def test_python_may_pass_cells_as_the_training_file_wrote_them(random):
    weights = random.integers(50, 99, 40)
    table = pd.DataFrame({"weight": [f"{weight} kg" for weight in weights], "y": 2.0 * weights})
    train(table, "--model=ga-svm")
    model = load_model("m.nsvm")
    np.testing.assert_array_equal(model.predict(table), model.predict({"weight": weights}))
    assert model.predict({"weight": "60 kg"}) == pytest.approx(120, abs=5)

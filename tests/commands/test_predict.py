import io
import json
import tracemalloc
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from PIL import Image

from nsvm_cli import GradientAscentSVR, NSVMRegressor, load_model, save_model
from nsvm_cli.commands.main import main
from nsvm_cli.datasets import new_rows


def nsvm(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


def train(source, *options):
    result = nsvm("train", source, "--model=nsvm", "--set=epochs=3", "--out=m.nsvm", *options)
    assert result.exit_code == 0, result.stderr


def predict(text, *options):
    result = nsvm("predict", "m.nsvm", "-", *options, input=text)
    assert result.exit_code == 0, result.stderr
    return pd.read_csv(io.StringIO(result.stdout), dtype=object).map(float)


def csv(table, **options):
    return table.to_csv(index=False, **options)


@pytest.fixture(autouse=True)
def table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng = np.random.default_rng(0)
    table = pd.DataFrame(
        {
            "size": rng.normal(size=150).round(4),
            "town": rng.choice(["north", "south", "7"], 150),
            "day": pd.date_range("2024-01-01", periods=150),
        }
    )
    table["y"] = 3 * table["size"] + (table["town"] == "7")
    Path("t.csv").write_text(csv(table, date_format="%d/%m/%Y"))
    train("t.csv")
    return table


@pytest.fixture
def expected(table):
    return load_model("m.nsvm").predict(table)


def test_columns_are_matched_by_name(table, expected):
    shuffled = table[["day", "size", "town"]].assign(more="x").rename(columns=str.upper)
    assert predict(csv(shuffled, sep=";", decimal=","))["y"].tolist() == expected.tolist()


def test_a_missing_column_is_named(table):
    result = nsvm("predict", "m.nsvm", "-", input=csv(table.rename(columns={"town": "twon"})))
    assert result.exit_code == 2 and "'town'; did you mean 'twon'" in result.stderr


def test_without_a_header_columns_are_taken_in_order(table, expected):
    for columns in (table, table.drop(columns="y")):
        assert predict(csv(columns, header=False))["y"].tolist() == expected.tolist()


def test_predictions_do_not_depend_on_the_batch(table, expected, monkeypatch):
    """Alone, the town 7 looks like a number and 02/01/2024 could be either month."""
    monkeypatch.setattr(new_rows, "BATCH_CELLS", 1)
    rng = np.random.default_rng(1)
    alone = [[1], [int(np.argmax(table["town"] == "7"))]]
    for rows in [*alone, *(rng.integers(150, size=size) for size in (3, 64, 65, 300))]:
        found = predict(csv(table.iloc[rows], date_format="%d/%m/%Y"))["y"]
        np.testing.assert_allclose(found, expected[rows], atol=1e-5)


@pytest.mark.parametrize("seed", range(3))
def test_predictions_follow_a_change_of_units(table, expected, seed):
    scale, target_scale = 10.0 ** np.random.default_rng(seed).integers(-6, 10, 2)
    changed = table.assign(size=scale * (table["size"] + 50), y=target_scale * (table["y"] - 9))
    Path("t.csv").write_text(csv(changed))
    train("t.csv")
    found = predict(csv(changed))["y"] / target_scale + 9
    np.testing.assert_allclose(found, expected, atol=0.01 * expected.std())


def test_no_row_is_dropped():
    rows = ",,,\n1,east,2024-01-05,\n\n?,NA,,3\n1,north,2024-01-05,TBD\n,,,\n"
    result = nsvm("predict", "m.nsvm", "-", input="size,town,day,y\n" + rows)
    values = [float(line) for line in result.stdout.split()[1:]]
    assert len(values) == 5 and np.isfinite(values).all() and values[0] == values[2] == values[4]
    assert "'east'" in result.stderr and "3 rows had no input" in result.stderr


def test_no_rows_give_only_the_header():
    assert nsvm("predict", "m.nsvm", "-", input="size,town,day\n").stdout == "y\n"


def test_the_error_is_reported_for_rows_that_have_the_target(table, expected):
    mse = np.mean((expected - table["y"])[10:] ** 2)
    table.loc[:9, "y"] = np.nan
    facts = json.loads(nsvm("predict", "m.nsvm", "-", "--json", input=csv(table)).stdout)
    assert (facts["test"]["rows"], facts["test"]["mse"]) == (140, pytest.approx(mse))
    assert np.ravel(facts["predictions"]).tolist() == expected.tolist()
    assert "RMSE" in nsvm("predict", "m.nsvm", "t.csv").stderr


def test_a_fault_late_in_the_file_leaves_the_old_output(table, monkeypatch):
    monkeypatch.setattr(new_rows, "BATCH_CELLS", 1)
    Path("out.csv").write_text("old")
    result = nsvm("predict", "m.nsvm", "-", "--out=out.csv", input=csv(table) + "big,7,,\n")
    assert result.exit_code == 2 and "row 151 (line 152), column 'size'" in result.stderr
    assert Path("out.csv").read_text() == "old"


@pytest.mark.parametrize("out", ["t.csv", "m.nsvm"])
def test_inputs_are_not_overwritten(out):
    assert "overwrite" in nsvm("predict", "m.nsvm", "t.csv", "--out", out).stderr


def test_memory_does_not_grow_with_the_file(table, monkeypatch):
    monkeypatch.setattr(new_rows, "BATCH_CELLS", 20_000)
    peaks = {}
    # The first run does the imports. A file of under 300 copies does not fill the reader's buffers.
    for copies in (1, 300, 1500):
        Path("long.csv").write_text(csv(table) + csv(table, header=False) * copies)
        tracemalloc.start()
        assert nsvm("predict", "m.nsvm", "long.csv", "--out=out.csv").exit_code == 0
        peaks[copies] = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    # The free lists of Python and pandas level off at about half a megabyte, whatever the file.
    bytes_a_row = (peaks[1500] - peaks[300]) / (len(table) * (1500 - 300))
    assert bytes_a_row < 6, "keeping one number for each row would take 8"


def test_names_and_labels_stay_text_and_numbers_are_unchanged():
    labels = ["=1+1", "-1", "@x, y"]
    rows = pd.DataFrame({"a": np.repeat([0.0, 5, 10], 9), "=label": np.repeat(labels, 9)})
    Path("t.csv").write_text(csv(rows))
    train("t.csv")
    result = nsvm("predict", "m.nsvm", "-", "--keep=id", input="id,a\n007,0\n+x,5\n-3,10\n")
    assert result.stdout == "id,'=label\n007,'=1+1\n'+x,-1\n-3,\"'@x, y\"\n"


def test_several_targets_get_a_column_each(table):
    train("t.csv", "--target=y", "--target=size")
    found = predict(csv(table[["town", "day"]]))
    assert list(found) == ["y", "size"]
    np.testing.assert_array_equal(found, load_model("m.nsvm").predict(table))


def test_a_blank_line_in_a_single_column_is_a_row():
    train("t.csv", "--drop=town", "--drop=day")
    assert len(predict("size\n1\n\n2\n")) == 3
    assert predict("size\n0,5\n1,5\n").equals(predict("size\n0.5\n1.5\n"))


@pytest.mark.parametrize("base", [0, 1])
def test_libsvm_rows_may_have_fewer_columns(base):
    values = np.random.default_rng(0).random((40, 3)).round(3)
    lines = (f"{a + b} {base}:{a} {base + 1}:{b} {base + 2}:{c}\n" for a, b, c in values)
    Path("t.svm").write_text("".join(lines))
    train("t.svm")
    expected = load_model("m.nsvm").predict(np.array([[0, 0.5, 0], [0.5, 0, 0.25]]))
    np.testing.assert_allclose(predict(f"0 {base + 1}:0.5\n")["label"], expected[:1], atol=1e-6)
    other_base = f"0 {2 - base}:0.5\n0 {1 - base}:0.5 {3 - base}:0.25\n"
    np.testing.assert_allclose(predict(other_base)["label"], expected, atol=1e-6)


def test_a_model_saved_from_python(table):
    for inputs in (table[["size", "y"]], table[["size", "y"]].to_numpy()):
        model = GradientAscentSVR().fit(inputs, table["y"])
        save_model(model, "m.nsvm")
        found = predict(csv(table[["size", "y"]]))["prediction"]
        np.testing.assert_allclose(found, model.predict(inputs), atol=1e-6)
    typical = model.predict([[1, table["y"].mean()]])
    np.testing.assert_allclose(predict("a,b\n1,2\n1,\n")["prediction"][1], typical, atol=1e-5)
    save_model(GradientAscentSVR(standardize=False).fit(inputs, table["y"]), "m.nsvm")
    assert "missing value" in nsvm("predict", "m.nsvm", "-", input="a,b\n1,2\n3,\n").stderr


def test_gaps_that_training_never_had_are_named(table):
    rows = table.assign(size=table["size"].mask(table.index < 7), town=table["town"].shift())
    said = nsvm("predict", "m.nsvm", "-", input=csv(rows)).stderr
    assert "never empty in training" in said and "'size' in 7, 'town' in 1 of the 150" in said
    Path("t.csv").write_text(csv(rows.assign(town="north")))
    train("t.csv")
    assert "never empty" not in nsvm("predict", "m.nsvm", "-", input=csv(rows)).stderr


def test_intervals_are_written_beside_the_prediction(table, expected, monkeypatch):
    assert "--model auto" in nsvm("predict", "m.nsvm", "t.csv", "--interval=0.9").stderr

    def interval(model, X, level):
        return model.predict(X) - level, model.predict(X) + level

    monkeypatch.setattr(NSVMRegressor, "predict_interval", interval, raising=False)
    found = predict(csv(table), "--interval=0.2")
    assert list(found) == ["y", "y_lower", "y_upper"]
    np.testing.assert_allclose(found, expected[:, None] + [0, -0.2, 0.2])
    result = nsvm("predict", "m.nsvm", "t.csv", "--interval=0.2", "--json", "--out=o.csv")
    assert json.loads(result.stdout)["coverage"] == np.mean(abs(expected - table["y"]) <= 0.2)


def test_class_folders():
    rng = np.random.default_rng(0)
    for name, brightness in (("dark", 0), ("light", 150)):
        Path("images", name).mkdir(parents=True)
        for number in range(6):
            pixels = rng.integers(100, size=(4, 4), dtype=np.uint8) + np.uint8(brightness)
            Image.fromarray(pixels).save(f"images/{name}/{number}.png")
    train("images")
    result = nsvm("predict", "m.nsvm", "images", "--keep=file")
    assert result.stdout.split()[::6] == ["file,class", "dark/5.png,dark", "light/5.png,light"]
    assert "accuracy 1.0000" in result.stderr


@pytest.mark.parametrize(
    "form", [{"float_format": "%.18e"}, {"float_format": "%.2f", "sep": ";", "decimal": ","}]
)
def test_labels_with_decimals_are_the_classes_that_were_learnt(table, form):
    rows = table[["size"]].assign(y=(table["size"] > 0).astype(float))
    Path("c.csv").write_text(csv(rows, **form))
    train("c.csv")
    result = nsvm("predict", "m.nsvm", "c.csv", "--json")
    scores = json.loads(result.stdout)["test"]
    assert scores["labels"] == [0, 1]
    assert scores["accuracy"] == (load_model("m.nsvm").predict(rows) == rows["y"]).mean() > 0.9


def test_kept_cells_are_copied_as_written(table):
    ids = ["NA", "null", "007", "-1,5", "?", ""]
    rows = table[:6].assign(id=ids, size=["NA", 1, 2, 3, 4, 5])
    result = nsvm("predict", "m.nsvm", "-", "--keep=id", "--keep=size", input=csv(rows))
    written = pd.read_csv(io.StringIO(result.stdout), dtype=str, keep_default_na=False)
    assert written["id"].tolist() == ids
    assert written["size"][0] == "NA"
    assert written["y"].map(float).tolist() == predict(csv(rows))["y"].tolist()


def test_keeping_a_column_does_not_turn_its_missing_code_into_a_number(table):
    rows = csv(table[:3].assign(size=[-999.0, 1, 2]), float_format="%.2f")
    gap = predict(csv(table[:3].assign(size=[None, 1, 2])))["y"].tolist()
    assert predict(rows, "--missing=-999", "--keep=size")["y"].tolist() == gap


def test_the_options_of_train_may_be_repeated_in_any_order():
    train("t.csv", "--target=y", "--target=size", "--categorical=town")
    again = "--target=size", "--target=y", "--categorical=town", "--image-size=3x3"
    plain, repeated = (nsvm("predict", "m.nsvm", "t.csv", "--json", *o) for o in ((), again))
    assert json.loads(repeated.stdout)["test"] == json.loads(plain.stdout)["test"]


def test_a_mistyped_target_is_reported():
    result = nsvm("predict", "m.nsvm", "t.csv", "--target=yy")
    assert "no values of 'yy' were found" in result.stderr


def test_a_date_may_stand_for_a_missing_one(table):
    coded = predict(csv(table[:2].assign(day=["1900-01-01", "2024-02-03"])), "--missing=1900-01-01")
    assert coded.equals(predict(csv(table[:2].assign(day=[None, "2024-02-03"]))))

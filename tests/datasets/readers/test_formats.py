"""A table written in any supported form reads back equal."""

import csv
import gzip
import io
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import dump_svmlight_file

from nsvm_cli import load_dataset
from nsvm_cli.datasets import new_rows
from nsvm_cli.datasets.options import Reading


def random_table(seed):
    rng = np.random.default_rng(seed)
    rows = int(rng.integers(12, 300))
    columns = {
        "size, m²": rng.normal(size=rows) * 10.0 ** rng.integers(-7, 10),
        "count": rng.integers(-500, 500, rows).astype(float),
        "gappy": np.where(rng.random(rows) < 0.2, np.nan, rng.random(rows).round(4)),
        "town": rng.choice(["New York", "a;b", 'say "hi"', "Zürich, CH", "None"], rows),
        "day": pd.Timestamp("2020-01-01") + pd.to_timedelta(rng.integers(900, size=rows), "D"),
    }
    names = rng.permutation(list(columns))
    return pd.DataFrame({name: columns[name] for name in names} | {"y": rng.normal(size=rows)})


def edited(change, **options):
    def write(table, path):
        lines = table.to_csv(index=False, lineterminator="\n", **options).splitlines()
        path.write_text("\n".join(change(lines)) + "\n", encoding="utf-8")

    return write


def saved(**options):
    return lambda table, path: table.to_csv(path, **{"index": False} | options)


def workbook(**options):
    def write(table, path):
        with path.open("wb") as file:
            table.to_excel(file, index=False, engine="openpyxl", **options)

    return write


def stata(table, path):
    table.rename(columns={"size, m²": "X"}).to_stata(path, write_index=False, version=118)


def arff(quote, sparse=False):
    def quoted(text):
        return quote + text.replace(quote, "\\" + quote) + quote

    def write(table, path):
        towns = sorted(set(table["town"]))
        kinds = {"town": "{" + ",".join(map(quoted, towns)) + "}", "day": "date yy/dd/MM"}
        lines = [f"@attribute {quoted(name)} {kinds.get(name, 'real')}" for name in table]
        texts = table.assign(
            town=table["town"].map(quoted), day=table["day"].dt.strftime("%y/%d/%m")
        )
        for row in texts.astype(object).fillna("?").to_numpy():
            stated = (
                f"{j} {cell}" for j, cell in enumerate(row) if cell not in (0, quoted(towns[0]))
            )
            lines.append("{" + ", ".join(stated) + "}" if sparse else ",".join(map(str, row)))
        lines.insert(table.shape[1], "@data")
        path.write_text("\n".join(["@relation r", *lines]), encoding="utf-8")

    return write


def gzipped(write):
    def pack(table, path):
        write(table, path)
        path.write_bytes(gzip.compress(path.read_bytes()))

    return pack


FORMS = {
    "plain": saved(),
    "tabs": saved(sep="\t"),
    "pipes": saved(sep="|"),
    "spaces": saved(sep=" ", na_rep="NA"),
    "semicolons": saved(sep=";"),
    "decimal commas": saved(sep=";", decimal=","),
    "quoted decimal commas": saved(decimal=","),
    "byte order mark": saved(encoding="utf-8-sig"),
    "CRLF": saved(lineterminator="\r\n"),
    "CR": saved(lineterminator="\r"),
    "all quoted": saved(quoting=csv.QUOTE_ALL),
    "question marks": saved(na_rep="?"),
    "spaces after commas": edited(
        lambda lines: [line.replace("|", ", ") for line in lines], sep="|", quoting=csv.QUOTE_ALL
    ),
    "gzip": saved(compression="gzip"),
    "row numbers": saved(index=True),
    "R's row names": saved(index=True, index_label=False),
    "day first": saved(date_format="%d/%m/%Y"),
    "month first": saved(date_format="%m/%d/%y"),
    "month names": saved(date_format="%d %B %Y"),
    "title": edited(lambda lines: ["Sales, by town", "", *lines]),
    "padded title": edited(lambda lines: ["Sales,,,,,", "Rows,12,,,,", ",,,,,", *lines]),
    "comments": edited(
        lambda lines: ["# made today", "# " + lines[0].replace('"size, m²"', "X"), *lines[1:]]
    ),
    "units": edited(lambda lines: [lines[0], "[a],[b],[c],[d],[e],[f]", *lines[1:]]),
    "blank rows": edited(lambda lines: [*lines[:3], "", ",,,,,", "  ", *lines[3:], "", ",,,,,"]),
    "trailing separators": edited(lambda lines: [line + "," for line in lines]),
    "trailing on rows only": edited(
        lambda lines: [lines[0], *(row + ";" for row in lines[1:])], sep=";"
    ),
    "totals": edited(lambda lines: [*lines, "Total,,,,,123"]),
    "workbook": workbook(),
    "offset workbook": workbook(startrow=2, startcol=1),
    "Parquet": lambda table, path: table.to_parquet(path, row_group_size=50),
    "gzipped Parquet": gzipped(pd.DataFrame.to_parquet),
    "Stata": stata,
    "ARFF": arff("'"),
    "ARFF in double quotes": arff('"'),
    "sparse ARFF": arff("'", sparse=True),
}


def assert_reads_as(data, table):
    read = pd.concat([data.X, data.y], axis=1)
    assert read.shape == table.shape
    for (_, found), (_, expected) in zip(read.items(), table.items(), strict=True):
        if expected.dtype.kind == "f":
            np.testing.assert_allclose(found, expected, rtol=1e-12)
        else:
            assert found.tolist() == expected.tolist()


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads_back_equal(form, tmp_path):
    for seed in range(2 if "workbook" in form else 4):
        table = random_table(seed)
        FORMS[form](table, tmp_path / "table")
        data = load_dataset(tmp_path / "table")
        assert_reads_as(data, table)
        assert [name.replace("X", "size, m²") for name in data.X] == list(table.columns[:-1])
        assert (data.task, data.dropped_rows) == ("regression", 0)


@pytest.mark.parametrize("kind", ["xls", "ods"])
def test_other_workbooks_read_back_equal(kind, write_sheet):
    for seed in range(2):
        table = random_table(seed)
        rows = table.astype(object).where(table.notna(), None).to_numpy().tolist()
        assert_reads_as(load_dataset(write_sheet(kind, [list(table), *rows])), table)


@pytest.mark.parametrize("form", ["plain", "workbook", "Parquet", "Stata", "sparse ARFF"])
def test_rows_streamed_in_batches_equal_those_read_whole(form, tmp_path, monkeypatch):
    monkeypatch.setattr(new_rows, "BATCH_CELLS", 1)
    FORMS[form](random_table(0), tmp_path / "table")
    data = load_dataset(tmp_path / "table")
    kinds = {facts["name"]: facts["type"] for facts in data.describe()["columns"][:-1]}
    expected = new_rows.Expected(kinds, {"y": "number"}, data.recipe, 1)
    batches = list(new_rows.stream_rows(str(tmp_path / "table"), Reading(), expected, ()))
    streamed = pd.concat(pd.concat([batch.X, batch.y], axis=1) for batch in batches)
    assert len(batches) > 1 and streamed.index.is_unique
    assert_reads_as(data, streamed)


def write_array(values, path):
    with path.open("wb") as file:
        np.save(file, values)


HEADERLESS = {
    "commas": lambda values, path: np.savetxt(path, values, delimiter=","),
    "aligned": lambda values, path: np.savetxt(path, values, fmt="%30.17g"),
    "decimal commas": lambda v, path: saved(header=False, sep=";", decimal=",")(
        pd.DataFrame(v), path
    ),
    "numbered header": lambda values, path: saved()(pd.DataFrame(values), path),
    "libsvm from 0": lambda v, path: dump_svmlight_file(v[:, :-1], v[:, -1], str(path)),
    "libsvm from 1": lambda v, path: dump_svmlight_file(
        v[:, :-1], v[:, -1], str(path), zero_based=False
    ),
    "npy": write_array,
}


@pytest.mark.parametrize("form", HEADERLESS)
def test_numbers_without_names_read_back_equal(form, tmp_path):
    for seed in range(5):
        rng = np.random.default_rng(seed)
        values = rng.normal(size=(rng.integers(10, 300), rng.integers(4, 9)))
        values[rng.random(values.shape) < 0.3] = 0
        HEADERLESS[form](values, tmp_path / "table")
        assert_reads_as(load_dataset(tmp_path / "table"), pd.DataFrame(values))


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_standard_input(pack, monkeypatch):
    table = random_table(0)
    piped = io.BytesIO(pack(table.to_csv(index=False).encode()))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(piped))
    assert_reads_as(load_dataset("-"), table)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_other_encodings_are_named_not_guessed(encoding, tmp_path):
    table = random_table(0)
    table.to_csv(tmp_path / "table.csv", index=False, encoding=encoding)
    with pytest.raises(ValueError, match="--encoding"):
        load_dataset(tmp_path / "table.csv")
    assert_reads_as(load_dataset(tmp_path / "table.csv", encoding=encoding), table)


AS_FOUND = {
    "Concrete_Data.xlsx": (1030, 8, 79.986111),
    "Daily_Demand_Forecasting_Orders.csv": (60, 12, 539.577),
    "baseball.dat": (337, 16, 109),
    "bone-marrow.arff": (187, 36, 0),
    "insurance.csv": (1338, 6, 16884.924),
    "qsar_fish_toxicity.csv": (908, 6, 3.77),
    "servo.data": (167, 4, 0.28125095),
    "synchronous_machine.csv": (557, 4, 1.563),
    "yacht_hydrodynamics.data.txt": (308, 6, 0.11),
}


@pytest.mark.parametrize("name", AS_FOUND)
def test_public_files_as_their_authors_saved_them(name, shared_data):
    data = load_dataset(shared_data / "as-found" / name)
    assert (*data.X.shape, data.y.iloc[0, 0]) == pytest.approx(AS_FOUND[name])

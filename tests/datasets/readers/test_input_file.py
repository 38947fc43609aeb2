import gzip
import pickle

import numpy as np
import pandas as pd
import pytest
from scipy.io import savemat

from nsvm_cli import load_dataset
from nsvm_cli.errors import InputError
from nsvm_cli.limits import LIMITS

BODY = "1.5,7,3\n2.5,4,1\n9.5,2,8\n3.5,9,4\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (gzip.compress(("a,b,y\n" + BODY * 500).encode())[:-12], "cut off"),
        (b"PK\x03\x04 and no more", "not a readable workbook"),
        (b"PAR1\x15 and no more", "not a readable Parquet"),
        (b"<stata_dta><header>", "not a readable Stata"),
        (b"\x93NUMPY\x01", "not a whole"),
    ],
    ids=["gzip", "xlsx", "parquet", "dta", "npy"],
)
def test_a_truncated_file(tmp_path, content, cause):
    (tmp_path / "table").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        load_dataset(tmp_path / "table")


@pytest.mark.parametrize(
    ("kind", "limit"),
    [("rows", 39), ("columns", 2), ("cells", 119), ("categories", 19), ("unpacked bytes", 300)],
)
def test_limits(tmp_path, monkeypatch, kind, limit):
    text = "a,name,y\n" + "".join(f"{i % 7},name {i // 2},{i}\n" for i in range(40))
    (tmp_path / "table.gz").write_bytes(gzip.compress(text.encode()))
    assert len(load_dataset(tmp_path / "table.gz").X) == 40
    monkeypatch.setitem(LIMITS, kind, limit)
    with pytest.raises(InputError, match=f"more {kind} than the limit of {limit}"):
        load_dataset(tmp_path / "table.gz")


def test_too_many_names_of_rows_are_left_out_not_refused(read, monkeypatch):
    monkeypatch.setitem(LIMITS, "categories", 39)
    data = read("a,name,y\n" + "".join(f"{i % 7},name {i},{i}\n" for i in range(40)))
    assert list(data.X) == ["a"] and data.notes[0].startswith("Left out 'name'")


def test_a_long_text_of_stata_counts_for_each_row(tmp_path, monkeypatch):
    table = pd.DataFrame({"a": ["u" * 9000, "v"] * 20, "y": range(40)})
    table.to_stata(tmp_path / "t", version=118, write_index=False)
    assert load_dataset(tmp_path / "t").X["a"].tolist() == table["a"].tolist()
    monkeypatch.setitem(LIMITS, "unpacked bytes", 100_000)
    with pytest.raises(InputError, match="more unpacked bytes"):
        load_dataset(tmp_path / "t")


def test_an_endless_line_is_refused(read):
    with pytest.raises(InputError, match="more characters in a line"):
        read("1," * 600_000)


FOREIGN = {
    "pickle": lambda path: path.write_bytes(pickle.dumps([1.5])),
    "Feather": lambda path: pd.DataFrame({"a": [1]}).to_feather(path),
    "MATLAB": lambda path: savemat(str(path), {"a": [1]}, appendmat=False),
    "binary format": lambda path: path.write_bytes(np.random.default_rng(0).bytes(5000)),
    "a binary format": lambda path: np.arange(99).tofile(path),
}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "latin-1", "utf-16"])
@pytest.mark.parametrize("kind", FOREIGN)
def test_a_binary_format_is_never_blamed_on_its_encoding(tmp_path, kind, encoding):
    FOREIGN[kind](tmp_path / "table")
    with pytest.raises(InputError, match=f"{kind}.*; save the table as"):
        load_dataset(tmp_path / "table", encoding=encoding)


@pytest.mark.parametrize("writer", ["to_parquet", "to_stata", "to_excel"])
@pytest.mark.parametrize(
    ("kind", "limit"), [("rows", 39), ("columns", 1), ("cells", 79), ("unpacked bytes", 300)]
)
def test_limits_hold_for_binary_formats(tmp_path, monkeypatch, writer, kind, limit):
    getattr(pd.DataFrame({"a": range(40), "y": range(40)}), writer)(tmp_path / "t.xlsx")
    monkeypatch.setitem(LIMITS, kind, limit)
    with pytest.raises(InputError, match=f"more {kind} than the limit of {limit}"):
        load_dataset(tmp_path / "t.xlsx")

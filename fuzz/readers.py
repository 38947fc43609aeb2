"""Read damaged copies of small files for a while. Each must give a table or an InputError, soon.

Usage: python fuzz/readers.py [--seconds 120] [--seed 0] [--out fuzz-failures]
"""

import faulthandler
import io
import random
import time
import traceback
import warnings
import zipfile
from collections import Counter
from pathlib import Path

import click
import pandas as pd

from nsvm_cli import load_dataset
from nsvm_cli.datasets.new_rows import Expected, stream_rows
from nsvm_cli.datasets.options import Reading
from nsvm_cli.errors import InputError

SLOW_SECONDS, HUNG_SECONDS = 3, 60
PIECES = [
    *",;|\t \n\r\"'\\%{}:.-+<>@#?/0e\x1fé²٣",
    *["", "NA", "1e999", "9" * 30, "99:99", "24:00", "00.0000", "Jan-00", "2020-W53", "0001-01-01"],
    *["@data\n", "@attribute z date ", "@outputs ", "qid:", " kg", " days ", "PT", "Total", "now"],
    *[" " * 300, "1," * 300, "1 " * 300, "1h" * 30, "'" * 99, "\\" * 99, "9999999", "1900"],
]
OPTIONS = [
    *[{}] * 8,
    *({"task": task} for task in ("regression", "classification", "autoencoding")),
    *({"header": header} for header in (True, False)),
    *({"decimal": ","}, {"skip_rows": 1}, {"missing": "1"}, {"date_order": "day-first"}),
]


def samples() -> dict[str, bytes]:
    rows = range(1, 13)
    table = pd.DataFrame(
        {
            "town": ["Ash", "Elm, N", None] * 4,
            "weight": [f"{i * i} kg" for i in rows],
            "lap": [f"{i * 5}:30" for i in rows],
            "month": [f"{i:02}.2016" for i in rows],
            "day": pd.date_range("2020-01-10", periods=12, freq="3D"),
            "level": ["<0.5", ".", "2.5", "7", "1,200.5", "$3"] * 2,
            "y": [i / 4 for i in rows],
        }
    )
    header = (
        "@relation r\n@attribute c {NA,'x y'}\n@attribute d date 'dd/MM/yy'\n@attribute y real\n"
    )
    texts = {
        "csv": table.to_csv(index=False),
        "txt": "A title\n\n" + table.to_csv(sep=";", decimal=",", date_format="%d/%m/%y"),
        "levels": "In,,Out,,y\nT,F,T,F,\n" + "".join(f"{i},7,{i * i},.5,{i}\n" for i in rows),
        "spaces": "".join(f"{i} Jan-{i + 10} 1h{i}m 2016Q1 {i * i}\n" for i in rows),
        "arff": header + "@data\n" + "".join(f"'x y',01/02/{i:02},{i} % c\n" for i in rows),
        "sparse": header + "@data\n" + "".join(f'{{0 "x y", 2 {i}}}, {{2}}\n' for i in rows),
        "keel": "@relation r\n@attribute a {1%,2%}\n@attribute y real [0, 1]\n@inputs a\n"
        "@outputs y\n@data\n1%, 0.5\n2%, 1\n1%, <null>\n",
        "svm": "".join(f"{i} qid:1 1:{i}.5 3:2 # c\n" for i in rows),
    }
    files = {name: text.encode() for name, text in texts.items()}
    merged = (
        table.fillna("Oak").sort_values("town").set_index(["town", "lap"]).astype({"y": object})
    )
    merged.loc[("Total", ""), "y"] = "=A1"
    for engine in ("openpyxl", "odf"):
        merged.to_excel(written := io.BytesIO(), engine=engine)
        files[engine] = written.getvalue()
    table.to_stata(written := io.BytesIO(), version=118)
    return files | {"dta": written.getvalue(), "parquet": table.to_parquet()}


def damaged(content: bytes, rng: random.Random) -> bytes:
    if content.startswith(b"PK"):
        return _with_damaged_sheet(content, rng)
    if content.startswith((b"PAR1", b"<stata")):
        at = rng.randrange(len(content))
        return content[:at] + rng.randbytes(1) + content[at + 1 :]
    for _ in range(rng.choice([1, 1, 1, 2, 6])):
        at, length = rng.randrange(len(content) + 1), rng.choice([0, 0, 1, 3, 20])
        piece, other = rng.choice(PIECES).encode(), rng.randrange(len(content) + 1)
        match rng.randrange(10):
            case 0:
                content = content[:at]
            case 1 | 2:
                content = content.replace(content[at : at + rng.randint(1, 3)] or b",", piece[:30])
            case 3:
                content = content[:at] + content[other : other + 40] + content[at:]
            case _:
                content = content[:at] + piece + content[at + length :]
    return content[:20_000]


def _with_damaged_sheet(content: bytes, rng: random.Random) -> bytes:
    """Mostly still well-formed XML, so that our code is reached."""
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(out := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            parts = old.read(name).split(mark := rng.choice([b'"', b">"]))
            for _ in range(rng.randint(1, 3) * name.endswith(("sheet1.xml", "content.xml"))):
                at = rng.randrange(len(parts))
                piece = rng.choice([rng.choice(PIECES).encode(), parts[at - 2], parts[at - 4]])
                _, bracket, tag = parts[at].partition(b"<")
                parts[at] = piece + bracket + tag
            new.writestr(name, mark.join(parts))
    return out.getvalue()


def expected_of(path: Path) -> Expected:
    data = load_dataset(path)
    columns = data.describe()["columns"]
    kinds = {column["name"]: column["type"] for column in columns if column["role"] == "input"}
    return Expected(kinds, {}, data.recipe, len(kinds))


def read(path: Path, expected: Expected, rng: random.Random) -> None:
    """As `train` reads it, or as `predict` does with a model of the undamaged file."""
    if rng.random() < 0.7:
        load_dataset(path, **rng.choice(OPTIONS)).describe()
    else:
        list(stream_rows(str(path), Reading(), expected, ()))


@click.command()
@click.option("--seconds", default=120, help="Of processor time.")
@click.option("--seed", default=0)
@click.option("--out", default="fuzz-failures", type=Path, help="For the files that fail.")
def main(seconds: int, seed: int, out: Path) -> None:
    warnings.simplefilter("ignore")
    out.mkdir(exist_ok=True)
    rng, files, path = random.Random(seed), samples(), out / "current"
    outcomes: Counter[str] = Counter()
    for name, content in files.items():
        (out / name).write_bytes(content)
    expected = {name: expected_of(out / name) for name in files}
    while (started := time.process_time()) < seconds:
        name = rng.choice(list(files))
        path.write_bytes(damaged(files[name], rng))
        faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True)
        try:
            read(path, expected[name], rng)
            outcome = "read"
        except InputError:
            outcome = "refused"
        except Exception as error:
            ours = [
                f for f in traceback.extract_tb(error.__traceback__) if "nsvm_cli" in f.filename
            ]
            outcome = f"{type(error).__name__} at {Path(ours[-1].filename).name}:{ours[-1].lineno}"
            if outcome not in outcomes:
                traceback.print_exception(error, limit=-2, chain=False)
        if time.process_time() - started > SLOW_SECONDS:
            outcome = f"slow on {name}"
        if outcome not in ("read", "refused", *outcomes):
            print(outcome, name, path.replace(out / f"failure-{len(outcomes)}"), flush=True)
        outcomes[outcome] += 1
    print(dict(outcomes))
    raise SystemExit(bool(outcomes.keys() - {"read", "refused"}))


if __name__ == "__main__":
    main()

"""Time `load_dataset` beside the library's own reader, on tables of several kinds and formats.

pandas is told the separator, and does not parse the dates of text tables.

Usage: python benchmarks/reading.py [--rows 100000 --rows 1000000] [--only NAME] [--repeats 3]
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
import numpy as np
import pandas as pd
from scipy.io.arff import loadarff
from sklearn.datasets import dump_svmlight_file, load_svmlight_file

from nsvm_cli import load_dataset


def numbers(rows: int, columns: int = 10) -> pd.DataFrame:
    values = np.random.default_rng(0).normal(size=(rows, columns)).round(5)
    return pd.DataFrame(values).add_prefix("x")


def gaps(rows: int) -> pd.DataFrame:
    return numbers(rows).mask(np.random.default_rng(1).random((rows, 10)) < 0.02)


def mixed(rows: int) -> pd.DataFrame:
    """With a date, a town and a class."""
    rng = np.random.default_rng(1)
    days = pd.Timestamp("2020-01-01") + pd.to_timedelta(rng.integers(2000, size=rows), "D")
    towns = rng.choice([f"town{number}" for number in range(50)], rows)
    return numbers(rows).assign(x0=days, x1=towns, x9=rng.choice(["yes", "no"], rows))


def timestamps(rows: int) -> pd.DataFrame:
    return numbers(rows).assign(x0=pd.date_range("2020-01-01", periods=rows, freq="min"))


def write_arff(table: pd.DataFrame, path: Path) -> None:
    header = "".join(f"@attribute {name} numeric\n" for name in table)
    path.write_text(f"@relation r\n{header}@data\n" + table.to_csv(index=False, header=False))


def write_libsvm(table: pd.DataFrame, path: Path) -> None:
    dump_svmlight_file(table.iloc[:, :-1], table.iloc[:, -1], str(path))


class Case(NamedTuple):
    table: Callable[[int], pd.DataFrame]
    write: Callable[[pd.DataFrame, Path], object]
    read: Callable[[Path], object]
    fewer: int = 1  # it has this many times fewer rows


def text(table: Callable[[int], pd.DataFrame], fewer: int = 1, **dialect: str) -> Case:
    write = partial(pd.DataFrame.to_csv, index=False, **dialect)
    return Case(table, write, partial(pd.read_csv, **dialect), fewer)


PACKED = {"method": "gzip", "compresslevel": 1}
CASES = {
    "numbers.csv": text(numbers),
    "narrow.csv": text(partial(numbers, columns=3)),
    "wide.csv": text(partial(numbers, columns=400), fewer=40),
    "numbers.csv.gz": Case(
        numbers, partial(pd.DataFrame.to_csv, index=False, compression=PACKED), pd.read_csv
    ),
    "semicolons.csv": text(numbers, sep=";", decimal=","),
    "gaps.csv": text(gaps),
    "mixed.csv": text(mixed),
    "timestamps.csv": text(timestamps),
    "numbers.parquet": Case(numbers, pd.DataFrame.to_parquet, pd.read_parquet),
    "mixed.parquet": Case(mixed, pd.DataFrame.to_parquet, pd.read_parquet),
    "numbers.dta": Case(numbers, partial(pd.DataFrame.to_stata, write_index=False), pd.read_stata),
    "mixed.dta": Case(mixed, partial(pd.DataFrame.to_stata, write_index=False), pd.read_stata),
    "mixed.xlsx": Case(
        mixed,
        partial(pd.DataFrame.to_excel, index=False),
        partial(pd.read_excel, engine="calamine"),
        fewer=20,
    ),
    "numbers.arff": Case(numbers, write_arff, loadarff, fewer=4),
    "numbers.svm": Case(numbers, write_libsvm, load_svmlight_file, fewer=4),
}


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


@click.command()
@click.option("--rows", "sizes", multiple=True, default=[100_000, 1_000_000])
@click.option("--only", multiple=True, type=click.Choice(list(CASES)))
@click.option("--repeats", default=3)
def main(sizes: tuple[int, ...], only: tuple[str, ...], repeats: int) -> None:
    print(f"Processor seconds, best of {repeats}")
    print(f"{'table':18}{'rows':>12}{'nsvm':>9}{'library':>9}{'ratio':>7}")
    with TemporaryDirectory() as folder:
        for name in only or CASES:
            case, path = CASES[name], Path(folder) / name
            for rows in (size // case.fewer for size in sizes):
                case.write(case.table(rows), path)
                readers = partial(load_dataset, path), partial(case.read, path)
                ours, theirs = np.min([[*map(seconds, readers)] for _ in range(repeats)], axis=0)
                print(
                    f"{name:18}{rows:12,}{ours:9.3f}{theirs:9.3f}{ours / theirs:7.2f}", flush=True
                )
            path.unlink()


if __name__ == "__main__":
    main()

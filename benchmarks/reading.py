"""Time `load_dataset` beside `pandas.read_csv` alone, on tables of several kinds.

Usage: python benchmarks/reading.py [--rows 1000000] [--repeats 3]
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np
import pandas as pd

from nsvm_cli import load_dataset


def tables(rows: int) -> Iterator[tuple[str, pd.DataFrame, dict[str, str]]]:
    """Each file's name, its content, and the options that pandas needs to write and read it."""
    rng = np.random.default_rng(0)
    numbers = pd.DataFrame(rng.normal(size=(rows, 10)).round(5)).add_prefix("x")
    yield "numbers.csv", numbers, {}
    yield "narrow.csv", numbers.iloc[:, :3], {}
    yield "wide.csv", pd.DataFrame(rng.normal(size=(rows // 40, 400)).round(5)).add_prefix("x"), {}
    yield "numbers.csv.gz", numbers, {}
    yield "semicolons.csv", numbers, {"sep": ";", "decimal": ","}
    yield "gaps.csv", numbers.mask(rng.random(numbers.shape) < 0.02), {}
    days = pd.Timestamp("2020-01-01") + pd.to_timedelta(rng.integers(2000, size=rows), "D")
    towns = rng.choice([f"town {number}" for number in range(50)], rows)
    labels = rng.choice(["yes", "no"], rows)
    yield "text-and-dates.csv", numbers.assign(x0=days, x1=towns, x9=labels), {}
    moments = pd.date_range("2020-01-01", periods=rows, freq="min")
    yield "timestamps.csv", numbers.assign(x0=moments), {}


def seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


@click.command()
@click.option("--rows", default=1_000_000)
@click.option("--repeats", default=3)
def main(rows: int, repeats: int) -> None:
    print(f"{rows:,} rows, best of {repeats}, processor seconds")
    print(f"{'table':22}{'nsvm':>8}{'pandas':>8}{'ratio':>8}")
    with TemporaryDirectory() as folder:
        for name, table, dialect in tables(rows):
            path = Path(folder) / name
            packing = {"method": "gzip", "compresslevel": 1} if path.suffix == ".gz" else None
            table.to_csv(path, index=False, compression=packing, **dialect)
            readers = partial(load_dataset, path), partial(pd.read_csv, path, **dialect)
            ours, theirs = np.min([[*map(seconds, readers)] for _ in range(repeats)], axis=0)
            print(f"{name:22}{ours:8.2f}{theirs:8.2f}{ours / theirs:8.2f}", flush=True)
            path.unlink()


if __name__ == "__main__":
    main()

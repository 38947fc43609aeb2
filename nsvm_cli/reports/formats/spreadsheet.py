"""Result rows as CSV that a spreadsheet can open safely."""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

import pandas as pd

from nsvm_cli.reports.formats.text import for_spreadsheet


def write_rows(table: pd.DataFrame, path: Path) -> None:
    texts = {name: table[name].map(_guarded) for name in table if table[name].dtype.kind == "O"}
    safe = table.assign(**texts).rename(columns=for_spreadsheet)
    safe.to_csv(path, index=False, lineterminator="\n")


def append_rows(rows: Iterable[Iterable[object]], file: TextIO) -> None:
    """For a file that grows by a few rows at a time, on which pandas would spend far longer."""
    csv.writer(file, lineterminator="\n").writerows(map(_guarded, row) for row in rows)
    file.flush()


def _guarded(value: object) -> object:
    return for_spreadsheet(value) if isinstance(value, str) else value

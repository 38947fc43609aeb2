"""Result rows as CSV that a spreadsheet can open safely."""

from pathlib import Path
from typing import TextIO

import pandas as pd

from nsvm_cli.reports.formats.text import for_spreadsheet


def write_rows(table: pd.DataFrame, target: Path | TextIO, header: bool = True) -> None:
    texts = {name: table[name].map(_guarded) for name in table if table[name].dtype.kind == "O"}
    safe = table.assign(**texts).rename(columns=for_spreadsheet)
    safe.to_csv(target, index=False, header=header, lineterminator="\n")


def _guarded(value: object) -> object:
    return for_spreadsheet(value) if isinstance(value, str) else value

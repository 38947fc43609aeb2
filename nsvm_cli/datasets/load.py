"""Load a named dataset or a user's file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from nsvm_cli.datasets.catalogue import NAMES
from nsvm_cli.datasets.dataset import Dataset
from nsvm_cli.datasets.named import load_named
from nsvm_cli.datasets.options import Reading
from nsvm_cli.errors import unknown


def load_dataset(
    source: str | Path,
    *,
    target: Sequence[str] = (),
    drop: Sequence[str] = (),
    task: str | None = None,
    return_X_y: bool = False,
    **reading_options: Any,
) -> Any:
    reading = Reading(**reading_options)
    if source in NAMES:
        data = load_named(str(source))
    elif Path(source).exists():
        table = pd.read_csv(source, encoding=reading.encoding).drop(columns=list(drop))
        y = table[list(target) or [table.columns[-1]]]
        numeric = pd.api.types.is_numeric_dtype(y.iloc[:, 0]) and y.iloc[:, 0].nunique() > 2
        task = task or ("regression" if numeric else "classification")
        data = Dataset(Path(source).stem, table.drop(columns=y.columns), y, task)
    else:
        raise unknown("dataset or file", source, NAMES)
    return (data.X.to_numpy(), data.target_values) if return_X_y else data

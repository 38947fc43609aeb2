"""What every source of data is read into."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from nsvm_cli.errors import RunError


class DatasetUnavailable(RunError):
    """A named set is not on this machine. The message says how to get it."""


@dataclass(frozen=True, eq=False)
class Dataset:
    """Typed columns: float64 for numbers, datetime64 for dates, categorical for text.

    Inputs may be missing, and so may some, never all, of a row's targets.
    Class labels are whole numbers or text.
    """

    name: str
    X: pd.DataFrame
    y: pd.DataFrame | None
    task: str
    groups: np.ndarray | None = None  # rows of one group stay on one side of a split
    image_shape: tuple[int, int] | None = None
    credit: str = ""
    dropped_rows: int = 0  # rows that had no target
    notes: tuple[str, ...] = ()  # what the reader decided, for the user to check
    recipe: dict = field(default_factory=dict)  # what it takes to read new rows the same way
    times: np.ndarray | None = None  # floats that rise with time; days, if they were dates

    @property
    def target_values(self) -> np.ndarray | None:
        """The targets as estimators take them: 1-D for one target."""
        if self.y is None:
            return None
        return (self.y.iloc[:, 0] if self.y.shape[1] == 1 else self.y).to_numpy()

    def describe(self) -> dict[str, Any]:
        """What was read, as plain data."""
        targets = pd.DataFrame() if self.y is None else self.y
        labels = self.task == "classification"
        return {
            "dataset": self.name,
            "rows": len(self.X),
            "inputs": list(self.X.columns),
            "targets": list(targets.columns),
            "task": self.task,
            "group": self.recipe.get("group"),
            "time": self.recipe.get("time"),
            "dropped_rows": self.dropped_rows,
            "image_shape": self.image_shape,
            "columns": [
                *(_column_facts(column, "input", False) for _, column in self.X.items()),
                *(_column_facts(column, "target", labels) for _, column in targets.items()),
            ],
            "notes": list(self.notes),
        }


def _column_facts(column: pd.Series, role: str, labels: bool) -> dict[str, object]:
    kind = "category" if labels else {"f": "number", "M": "date"}.get(column.dtype.kind, "category")
    cells = column.values
    if kind == "category":
        counts = column.value_counts()
        counts = counts[counts > 0]
        commonest = ", ".join(str(value)[:20] for value in counts.index[:4])
        values = f"{len(counts)} values: {commonest}" + ", ..." * (len(counts) > 4)
    else:
        form = ".6g" if kind == "number" else "%Y-%m-%d"
        low, high = np.nanmin(cells), np.nanmax(cells)
        if kind == "date":
            low, high = pd.Timestamp(low), pd.Timestamp(high)
            form = "%H:%M" if low.date() == high.date() and low != high else form
        values = f"{low:{form}} to {high:{form}}"
    missing = int(pd.isna(cells).sum())
    return {"name": column.name, "role": role, "type": kind, "missing": missing, "values": values}

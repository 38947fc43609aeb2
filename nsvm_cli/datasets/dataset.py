"""What every source of data is read into."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from nsvm_cli.errors import RunError


class DatasetUnavailable(RunError):
    """A named set is not on this machine. The message says how to get it."""


@dataclass(frozen=True, eq=False)
class Dataset:
    """Typed columns: float64 for numbers, datetime64 for dates, categorical for text.

    Inputs may be missing; targets never are. Class labels are whole numbers or text.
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

    @property
    def target_values(self) -> np.ndarray | None:
        """The targets as estimators take them: 1-D for one target."""
        if self.y is None:
            return None
        return (self.y.iloc[:, 0] if self.y.shape[1] == 1 else self.y).to_numpy()

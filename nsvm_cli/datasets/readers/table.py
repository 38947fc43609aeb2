"""A table that has been opened, whatever its format, but whose cells have no types yet."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

import pandas as pd

MISSING = frozenset(
    ["", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "<NA>", "<null>", "NaT"]
)


@dataclass
class Columns:
    """What the top of a file says about its columns."""

    names: list[str]
    named: bool = True  # False if the names are ours: column1, column2 ...
    targets: list[str] = field(default_factory=list)  # declared by the file
    unused: list[str] = field(default_factory=list)  # declared to be no inputs, or row numbers
    categorical: list[str] = field(default_factory=list)
    padded: list[str] = field(default_factory=list)  # numbers such as 007 or +1
    decimal: str | None = None
    doubt: bool = False  # whether a number such as 1.234 was seen, and nothing to settle it
    notes: list[str] = field(default_factory=list)


class TableReader(ABC):
    name: str
    columns: Columns

    @abstractmethod
    def read(self, as_text: Collection[str] = ()) -> pd.DataFrame:
        """Every row, within the limits. The index counts rows from 0."""

    @abstractmethod
    def stream(self, as_text: Collection[str], rows: int) -> Iterator[pd.DataFrame]:
        """Every row, `rows` at a time, with no limit on their number."""

    def place(self, row: int) -> str:
        """Where a user finds the row that has this index."""
        return f"{self.name}, row {row + 1}"


def numbered_names(count: int) -> list[str]:
    return [f"column{number}" for number in range(1, count + 1)]

"""A table that has been opened, whatever its format, but whose cells have no types yet."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

import pandas as pd
import pyarrow as pa

from nsvm_cli.datasets.cells.forms import Form
from nsvm_cli.limits import check_limit

MISSING = frozenset(
    ["", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "<NA>", "<null>", "NaT"]
)
MISSING_WORDS = tuple(sorted(MISSING - {""}))


@dataclass
class FileColumns:
    """What the top of a file says about its columns."""

    names: list[str]
    named: bool = True  # False if the names are ours: column1, column2 ...
    targets: list[str] = field(default_factory=list)  # declared by the file
    unused: list[str] = field(default_factory=list)  # declared to be no inputs, or row numbers
    declared: dict[str, Form] = field(default_factory=dict)  # what the file says of its cells
    texts: list[str] = field(default_factory=list)  # stored as text, where numbers could be
    padded: list[str] = field(default_factory=list)  # numbers such as 007 or +1
    decimal: str | None = None
    doubt: bool = False  # whether a number such as 1.234 was seen, and nothing to settle it
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Known:
    """What a saved model tells the readers about the rows that are to be streamed through it."""

    inputs: Collection[str] = ()
    merges: bool = True  # whether its training data had merged cells filled and headers joined


class TableReader(ABC):
    name: str
    columns: FileColumns

    @abstractmethod
    def read(self, as_text: Collection[str] = ()) -> pd.DataFrame:
        """Every row, within the limits. The index counts rows from 0."""

    @abstractmethod
    def stream(self, as_text: Collection[str], rows: int) -> Iterator[pd.DataFrame]:
        """Every row, `rows` at a time, with no limit on their number."""

    def check_values(self, names: Collection[str]) -> None:  # noqa: B027 (most formats cannot fail)
        """Raise if the file cannot give the values of these columns."""

    def place(self, row: int) -> str:
        """Where a user finds the row that has this index."""
        return f"{self.name}, row {row + 1}"


def check_size(rows: int, columns: int, name: str) -> None:
    check_limit("rows", rows, name)
    check_limit("cells", rows * columns, name)


def distinct_names(names: list[str]) -> list[str]:
    """A column with no name, or with an earlier one's, is told apart by its number."""
    distinct: dict[str, None] = {}
    for name, fallback in zip(names, numbered_names(len(names)), strict=True):
        name = name or fallback
        while name in distinct:
            name += "_" + fallback
        distinct[name] = None
    return list(distinct)


def numbered_names(count: int) -> list[str]:
    return [f"column{number}" for number in range(1, count + 1)]


def compact(column: pd.Series) -> pd.Series:
    """Cells that repeat become codes, so that each later step sees each text once.

    The CSV parser's own "category" type is no use here: it turns 007 into 7.
    """
    if column.iloc[:1000].nunique() > 0.99 * min(len(column), 1000):
        return column
    if column.dtype == "str":
        return pa.array(column).dictionary_encode().to_pandas().set_axis(column.index)
    codes, cells = pd.factorize(column)
    categories = pd.Index(cells, dtype=object)
    return pd.Series(pd.Categorical.from_codes(codes, categories, validate=False), column.index)

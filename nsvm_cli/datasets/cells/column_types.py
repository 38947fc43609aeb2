"""Give a table's columns their types: number, date or category."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from nsvm_cli.datasets.cells.dates import is_date, parse_dates
from nsvm_cli.datasets.cells.numerals import decimal_mark, is_number, parse_number, readings
from nsvm_cli.datasets.options import Reading
from nsvm_cli.datasets.readers.table import MISSING, TableReader
from nsvm_cli.errors import InputError
from nsvm_cli.spelling import loose_text, plain_text

SAMPLE_CELLS = 1000


class Typist:
    """Converts the columns of one table. A cell that does not fit is an error with its place."""

    def __init__(
        self, table: TableReader, reading: Reading, presumed_order: str | None = None
    ) -> None:
        self.table, self.reading = table, reading
        self.missing = MISSING | set(reading.missing)
        # A code such as -999 is missing however it is written or stored.
        self.missing_numbers = [r["."] for r in map(readings, reading.missing) if "." in r]
        self.presumed_order = presumed_order
        self.date_orders: dict[str, str | None] = {}

    def kind(self, column: pd.Series) -> str:
        """What most of the cells are, so that a stray word cannot turn numbers into categories."""
        sample = column.iloc[:: max(1, len(column) // SAMPLE_CELLS)].dropna()
        sample = sample if len(sample) > 20 else column.dropna()[:SAMPLE_CELLS]
        counts = sample.astype(str).str.strip().value_counts()
        counts = counts[~counts.index.isin(self.missing)]
        for kind, fits in (("number", is_number), ("date", is_date)):
            fitting = counts[[fits(cell) for cell in counts.index]]
            most_values = len(fitting) > max(2, len(counts) / 2)
            if most_values or 2 * fitting.sum() > counts.sum() or counts.empty:
                return kind
        return "category"

    def typed(self, cells: pd.DataFrame, kinds: Mapping[str, str]) -> pd.DataFrame:
        """The columns in `kinds`, converted. An empty kind is told from the cells."""
        parsed = {name for name, dtype in cells.dtypes.items() if dtype.kind in "fiu"}
        plain = [name for name, kind in kinds.items() if name in parsed and kind in ("", "number")]
        # One block for the plain numbers: column by column, a wide table would take far longer.
        numbers = self._blanked(cells[plain]).to_numpy(float)
        for place in np.flatnonzero(np.isinf(numbers).any(axis=0)):
            self.convert(cells[plain[place]], "number")  # raises
        table = pd.DataFrame(numbers, cells.index, plain, copy=False)
        if len(plain) == len(kinds):
            return table
        rest = {
            name: self.convert(cells[name], kind or self.kind(cells[name]))
            for name, kind in kinds.items()
            if name not in table
        }
        return pd.concat([table, pd.DataFrame(rest, copy=False)], axis=1)[list(kinds)]

    def convert(self, column: pd.Series, kind: str) -> pd.Series:
        if kind == "category":
            return _categories(*self._distinct(column), column)
        if kind == "date":
            return self._dates(column)
        parsed = column.dtype.kind in "fiu"
        typed = self._blanked(column.astype(float)) if parsed else self._numbers(column)
        if (infinite := np.isinf(typed.to_numpy())).any():
            raise self._fault(column, int(infinite.argmax()), "is not finite")
        return typed

    def is_missing(self, column: pd.Series) -> np.ndarray:
        if column.dtype.kind in "fiu":
            return self._blanked(column).isna().to_numpy()
        codes, cells = self._distinct(column)
        return np.append(cells.isna(), True)[codes]

    def _blanked(self, numbers: Any) -> Any:
        return numbers.mask(numbers.isin(self.missing_numbers)) if self.missing_numbers else numbers

    def _distinct(self, column: pd.Series) -> tuple[np.ndarray, pd.Series]:
        """Each row's code (-1 if it is missing) and each code's cell."""
        if column.dtype == "category":
            codes, values = column.cat.codes.to_numpy(), column.cat.categories
            used = np.bincount(codes + np.intp(1), minlength=len(values) + 1)[1:] > 0
            values = values.astype(object).where(used, "")
        else:
            codes, values = pd.factorize(column.to_numpy())
        cells = [cell.strip() if isinstance(cell, str) else cell for cell in values.tolist()]
        missing = self.missing
        if self.missing_numbers:
            mark = self.table.columns.decimal or "."
            missing |= {c for c in cells if readings(str(c)).get(mark) in self.missing_numbers}
        return codes, pd.Series([None if c in missing else c for c in cells], dtype=object)

    def _numbers(self, column: pd.Series) -> pd.Series:
        codes, every_cell = self._distinct(column)
        cells = every_cell.dropna()
        mark = self.table.columns.decimal
        is_text = cells.map(type).eq(str)
        plain = cells.mask(is_text) if mark == "," else cells
        numbers = pd.to_numeric(plain, errors="coerce").astype(float)
        dressed = cells[numbers.isna()]
        mark = mark or decimal_mark(dressed[:SAMPLE_CELLS])
        values = []
        for code, cell in dressed.items():
            try:
                values.append(parse_number(cell, mark))
            except ValueError as error:
                raise self._fault(column, int((codes == code).argmax()), str(error)) from None
        numbers[dressed.index] = values
        return _spread(numbers.reindex(every_cell.index), codes, column)

    def _dates(self, column: pd.Series) -> pd.Series:
        # Cells that seldom repeat, such as timestamps, are quicker to parse than to compare.
        # But a missing word may be a date, such as 1900-01-01.
        repeats = column.dtype == "category" or self.reading.missing
        codes, cells = self._distinct(column) if repeats else (np.arange(len(column)), column)
        cells = cells.reset_index(drop=True)
        order = self.reading.date_order or self.date_orders.get(str(column.name))
        try:
            dates, order = parse_dates(cells, order, self.presumed_order)
        except ValueError as error:
            fault = "reads both ways; pass --date-order day-first or --date-order month-first"
            raise self._fault(column, int((codes == error.args[0]).argmax()), fault) from None
        failed = cells[dates.isna()]
        if len(failed := failed[~self.is_missing(failed)]):
            fault = f"is not a {order} date" if order else "is not a date"
            raise self._fault(column, int((codes == failed.index[0]).argmax()), fault)
        self.date_orders[str(column.name)] = order
        self.presumed_order = order or self.presumed_order
        return _spread(dates, codes, column)

    def _fault(self, column: pd.Series, position: int, fault: str) -> InputError:
        cell = str(column.iloc[position]).strip()[:60]
        advice = "" if ";" in fault else "; correct it, or see --missing and --categorical"
        place = self.table.place(column.index[position])
        return InputError(f"{place}, column {column.name!r}: {cell!r} {fault}{advice}")


def _spread(values: pd.Series, codes: np.ndarray, column: pd.Series) -> pd.Series:
    """From a value for each code to a value for each row."""
    rows = pd.api.extensions.take(values.to_numpy(), codes, allow_fill=True)
    return pd.Series(rows, column.index, name=column.name, copy=False)


def _categories(codes: np.ndarray, cells: pd.Series, column: pd.Series) -> pd.Series:
    """Spellings that differ only in case or spacing become the commonest one."""
    texts = [cell if cell is None else plain_text(cell) for cell in cells]
    # In short codes, such as the genotypes AA, Aa and aa, case carries the meaning.
    fold = any(len(text) > 2 for text in texts if text)
    keys = [text and (loose_text(text) if fold else text) for text in texts]
    counts = np.bincount(codes + np.intp(1), minlength=len(texts) + 1)[1:]
    commonest = {keys[i]: texts[i] for i in np.argsort(counts, kind="stable")}
    merged, names = pd.factorize(np.array([*map(commonest.get, keys), None], dtype=object))
    typed = pd.Categorical.from_codes(merged[codes], names, validate=False)
    return pd.Series(typed, column.index, name=column.name)

"""Give a table's columns their types: number, date or category."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

import numpy as np
import pandas as pd

from nsvm_cli.datasets.cells import dates, numerals, quantities
from nsvm_cli.datasets.cells.forms import Counts, Form, MixedUnits, find_form, look_like_values
from nsvm_cli.datasets.options import Reading
from nsvm_cli.datasets.readers.table import MISSING, TableReader
from nsvm_cli.errors import InputError
from nsvm_cli.spelling import loose_text, plain_text

SAMPLE_CELLS = 1000
WIDE = 50
_TRUTHS = {"true": "1", "false": "0"}
_BOUND_NOTES = {
    "<": "Read values below a limit in {!r}, such as {!r}, as half the limit.",
    ">": "Read values above a limit in {!r}, such as {!r}, as the limit.",
}

Numbers = TypeVar("Numbers", pd.Series, pd.DataFrame)


class Typist:
    """Converts the columns of one table. A cell that does not fit is an error with its place."""

    def __init__(
        self, table: TableReader, reading: Reading, presumed_order: str | None = None
    ) -> None:
        self.table, self.reading = table, reading
        self.missing = MISSING | set(reading.missing)
        # A code such as -999 is missing however it is written or stored.
        codes = map(numerals.values_by_mark, reading.missing)
        self.missing_numbers = [code["."] for code in codes if "." in code]
        self.presumed_order = presumed_order
        self.date_orders: dict[str, str | None] = {}
        self._notes: dict[tuple[str, str], str] = {}

    @property
    def notes(self) -> list[str]:
        return list(self._notes.values())

    def forms(
        self, cells: pd.DataFrame, kinds: Mapping[str, str], *, is_target: bool = False
    ) -> dict[str, Form]:
        """Each column's form. The user's kind wins, then the file's, then that of the cells."""
        declared, dtypes = self.table.columns.declared, cells.dtypes.to_dict()
        forms = {}
        for name, wanted in kinds.items():
            form = declared.get(name, Form())
            if wanted and form.kind not in ("", wanted):
                form = Form()
            stored = {"f": "number", "i": "number", "u": "number", "M": "date"}
            kind = wanted or form.kind or stored.get(dtypes[name].kind, "")
            if kind in ("", "number") and dtypes[name].kind not in stored and not form.duration:
                form = self._told_from_cells(cells[name], kind, form, is_target)
            else:
                form = replace(form, kind=kind)
            if wanted == "category" and dtypes[name].kind == "O" and name not in declared:
                form = replace(form, gaps=self._gaps_among_numbers(cells[name]))
            if form.duration:
                self._note(name, f"Read {name!r} as seconds.")
            if form.words:
                present = set(form.words).intersection(map(str.strip, _texts(cells[name])))
                form = replace(form, words=tuple(sorted(present)))
            forms[name] = form
        return forms

    def typed(self, cells: pd.DataFrame, forms: Mapping[str, Form]) -> pd.DataFrame:
        """The columns in `forms`, converted."""
        parsed = {name for name, dtype in cells.dtypes.items() if dtype.kind in "fiu"}
        plain = [name for name, form in forms.items() if name in parsed and form.kind == "number"]
        table = self._blanked(cells[plain])
        if len(plain) > WIDE:  # pandas is slow with so many separate columns: make them one block.
            table = pd.DataFrame(table.to_numpy(float), cells.index, plain, copy=False)
        table = table.astype(float)
        for name in table.columns[np.isinf(table).any().to_numpy(bool)]:
            self.convert(cells[name], Form("number"))  # raises
        if len(plain) == len(forms):
            return table
        rest = {
            name: self.convert(cells[name], form)
            for name, form in forms.items()
            if name not in table
        }
        return pd.concat([table, pd.DataFrame(rest, copy=False)], axis=1)[list(forms)]

    def convert(self, column: pd.Series, form: Form) -> pd.Series:
        if form.kind == "category":
            return _categories(*self._distinct(column, form), column, form.exact)
        if form.kind == "date":
            return self._dates(column, form)
        if column.dtype.kind == "M":  # pandas would make numbers of them without a word.
            column = column.astype("str")
        parsed = column.dtype.kind in "fiu"
        typed = self._blanked(column.astype(float)) if parsed else self._numbers(column, form)
        if (infinite := np.isinf(typed.to_numpy())).any():
            raise self._fault(column, int(infinite.argmax()), "is not finite")
        return typed

    def _told_from_cells(
        self, column: pd.Series, kind: str, declared: Form, is_target: bool
    ) -> Form:
        name = str(column.name)
        sample = column.iloc[:: max(1, len(column) // SAMPLE_CELLS)].dropna()
        counts = self._counts(sample if len(sample) > 20 else column.dropna()[:SAMPLE_CELLS])
        example = next(iter(counts), "")
        if (
            not kind
            and dates.are_dotted_months(counts)
            and dates.are_dotted_months(self._counts(column))
        ):
            self._note(name, f"Read {name!r} as months, as every cell is like {example!r}.")
            return Form("date")
        try:
            form = find_form(counts, is_target=is_target or kind == "number")
        except MixedUnits as error:
            usual, other = error.args
            raise self._mixed(column, usual, other, "mixes units", "convert them to one") from None
        if name in self.table.columns.texts and not kind and _are_codes(form, counts):
            form = Form("category")
        elif form.kind == "category" and not kind and look_like_values(counts):
            if pattern := dates.month_pattern(counts):
                self._note(name, f"Read {name!r} as months: {example!r} is a month and a year.")
                return Form("date", pattern=pattern)
            self._doubt_categories(column, counts, is_target)
        if (kind or form.kind) == "number":
            return self._number_form(column, replace(form, kind="number"), counts)
        if form.kind == "date" and dates.is_short_month(example):
            self._note(name, f"Read {name!r} as months: {example!r} is a month and a year.")
        return form if form.kind == "date" else replace(declared, kind="category")

    def _gaps_among_numbers(self, column: pd.Series) -> tuple[str, ...]:
        cells = self._distinct(column, Form())[1].dropna().astype(str)
        marks = set(filter(quantities.GAP_MARK.fullmatch, cells))
        if not all(cell in marks or numerals.is_number(cell) for cell in cells):
            return ()
        return tuple(sorted(mark for mark in marks if self._is_gap(mark, column.name)))

    def _number_form(self, column: pd.Series, form: Form, counts: Counts) -> Form:
        """With the column's own decimal mark, once it is sure that the cells agree."""
        name = str(column.name)
        if form.duration:
            example, length = next(
                (c, s) for c in counts if (s := quantities.seconds(c)) is not None
            )
            self._note(name, f"Read {name!r} as seconds: {example!r} is {length:g}.")
            return form
        if form.unit:
            self._note(name, f"Read {name!r} as numbers in {form.unit}.")
        signs = {sign: cell for cell in counts for sign in numerals.CURRENCY_SIGNS if sign in cell}
        if len(signs) > 1:
            first, second, *_ = signs.values()
            raise self._mixed(column, first, second, "mixes currencies", "convert them to one")
        if self.table.columns.decimal:
            return form
        bare = [quantities.split_unit(quantities.split_bound(cell)[1])[0] for cell in counts]
        if both := numerals.comma_in_both_roles(bare):
            fault = "uses the comma as both decimal and thousands mark"
            raise self._mixed(column, *both, fault, "write them one way")
        proves_comma = numerals.decimal_mark(bare) == ","
        return replace(form, decimal=",") if proves_comma else form

    def _doubt_categories(self, column: pd.Series, counts: Counts, is_target: bool) -> None:
        doubt = (
            f"{column.name!r} looks like numbers or dates, such as {next(iter(counts))[:60]!r}, "
            "but in no form that can be read"
        )
        if is_target and 2 * len(counts) > sum(counts.values()):
            raise InputError(
                f"{self.table.name}: the target {doubt}; rewrite it, or pass --task classification"
            )
        self._note(column.name, f"Read as categories: {doubt}. Rewrite it, or see --drop.")

    def _counts(self, cells: pd.Series) -> Counts:
        counts = Counter(str(cell).strip() for cell in cells.dropna().to_numpy(object))
        return {cell: count for cell, count in counts.most_common() if cell not in self.missing}

    def _mixed(
        self, column: pd.Series, first: str, second: str, fault: str, advice: str
    ) -> InputError:
        holds_second = column.astype(str).str.contains(second, regex=False).to_numpy(bool)
        place = self.table.place(column.index[holds_second.argmax()])
        return InputError(
            f"{place}: column {column.name!r} {fault}, as in {first!r} and {second!r}; "
            f"{advice}, or see --drop and --categorical"
        )

    def _note(self, name: object, note: str, topic: str = "form") -> None:
        self._notes.setdefault((str(name), topic), note)

    def _blanked(self, numbers: Numbers) -> Numbers:
        return numbers.mask(numbers.isin(self.missing_numbers)) if self.missing_numbers else numbers

    def _distinct(self, column: pd.Series, form: Form) -> tuple[np.ndarray, pd.Series]:
        """Each row's code (-1 if it is missing) and each code's cell."""
        if column.dtype == "category":
            codes, values = column.cat.codes.to_numpy(), column.cat.categories
            used = np.zeros(len(values) + 1, bool)
            used[codes[:SAMPLE_CELLS]] = True
            if not used[:-1].all():
                used[codes] = True
            values = np.where(used[:-1], values.to_numpy(object), "")
        else:
            codes, values = pd.factorize(column)
        cells = [cell.strip() if isinstance(cell, str) else cell for cell in values.tolist()]
        missing = self.missing.difference(form.words).union(self.reading.missing, form.gaps)
        if self.missing_numbers:
            mark = self.table.columns.decimal or "."
            missing |= {
                c
                for c in cells
                if numerals.values_by_mark(str(c)).get(mark) in self.missing_numbers
            }
        return codes, pd.Series([None if c in missing else c for c in cells], dtype=object)

    def _numbers(self, column: pd.Series, form: Form) -> pd.Series:
        codes, every_cell = self._distinct(column, form)
        cells = every_cell.dropna()
        mark = self.table.columns.decimal or form.decimal
        is_text = cells.map(type).eq(str)
        plain = cells.mask(is_text) if mark == "," else cells
        if not is_text.all():  # A whole number past the range of floats overflows, unless text.
            plain = plain.map(lambda cell: str(cell) if type(cell) is int else cell)
        numbers = pd.to_numeric(plain, errors="coerce").astype(float)
        dressed = cells[numbers.isna()].astype(str)
        bare = numbers.fillna(0) != 0
        if form.duration and bare.any() and any(map(quantities.seconds, dressed)):
            position = int((codes == bare.idxmax()).argmax())
            raise self._fault(column, position, "has no unit, among lengths of time")
        sample = (quantities.split_unit(cell)[0] for cell in dressed[:SAMPLE_CELLS])
        column_mark = mark or numerals.decimal_mark(sample)
        values = []
        for code, cell in dressed.items():
            try:
                values.append(self._number(cell, form, column_mark, column.name))
            except ValueError as error:
                raise self._fault(column, int((codes == code).argmax()), str(error)) from None
        numbers[dressed.index] = values
        return _spread(self._blanked(numbers).reindex(every_cell.index), codes, column)

    def _number(self, cell: str, form: Form, mark: str | None, name: object) -> float:
        """Raises ValueError with the end of a sentence about the cell."""
        if self._is_gap(cell, name):
            return np.nan
        if form.unit and cell.removesuffix(form.unit).strip() in self.missing:
            return np.nan
        if quantities.UNDETECTED.fullmatch(cell):
            raise ValueError("does not give its limit; write it as in <0.5, or see --missing")
        bound, text = quantities.split_bound(cell)
        value = quantities.seconds(text) if form.duration else None
        if value is None:
            text, unit = quantities.split_unit(text) if form.unit else (text, "")
            if unit and quantities.unit_key(unit) != quantities.unit_key(form.unit):
                raise ValueError(f"is in {unit}, not in {form.unit}; convert it to that unit")
            value = numerals.parse_number(_TRUTHS.get(text.lower(), text), mark)
        if bound:
            self._note(name, _BOUND_NOTES[bound].format(name, cell), bound)
        return value / 2 if bound == "<" and value > 0 else value

    def _is_gap(self, cell: str, name: object) -> bool:
        if found := quantities.GAP_MARK.fullmatch(cell):
            self._note(name, f"Read {cell!r} in {name!r} as a missing value.", "gap")
        return bool(found)

    def _dates(self, column: pd.Series, form: Form) -> pd.Series:
        if column.dtype.kind == "M" and not self.reading.missing:
            return column
        # Cells that seldom repeat, such as timestamps, are quicker to parse than to compare.
        # But a missing word may be a date, such as 1900-01-01.
        column = column.astype(str) if column.dtype.kind != "O" else column
        if coded := column.dtype == "category" or self.reading.missing or form.pattern:
            codes, cells = self._distinct(column, form)
        else:
            codes, cells = np.arange(len(column)), column.reset_index(drop=True)
        name = str(column.name)
        ordered = "%d" in form.pattern and form.pattern.startswith(("%d", "%m"))
        if form.pattern and not (ordered and self.reading.date_order):
            parsed = dates.parse_by_pattern(cells, form.pattern)
            fault = f"is not a date of the form {form.pattern}"
        else:
            order = self.reading.date_order or self.date_orders.get(name)
            try:
                parsed, order = dates.parse_dates(cells, order, self.presumed_order)
            except ValueError as error:
                fault = "reads both ways; pass --date-order day-first or --date-order month-first"
                raise self._fault(column, int((codes == error.args[0]).argmax()), fault) from None
            fault = f"is not a {order} date" if order else "is not a date"
            self.date_orders[name] = order
            self.presumed_order = order or self.presumed_order
        for code, cell in cells[parsed.isna()].dropna().drop_duplicates().items():
            text = str(cell).strip()
            if text not in self.missing and not self._is_gap(text, name):
                raise self._fault(column, int((codes == code).argmax()), fault)
        return _spread(parsed, codes, column) if coded else parsed.set_axis(column.index)

    def _fault(self, column: pd.Series, position: int, fault: str) -> InputError:
        cell = str(column.iloc[position]).strip()[:60]
        advice = "" if ";" in fault else "; correct it, or see --missing and --categorical"
        place = self.table.place(column.index[position])
        return InputError(f"{place}, column {column.name!r}: {cell!r} {fault}{advice}")


def _are_codes(form: Form, counts: Counts) -> bool:
    """Whether numbers that a file stores as text are better left so: whole, and padded or few."""
    if form != Form("number") or not all(cell.isdecimal() for cell in counts):
        return False
    padded = any(cell.startswith("0") and cell != "0" for cell in counts)
    return padded or 2 * len(counts) <= sum(counts.values())


def _texts(column: pd.Series) -> list[str]:
    cells = column.cat.categories if column.dtype == "category" else column.dropna().unique()
    return [cell for cell in cells.tolist() if isinstance(cell, str)]


def _spread(values: pd.Series, codes: np.ndarray, column: pd.Series) -> pd.Series:
    """From a value for each code to a value for each row."""
    rows = pd.api.extensions.take(values.to_numpy(), codes, allow_fill=True)
    return pd.Series(rows, column.index, name=column.name, copy=False)


def _categories(codes: np.ndarray, cells: pd.Series, column: pd.Series, exact: bool) -> pd.Series:
    """Unless `exact`, spellings that differ only in case or spacing become the commonest one."""
    texts = [cell if cell is None else plain_text(cell) for cell in cells]
    # In short codes, such as the genotypes AA, Aa and aa, case carries the meaning.
    fold = not exact and any(len(text) > 2 for text in texts if text)
    keys = [text and (loose_text(text) if fold else text) for text in texts]
    commonest = dict(zip(keys, texts, strict=True))
    if len(commonest) < len(set(texts)):
        counts = np.bincount(codes + np.intp(1), minlength=len(texts) + 1)[1:]
        commonest = {keys[i]: texts[i] for i in np.argsort(counts, kind="stable")}
    merged, names = pd.factorize(np.array([*map(commonest.get, keys), None], dtype=object))
    typed = pd.Categorical.from_codes(merged.astype(codes.dtype).take(codes), names, validate=False)
    return pd.Series(typed, column.index, name=column.name)

"""Work out a text table's layout from its first lines: separator, title, header, decimal mark."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from itertools import chain, filterfalse, islice, pairwise
from typing import TypedDict, Unpack

from nsvm_cli.datasets.cells.dates import is_date, is_dotted_month
from nsvm_cli.datasets.cells.numerals import decimal_mark, is_number, parse_number, values_by_mark
from nsvm_cli.datasets.cells.quantities import (
    GAP_MARK,
    is_common_unit,
    seconds,
    split_bound,
    split_unit,
    unit_key,
)
from nsvm_cli.datasets.options import Reading
from nsvm_cli.datasets.readers.table import (
    MISSING,
    FileColumns,
    Known,
    distinct_names,
    numbered_names,
)
from nsvm_cli.errors import InputError
from nsvm_cli.limits import check_limit
from nsvm_cli.spelling import name_key

SEPARATORS = "\t;|, "  # in order of preference; a space stands for any run of white space
SAMPLE_ROWS = 30
_PADDED = re.compile(r"[0+][0-9]+")
_YEAR = re.compile(r"(19|20)\d\d")

Texts = list[str]  # the cells of a row or a column


class Dialect(TypedDict, total=False):
    """Options that both csv and pandas take."""

    quotechar: str
    escapechar: str
    skipinitialspace: bool


@dataclass
class Layout:
    columns: FileColumns
    separator: str
    first_line: int  # how many lines stand above the data
    positions: list[int]  # where each column is in a row; other cells must be empty
    fields: int  # cells in the longest row seen
    text: list[str] = field(default_factory=list)  # columns that hold more than plain numbers
    dialect: Dialect = field(default_factory=lambda: Dialect())
    comment: str | None = None


def records(
    lines: Iterable[str], separator: str, **dialect: Unpack[Dialect]
) -> Iterator[tuple[int, Texts]]:
    """Each row that is not a blank line, with the number of lines that stand before it."""
    if separator == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    dialect.setdefault("skipinitialspace", True)
    reader = csv.reader(lines, delimiter=separator, **dialect)
    before = 0
    for row in reader:
        if len(row) > 1 or (row and row[0].strip()):
            yield before, list(map(str.strip, row))
        before = reader.line_num


def find_layout(lines: list[str], reading: Reading, known: Known, name: str) -> Layout:
    """The names that a saved model expects settle where the header is."""
    skipped = reading.skip_rows or 0
    lines = lines[skipped:]
    separator = _given_separator(reading.separator) or max(
        (*SEPARATORS, "\x1f"), key=lambda candidate: _fitness(lines, candidate)
    )
    found = [(at, row) for at, row in records(lines, separator) if any(row)]
    if not found:
        raise InputError(f"{name} has no rows")
    check_limit("columns", len(found[-1][1]), name)
    top = _Top(found, separator, MISSING | set(reading.missing))
    header, first = top.header_and_first_row(reading, known.inputs, name)
    names = None if header is None else _uncommented(top.rows[header], separator)
    above = first if header is None else header
    levels = top.header_levels(header) if header is not None and known.merges else None
    if levels:
        names, above = top.joined(levels), levels.start
        first = levels.stop + top.has_units_at(levels.stop)
    body = top.rows[first:]
    # Rows of empty cells directly above the first filled one belong to the data.
    above_data = found[first - 1][0] if first else -1
    first_line = next((at for at, _ in records(lines, separator) if at > above_data), len(lines))

    layout = _place_columns(names, body, separator, skipped + first_line)
    # Skipping spaces slows pandas by a quarter, and only cells in quotes need it.
    spaced = separator == " " or any(separator + " " in line for line in lines[first_line:])
    layout.dialect = {"skipinitialspace": spaced}
    columns = layout.columns
    months: set[str] = set()  # such as 01.2016, which show nothing about the decimal mark
    for column, j in zip(columns.names, layout.positions, strict=True):
        cells = [cell for cell in _cells(body[:SAMPLE_ROWS], j) if cell not in top.missing]
        if cells and all(map(is_dotted_month, cells)):
            months.update(filter(is_dotted_month, _cells(body, j)))
            layout.text.append(column)
        elif not all(map(is_number, cells)):
            layout.text.append(column)
        if any(map(_PADDED.fullmatch, cells)):
            columns.padded.append(column)
    numerals = filterfalse(months.__contains__, chain.from_iterable(body))
    columns.decimal = reading.decimal or decimal_mark(numerals)
    if columns.decimal is None and separator != ",":
        odd = (c for row in body for c in row if "." in c or "," in c)
        columns.doubt = {len(values_by_mark(cell)) for cell in odd} - {0} == {2}
    if above:
        columns.notes.append(f"Skipped {above} row(s) above the table.")
    if header is None:
        columns.notes.append("No header was found, so the columns are numbered.")
    elif levels:
        columns.notes.append(f"Joined the {len(levels)} rows of the header.")
    if header is not None and first > (levels.stop if levels else header + 1):
        columns.notes.append("Skipped a row of units below the header.")
    return layout


def _given_separator(given: str | None) -> str | None:
    names = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
    separator = given and names.get(given, given)
    if separator and (len(separator) > 1 or separator in '"\r\n' or not separator.isascii()):
        raise InputError(f"--separator takes one ASCII character, tab or space, not {given!r}")
    return separator


def _fitness(lines: list[str], separator: str) -> float:
    """High if the separator gives rows of one length, with no other separator left in a cell."""
    try:
        rows = [row for _, row in records(lines, separator)]
    except csv.Error:
        return -1
    sample = rows[-SAMPLE_ROWS:]
    split = [row for row in sample if len(row) > 1]
    if 3 * len(split) <= len(sample):
        return 0 if separator == "\x1f" else -1  # a character that no file has: one column
    width = Counter(map(len, split)).most_common(1)[0][0]
    score = 0.0
    for row in (row[:50] for row in split if len(row) == width):
        numbers = sum(map(is_number, row))
        mixed = sum(not is_number(c) and any(s in c for s in SEPARATORS[:-1]) for c in row)
        score += (1 - mixed / (len(row) + 0.5)) * (1 + numbers / len(row))
    if len(rows[0]) == 1 and width == 2 and separator == "," and " " not in rows[0][0]:
        # One name above rows such as 1,5: a single column with decimal commas.
        score *= not all(is_number(",".join(row)) for row in split)
    return score / len(sample) * (1.5 if len(rows[0]) == width else 1) or -1


class _Top:
    """The first rows of a table, judged against the lower half of them."""

    def __init__(self, found: list[tuple[int, Texts]], separator: str, missing: Collection[str]):
        self.lines = [at for at, _ in found]
        self.rows = rows = [row for _, row in found]
        self.separator, self.missing = separator, missing
        lower = rows[len(rows) // 2 :][-SAMPLE_ROWS:]
        self.width = Counter(map(len, lower)).most_common(1)[0][0]
        self.filled = max(_filled(row[: self.width]) for row in lower)
        self.typed: dict[int, set[str]] = {}  # the columns of values, with the looks that fit
        for j in range(self.width):
            cells = list(islice(filterfalse(self._is_gap, reversed(_cells(lower, j))), 9))
            looks = Counter(map(_look, cells))
            if 2 * (looks["number"] + looks["time"]) > len(cells):
                self.typed[j] = looks.keys() & {"number", "time"}
            elif len(looks) == 1 and "word" not in looks:
                self.typed[j] = {"number", *looks}

    def header_and_first_row(
        self, reading: Reading, known: Collection[str], name: str
    ) -> tuple[int | None, int]:
        rows = self.rows
        if reading.skip_rows is not None and reading.header is not None:
            return (0, 1) if reading.header else (None, 0)
        first = next((i for i, row in enumerate(rows) if self._is_data(row)), len(rows))
        header = self._known_header(known)
        if header is None:
            header = self._header_among(rows[:first])
        if header is None and first < len(rows):
            stated = reading.header
            if self._data_is_header(first, known, name) if stated is None else stated:
                header = first
        if header is None:
            # Rows that are mostly empty are data too, if they hold a value where one belongs.
            sparse = (i for i, row in enumerate(rows[:first]) if self._is_sparse_data(row))
            return None, next(sparse, first if first < len(rows) else 0)
        if reading.header is False:
            return None, header
        return header, header + 1 + self.has_units_at(header + 1)

    def header_levels(self, header: int) -> range | None:
        """If the header is one of several rows of names, of which none tells the columns apart."""
        for upper in (header, header - 1):
            if not self._are_levels(upper):
                continue
            pair = self.rows[upper : upper + 2]
            width = sum(map(any, zip(*pair, strict=True)))
            names = [len(set(row) - {""}) for row in pair]
            if 1 < min(names) <= max(names) < width and pair[0] != pair[1]:
                break
        else:
            return None
        levels = range(upper, upper + 2)
        while len(set(joined := [name for name in self.joined(levels) if name])) < len(joined):
            if self._are_levels(levels.start - 1):
                levels = range(levels.start - 1, levels.stop)
            elif self._are_levels(levels.stop - 1):
                levels = range(levels.start, levels.stop + 1)
            else:
                break
        return levels

    def joined(self, levels: range) -> Texts:
        return reduce(
            lambda lower, upper: _joined(upper, lower), (self.rows[i] for i in levels[::-1])
        )

    def _are_levels(self, upper: int) -> bool:
        """Whether this row and the next are rows of names, one directly above the other."""
        lower = upper + 1
        if upper < 0 or lower + 1 >= len(self.rows) or self.lines[lower] > self.lines[upper] + 1:
            return False
        same_length = len(self.rows[upper]) == len(self.rows[lower])
        return same_length and self._is_names(self.rows[upper]) and self._is_names(self.rows[lower])

    def _is_names(self, row: Texts) -> bool:
        """Words above the columns of values, or years where the table holds other numbers."""
        words, values = self._words_and_values(row)
        if not values:
            return bool(words)
        usual = self._words_and_values(self.rows[-1])[1]
        years = [sum(bool(_YEAR.fullmatch(c)) for c in cells) for cells in (values, usual)]
        return len(values) == years[0] > 1 + years[1]

    def _words_and_values(self, row: Texts) -> tuple[Texts, Texts]:
        """Of the row's cells in columns of numbers or dates, those that do not fit and do fit."""
        cells = [(row[j], fit) for j, fit in self.typed.items() if j < len(row)]
        judged = [(cell, _look(cell) in fit) for cell, fit in cells if not self._is_gap(cell)]
        return [c for c, fits in judged if not fits], [c for c, fits in judged if fits]

    def _is_gap(self, cell: str) -> bool:
        """Or a cell such as <18, which could as well name a column."""
        return cell in self.missing or bool(GAP_MARK.fullmatch(cell) or split_bound(cell)[0])

    def _is_data(self, row: Texts) -> bool:
        words, values = self._words_and_values(row)
        fits = len(values) > len(words) or not self.typed
        return fits and len(row) >= self.filled and 2 * _filled(row) > self.filled

    def _is_sparse_data(self, row: Texts) -> bool:
        words, values = self._words_and_values(row)
        whole = len(row) == self.width and (self.typed or _filled(row) > 1)
        return not words and bool(whole or (values and len(values) == _filled(row) > 1))

    def has_units_at(self, at: int) -> bool:
        if at >= len(self.rows) - 1:
            return False
        words, values = self._words_and_values(self.rows[at])
        bracketed = bool(words) and all(word[0] in "([" for word in words)
        units = bool(words) and all(word == "-" or is_common_unit(unit_key(word)) for word in words)
        return not values and (bracketed or len(set(words)) > 1 or (units and len(words) > 1))

    def _known_header(self, known: Collection[str]) -> int | None:
        keys = set(map(name_key, known))
        counts = [len(keys & set(map(name_key, row))) for row in self.rows[:SAMPLE_ROWS] if keys]
        return counts.index(max(counts)) if counts and 2 * max(counts) > len(keys) else None

    def _header_among(self, above: list[Texts]) -> int | None:
        """Of the rows above the data, the one that names the most columns."""
        ranks = {}
        for i, row in enumerate(_uncommented(row, self.separator) for row in above):
            fits = _filled(row[self.width :]) == 0
            enough = 2 * _filled(row) > self.filled or (len(row) == 2 and not row[0])
            if self.separator == " ":
                enough = self.width - (not above[i][0].startswith("#")) <= len(row) <= self.width
            if enough and self._words_and_values(row)[0]:
                touches_next = self.lines[i + 1 : i + 2] == [self.lines[i] + 1]
                ranks[i] = fits, len(set(row) - {""}), touches_next
        return max(ranks, key=ranks.__getitem__, default=None)

    def _data_is_header(self, first: int, known: Collection[str], name: str) -> bool:
        """Whether a row that looks like data, such as `country,2019,2020`, names the columns."""
        row, below = self.rows[first], self.rows[first + 1 :]
        if not self.typed:
            if known and all(re.fullmatch(r"column\d+", column) for column in known):
                return False
            return not any(cell and cell in _cells(below, j) for j, cell in enumerate(row))
        words, values = self._words_and_values(row)
        counts = _counts_up(values) and not any(
            _counts_up(self._words_and_values(other)[1]) for other in below[:SAMPLE_ROWS]
        )
        if counts and below and (words or row == [str(j) for j in range(max(len(row), 4))]):
            return True
        if words or (counts and len(below) > 2 and not known):
            odd = f"{words[0]!r} stands above numbers" if words else "its numbers count upwards"
            raise InputError(
                f"{name}: cannot tell whether row 1 is a header, as {odd}; "
                "pass --header or --no-header"
            )
        return False


def _place_columns(
    header: Texts | None, body: list[Texts], separator: str, first_line: int
) -> Layout:
    used = {j for row in body for j, cell in enumerate(row) if cell}
    fields = max(map(len, [*body, header or []]))
    if header is None:
        width = Counter(map(len, body)).most_common(1)[0][0]
        positions = list(range(min(used), min(max(used) + 1, width)))
        columns = FileColumns(numbered_names(len(positions)), named=False)
        return Layout(columns, separator, first_line, positions, fields)

    labels = _cells(body, 0)
    numbered = labels[:2] in (["0", "1"], ["1", "2"], ["0", "2"]) and _counts_up(labels)
    one_short = bool(body) and all(len(row) == len(header) + 1 and row[-1] for row in body)
    if one_short and (numbered or not any(map(is_number, labels))):
        header = ["", *header]  # R writes no name above its row names
    positions = [j for j, cell in enumerate(header) if cell or j in used]
    columns = FileColumns(distinct_names([header[j] for j in positions]))
    if not header[0] and 0 in used and len(set(labels)) == len(labels):
        columns.unused = columns.names[:1]
        columns.notes.append("Left out the first column, which has no name and labels the rows.")
    return Layout(columns, separator, first_line, positions, fields)


def _joined(upper: Texts, lower: Texts) -> Texts:
    """Inlet above Temp and Flow gives "Inlet Temp" and "Inlet Flow"."""
    # A merged name is saved once, with blanks after it. Where the last one ends is not known.
    spans = not any(a and a == b for a, b in pairwise(upper))
    last = max(j for j, cell in enumerate(upper) if cell)
    repeats = Counter(lower)
    names, group = [], ""
    for j, (above, below) in enumerate(zip(upper, lower, strict=True)):
        goes_on = spans and below and (j < last or repeats[below] > 1)
        group = above or (group if goes_on else "")
        names.append(below if group == below else f"{group} {below}".strip())
    return names


def _uncommented(row: Texts, separator: str) -> Texts:
    """NumPy writes its header as `# a,b` or `# a b`."""
    if separator == " " and row[0] == "#" and len(row) > 1:
        return row[1:]
    return [row[0].removeprefix("# "), *row[1:]]


def _counts_up(cells: Texts) -> bool:
    """Whether these are at least three evenly rising numbers, or two years in a row."""
    try:
        values = [parse_number(cell, ".") for cell in cells]
    except ValueError:
        return False
    steps = {round(b - a, 9) for a, b in pairwise(values)}
    years = steps == {1} and 1900 <= values[0] <= 2100
    return years or (len(values) > 2 and len(steps) == 1 and min(steps) > 0)


def _look(cell: str) -> str:
    """Whether it is a number, a time, a word, or else a number in which unit."""
    if is_number(cell):
        return "number"
    if is_date(cell) or (":" in cell and seconds(cell) is not None):
        return "time"
    return f"in {unit}" if (unit := split_unit(cell)[1]) else "word"


def _filled(row: Texts) -> int:
    return sum(map(bool, row))


def _cells(rows: list[Texts], column: int) -> Texts:
    return [row[column] for row in rows if column < len(row)]

"""ARFF and KEEL files, whose header declares the columns of the rows below it."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TextIO

from nsvm_cli.datasets.cells.forms import Form
from nsvm_cli.datasets.readers.input_file import BLOCK, InputFile, lines_of
from nsvm_cli.datasets.readers.table import MISSING_WORDS, FileColumns, check_size
from nsvm_cli.datasets.readers.text.delimited import DelimitedReader
from nsvm_cli.datasets.readers.text.layout import Dialect, Layout
from nsvm_cli.errors import InputError
from nsvm_cli.files import scratch_folder
from nsvm_cli.limits import check_limit
from nsvm_cli.spelling import loose_text, match_names

_QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
_DECLARATION = re.compile(r"@(\w+)\s*(.*)")
_ATTRIBUTE = re.compile(rf"({_QUOTED}|[^\s{{]+)\s*(.*)")
_WEIGHT = re.compile(r"\{\s*([-+.\deE]+)\s*\}$")
# From the letters of Java's SimpleDateFormat to those of strptime. The longest come first.
_DATE_LETTERS = {
    "yyy+|y(?!y)": "%Y", "yy": "%y", "MMMM+": "%B", "MMM": "%b", "MM?": "%m", "dd?": "%d",
    "D+": "%j", "EEEE+": "%A", "E+": "%a", "HH?|kk?": "%H", "hh?": "%I", "mm?": "%M",
    "ss?": "%S", "S+": "%f", "a+": "%p", "[ZX]+": "%z", "z+": "%Z",
}  # fmt: skip


@dataclass
class _Declarations:
    columns: FileColumns
    lines: int
    absent: list[str] = field(default_factory=list)  # what a sparse row means by each omission
    has_comments: bool = True  # False if a declared value holds a bare %, as KEEL allows


def is_arff(lines: list[str]) -> bool:
    return any(re.match(r"\s*@(relation|attribute)\s", line, re.IGNORECASE) for line in lines)


@contextmanager
def open_arff(
    source: InputFile, missing: Collection[str], *, bounded: bool
) -> Iterator[DelimitedReader]:
    """pandas reads the rows. If they use more of ARFF than it knows, they are rewritten first."""
    with source.text() as file:
        header = _read_header(file, source.name)
        rows = (line.strip() for line in lines_of(file, source.name))
        first = next((row for row in rows if row[:1] not in "%"), "")
    columns = header.columns
    width, bare = len(columns.names), re.sub(_QUOTED, "", first)
    separator = next((s for s in ",\t" if s in bare), " " if " " in bare else ",")
    separator = "," if first.startswith("{") or width == 1 else separator
    text = [name for name, form in columns.declared.items() if form.kind != "number"]
    dialect = Dialect(quotechar="'", escapechar="\\", skipinitialspace=True)
    fields = width + first.endswith(",")
    layout = Layout(
        columns, separator, header.lines, list(range(width)), fields, text, dialect, "%"
    )
    with scratch_folder() as folder:
        if not header.has_comments or _needs_rewriting(source, header.lines):
            source = _rewritten(source, header, separator, folder / "rows", bounded)
            layout.separator = ","
        yield DelimitedReader(source, layout, missing)


def _read_header(file: TextIO, name: str) -> _Declarations:
    """Declared ranges and lists of values are not checked: the data is trusted over them."""
    header = _Declarations(FileColumns([], decimal="."), 0)
    declared = header.columns.declared
    roles: dict[str, list[str]] = {}
    for header.lines, line in enumerate(lines_of(file, name), 1):
        declaration = _DECLARATION.fullmatch(line.strip())
        keyword, rest = (declaration[1].lower(), declaration[2]) if declaration else ("", "")
        if keyword == "data":
            break
        try:
            if keyword == "attribute":
                _declare(rest, header)
            elif keyword in ("input", "inputs", "output", "outputs"):
                listed = [_unquoted(part) for part in _split(rest, ",", False) if part]
                found = match_names(listed, declared)
                if absent := [column for column in listed if column not in found]:
                    raise ValueError(f"{absent[0]!r} is not an attribute")
                roles[keyword.rstrip("s")] = list(found.values())
        except ValueError as error:
            raise InputError(f"{name}, line {header.lines}: {error}") from None
        check_limit("columns", len(declared), name)
    else:
        raise InputError(f"{name} has no @data line")
    if not declared:
        raise InputError(f"{name} has no @attribute line")
    inputs = set(roles.get("input", declared))
    header.columns.names = list(declared)
    header.columns.targets = roles.get("output", [])
    header.columns.unused = [column for column in declared if column not in inputs]
    return header


def _declare(attribute: str, header: _Declarations) -> None:
    parts = _ATTRIBUTE.fullmatch(attribute)
    if not parts or not _unquoted(parts[1]) or _unquoted(parts[1]) in header.columns.declared:
        raise ValueError("the attribute has no name of its own")
    name, kind = _unquoted(parts[1]), parts[2]
    form, absent = Form("number"), "0"
    if kind.startswith("{"):
        listed = _split(kind[1:].rpartition("}")[0] or kind[1:], ",", False)
        values = set(map(_unquoted, listed))
        words = tuple(word for word in MISSING_WORDS if word in values and word != "?")
        form = Form("category", words=words, exact=len(set(map(loose_text, values))) < len(values))
        absent = _requoted(listed[0]) if listed else "?"
        header.has_comments &= not any("%" in value and value[0] not in "'\"" for value in listed)
    elif kind.lower().startswith("string"):
        form, absent = Form("category", words=tuple(w for w in MISSING_WORDS if w != "?")), "?"
    elif kind.lower().startswith("date"):
        pattern = _unquoted((_split(kind[4:], "\n", True) or [""])[0])
        form, absent = Form("date", pattern=_strptime_pattern(pattern)), "?"
    elif kind.lower().startswith("relational"):
        raise ValueError(f"{name!r} is relational; flatten it to one row for each instance")
    header.columns.declared[name] = form
    header.absent.append(absent)


def _strptime_pattern(java: str) -> str:
    def translated(part: re.Match[str]) -> str:
        if part[0].startswith("'"):
            return part[0][1:-1].replace("%", "%%") or "'"
        for letters, code in _DATE_LETTERS.items():
            if re.fullmatch(letters, part[0]):
                return code
        raise ValueError(f"cannot read dates of the form {java!r}; declare them as strings")

    pattern = re.sub(r"'[^']*'|([A-Za-z%])\1*", translated, java)
    codes = re.findall("%.", pattern)
    if len(set(codes)) < len(codes):
        raise ValueError(f"the form of dates {java!r} gives one part twice")
    return pattern


def _needs_rewriting(source: InputFile, header_lines: int) -> bool:
    """pandas knows one kind of quote, no braces, and no comment after an indent."""
    with source.text(header_lines) as file:
        while text := file.read(BLOCK) + file.readline(BLOCK):
            if '"' in text or "{" in text or ("%" in text and re.search(r"[^\n]%", text)):
                return True
    return False


def _rewritten(
    source: InputFile, header: _Declarations, separator: str, path: Path, bounded: bool
) -> InputFile:
    """A copy with dense rows, commas and single quotes. Each row keeps its line number."""
    weights: set[str] = set()
    with source.text(header.lines) as file, path.open("w", encoding="utf-8") as copy:
        copy.write("\n" * header.lines)
        size = 0
        for number, line in enumerate(lines_of(file, source.name), 1):
            try:
                cells, weight = _row(line.strip(), header, separator)
            except ValueError as error:
                raise InputError(f"{source.name}, line {header.lines + number}: {error}") from None
            if cells and len(weights) < 2:
                weights.add(weight)
            size += copy.write(",".join(cells) + "\n")
            if bounded:
                check_size(number, len(header.absent), source.name)
                check_limit("unpacked bytes", size, source.name)
    if len(weights) > 1:
        header.columns.notes.append("Ignored the rows' weights: every row counts once.")
    return InputFile(path, source.name)


def _row(line: str, header: _Declarations, separator: str) -> tuple[list[str], str]:
    """The line's cells, quoted as pandas takes them, and its weight."""
    if line[:1] in "%":
        return [], "1"
    if "%" in line and header.has_comments:
        line = (_split(line, "\n", True) or [""])[0]
    weight = "1"
    if line.endswith("}") and (found := _WEIGHT.search(line)) and found.start():
        line, weight = line[: found.start()].rstrip(", \t"), found[1]
    if not line.startswith("{"):
        return [_requoted(cell) for cell in _split(line, separator, False)], weight
    if not line.endswith("}"):
        raise ValueError("the sparse row has no closing brace")
    cells = header.absent.copy()
    for entry in filter(None, _split(line[1:-1], ",", False)):
        index, *value = entry.split(None, 1)
        if not (value and index.isdecimal() and len(index) < 9 and int(index) < len(cells)):
            raise ValueError(f"{entry[:60]!r} is not an attribute's number and a value")
        cells[int(index)] = _requoted(value[0])
    return cells, weight


def _split(text: str, separator: str, has_comment: bool) -> list[str]:
    """The parts between separators, up to any comment. A quote opens only where a value does."""
    if separator == " ":
        return re.findall(rf"{_QUOTED}|\S+", text)
    if not has_comment and "'" not in text and '"' not in text:
        return [part.strip() for part in text.split(separator)] if text else []
    parts, start = [], 0
    marks = rf"(?<![^\s,{{])(?:{_QUOTED})|({separator}{'|%' * has_comment})"
    for mark in re.finditer(marks, text):
        if mark[1]:
            parts.append(text[start : mark.start()].strip())
            if mark[1] == "%":
                return parts
            start = mark.end()
    return [*parts, text[start:].strip()]


def _unquoted(value: str) -> str:
    if len(value) < 2 or value[0] not in "'\"" or value[0] != value[-1]:
        return value
    return re.sub(r"\\(.)", r"\1", value[1:-1])


def _requoted(value: str) -> str:
    if not re.search(r"""['"%,\\]""", value):
        return value
    return "'" + re.sub(r"['\\]", r"\\\g<0>", _unquoted(value)) + "'"

"""The header of an ARFF or KEEL file, which declares the layout of the rows below it."""

import re

from nsvm_cli.datasets.readers.table import Columns
from nsvm_cli.datasets.readers.text.layout import Layout, records
from nsvm_cli.errors import InputError
from nsvm_cli.limits import check_limit
from nsvm_cli.spelling import match_names

_DECLARATION = re.compile(r"\s*@(\w+)\s*(.*?)\s*")
_ATTRIBUTE = re.compile(r"""('(?:\\.|[^'])*'|"(?:\\.|[^"])*"|[^\s{]+)\s*(.*)""")


def is_arff(lines: list[str]) -> bool:
    return any(re.match(r"\s*@(relation|attribute)\s", line, re.IGNORECASE) for line in lines)


def arff_layout(lines: list[str], name: str) -> Layout:
    """Declared ranges and lists of values are not checked: the data is trusted over them."""
    types: dict[str, str] = {}
    roles: dict[str, list[str]] = {}
    for number, line in enumerate(lines, 1):
        declaration = _DECLARATION.fullmatch(line.strip())
        keyword, rest = (declaration[1].lower(), declaration[2]) if declaration else ("", "")
        if keyword == "data":
            break
        if keyword == "attribute":
            attribute = _ATTRIBUTE.fullmatch(rest)
            if not attribute or _unquoted(attribute[1]) in types:
                raise InputError(f"{name}, line {number}: the attribute has no name of its own")
            types[_unquoted(attribute[1])] = attribute[2].lower()
        elif keyword in ("input", "inputs", "output", "outputs"):
            listed = [_unquoted(part.strip()) for part in rest.split(",") if part.strip()]
            found = match_names(listed, types)
            if absent := [column for column in listed if column not in found]:
                raise InputError(f"{name}, line {number}: {absent[0]!r} is not an attribute")
            roles[keyword.rstrip("s")] = list(found.values())
    else:
        raise InputError(f"{name} has no @data line")
    if not types:
        raise InputError(f"{name} has no @attribute line")
    check_limit("columns", len(types), name)

    body = [line for line in lines[number:] if line.strip()[:1] not in "%"]
    if body and body[0].lstrip().startswith("{"):
        raise InputError(f"{name} is sparse ARFF; save it as dense ARFF or in libsvm format")
    columns = Columns(list(types), targets=roles.get("output", []), decimal=".")
    columns.categorical = [c for c, kind in types.items() if kind.startswith(("{", "string"))]
    columns.unused = [c for c in types if c not in roles.get("input", types)]
    sample = "".join(body)
    separator = next((s for s in ",\t" if s in sample), " " if len(types) > 1 else ",")
    quote = '"' if re.search(r'(^|[,\t]) *"', sample, re.MULTILINE) else "'"
    dialect = {"quotechar": quote, "escapechar": "\\", "skipinitialspace": True}
    fields = max([len(types), *(len(row) for _, row in records(body, separator, **dialect))])
    positions = list(range(len(types)))
    return Layout(columns, separator, number, positions, fields, dialect=dialect, comment="%")


def _unquoted(name: str) -> str:
    return re.sub(r"\\(.)", r"\1", name[1:-1]) if name[0] in "'\"" else name

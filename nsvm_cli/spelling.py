"""When two spellings of a column's name, a category or a label mean the same."""

import unicodedata
from collections.abc import Collection, Iterable


def plain_text(value: object) -> str:
    """A whole number has one text, whether it was saved as 3 or as 3.0."""
    text = str(value)
    return text[:-2] if text.endswith(".0") and text[:-2].lstrip("-").isdecimal() else text


def loose_text(text: str) -> str:
    """What is left when case, runs of spaces and Unicode's equivalent forms do not count."""
    text = text.replace("_x000D_", " ")  # a workbook's line break, as openpyxl leaves it
    return " ".join(unicodedata.normalize("NFKC", text).split()).casefold()


def name_key(name: str) -> str:
    """What is left of a column's name when case and spacing do not count."""
    return loose_text(name).replace("_", "").replace(" ", "")


def match_names(wanted: Iterable[str], names: Collection[str]) -> dict[str, str]:
    """Each wanted name that is there, exactly or in one other spelling, and its name there."""
    wanted = list(wanted)
    exact = set(wanted) & set(names)
    spellings: dict[str, list[str]] = {}
    for name in set(names) - exact:
        spellings.setdefault(name_key(name), []).append(name)
    found = {w: [w] if w in exact else spellings.pop(name_key(w), []) for w in wanted}
    return {w: matches[0] for w, matches in found.items() if len(matches) == 1}

"""When two spellings of a column's name, a category or a label mean the same."""

import unicodedata


def plain_text(value: object) -> str:
    """A whole number has one text, whether it was saved as 3 or as 3.0."""
    text = str(value)
    return text[:-2] if text.endswith(".0") and text[:-2].lstrip("-").isdecimal() else text


def loose_text(text: str) -> str:
    """What is left when case, runs of spaces and Unicode's equivalent forms do not count."""
    return " ".join(unicodedata.normalize("NFKC", text).split()).casefold()

"""Users' names, cut to fit a figure."""

import textwrap

from nsvm_cli.reports.formats.text import for_plot, printable


def shortened(text: object, length: int) -> str:
    """The middle goes, since long names often differ only at their ends."""
    text, tail = printable(text), (length - 3) // 2
    return text if len(text) <= length else f"{text[: length - 3 - tail]}...{text[-tail:]}"


def label(text: object, length: int, lines: int = 1) -> str:
    text = shortened(text, length * lines)
    wrapped = textwrap.wrap(text, length)
    if len(wrapped) > lines:
        wrapped = [text[start : start + length] for start in range(0, len(text), length)]
    return "\n".join(map(for_plot, wrapped))

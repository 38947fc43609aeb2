"""A report as blocks of plain text, and its Markdown, LaTeX and terminal forms."""

import sys
from dataclasses import dataclass

from nsvm_cli.reports.formats.text import for_latex, for_markdown, printable


class Strong(str):
    """A table cell in bold."""


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: list[list[str]]  # a short row ends in blank cells

    @property
    def padded_rows(self) -> list[list[str]]:
        return [row + [""] * (len(self.header) - len(row)) for row in self.rows]


@dataclass(frozen=True)
class Picture:
    file: str
    caption: str


Document = list[Heading | Table | Picture | str]  # a string is a paragraph


def to_markdown(document: Document) -> str:
    def line(cells: list[str]) -> str:
        texts = [
            f"**{for_markdown(c)}**" if isinstance(c, Strong) else for_markdown(c) for c in cells
        ]
        return f"| {' | '.join(texts)} |"

    blocks = []
    for block in document:
        match block:
            case Heading(text, level):
                blocks.append(f"{'#' * level} {for_markdown(text)}")
            case Table(header):
                rule = "|---" * len(header) + "|"
                blocks.append("\n".join([line(header), rule, *map(line, block.padded_rows)]))
            case Picture(file, caption):
                blocks.append(f"![{for_markdown(caption)}]({file})")
            case _:
                blocks.append(for_markdown(block))
    return "\n\n".join(blocks) + "\n"


def to_latex(document: Document) -> str:
    """A fragment to \\input. It needs no package."""

    def line(cells: list[str]) -> str:
        texts = [
            rf"\textbf{{{for_latex(c)}}}" if isinstance(c, Strong) else for_latex(c) for c in cells
        ]
        return " & ".join(texts) + r" \\"

    blocks = []
    for block in document:
        match block:
            case Heading(text, level):
                blocks.append(rf"\{'sub' * level}section*{{{for_latex(text)}}}")
            case Table(header):
                opening = rf"\noindent{{\footnotesize\begin{{tabular}}{{{'l' * len(header)}}}"
                body = [
                    r"\hline",
                    line(header),
                    r"\hline",
                    *map(line, block.padded_rows),
                    r"\hline",
                ]
                blocks.append("\n".join([opening, *body, r"\end{tabular}}"]))
            case str():
                blocks.append(for_latex(block))
    return "\n\n".join(blocks) + "\n"


def show(document: Document) -> None:
    """Print to standard output. Rows are not wrapped when it is a file or a pipe."""
    from rich import box
    from rich.console import Console
    from rich.table import Table as Grid
    from rich.text import Text

    def styled(text: str) -> Text:
        return Text(printable(text), "bold" if isinstance(text, Strong) else "")

    console = Console(width=None if sys.stdout.isatty() else 10_000)
    for block in document:
        match block:
            case Heading(text):
                console.print(styled(Strong(text)), "", sep="\n")
            case Table(header):
                grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
                for name in header:
                    grid.add_column(styled(name), overflow="fold")
                for row in block.rows:
                    grid.add_row(*map(styled, row))
                console.print(grid)
                console.print()
            case str():
                console.print(styled(block), "", sep="\n")

"""A report as blocks of plain text, and its Markdown, LaTeX and terminal forms."""

import re
import shutil
import sys
import textwrap
from dataclasses import dataclass, replace

import click

from nsvm_cli.reports.formats.terminal import aligned
from nsvm_cli.reports.formats.text import for_latex, for_markdown, printable

LATEX_WIDTH, LATEX_HEIGHT = 135, 45  # in characters and rows; a larger table is cut into several
LATEX_OPENING = r"""% To \input. It needs booktabs. With graphicx, wide tables shrink to fit.
\providecommand{\fitwidth}[1]{\sbox0{#1}\ifdim\wd0>\linewidth\ifdefined\resizebox
  \sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi\fi\makebox[\linewidth]{\usebox0}}"""


class Strong(str):
    """A table cell in bold."""


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Tabular:
    header: list[str]
    rows: list[list[str]]  # a short row ends in blank cells
    caption: str = ""
    stubs: int = 1  # the leading columns, which name a row

    @property
    def lines(self) -> list[list[str]]:
        return [row + [""] * (len(self.header) - len(row)) for row in [self.header, *self.rows]]

    def within(self, width: float) -> list["Tabular"]:
        """Its columns, shared among as few tables as keep within `width` characters."""
        widths = [max(map(len, column)) + 2 for column in zip(*self.lines, strict=True)]
        stubs = list(range(self.stubs))
        shares = [stubs.copy()]
        for column in range(self.stubs, len(widths)):
            if shares[-1] != stubs and sum(widths[c] for c in [*shares[-1], column]) > width:
                shares.append(stubs.copy())
            shares[-1].append(column)
        tables = ([[line[c] for c in share] for line in self.lines] for share in shares)
        return [replace(self, header=header, rows=rows) for header, *rows in tables]


@dataclass(frozen=True)
class Picture:
    file: str
    caption: str


Document = list[Heading | Tabular | Picture | str]  # a string is a paragraph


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
            case Tabular(header, _, caption):
                top, *rows = map(line, block.lines)
                blocks += [
                    for_markdown(caption),
                    "\n".join([top, "|---" * len(header) + "|", *rows]),
                ]
            case Picture(file, caption):
                blocks.append(f"![{for_markdown(caption)}]({file})")
            case _:
                blocks.append(for_markdown(block))
    return "\n\n".join(filter(None, blocks)) + "\n"


def to_latex(document: Document, name: str) -> str:
    """The tables are labelled tab:NAME-1, tab:NAME-2 and so on."""
    blocks, heading, count = [LATEX_OPENING], "", 0
    stem = "-".join(re.findall(r"[A-Za-z0-9]+", name)) or "results"
    for block in document:
        match block:
            case Heading(heading, level):
                blocks.append(rf"\{'sub' * level}section*{{{for_latex(heading)}}}")
            case Tabular(_, rows, caption):
                # A table floats away from its heading, so its caption repeats it.
                caption = f"{heading}{'.' * (heading[-1:] not in '.?!')} {caption}".strip()
                for table in block.within(LATEX_WIDTH):
                    for first in range(0, len(rows) or 1, LATEX_HEIGHT):
                        count += 1
                        page = replace(table, rows=table.rows[first : first + LATEX_HEIGHT])
                        blocks.append(_latex_table(page, caption, f"tab:{stem}-{count}"))
                        caption = f"{heading}, continued."
            case str():
                blocks.append(for_latex(block))
    return "\n\n".join(blocks) + "\n"


def _latex_table(table: Tabular, caption: str, label: str) -> str:
    def line(cells: list[str]) -> str:
        texts = [
            rf"\textbf{{{for_latex(c)}}}" if isinstance(c, Strong) else for_latex(c) for c in cells
        ]
        return " & ".join(texts) + r" \\"

    top, *rows = map(line, table.lines)
    return "\n".join(
        [
            r"\begin{table}[htbp]",
            rf"\caption{{{for_latex(caption)}}}",
            rf"\label{{{label}}}",
            rf"\smallskip\footnotesize\fitwidth{{\begin{{tabular}}{{{'l' * len(table.header)}}}",
            r"\toprule", top, r"\midrule", *rows, r"\bottomrule",
            r"\end{tabular}}",
            r"\end{table}",
        ]
    )  # fmt: skip


def show(document: Document) -> None:
    """Print to standard output. Nothing is wrapped when it is a file or a pipe."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize

    def styled(cell: object, padded: str) -> str:
        text = padded.rstrip()
        return (
            click.style(text, bold=True) + padded[len(text) :]
            if isinstance(cell, Strong)
            else padded
        )

    blocks = []
    for block in document:
        match block:
            case Heading(text):
                blocks.append(click.style(printable(text), bold=True))
            case Tabular(_, _, caption):
                blocks.append(textwrap.fill(printable(caption), width))
                for table in block.within(width):
                    lines: list[list[str]] = [
                        [Strong(name) for name in table.header],
                        *table.lines[1:],
                    ]
                    blocks.append("\n".join(aligned(lines, styled)))
            case str():
                blocks.append(textwrap.fill(printable(block), width))
    click.echo("\n\n".join(filter(None, blocks)))

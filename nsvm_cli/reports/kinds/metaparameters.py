"""The report on a model's metaparameters: their ranks, their constants, and the cost of those."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import pandas as pd
from matplotlib.axes import Axes

from nsvm_cli.reports.comparison.ratios import NARROW_TICKS, draw_ratios
from nsvm_cli.reports.figures import COLOURS, panels, save_with_pdf
from nsvm_cli.reports.formats.digits import ratio
from nsvm_cli.reports.formats.document import Document, Heading, Picture, Tabular
from nsvm_cli.reports.formats.text import for_plot
from nsvm_cli.reports.kinds import table
from nsvm_cli.reports.search.summary import word
from nsvm_cli.results import MetaparametersResult

FIGURE = "importance.png"


def report(
    result: MetaparametersResult, tables: Mapping[str, pd.DataFrame], folder: Path
) -> Document:
    title, *rest = table.report(replace(result, rankings=[]), tables, folder)
    _draw(result, folder / FIGURE)
    picture = Picture(FIGURE, "How much each setting matters, and the cost of fixing the others")
    return [title, picture, *_costs(result), Heading("Ranks"), _ranks(result), *rest]


def _costs(result: MetaparametersResult) -> Document:
    each = [
        f"With {result.searched[own.column]} of {len(result.importance)} settings searched, the "
        f"error has a median ratio of {ratio(own.median, 2)} to that of the full search and a "
        f"geometric mean of {ratio(own.geometric_mean, 2)}. It is lower on {own.wins} of "
        f"{own.datasets} sets, and at worst {ratio(max(own.ratios.values()), 2)}."
        for own in result.margins
        if own.ratios and own.column in result.searched
    ]
    method = "Each set's ranks and constants come from the other sets alone."
    return [" ".join([*each, method])] if each else []


def _ranks(result: MetaparametersResult) -> Tabular:
    rows = [
        [
            *[name, f"{fmean(shares.values()):.0%}"],
            *[f"{min(shares.values()):.0%} to {max(shares.values()):.0%}"],
            word(result.constants[name]),
        ]
        for name, shares in result.importance.items()
    ]
    fits = result.surrogate_r2.values()
    caption = (
        f"From {result.candidates} candidates of {result.studied} on {len(fits)} sets. An NSVM "
        "learns the candidates' ranks from all but one of a set's searches, and predicts that "
        f"one with an R² of {min(fits):.2f} to {max(fits):.2f}. Importance is a setting's share of "
        "the R² that is lost by shuffling one setting at a time. It holds for these ranges: a "
        "narrower one would matter less. The constant is the setting's median among the best tenth "
        "of the candidates, here of all the sets."
    )
    return Tabular(["Setting", "Importance", "Over the sets", "Constant"], rows, caption)


def _draw(result: MetaparametersResult, path: Path) -> None:
    margins = [own for own in result.margins if own.ratios]
    figure, grid = panels(1 + bool(margins), (4.8, 0.22 * len(result.importance) + 1))
    _draw_importance(grid[0], result)
    if margins:
        draw_ratios(grid[1], margins, NARROW_TICKS)
        grid[1].set_title("The cost of constants", loc="left")
        grid[1].set_xlabel(f"Test {result.error} over that of the full search")
    figure.supxlabel(
        "A dot is a dataset, and an arrow lies beyond the axis.", fontsize=9, color="0.3"
    )
    save_with_pdf(figure, path)


def _draw_importance(axes: Axes, result: MetaparametersResult) -> None:
    for place, shares in enumerate(result.importance.values()):
        axes.barh(place, fmean(shares.values()), color="0.82")
        axes.plot(
            list(shares.values()), [place] * len(shares), "o", color=COLOURS[0], ms=3.5, mew=0
        )
    axes.set_yticks(range(len(result.importance)), list(map(for_plot, result.importance)))
    axes.set(ylim=(len(result.importance) - 0.5, -0.5), xlabel="Share of the importance")
    axes.xaxis.set_major_formatter("{x:.0%}")
    axes.set_title("How much each setting matters", loc="left")
    axes.grid(False, axis="y")

"""The verdict's figure: a panel for each study, and one for where the gains lie."""

import math
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import LogLocator

from nsvm_cli.reports.comparison.ratios import NARROW_TICKS, draw_ratios
from nsvm_cli.reports.figures import panels, save_with_pdf, style
from nsvm_cli.reports.formats.text import for_plot
from nsvm_cli.reports.verdict.answer import CLEAR, featured
from nsvm_cli.results import Contrast, TableResult, VerdictResult

NAMED_TABLES = 3  # whose ratios lie farthest from 1, and which are labelled


def draw(result: VerdictResult, path: Path) -> None:
    wanted = [
        (painter, result.studies[name], result.measured[name])
        for name, painter in [
            ("readings", _ratios), ("budgets", _budgets), ("tables", _ratios), ("tables", _signal)
        ]
        if name in result.measured
    ]  # fmt: skip
    figure, grid = panels(len(wanted), (5.4 if len(wanted) > 1 else 7, 2.9), per_row=2)
    for axes, (painter, study, margins) in zip(grid, wanted, strict=True):
        axes.set_title(for_plot(study.title), loc="left", fontsize=11)
        painter(axes, study, margins)
    figure.set_layout_engine("constrained", wspace=0.06, hspace=0.08)
    figure.supxlabel(
        "Below 1 is a win. A dot is a dataset, a bar is the median, and an arrow lies beyond the "
        "axis.",
        fontsize=9,
        color="0.3",
    )
    save_with_pdf(figure, path)


def _ratios(axes: Axes, study: TableResult, margins: list[Contrast]) -> None:
    draw_ratios(axes, margins, NARROW_TICKS)
    axes.set_xlabel(f"Ratio of test {study.error}")


def _budgets(axes: Axes, study: TableResult, margins: list[Contrast]) -> None:
    """Both errors against the budget, in units of the rival's at the largest one."""
    sizes = [study.columns[own.column].candidates or 1 for own in margins]
    sides: dict[Any, list[str]] = {
        "-": [own.column for own in margins],
        ":": [own.rivals[0] for own in margins],
    }
    handles = []
    for number, row in enumerate(study.ran.values()):
        unit = row.cells[sides[":"][-1]].mean or 1
        for line, labels in sides.items():
            errors = [row.cells[label].mean / unit for label in labels]
            axes.plot(sizes, errors, **style(number, line))
        handles.append(Line2D([], [], label=for_plot(row.title), **style(number, "none")))
    models = [for_plot(study.columns[labels[0]].model) for labels in sides.values()]
    handles += [
        Line2D([], [], color="0.3", linestyle=line, label=model)
        for line, model in zip(sides, models, strict=True)
    ]
    axes.legend(handles=handles, frameon=False, fontsize=8, ncols=2)
    axes.set(xscale="log", xlabel="Candidates in each search")
    axes.set_ylabel(f"Test {study.error} over {models[1]}'s\nwith the largest search")
    axes.set_xticks(sizes, [str(size) for size in sizes])
    axes.margins(y=0.25)
    axes.minorticks_off()


def _signal(axes: Axes, study: TableResult, margins: list[Contrast]) -> None:
    r2 = {key: row.median_r2 for key, row in study.ran.items() if row.median_r2 is not None}
    farthest: dict[str, float] = {}
    for number, own in enumerate(featured(margins)):
        ratios = {key: value for key, value in own.ratios.items() if key in r2}
        look: Any = style(number + 2, "none") | {"alpha": 0.75, "label": for_plot(own.title)}
        axes.plot([r2[key] for key in ratios], list(ratios.values()), **look)
        farthest |= {k: max(x, farthest.get(k, 1), key=_distance) for k, x in ratios.items()}
    for key in sorted(farthest, key=lambda key: -_distance(farthest[key]))[:NAMED_TABLES]:
        if abs(1 - farthest[key]) >= CLEAR:
            side, gap = ("right", -5) if r2[key] > 0.5 else ("left", 5)
            look = {"textcoords": "offset points", "ha": side, "va": "center", "fontsize": 8}
            title = for_plot(study.datasets[key].title)
            axes.annotate(title, (r2[key], farthest[key]), (gap, 0), **look)
    axes.legend(fontsize=8)  # framed, or its markers would pass for tables
    axes.axhline(1, color="0.3", linewidth=0.8, zorder=1)
    axes.set_yscale("log")
    axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 3, 5, 7)))
    axes.yaxis.set_major_formatter("{x:g}")
    axes.minorticks_off()
    axes.margins(y=0.1)
    axes.set_title("Where the gain is", loc="left", fontsize=11)
    axes.set_xlabel("The models' median R²: from mostly noise to little")
    axes.set_ylabel(f"Ratio of test {study.error}")


def _distance(ratio: float) -> float:
    return abs(math.log(ratio))

"""The report of the suite: the first model over each peer, and then the table's own report."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from nsvm_cli.reports.figures import COLOURS, panels, save_with_pdf
from nsvm_cli.reports.formats.digits import ratio
from nsvm_cli.reports.formats.document import Document, Heading, Picture, Tabular
from nsvm_cli.reports.formats.text import for_plot
from nsvm_cli.reports.kinds import table
from nsvm_cli.results import Ratios, SuiteResult

FIGURE = "peers.png"
TASKS = {"MSE": "Regression", "log loss": "Classes", "error rate": "Classes"}
TICKS = 0.5, 0.7, 1, 1.4, 2  # a ratio beyond them is drawn at the end


def report(result: SuiteResult, tables: Mapping[str, pd.DataFrame], folder: Path) -> Document:
    # A table's few splits can decide nothing, so only the tests across the tables are shown.
    untested = [replace(part, tests={key: {} for key in part.tests}) for part in result.parts]
    title, *rest = table.report(replace(result, parts=untested), tables, folder)
    if not result.over_peers:
        return [title, *rest]
    first = next(iter(result.columns.values())).title
    _draw(result, first, folder / FIGURE)
    summaries = [
        Tabular(
            ["Peer", "Median", "Geometric mean", "Wins", "Worst table"],
            [[own.title, *_summary(result, own)] for own in peers],
            f"{TASKS[measure]}: {first}'s test {measure} over each peer's. Below 1 is a win.",
        )
        for measure, peers in result.over_peers.items()
    ]
    picture = Picture(FIGURE, f"The test error of {first} over each peer's, on every table")
    return [title, picture, *summaries, Heading("Table by table"), *rest]


def _summary(result: SuiteResult, own: Ratios) -> list[str]:
    worst = max(own.ratios, key=own.ratios.__getitem__, default=None)
    return [
        ratio(own.median),
        ratio(own.geometric_mean),
        f"{own.wins} of {own.datasets}",
        f"{ratio(own.ratios[worst])} ({result.datasets[worst].title})" if worst else "",
    ]


def _draw(result: SuiteResult, first: str, path: Path) -> None:
    """A panel for each task. Classes go by the error rate only if they have no log loss."""
    measures = {TASKS[measure]: measure for measure in reversed(result.over_peers)}
    figure, grid = panels(len(measures), (5.0, 0.36 * len(result.columns) + 0.7))
    for axes, (task, measure) in zip(grid, sorted(measures.items(), reverse=True), strict=True):
        peers = sorted(result.over_peers[measure], key=lambda own: -(own.median or 0))
        _draw_peers(axes, peers)
        axes.set_title(f"{task}: {max(own.datasets for own in peers)} tables", loc="left")
        axes.set_xlabel(f"Test {measure} of {for_plot(first)} over the peer's")
    figure.set_layout_engine("constrained", wspace=0.08)
    figure.supxlabel(
        f"Left of 1, {for_plot(first)} is better. A dot is a table, a bar is the median, and an "
        "arrow is a table beyond the axis.",
        fontsize=9,
        color="0.3",
    )
    save_with_pdf(figure, path)


def _draw_peers(axes: Axes, peers: list[Ratios]) -> None:
    write = partial(axes.text, transform=axes.get_yaxis_transform(), va="center", fontsize=9)
    for place, own in enumerate(peers):
        ratios = np.sort(list(own.ratios.values()))
        heights = place + np.resize([0, -0.2, 0.1, -0.1, 0.2], len(ratios))
        for value, height in zip(ratios, heights, strict=True):
            marker = "<" if value < TICKS[0] else ">" if value > TICKS[-1] else "o"
            shown, colour = np.clip(value, TICKS[0], TICKS[-1]), COLOURS[int(value >= 1)]
            axes.plot(shown, height, marker, color=colour, ms=5, mew=0, alpha=0.75)
        if own.median:
            axes.plot(np.clip(own.median, TICKS[0], TICKS[-1]), place, "k|", ms=18, mew=2)
        write(1.02, place, ratio(own.median, 2))
        write(1.19, place, f"{own.wins} of {own.datasets}")
    for left, heading in (1.02, "Median"), (1.19, "Wins"):
        write(left, 1.04, heading, color="0.3", transform=axes.transAxes)
    axes.axvline(1, color="0.3", linewidth=0.8, zorder=1)
    axes.set(xscale="log", xlim=(TICKS[0] / 1.06, TICKS[-1] * 1.06), ylim=(len(peers) - 0.5, -0.5))
    axes.set_xticks(TICKS, [f"{tick:.2g}" for tick in TICKS])
    axes.set_yticks(range(len(peers)), [for_plot(own.title) for own in peers])
    axes.minorticks_off()
    axes.grid(False, axis="y")

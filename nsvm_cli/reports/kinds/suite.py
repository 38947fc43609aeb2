"""The report of the suite: the first model over each peer, and then the table's own report."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import pandas as pd

from nsvm_cli.reports.comparison.ratios import draw_ratios
from nsvm_cli.reports.figures import panels, save_with_pdf
from nsvm_cli.reports.formats.digits import ratio
from nsvm_cli.reports.formats.document import Document, Heading, Picture, Tabular
from nsvm_cli.reports.formats.text import for_plot
from nsvm_cli.reports.kinds import table
from nsvm_cli.results import Ratios, SuiteResult

FIGURE = "peers.png"
TASKS = {"MSE": "Regression", "log loss": "Classes", "error rate": "Classes"}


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
        draw_ratios(axes, peers)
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

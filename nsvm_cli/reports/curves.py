"""What the reports of the experiments on synthetic data share: a curve or a column a model."""

from collections.abc import Callable
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nsvm_cli.reports.figures import style
from nsvm_cli.reports.formats.digits import with_standard_error
from nsvm_cli.reports.formats.document import Tabular
from nsvm_cli.reports.formats.text import for_plot
from nsvm_cli.results import StudyResult

SIGNAL = "The two inputs are uniform from −1 to 1, and s = sin(π(x1 + sin(π x2) / 2))."


def draw_curves(
    axes: Axes, result: StudyResult, rows: pd.DataFrame, x: str, y: str = "mean"
) -> None:
    """On log axes, with a band of one standard error if the rows have one."""
    for number, (label, title) in enumerate(result.columns.items()):
        own, look = rows[rows["model"] == label], style(number)
        axes.plot(own[x], own[y], label=for_plot(title), **look)
        if "stderr" in own:
            # A band that reached down to zero would stretch the log axis.
            low, high = (own[y] - own["stderr"]).clip(own[y] / 4), own[y] + own["stderr"]
            axes.fill_between(own[x], low, high, color=look["color"], alpha=0.15, linewidth=0)
    axes.set(xscale="log", yscale="log")


def add_legend(figure: Figure) -> None:
    handles, titles = figure.axes[0].get_legend_handles_labels()
    columns = 3 if len(figure.axes) > 1 and len(titles) != 4 else 2
    figure.legend(handles, titles, loc="outside lower center", ncols=columns, frameon=False)


def models_table(
    result: StudyResult,
    rows: pd.DataFrame,
    by: str,
    heading: str,
    name: Callable[[Any], str],
    caption: str,
) -> Tabular:
    """A row for each value of `by`, and a column for each model."""
    lines = []
    for value, own in rows.groupby(by):
        cells = own.set_index("model").loc[list(result.columns)]
        lines.append([name(value), *map(with_standard_error, cells["mean"], cells["stderr"])])
    return Tabular([heading, *result.columns.values()], lines, caption)


def closing_notes(result: StudyResult, summary: pd.DataFrame) -> list[str]:
    totals = summary.groupby("model", sort=False)[["unconverged", "runs"]].sum()
    stalled = "; ".join(
        f"{result.columns[label]}, {count} of {runs}"
        for label, count, runs in totals.itertuples()
        if count
    )
    stalls = [f"Fits that stopped before converging, all counted: {stalled}."] if stalled else []
    return [*stalls, *result.notes]

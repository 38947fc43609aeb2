"""The report of the robustness experiment: the fit's change against distance and share."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

import pandas as pd

from nsvm_cli.reports.curves import SIGNAL, add_legend, closing_notes, draw_curves, models_table
from nsvm_cli.reports.figures import panels, save_with_pdf
from nsvm_cli.reports.formats.document import Document, Heading, Picture
from nsvm_cli.results import RobustnessResult

MOVED = {"target": "the target", "input": "the first input"}
CHANGE = "Change in the fit"
DISTANCE = "Distance, in deviations"


def report(result: RobustnessResult, tables: Mapping[str, pd.DataFrame], folder: Path) -> Document:
    summary, counted = tables["summary"], partial(_counted, result.rows)
    document: Document = [
        Heading(result.title, 1),
        "The root mean square change in the predictions where the clean inputs lie, in standard "
        f"deviations of the target: mean ± standard error over {result.runs} samples of "
        f"{result.rows} rows (seed {result.seed}). {SIGNAL} The target is s plus Gaussian "
        f"noise of deviation {result.noise:g}. Rows move upwards, by a distance in standard "
        "deviations of the column that is moved.",
    ]
    for direction, rows in summary.groupby("direction", sort=False):
        furthest = rows[rows["distance"] == rows["distance"].max()]
        single, distance = rows[rows["moved"] == 1], _spelled(rows["distance"].max())
        growing = f"In a growing share of the rows, by {distance} deviations."
        _draw(result, rows, folder / f"{direction}.png")
        document += [
            Heading(f"Moving {MOVED[direction]}"),
            models_table(result, single, "distance", "Distance", _spelled, "In one row."),
            models_table(result, furthest, "moved", "Moved", counted, growing),
            Picture(f"{direction}.png", f"{CHANGE} as {MOVED[direction]} moves out"),
        ]
    return [*document, Heading("Notes"), *closing_notes(result, summary)]


def _spelled(distance: float) -> str:
    return f"{distance:,.13g}"


def _counted(rows: int, moved: int) -> str:
    return "1 row" if moved == 1 else f"{moved} rows ({100 * moved / rows:.3g}%)"


def _draw(result: RobustnessResult, rows: pd.DataFrame, path: Path) -> None:
    counts = rows.groupby("moved")
    figure, grid = panels(counts.ngroups, (3.2, 2.9), per_row=3, sharey=True)
    for number, (axes, (moved, own)) in enumerate(zip(grid, counts, strict=True)):
        draw_curves(axes, result, own, "distance")
        axes.set(title=_counted(result.rows, moved), xlabel=DISTANCE)
        axes.set_ylabel("" if number % 3 else CHANGE)
    figure.suptitle(f"Moving {MOVED[rows['direction'].iloc[0]]}")
    add_legend(figure)
    save_with_pdf(figure, path)

"""The report of the consistency experiment: excess risk and time against the number of rows."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from nsvm_cli.reports.curves import SIGNAL, add_legend, closing_notes, draw_curves, models_table
from nsvm_cli.reports.figures import panels, save_with_pdf
from nsvm_cli.reports.formats.document import Document, Heading, Picture
from nsvm_cli.results import ConsistencyResult

TITLES = {
    "regression": "Regression, ε-insensitive loss",
    "classification": "Classification, hinge loss",
}


def report(result: ConsistencyResult, tables: Mapping[str, pd.DataFrame], folder: Path) -> Document:
    summary, schedule = tables["summary"], result.schedule
    _draw(result, summary, "mean", "Excess risk", folder / "excess-risk.png")
    _draw(result, tables["timing"], "cpu_seconds", "CPU seconds a fit", folder / "time.png")
    targets = {
        "regression": f"The target is s plus Gaussian noise of deviation {result.noise:g}, "
        f"and ε = {result.epsilon:g}.",
        "classification": f"The label is ±1, with mean {result.contrast:g} s.",
    }
    document: Document = [
        Heading(result.title, 1),
        f"Risk in the training loss minus the Bayes risk, mean ± standard error over "
        f"{result.runs} samples (seed {result.seed}). {SIGNAL} The scheduled λ is "
        f"{schedule['regularization']:g} (n / {summary['rows'].min()})^−{schedule['decay']:g}.",
        Picture("excess-risk.png", "Excess risk against training rows"),
    ]
    for task, rows in summary.groupby("dataset", sort=False):
        caption = f"{targets[task]} The Bayes risk is {result.bayes_risk[task]:.4f}."
        table = models_table(result, rows, "rows", "Rows", str, caption)
        table.rows.append(_last_step(result, rows))
        document += [Heading(TITLES[task]), table]
    return [
        *document,
        Picture("time.png", "Median CPU time of a fit against training rows"),
        Heading("Notes"),
        "The risk is exact over the noise, and the midpoint rule over the inputs. Every model gets "
        "the same samples, and each sample extends the smaller one.",
        "timing.csv has each size's median CPU time for a fit on one thread. Unlike the risks, the "
        "times change from run to run.",
        *closing_notes(result, summary),
    ]


def _last_step(result: ConsistencyResult, rows: pd.DataFrame) -> list[str]:
    """A ratio near 1 is a curve that has levelled off."""
    means = rows.pivot(index="rows", columns="model", values="mean")[list(result.columns)]
    ratios = means.iloc[-1] / means.iloc[-2:].iloc[0]
    return [f"{means.index[-1]} over {means.index[-2:][0]}", *(f"{x:.2f}" for x in ratios)]


def _draw(
    result: ConsistencyResult, rows: pd.DataFrame, value: str, meaning: str, path: Path
) -> None:
    tasks = rows.groupby("dataset", sort=False)
    figure, grid = panels(tasks.ngroups, (4.2, 3.6))
    for axes, (task, own) in zip(grid, tasks, strict=True):
        draw_curves(axes, result, own, "rows", value)
        axes.set(title=TITLES[task], xlabel="Training rows", ylabel=meaning)
    add_legend(figure)
    save_with_pdf(figure, path)

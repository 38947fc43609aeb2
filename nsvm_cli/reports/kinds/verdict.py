"""The report of the verdict: its figure and its paragraph, and then each study's tables."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from nsvm_cli.reports.comparison.notes import notes
from nsvm_cli.reports.comparison.ranks import across_datasets
from nsvm_cli.reports.comparison.tables import (
    corrected_table,
    errors_table,
    margins_table,
    spread_table,
)
from nsvm_cli.reports.formats.digits import p_value, ratio
from nsvm_cli.reports.formats.document import Document, Heading, Picture, Tabular
from nsvm_cli.reports.verdict.answer import answer
from nsvm_cli.reports.verdict.figure import draw
from nsvm_cli.results import LEVEL, Contrast, VerdictResult

FIGURE = "verdict.png"


def report(result: VerdictResult, tables: Mapping[str, pd.DataFrame], folder: Path) -> Document:
    document: Document = [Heading(result.title, 1)]
    if result.measured:
        draw(result, folder / FIGURE)
        document += [Picture(FIGURE, "Ratios of test error in each study"), answer(result)]
    document += result.notes
    for name, study in result.studies.items():
        document += [Heading(study.title), *margins_table(study)]
        if name == "tables" and name in result.measured:
            document.append(_across(result.measured[name]))
        for part in study.parts:
            document += [errors_table(study, part), *spread_table(study, part)]
            document += corrected_table(study, part) if part.tested else []
        document += across_datasets(study, folder) if name == "tables" else []
        document += notes(study)
    return document


def _across(margins: list[Contrast]) -> Tabular:
    traits = list(dict.fromkeys(name for own in margins for name in own.trends))

    def trend(own: Contrast, name: str) -> str:
        found = own.trends.get(name)
        return f"{found.correlation:+.2f} (p = {p_value(found.p_holm, LEVEL)})" if found else ""

    rows = [
        [
            *[own.title, ratio(own.median), f"{own.wins} of {own.datasets}"],
            *[p_value(own.p_holm, LEVEL), *(trend(own, name) for name in traits)],
        ]
        for own in margins
    ]
    caption = (
        "The margins across the datasets. The p is Wilcoxon's, with Holm's adjustment over "
        "these rows. A trend is Spearman's correlation of the ratio with a trait of the dataset, "
        "adjusted over its row; below 0, the gain grows with the trait. "
        "A table's R² is the median of the models'."
    )
    header = ["Margin", "Median", "Wins", "Adjusted p", *(f"Trend with {x}" for x in traits)]
    return Tabular(header, rows, caption)

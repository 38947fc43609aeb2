"""The report of a table experiment: the paper's layout, the corrected test, and the ranks."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from nsvm_cli.reports.comparison.differences import draw_differences
from nsvm_cli.reports.comparison.notes import notes
from nsvm_cli.reports.comparison.ranks import across_datasets
from nsvm_cli.reports.comparison.tables import (
    class_measures,
    corrected_table,
    errors_table,
    margins_table,
    spread_table,
)
from nsvm_cli.reports.formats.document import Document, Heading, Picture
from nsvm_cli.results import TableResult


def report(result: TableResult, tables: Mapping[str, pd.DataFrame], folder: Path) -> Document:
    document: Document = [Heading(result.title, 1)]
    if margins := margins_table(result):
        document += [Heading("Margins"), *margins]
        document += [] if result.parts[0].title else [Heading("Errors")]
    for number, part in enumerate(result.parts, 1):
        document += [Heading(part.title)] if part.title else []
        document += [errors_table(result, part), *class_measures(result, part)]
        document += spread_table(result, part)
        if part.tested:
            file = "differences.png" if len(result.parts) == 1 else f"differences-{number}.png"
            draw_differences(result, part, folder / file)
            document += corrected_table(result, part)
            document.append(Picture(file, "Paired differences with their corrected intervals"))
    return [*document, *across_datasets(result, folder), Heading("Notes"), *notes(result)]

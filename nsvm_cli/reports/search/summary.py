"""A search's result in words."""

import json
from collections.abc import Iterator

from nsvm_cli.reports.formats.document import Document, Heading, Strong, Tabular
from nsvm_cli.results import SearchResult


def report(result: SearchResult) -> Document:
    settings = [[name, word(value)] for name, value in result.settings.items()]
    searched = f"{result.search_rows} rows, {result.splits} splits"
    scores = [["Search score (optimistic)", f"{result.search_score:.5g}", searched]]
    unseen = f"{result.held_out_rows} rows that the search never saw"
    for name, error in (
        ("Held out", result.held_out),
        ("Held out, untuned", result.held_out_untuned),
    ):
        if error is not None:
            scores.append([name, Strong(f"{error:.5g}"), unseen])
    return [
        Heading(result.title),
        f"Candidates: {result.candidates}, of which {result.dropped} were dropped early "
        f"and {result.failed} failed.",
        *([Tabular(["Setting", "Best"], settings)] if settings else []),
        Tabular(["", result.error, "Measured on"], scores),
        *_advice(result),
        *result.notes,
    ]


def _advice(result: SearchResult) -> Iterator[str]:
    tuned, untuned = result.held_out, result.held_out_untuned
    if tuned is not None and untuned is not None and untuned < tuned:
        yield "On the held-out rows, the untuned model did better than the best candidate."
    for name, end in result.at_edges.items():
        yield f"{name} is at the {end} end of its range; widen it with --set space.{name}=RANGE."


def word(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)

"""The report of a table experiment: the paper's layout, then the corrected test."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from nsvm_cli.reports.differences import (
    CORRECTED_LEVEL,
    Tree,
    draw_differences,
    in_words,
    is_relative,
    verdict,
)
from nsvm_cli.reports.formats.document import Document, Heading, Picture, Strong, Table

PAPER_LEVEL = 0.01


def report(result: Tree, tables: Mapping[str, Any], folder: Path) -> Document:
    document: Document = [Heading(result["title"], 1)]
    ran = {key: row for key, row in result["datasets"].items() if "cells" in row}
    if ran:
        document.append(
            f"Test {result['error']}, mean ± standard error over random splits that hold out "
            f"{result['test_size']:.0%} (seed {result['seed']}). Every model gets the same splits."
        )
        document += _margins(result, ran)
    for number, part in enumerate(result["parts"], 1):
        document += [Heading(part["title"])] if part["title"] else []
        document.append(_errors(result, part))
        if part["tests"] and len(part["columns"]) > 1:
            file = "differences.png" if len(result["parts"]) == 1 else f"differences-{number}.png"
            draw_differences(result, part, folder / file)
            document += _corrected(result, part)
            document.append(Picture(file, "Paired differences with corrected 95% intervals"))
    return [*document, Heading("Notes"), *_notes(result, ran), *result["notes"]]


def with_standard_error(mean: float, stderr: float) -> str:
    """Both to the second digit of the standard error."""
    if stderr <= 1e-9 * abs(mean):
        return f"{mean:.4g} ± 0"
    if not 1e-4 <= abs(mean) < 1e7:
        return f"{mean:.3e} ± {stderr:.1e}"
    decimals = max(1 - math.floor(math.log10(stderr)), 0)
    return f"{mean:.{decimals}f} ± {stderr:.{decimals}f}"


def _titles(result: Tree, labels: list[str]) -> list[str]:
    return [result["columns"][label]["title"] for label in labels]


def _mark(result: Tree, part: Tree, key: str, label: str) -> str:
    """The paper's mark: + if this column beats the first, − if it loses."""
    test, cells = part["tests"][key].get(label), result["datasets"][key]["cells"]
    if test is None or test["p_paper"] >= PAPER_LEVEL:
        return ""
    return "+" if cells[label]["mean"] < cells[part["columns"][0]]["mean"] else "−"


def _wins_and_losses(result: Tree, part: Tree, label: str) -> tuple[int, int]:
    marks = [_mark(result, part, key, label) for key in part["tests"]]
    return marks.count("+"), marks.count("−")


def _errors(result: Tree, part: Tree) -> Table:
    labels = part["columns"]

    def published(key: str) -> list[list[str]]:
        figures = [result["published"].get(label, {}).get(key, "") for label in labels]
        quoted = labels[0] in result["published"] and any(figures)
        return [["(as published)", "", "", "", *figures]] if quoted else []

    rows = []
    for key in part["rows"]:
        if "cells" in (row := result["datasets"][key]):
            cells = [row["cells"][label] for label in labels]
            runs, lowest = max(c["runs"] for c in cells), min(c["mean"] for c in cells)
            line = [row["title"], str(row["rows"]), str(row["inputs"]), str(runs)]
            for label, cell in zip(labels, cells, strict=True):
                text = with_standard_error(cell["mean"], cell["stderr"])
                text = f"{text} {_mark(result, part, key, label)}".strip()
                text += f" ({cell['runs']} runs)" if cell["runs"] < runs else ""
                line.append(Strong(text) if cell["mean"] == lowest else text)
        else:
            line = [row["title"], "", "", "", *["not run"] * len(labels)]
        rows += [line, *published(key)]
    if len(labels) > 1 and len(part["rows"]) > 1 and part["tests"]:
        tallies = ["{} - {}".format(*_wins_and_losses(result, part, x)) for x in labels[1:]]
        rows += [["Wins - losses", "", "", "", "", *tallies], *published("wins")]
    return Table(["Dataset", "Rows", "Inputs", "Runs", *_titles(result, labels)], rows)


def _corrected(result: Tree, part: Tree) -> Document:
    reference, *rivals = _titles(result, part["columns"])
    relative = is_relative(result, part)
    rows = [
        [result["datasets"][key]["title"], *(in_words(test, relative) for test in tests.values())]
        for key, tests in part["tests"].items()
    ]
    document: Document = [
        f"By the corrected test: each model's error minus {reference}'s, its 95% interval, and "
        f"whether it is better or worse than {reference}.",
        Table(["Dataset", *rivals], rows),
    ]
    if part["claim"] and len(part["tests"]) > 1:
        rival = part["columns"][1]
        losses, wins = _wins_and_losses(result, part, rival)
        verdicts = [verdict(tests[rival]) for tests in part["tests"].values()]
        unit = "sizes" if part["dataset"] else "sets"
        holds = "holds" if 2 * wins > len(verdicts) else "holds only in part"
        document.append(
            f"{part['claim']} This {holds if wins > losses else 'does not hold'} here by the "
            f"paper's test: {reference} beats {rivals[0]} on {wins} of {len(verdicts)} {unit} and "
            f"loses on {losses}. By the corrected test it wins on {verdicts.count('worse')} and "
            f"loses on {verdicts.count('better')}."
        )
    return document


def _margins(result: Tree, ran: Tree) -> Document:
    if not (margins := result["margins"]):
        return []

    def shown(ratio: float | None) -> str:
        return "undefined" if ratio is None else f"{ratio:.3f}"

    rows = [[row["title"], *(shown(m["ratios"].get(k)) for m in margins)] for k, row in ran.items()]
    rows.append(
        [f"Geometric mean of {len(ran)}", *(Strong(shown(m["geometric_mean"])) for m in margins)]
    )
    meanings = [
        f"{m['title']}: {_titles(result, [m['column']])[0]} over "
        f"{'the best of ' * (len(m['rivals']) > 1)}{' and '.join(_titles(result, m['rivals']))}."
        for m in margins
    ]
    return [
        Heading("Margins"),
        " ".join(["Ratios of mean test error; below 1 is a win.", *meanings]),
        Table(["Dataset", *(margin["title"] for margin in margins)], rows),
        *([] if result["parts"][0]["title"] else [Heading("Errors")]),
    ]


def _notes(result: Tree, ran: Tree) -> list[str]:
    def tuned(mode: str) -> str:
        return ", ".join(c["title"] for c in result["columns"].values() if c["tuning"] == mode)

    rows = result["datasets"].values()
    missing = {
        row["dataset"] if "dimensions" in row else row["title"]: row["not_run"]
        for row in rows
        if "not_run" in row
    }
    notes = [f"{name} was not run: {cause}" for name, cause in missing.items()]
    if ran and len(result["columns"]) > 1:
        notes += [
            f"A mark of + or − is a win or loss against the first model by the paper's test, an "
            f"unpaired t-test at p < {PAPER_LEVEL}. Splits share rows, so that test overstates.",
            f"The corrected test is Nadeau and Bengio's, at {CORRECTED_LEVEL} after Holm's "
            "adjustment within each row; the intervals are unadjusted. "
            '"Not significant" does not mean equal.',
        ]
    if (names := tuned("once")) and result["tuning_one_in"]:
        notes.append(
            f"Tuned on a fixed 1 in {result['tuning_one_in']} of the people, or of the rows where "
            f"there are no people, who are always in training and never tested: {names}."
        )
    elif names:
        notes.append(
            f"Tuned on the whole set and then scored on fresh splits of the same rows: {names}. "
            "This flatters models with more metaparameters."
        )
    if names := tuned("nested"):
        most = max(column["candidates"] or 0 for column in result["columns"].values())
        notes.append(f"Tuned on each split's training rows alone, with {most} candidates: {names}.")
    if names := tuned("none"):
        notes.append(f"Not tuned: {names}.")
    stalled = [
        f"{_titles(result, [label])[0]} on {row['title']}, {cell['unconverged']} of {cell['runs']}"
        for row in ran.values()
        for label, cell in row["cells"].items()
        if cell["unconverged"]
    ]
    if stalled:
        notes.append(f"Fits that stopped before converging, all counted: {'; '.join(stalled)}.")
    return notes

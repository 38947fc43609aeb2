"""Plain text for `train`, `predict`, `inspect` and `data`. It has no markup for names to upset."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from nsvm_cli.reports.formats.text import printable

MOST_LISTED_COLUMNS = 60
MOST_CONFUSED_CLASSES = 30
CLASS_MEASURES = {
    "accuracy": "accuracy",
    "balanced_accuracy": "balanced accuracy",
    "auc": "AUC",
    "log_loss": "log loss",
}


def aligned(
    rows: Sequence[Sequence[object]], style: Callable[[object, str], str] = lambda _, text: text
) -> list[str]:
    """`style` gets each cell and its padded text."""
    cells = [[number(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        ("  " + "  ".join(map(style, row, map(str.ljust, texts, widths)))).rstrip()
        for row, texts in zip(rows, cells, strict=True)
    ]


def number(value: object) -> str:
    return f"{value:.5g}" if isinstance(value, float | np.floating) else printable(value)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def data_lines(facts: Mapping[str, Any], most_columns: int = MOST_LISTED_COLUMNS) -> list[str]:
    """What was read, from the facts that `Dataset.describe` gives."""
    name, shape = printable(facts["dataset"]), facts["image_shape"]
    if shape:
        size = f"{counted(facts['rows'], 'image')} of {shape[1]}x{shape[0]} pixels"
    else:
        size = f"{counted(facts['rows'], 'row')}, {counted(len(facts['inputs']), 'input')}"
    lines = [f"Data: {name}, {size}", *map(printable, facts["notes"])]
    if facts["dropped_rows"]:
        lines.append(f"Dropped {counted(facts['dropped_rows'], 'row')} without a target.")
    columns = [c for c in facts["columns"] if not shape or c["role"] == "target"]
    inputs = [column for column in columns if column["role"] == "input"]
    summarised = inputs if len(inputs) > most_columns else []
    rows = [
        [
            c["name"],
            c["role"],
            c["type"],
            c["values"],
            f"{c['missing']} missing" * bool(c["missing"]),
        ]
        for c in columns[len(summarised) :]
    ]
    lines += [*_by_type(summarised), *aligned(rows)]
    targets = ", ".join(map(printable, facts["targets"]))
    return [*lines, f"Task: {facts['task']}" + (f" of {targets}" if targets else "")]


def _by_type(columns: Sequence[Mapping[str, Any]]) -> list[str]:
    """A line for each type of column, and one for those with gaps."""
    plurals = {"number": "numbers", "category": "categories", "date": "dates"}
    kinds = {plural: [c for c in columns if c["type"] == kind] for kind, plural in plurals.items()}
    kinds["with gaps"] = sorted((c for c in columns if c["missing"]), key=lambda c: -c["missing"])
    rows = [
        [
            f"{kind}: {len(own):,}",
            ", ".join(str(c["name"])[:30] for c in own[:4]) + ", ..." * (len(own) > 4),
        ]
        for kind, own in kinds.items()
        if own
    ]
    return [*aligned(rows), "  --json lists every column"] if rows else []


def score_lines(title: str, scores: Mapping[str, Any]) -> list[str]:
    title = f"{title} ({counted(scores['rows'], 'row')}):"
    if "accuracy" not in scores:
        parts = {name: measures_text(part) for name, part in scores.get("by_target", {}).items()}
        return [f"{title} {measures_text(scores)}", *aligned(list(parts.items()))]
    lines = [f"{title} {measures_text(scores)}"]
    labels = [str(label) for label in scores["labels"]]
    if len(labels) > MOST_CONFUSED_CLASSES:
        return [*lines, f"The confusion matrix has {len(labels)} classes; --json prints it."]
    rows = [[label, *row] for label, row in zip(labels, scores["confusion_matrix"], strict=True)]
    return [*lines, "Confusion matrix:", *aligned([["actual \\ predicted", *labels], *rows])]


def measures_text(scores: Mapping[str, Any]) -> str:
    if "accuracy" in scores:
        shown = {name: scores.get(key) for key, name in CLASS_MEASURES.items()}
        return ", ".join(f"{name} {x:.4f}" for name, x in shown.items() if x is not None)
    r2 = "undefined" if scores["r2"] is None else f"{scores['r2']:.4f}"
    return f"MSE {number(scores['mse'])}, RMSE {number(scores['rmse'])}, R2 {r2}"


def scatter_lines(x: np.ndarray, y: np.ndarray, marks: Sequence[str] | None = None) -> list[str]:
    """A small plot made of characters."""
    height, width = 10, 60
    grid = np.full((height, width), " ")
    row, column = (
        np.rint((v - v.min()) / (np.ptp(v) or 1) * (size - 1)).astype(int)
        for v, size in ((-y, height), (x, width))
    )
    grid[row, column] = "*" if marks is None else marks
    ticks = [number(y.max()), *[""] * (height - 2), number(y.min())]
    return aligned([[tick, "|" + "".join(line)] for tick, line in zip(ticks, grid, strict=True)])

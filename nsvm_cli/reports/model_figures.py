"""Figures of one model's test predictions."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from nsvm_cli.reports.formats.text import for_plot

MOST_POINTS = 5000
MOST_PANELS = 9
MOST_LABELS = 20


def predicted_against_actual(
    actual: np.ndarray, predicted: np.ndarray, targets: Sequence[str], title: str
) -> Figure:
    """One panel for each target. With no targets, every value goes in one."""
    names = list(targets) or ["input values"]
    actual, predicted = (values.reshape(-1, len(names)) for values in (actual, predicted))
    shown = np.random.default_rng(0).permutation(len(actual))[:MOST_POINTS]
    figure, panels = _panels(min(len(names), MOST_PANELS), title)
    for axes, name, truth, guess in zip(panels, names, actual.T, predicted.T, strict=False):
        axes.scatter(truth[shown], guess[shown], s=14, alpha=0.6, linewidths=0)
        ends = [min(truth.min(), guess.min()), max(truth.max(), guess.max())]
        axes.plot(ends, ends, color="0.4", linewidth=1)
        axes.set(title=_short(name, 45), xlabel="Actual", ylabel="Predicted")
    return figure


def confusion_matrix(scores: Mapping[str, Any], title: str) -> Figure:
    counts, labels = np.array(scores["confusion_matrix"]), scores["labels"]
    figure, (axes,) = _panels(1, title, side=5.5)
    axes.imshow(counts, cmap="Blues", vmin=0)
    axes.set(xlabel="Predicted", ylabel="Actual")
    if len(labels) <= MOST_LABELS:
        names = [_short(label, 20) for label in labels]
        slanted = {"rotation": 45, "ha": "right"} if max(map(len, names)) > 3 else {}
        axes.set_xticks(range(len(names)), names, **slanted)
        axes.set_yticks(range(len(names)), names)
        for (row, column), count in np.ndenumerate(counts):
            colour = "white" if count > counts.max() / 2 else "black"
            axes.text(column, row, count or "", ha="center", va="center", color=colour)
    return figure


def _panels(count: int, title: str, side: float = 4.5) -> tuple[Figure, list[Any]]:
    columns = min(count, 3)
    rows = -(-count // columns)
    figure = Figure((1.1 * side * columns, side * rows), layout="constrained")
    figure.suptitle(_short(title, 50 * columns))
    return figure, [figure.add_subplot(rows, columns, place + 1) for place in range(count)]


def _short(text: object, length: int) -> str:
    text = str(text)
    return for_plot(text if len(text) <= length else text[: length - 3] + "...")

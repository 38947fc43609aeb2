"""Figures of how far a model can be trusted: residuals and coverage, or calibration and ROC."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from sklearn.metrics import auc, roc_curve

from nsvm_cli.models.explaining.checks import calibration, coverage
from nsvm_cli.models.explaining.explanation import LEVEL, Explanation
from nsvm_cli.reports.explanation.labels import label
from nsvm_cli.reports.figures import COLOURS, panels

MOST_NAMED_CLASSES = 6
GUIDE: dict[str, Any] = {"color": "0.4", "linewidth": 1, "linestyle": "--"}


def residuals_figure(found: Explanation, truth: np.ndarray, target: int) -> Figure:
    actual, predicted = truth[:, target], found.outputs[:, target]
    figure, grid = panels(1 + (found.bounds is not None), (5.2, 4))
    axes, name = grid[0], label(found.names[target], 40)
    dots: dict[str, Any] = {"s": 10, "alpha": 0.6, "linewidths": 0, "rasterized": True}
    if found.bounds is None:
        axes.scatter(predicted, actual - predicted, color=COLOURS[0], **dots)
    else:
        bounds = found.bounds[:, :, target]
        missed = (actual < bounds[0]) | (actual > bounds[1])
        kinds = {"Inside its interval": ~missed, "Outside": missed}
        for colour, (kind, rows) in zip(COLOURS, kinds.items(), strict=False):
            axes.scatter(predicted[rows], (actual - predicted)[rows], c=colour, label=kind, **dots)
        figure.legend(loc="outside lower left", ncols=2, frameon=False, markerscale=2)
        overall, fifths = coverage(actual, predicted, bounds)
        bars = grid[1].bar(range(1, len(fifths) + 1), fifths, color=COLOURS[5])
        grid[1].bar_label(bars, fmt="{:.0%}", label_type="center")
        grid[1].axhline(LEVEL, **GUIDE)
        grid[1].set(xlabel="Fifth of the predictions, from low to high", ylim=(0, 1))
        grid[1].set_title(f"The {LEVEL:.0%} intervals cover {overall:.1%}")
        grid[1].yaxis.set_major_formatter(PercentFormatter(1))
    axes.axhline(0, **GUIDE)
    axes.locator_params(axis="x", nbins=5)
    axes.set(title="Residuals", xlabel=f"Predicted {name}", ylabel="Actual less predicted")
    return figure


def classes_figure(found: Explanation, truth: np.ndarray) -> Figure:
    """The ROC curves, and the calibration if there are probabilities."""
    figure, grid = panels(1 + found.probabilities, (5, 4.6))
    _roc(grid[0], found, truth)
    if found.probabilities:
        bins = calibration(truth, found.outputs)
        # What chance alone would scatter the bins by, if the probabilities were right.
        chance = 2 * np.sqrt(bins.stated * np.maximum(1 - bins.stated, 0) / bins.rows)
        grid[1].errorbar(bins.stated, bins.observed, chance, color=COLOURS[0], marker="o")
        event = label(found.names[1], 30) if len(found.names) == 2 else "the likeliest class"
        grid[1].set(xlabel=f"Probability of {event}", ylabel="Share of rows that had it")
        grid[1].set_title("Calibration (± 2 standard errors)")
    for axes in grid:
        axes.plot([0, 1], [0, 1], **GUIDE)
        axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    return figure


def _roc(axes: Axes, found: Explanation, truth: np.ndarray) -> None:
    values = found.outputs if found.decisions is None else found.decisions.reshape(len(truth), -1)
    classes = [-1] if truth.shape[1] == 2 else range(truth.shape[1])
    curves = {c: roc_curve(truth[:, c], values[:, c])[:2] for c in classes if np.ptp(truth[:, c])}
    worst = sorted(curves, key=lambda c: auc(*curves[c]))
    for c in worst[MOST_NAMED_CLASSES:]:
        axes.plot(*curves[c], color="0.8", linewidth=1)
    for colour, c in zip(COLOURS, worst[:MOST_NAMED_CLASSES], strict=False):
        name = f"{label(found.names[c], 24)} (AUC {auc(*curves[c]):.3f})"
        axes.plot(*curves[c], color=colour, label=name)
    if curves:
        cut = f"The worst {MOST_NAMED_CLASSES} of {len(curves)}"
        axes.legend(loc="lower right", fontsize=8, title=cut * (len(curves) > MOST_NAMED_CLASSES))
    axes.set(xlabel="False positive rate", ylabel="True positive rate")
    axes.set_title("ROC of each class against the rest" if curves else "ROC needs two classes")

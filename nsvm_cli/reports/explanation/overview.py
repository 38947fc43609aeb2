"""The figure of `nsvm inspect`: the training curves, beside the feature layer or the scales."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from nsvm_cli.models.insight import FeatureLayer
from nsvm_cli.reports.explanation.columns import draw_ranked_bars
from nsvm_cli.reports.explanation.description import smoothed
from nsvm_cli.reports.explanation.labels import label
from nsvm_cli.reports.figures import panels, style

MOST_COLOURED_CLASSES, MOST_SCALES = 10, 15


def overview_figure(
    facts: Mapping[str, Any],
    curves: Mapping[str, np.ndarray],
    layer: FeatureLayer | None,
    title: str,
) -> Figure:
    count = bool(curves) + (layer is not None or bool(facts["scales"]))
    figure, grid = panels(count, (5.4, 4.5))
    figure.suptitle(label(title, 50 * count))
    if curves:
        weights = {member["name"]: member["weight"] for member in facts["members"]}
        for number, (name, curve) in enumerate(curves.items()):
            look: dict[str, Any] = style(number) | {"marker": "." * (len(curve) < 3)}
            named = f"{name} ({weights[name]:.0%})" if weights else None
            grid[0].plot(
                np.arange(1, len(curve) + 1),
                smoothed(curve) if name else curve,
                label=named,
                **look,
            )
        grid[0].set(title="Training curve", xlabel="Epoch", ylabel="Objective")
        grid[0].xaxis.set_major_locator(MaxNLocator(integer=True))
        if weights:
            grid[0].legend(title="Member")
            grid[0].set(title="Training curves, smoothed", xlabel="Step")
    if layer is not None:
        _draw_layer(figure, grid[-1], layer, facts)
    elif facts["scales"]:
        draw_ranked_bars(grid[-1], facts["scales"], "Learnt scale", MOST_SCALES)
    return figure


def _draw_layer(figure: Figure, axes: Axes, layer: FeatureLayer, facts: Mapping[str, Any]) -> None:
    classes, dots = facts["classes"], dict[str, Any](s=14, linewidths=0)
    if 0 < len(classes) <= MOST_COLOURED_CLASSES:
        for number, name in enumerate(classes):
            axes.scatter(*layer.points[layer.values == number].T, label=label(name, 20), **dots)
        axes.legend(title="Predicted", loc="center left", bbox_to_anchor=(1, 0.5))
    else:
        target = "class, counted from 0" if classes else [*facts["targets"], "first input"][0]
        coloured = axes.scatter(layer.points[:, 0], layer.points[:, 1], c=layer.values, **dots)
        figure.colorbar(coloured, label=f"Predicted {label(target, 40)}")
    whose = "heaviest member's" if facts["members"] else "feature"
    axes.set_title(f"Support vectors in the {whose} layer")
    axes.set(xlabel="First principal axis", ylabel="Second principal axis")

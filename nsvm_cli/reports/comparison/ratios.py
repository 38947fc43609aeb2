"""Margins as a figure: a row of dots for each, with its median and its wins."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from matplotlib.axes import Axes

from nsvm_cli.reports.figures import COLOURS
from nsvm_cli.reports.formats.digits import ratio
from nsvm_cli.reports.formats.text import for_plot
from nsvm_cli.results import Ratios

TICKS = 0.5, 0.7, 1, 1.4, 2
NARROW_TICKS = 0.7, 0.85, 1, 1.2, 1.4


def draw_ratios(axes: Axes, margins: Sequence[Ratios], ticks: Sequence[float] = TICKS) -> None:
    """A ratio beyond the ticks is drawn at their end, as an arrow."""
    write = partial(axes.text, transform=axes.get_yaxis_transform(), va="center", fontsize=9)
    for place, own in enumerate(margins):
        ratios = np.sort(list(own.ratios.values()))
        heights = place + np.resize([0, -0.2, 0.1, -0.1, 0.2], len(ratios))
        for value, height in zip(ratios, heights, strict=True):
            marker = "<" if value < ticks[0] else ">" if value > ticks[-1] else "o"
            shown, colour = np.clip(value, ticks[0], ticks[-1]), COLOURS[int(value >= 1)]
            axes.plot(shown, height, marker, color=colour, ms=5, mew=0, alpha=0.75)
        if own.median and ticks[0] <= own.median <= ticks[-1]:
            axes.plot(own.median, place, "k|", ms=18, mew=2)
        write(1.02, place, ratio(own.median, 2))
        write(1.19, place, f"{own.wins} of {own.datasets}")
    for left, heading in (1.02, "Median"), (1.19, "Wins"):
        write(left, 1.04, heading, color="0.3", transform=axes.transAxes)
    axes.axvline(1, color="0.3", linewidth=0.8, zorder=1)
    axes.set(
        xscale="log", xlim=(ticks[0] / 1.06, ticks[-1] * 1.06), ylim=(len(margins) - 0.5, -0.5)
    )
    axes.set_xticks(ticks, [f"{tick:.3g}" for tick in ticks])
    axes.set_yticks(range(len(margins)), [for_plot(own.title) for own in margins])
    axes.minorticks_off()
    axes.grid(False, axis="y")

"""What the experiments' figures share."""

import math
import warnings
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nsvm_cli.files import atomic_path

# Okabe and Ito's palette, which colour-blind readers can tell apart.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
MARKERS = "osD^vPX"


def panels(
    count: int, size: tuple[float, float], per_row: int = 4, sharey: bool = False
) -> tuple[Figure, list[Axes]]:
    """A grid of `count` panels, each of `size` inches."""
    columns, rows = min(count, per_row), math.ceil(count / per_row)
    figure = Figure((size[0] * columns + 1, size[1] * rows + 0.5), layout="constrained")
    grid = list(figure.subplots(rows, columns, squeeze=False, sharey=sharey).flat)
    for axes in grid:
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(color="0.92")
        axes.set_axisbelow(True)
    for unused in grid[count:]:
        unused.remove()
    return figure, grid[:count]


def save(figure: Figure, path: Path) -> None:
    with warnings.catch_warnings(), atomic_path(path) as scratch:
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(scratch, dpi=130)

"""What the experiments' figures share."""

import math
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from nsvm_cli.files import atomic_path

# Okabe and Ito's palette, which colour-blind readers can tell apart.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
MARKERS = "osD^vPX"


class Margins(NamedTuple):
    """Around a grid of panels, in inches."""

    left: float
    bottom: float
    top: float
    between_rows: float


def panels(
    count: int,
    size: tuple[float, float],
    per_row: int = 4,
    sharey: bool = False,
    margins: Margins | None = None,
) -> tuple[Figure, list[Axes]]:
    """A grid of `count` panels, each of `size` inches.

    Given `margins`, the labels are not measured for the layout, which halves the time.
    """
    columns, rows = min(count, per_row), math.ceil(count / per_row)
    width, height, spacing = size[0] * columns + 1, size[1] * rows + 0.5, {}
    figure = Figure((width, height), layout=None if margins else "constrained")
    if margins:
        spacing = {"left": margins.left / width, "right": 1 - 0.2 / width, "wspace": 0.08}
        spacing |= {"bottom": margins.bottom / height, "top": 1 - margins.top / height}
        spacing["hspace"] = margins.between_rows / (size[1] - margins.between_rows)
    grid = list(
        figure.subplots(rows, columns, squeeze=False, sharey=sharey, gridspec_kw=spacing).flat
    )
    for axes in grid:
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(color="0.92")
        axes.set_axisbelow(True)
    for unused in grid[count:]:
        unused.remove()
    return figure, grid[:count]


def style(number: int, line: str = "") -> dict[str, Any]:
    """Of the line of model `number`. Unless told, it is dashed once the colours run out."""
    line = line or ("-" if number < len(COLOURS) else "--")
    colour, marker = COLOURS[number % len(COLOURS)], MARKERS[number % len(MARKERS)]
    return {"color": colour, "marker": marker, "ms": 4, "linestyle": line}


def save_with_pdf(figure: Figure, path: Path) -> None:
    """The PDF, for a paper, has the picture's layout."""
    save(figure, path)
    figure.set_layout_engine("none")
    save(figure, path.with_suffix(".pdf"))


def save(figure: Figure, path: Path, metadata: Mapping[str, str | None] | None = None) -> None:
    """A PDF has no date, so that it repeats exactly, and no Type 3 font: publishers refuse them."""
    if path.suffix.lower() == ".pdf":
        metadata = {**(metadata or {}), "CreationDate": None}
    with warnings.catch_warnings(), rc_context({"pdf.fonttype": 42}), atomic_path(path) as scratch:
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(scratch, dpi=130, metadata=metadata)

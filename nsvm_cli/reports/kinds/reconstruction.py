"""The report of Table 2: the table's, with error against dimensions and the reconstructions."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from nsvm_cli.reports.figures import panels, save_with_pdf, style
from nsvm_cli.reports.formats.document import Document, Heading, Picture
from nsvm_cli.reports.formats.text import for_plot
from nsvm_cli.reports.kinds import table
from nsvm_cli.results import DatasetRow, TableResult

MOST_SIZES_PER_ROW = 3


def report(result: TableResult, tables: Mapping[str, pd.DataFrame], folder: Path) -> Document:
    document = table.report(result, tables, folder)
    figures: Document = []
    if result.ran:
        draw_errors(result, folder / "dimensions.png")
        figures += [Heading("Figures"), Picture("dimensions.png", "Test error against dimensions")]
    if "reconstructions" in tables:
        draw_reconstructions(result, tables["reconstructions"], folder / "reconstructions.png")
        figures.append(Picture("reconstructions.png", "Test images above their reconstructions"))
    notes = document.index(Heading("Notes"))
    return [*document[:notes], *figures, *document[notes:]]


def draw_errors(result: TableResult, path: Path) -> None:
    """The models lie close together, so a second panel shows each one relative to the last."""
    sets: dict[str, list[DatasetRow]] = {}
    for row in sorted(result.ran.values(), key=lambda row: row.dimensions or 0):
        sets.setdefault(row.dataset, []).append(row)
    *_, base = columns = result.columns
    figure, grid = panels(2 * len(sets), (4.6, 3.2), per_row=2)
    for (name, rows), plain, relative in zip(sets.items(), grid[::2], grid[1::2], strict=True):
        sizes, reference = [row.dimensions or 0 for row in rows], _means(rows, base)
        for number, (label, column) in enumerate(columns.items()):
            plain.plot(sizes, _means(rows, label), label=for_plot(column.title), **style(number))
            ratios = _means(rows, label) / np.where(reference > 0, reference, np.nan)
            relative.plot(sizes, ratios, **style(number))
        meanings = [f"Test {result.error}", f"Over {for_plot(columns[base].title)}'s"]
        for axes, meaning in zip((plain, relative), meanings, strict=True):
            axes.set(title=for_plot(name), xlabel="Dimensions", ylabel=meaning, xticks=sizes)
    grid[0].legend(frameon=False, fontsize=8)
    save_with_pdf(figure, path)


def _means(rows: list[DatasetRow], label: str) -> np.ndarray:
    return np.array([row.cells[label].mean for row in rows])


def draw_reconstructions(result: TableResult, images: pd.DataFrame, path: Path) -> None:
    groups = images.groupby("row", sort=False)
    size = (0.55 * images["image"].nunique() + 0.3, 0.55 * images["model"].nunique())
    figure, grid = panels(groups.ngroups, size, per_row=MOST_SIZES_PER_ROW)
    for place, (axes, (key, own)) in enumerate(zip(grid, groups, strict=True)):
        row, labels = result.datasets[key], own["model"].unique()
        height, width = row.image_shape or (0, 0)
        pixels = own.filter(like="pixel").to_numpy()[:, : height * width]
        tiles = pixels.reshape(len(labels), -1, height, width)
        framed = np.pad(tiles, [(0, 0), (0, 0), (0, 1), (0, 1)], constant_values=np.nan)
        mosaic = np.block([list(line) for line in framed])
        axes.imshow(mosaic, "gray", vmin=tiles[0].min(), vmax=tiles[0].max(), interpolation="none")
        names = [for_plot(result.columns[x].title) if x else "original" for x in labels]
        axes.set(title=for_plot(row.title), xticks=[], yticks=[], frame_on=False)
        if place % MOST_SIZES_PER_ROW == 0:
            axes.set_yticks((np.arange(len(labels)) + 0.5) * (height + 1) - 1, names)
        axes.tick_params(length=0)
        axes.grid(False)
    save_with_pdf(figure, path)

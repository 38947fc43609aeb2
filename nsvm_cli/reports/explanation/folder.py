"""The files that `nsvm explain` writes."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from nsvm_cli.files import atomic_path
from nsvm_cli.models.explaining.effects import MISSING
from nsvm_cli.models.explaining.explanation import Explanation
from nsvm_cli.reports.explanation import checks, columns
from nsvm_cli.reports.figures import save
from nsvm_cli.reports.formats.spreadsheet import write_rows

TABLES = ("importance.csv", "effects.csv", "learnt.csv")
MOST_DRAWN_TARGETS = 6
MAKER = "nsvm explain"


def write_explanation(found: Explanation, folder: Path) -> list[str]:
    """The names of the files. Figures that an earlier explanation left there are removed."""
    tables = found.importance, _effect_rows(found), _learnt_rows(found)
    for name, table in zip(TABLES, tables, strict=True):
        with atomic_path(folder / name) as scratch:
            write_rows(table, scratch)
    drawn = []
    for name, figure in _figures(found):
        save(figure, folder / f"{name}.png", metadata={"Software": MAKER})
        drawn.append(f"{name}.png")
    for path in folder.glob("*.png"):
        if path.name not in drawn and _is_ours(path):
            path.unlink()
    return [*TABLES, *drawn]


def _is_ours(path: Path) -> bool:
    """A copy that the user has renamed is theirs."""
    if path.stem.rstrip("-0123456789") not in (
        "effects",
        "scales",
        "warps",
        "residuals",
        "classes",
    ):
        return False
    with path.open("rb") as file:
        return MAKER.encode() in file.read(200)


def _figures(found: Explanation) -> Iterator[tuple[str, Figure]]:
    yield "importance", columns.importance_figure(found)
    targets = len(found.names) if found.task == "regression" else 1
    for target in range(min(targets, MOST_DRAWN_TARGETS)):
        number = f"-{target + 1}" if targets > 1 else ""
        if found.effects:
            yield f"effects{number}", columns.effects_figure(found, target)
        if found.truth is not None and found.task == "regression":
            yield f"residuals{number}", checks.residuals_figure(found, found.truth, target)
    if found.truth is not None and found.task == "classification":
        yield "classes", checks.classes_figure(found, found.truth)
    if found.learnt.scales:
        yield "scales", columns.scales_figure(found)
    if columns.warped_columns(found):
        yield "warps", columns.warps_figure(found)


def _effect_rows(found: Explanation) -> pd.DataFrame:
    rows: list[tuple[object, ...]] = []
    for effect in found.effects:
        cells = _written(effect.values)
        for output, name in enumerate(found.names):
            head = effect.column, effect.part, name
            curves = (part[:, output] for part in (effect.mean, effect.low, effect.high))
            rows += [(*head, *point) for point in zip(cells, *curves, strict=True)]
            if effect.at_gap is not None:
                rows.append((*head, MISSING, effect.at_gap[output], np.nan, np.nan))
    return pd.DataFrame(rows, columns=["input", "part", "output", "value", "mean", "low", "high"])


def _learnt_rows(found: Explanation) -> pd.DataFrame:
    scales, warps = found.learnt
    rows = []
    for name, scale in scales.items():
        values, feature = warps.get(name, np.full((2, 1), np.nan))
        rows += [(name, scale, *point) for point in zip(_written(values), feature, strict=True)]
    return pd.DataFrame(rows, columns=["input", "scale", "value", "feature"])


def _written(values: np.ndarray) -> pd.Index:
    cells = pd.Index(values)
    return cells.round("s").astype(str) if values.dtype.kind == "M" else cells

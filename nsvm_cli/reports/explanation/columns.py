"""Figures of the columns: their importance, their effects, and their scales and warps."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter, date2num
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from nsvm_cli.models.explaining.effects import Effect
from nsvm_cli.models.explaining.explanation import Explanation
from nsvm_cli.reports.explanation.labels import label
from nsvm_cli.reports.figures import COLOURS, panels

MOST_BARS, MOST_CATEGORIES, MOST_LINES, MOST_WARPS = 25, 12, 4, 9
FEW_VALUES = 32
SLIGHT = 0.1  # of the largest scale or effect


def importance_figure(found: Explanation) -> Figure:
    table = found.importance.set_index("input")
    figure, axes = _tall_figure(len(table))
    draw_ranked_bars(axes, dict(table["importance"]), "Importance", MOST_BARS, 2 * table["stderr"])
    axes.set_xlabel(f"With the column shuffled: {found.measure}\n(± 2 standard errors)")
    return figure


def scales_figure(found: Explanation) -> Figure:
    figure, axes = _tall_figure(len(found.learnt.scales))
    draw_ranked_bars(axes, found.learnt.scales, "Learnt scale", MOST_BARS)
    axes.set_xlabel("How far the model's features move over one deviation of the column")
    return figure


def warped_columns(found: Explanation) -> list[str]:
    """The weightiest of those that can bend. Two values always lie on a line."""
    scales, warps = found.learnt
    least = SLIGHT * max(scales.values(), default=0)
    bending = [name for name in scales if name in warps and len(warps[name][0]) > 2]
    return [name for name in bending if scales[name] > least][:MOST_WARPS]


def warps_figure(found: Explanation) -> Figure:
    names = warped_columns(found)
    # On a shared axis, one column's long tail would flatten all the other curves.
    figure, grid = panels(len(names), (3.6, 2.7), 3)
    for axes, name in zip(grid, names, strict=True):
        values, feature = found.learnt.warps[name]
        axes.plot(_along(axes, values), feature, color=COLOURS[0], marker="o", ms=3)
        axes.set_title(label(name, 34, 2), size=10)
    figure.suptitle("Learnt warps: the model tells values\napart most where a curve is steep")
    figure.supylabel("Feature", size=10)
    return figure


def effects_figure(found: Explanation, target: int) -> Figure:
    """A regressor's `target` is drawn alone. Classes and codes share the panels."""
    alone = found.task == "regression" or (found.task == "classification" and len(found.names) == 2)
    target = target if found.task == "regression" else -1
    quantity = _quantity(found, label(found.names[target], 40) if alone else "each class")
    figure, grid = panels(len(found.effects), (4.2 if alone else 5.4, 3.2), 3)
    drawn = [target] if alone else slice(None)
    largest = max(np.ptp(effect.mean[:, drawn], axis=0).max() for effect in found.effects)
    for axes, effect in zip(grid, found.effects, strict=True):
        moving = np.sort(np.argsort(-np.ptp(effect.mean, axis=0), kind="stable")[:MOST_LINES])
        outputs = [target] if alone else moving.tolist()
        names = [label(found.names[output], 18) for output in outputs]
        if effect.values.dtype == object:
            _bars(axes, effect, outputs, names, found.outputs.mean(axis=0))
        else:
            _curves(axes, effect, outputs, names, SLIGHT * largest)
        part = f", by {effect.part}" if effect.part else ""
        axes.set_title(label(effect.column + part, 34, 2), size=10)
        if not alone:
            axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), fontsize=8, frameon=False)
    figure.suptitle(f"{quantity},\nwith every row given one value")
    bars = [effect.values.dtype == object for effect in found.effects]
    applies = {
        f"The {MOST_LINES} of {len(found.names)} that move most.": not alone
        and len(found.names) > MOST_LINES,
        "Band: the middle 80% of single rows' curves.": alone and not all(bars),
        "Grey: where the rows lie.": not all(bars),
        "Dashed: an empty cell.": any(effect.at_gap is not None for effect in found.effects),
        "In brackets: rows.": any(bars),
    }
    key = [text for text, shown in applies.items() if shown]
    figure.supxlabel(("\n" if len(grid) < 3 else "  ").join(key), size=9, color="0.35")
    return figure


def _quantity(found: Explanation, name: str) -> str:
    if found.task == "classification":
        return f"{'Mean probability of' if found.probabilities else 'Share predicted as'} {name}"
    return f"Mean predicted {name}" if found.task == "regression" else "Mean of each code"


def draw_ranked_bars(
    axes: Axes, sizes: Mapping[str, float], title: str, most: int, errors: ArrayLike | None = None
) -> None:
    names = list(sizes)[:most]
    whiskers = None if errors is None else np.asarray(errors)[:most]
    axes.barh(range(len(names)), [sizes[name] for name in names], xerr=whiskers, color=COLOURS[5])
    axes.set_yticks(range(len(names)), [label(name, 15 + most) for name in names])
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.axvline(0, color="0.3", linewidth=0.8)
    axes.set_title(title + f": the first {most} of {len(sizes):,} inputs" * (most < len(sizes)))


def _tall_figure(bars: int) -> tuple[Figure, Axes]:
    figure, (axes,) = panels(1, (8, 1.2 + 0.27 * min(bars, MOST_BARS)))
    return figure, axes


def _along(axes: Axes, values: np.ndarray) -> np.ndarray:
    """Make the horizontal axis one of numbers or of dates, and give the values' places on it."""
    if values.dtype.kind != "M":
        _plain_ticks(axes)
        return values
    axes.xaxis.set_major_locator(locator := AutoDateLocator(minticks=2, maxticks=6))
    axes.xaxis.set_major_formatter(ConciseDateFormatter(locator))
    return date2num(values)


def _curves(
    axes: Axes, effect: Effect, outputs: Sequence[int], names: Sequence[str], span: float
) -> None:
    """The vertical axis has at least this span, so that a slight effect looks slight."""
    x = _along(axes, effect.values)
    spread = date2num(effect.spread) if effect.values.dtype.kind == "M" else effect.spread
    few = len(x) < 8
    for colour, output, name in zip(COLOURS, outputs, names, strict=False):
        axes.plot(x, effect.mean[:, output], color=colour, marker="o" * few, ms=4, label=name)
        if len(outputs) == 1:
            low, high = effect.low[:, output], effect.high[:, output]
            axes.fill_between(x, low, high, color=colour, alpha=0.15, linewidth=0)
        if effect.at_gap is not None:
            axes.axhline(effect.at_gap[output], color=colour, linestyle="--", linewidth=1)
    if few and effect.values.dtype.kind != "M" and np.diff(x).min(initial=np.inf) > np.ptp(x) / 8:
        axes.set_xticks(x)
    bottom, top = axes.get_ylim()
    margin = max(span - (top - bottom), 0) / 2
    axes.set_ylim(bottom - margin, top + margin)
    _spread_beneath(axes, spread[(x[0] <= spread) & (spread <= x[-1])])


def _spread_beneath(axes: Axes, cells: np.ndarray) -> None:
    bottom, top = axes.get_ylim()
    look: dict[str, Any] = {"color": "0.75", "transform": axes.get_xaxis_transform()}
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 2.5, 5, 10]))
    axes.set_yticks([tick for tick in axes.get_yticks() if bottom <= tick <= top])
    values, counts = np.unique(cells, return_counts=True)
    if len(values) <= FEW_VALUES:
        axes.vlines(values, 0, 0.13 * counts / counts.max(), linewidth=5, **look)
    else:
        counts, edges = np.histogram(cells, 40)
        axes.stairs(0.13 * counts / counts.max(), edges, fill=True, **look)
    axes.set_ylim(bottom - 0.15 * (top - bottom), top)


def _bars(
    axes: Axes, effect: Effect, outputs: Sequence[int], names: Sequence[str], means: np.ndarray
) -> None:
    """One output's bars start at its mean. Those of several start at zero."""
    weights = effect.spread * np.sum((effect.mean - means)[:, outputs] ** 2, axis=1)
    order = np.sort(np.argsort(-weights, kind="stable")[:MOST_CATEGORIES])
    if not effect.part:
        order = order[np.argsort(-effect.mean[order, outputs[0]], kind="stable")]
    rows = np.arange(len(order))
    height = 0.8 / len(outputs)
    for number, (output, name) in enumerate(zip(outputs, names, strict=True)):
        start, place = means[output] * (len(outputs) == 1), rows - 0.4 + height * (number + 0.5)
        sizes = effect.mean[order, output] - start
        axes.barh(place, sizes, height, start, color=COLOURS[number], label=name)
    axes.axvline(start, color="0.3", linewidth=0.8)
    axes.use_sticky_edges = False
    texts = [f"{label(effect.values[i], 20)} ({effect.spread[i]:,})" for i in order]
    axes.set_yticks(rows, texts, size=8)
    axes.set_ylim(len(rows) - 0.4, -0.6)
    _plain_ticks(axes, 3)
    if (count := len(effect.values) + effect.left_out) > len(rows):
        axes.set_xlabel(f"The {len(rows)} of {count:,} that weigh most", size=8, color="0.35")


def _plain_ticks(axes: Axes, count: int = 4) -> None:
    axes.xaxis.set_major_locator(MaxNLocator(count, steps=[1, 2, 5, 10]))
    axes.ticklabel_format(axis="x", useOffset=False, scilimits=(-4, 7))

"""The report of one search: its result in words, its progress, and each setting's effect."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import LogLocator

from nsvm_cli.reports.figures import COLOURS, Margins, panels, save_with_pdf
from nsvm_cli.reports.formats.document import Document, Heading, Strong, Tabular
from nsvm_cli.reports.formats.text import for_plot
from nsvm_cli.results import SearchResult

MARGINS = Margins(left=1.05, bottom=0.9, top=0.15, between_rows=0.6)


def report(result: SearchResult, history: pd.DataFrame, folder: Path) -> Document:
    trials = history[history["status"] != "failed"].astype({"error": float, "best_error": float})
    _draw_convergence(result, trials, folder / "convergence.png")
    if result.space:
        _draw_settings(result, trials, folder / "metaparameters.png")
    settings = [[name, _word(value)] for name, value in result.settings.items()]
    searched = f"{result.search_rows} rows, {result.splits} splits"
    scores = [["Search score (optimistic)", f"{result.search_score:.5g}", searched]]
    unseen = f"{result.held_out_rows} rows that the search never saw"
    for name, error in (
        ("Held out", result.held_out),
        ("Held out, untuned", result.held_out_untuned),
    ):
        if error is not None:
            scores.append([name, Strong(f"{error:.5g}"), unseen])
    return [
        Heading(result.title),
        f"Candidates: {result.candidates}, of which {result.dropped} were dropped early "
        f"and {result.failed} failed.",
        *([Tabular(["Setting", "Best"], settings)] if settings else []),
        Tabular(["", result.error, "Measured on"], scores),
        *_advice(result),
        *result.notes,
    ]


def _advice(result: SearchResult) -> Iterator[str]:
    tuned, untuned = result.held_out, result.held_out_untuned
    if tuned is not None and untuned is not None and untuned < tuned:
        yield "On the held-out rows, the untuned model did better than the best candidate."
    for name, end in result.at_edges.items():
        yield f"{name} is at the {end} end of its range; widen it with --set space.{name}=RANGE."


def _word(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _scatter(axes: Axes, places: np.ndarray, trials: pd.DataFrame) -> None:
    """A candidate above the axis is drawn at its top, so that no setting looks untried."""
    errors, top = trials["error"].to_numpy(), axes.get_ylim()[1]
    above, scored = errors > top, trials["status"].to_numpy() == "scored"
    for chosen, marker, colour, label in (
        (~above & ~scored, "o", "0.75", "dropped early (estimated)"),
        (~above & scored, "o", COLOURS[0], "scored"),
        (above, "^", COLOURS[3], "above the axis"),
    ):
        if chosen.any():
            points = places[chosen], errors[chosen].clip(max=top)
            axes.plot(*points, marker, color=colour, ms=4, mew=0, clip_on=False, label=label)


def _focus(axes: Axes, result: SearchResult, errors: pd.Series) -> None:
    """The worst tenth would squeeze the rest into a line."""
    low, high = errors.min(), max(errors.quantile(0.9), result.search_score)
    axes.set_ylabel(f"Search {result.error}")
    if low > 0 and high > 10 * low:
        axes.set(yscale="log", ylim=(low / 1.2, high * 1.2))
        axes.minorticks_off()
    else:
        margin = 0.05 * (high - low or errors.max() - low or high or 1)
        axes.set_ylim(low - margin, high + margin)
        axes.locator_params(axis="y", nbins=4)


def _logarithmic(axes: Axes, span: float) -> None:
    """A few plain labels, which are also far quicker to lay out than powers and minor ticks."""
    axes.set_xscale("log")
    axes.minorticks_off()
    digits = (1,) if span > 300 else (1, 3) if span > 15 else (1, 2, 5)
    axes.xaxis.set_major_locator(LogLocator(subs=digits, numticks=5))
    axes.xaxis.set_major_formatter("{x:g}")


def _draw_convergence(result: SearchResult, trials: pd.DataFrame, path: Path) -> None:
    figure, (axes,) = panels(1, (6, 3.8), margins=MARGINS._replace(top=0.4))
    _focus(axes, result, trials["error"])
    _scatter(axes, trials["iteration"].to_numpy(), trials)
    best = trials.groupby("iteration")["best_error"].last()
    axes.step(best.index, best, where="post", color=COLOURS[1], label="best so far")
    axes.set(xlabel="Iteration", title=for_plot(f"{result.model} on {result.dataset}"))
    axes.locator_params(axis="x", integer=True)
    figure.legend(loc="lower center", ncols=4, frameon=False, fontsize=9)
    save_with_pdf(figure, path)


def _draw_settings(result: SearchResult, trials: pd.DataFrame, path: Path) -> None:
    """A setting that was held at one value has no panel, unless all were."""
    varied = [name for name in result.space if trials[name].map(_word).nunique() > 1]
    names = varied or list(result.space)
    size = (max(2.9, 6 / len(names)), 2.6)
    figure, grid = panels(len(names), size, sharey=True, margins=MARGINS)
    _focus(grid[0], result, trials["error"])
    for axes, name in zip(grid, names, strict=True):
        places, best, scale = trials[name].to_numpy(), result.settings[name], result.space[name]
        if scale == "choice":
            words, places = np.unique(list(map(_word, places.tolist())), return_inverse=True)
            best = words.searchsorted(_word(best))
            axes.set_xticks(range(len(words)), [for_plot(word) for word in words])
            axes.set_xlim(-0.5, len(words) - 0.5)
        elif scale.startswith("log"):
            _logarithmic(axes, places.max() / places.min())
        else:
            axes.locator_params(axis="x", nbins=4)
        _scatter(axes, places.astype(float), trials)
        axes.plot(best, result.search_score, "*", color=COLOURS[1], ms=11, label="best")
        axes.set_xlabel(for_plot(name))
        axes.xaxis.set_label_coords(0.5, -0.14)  # to place it by the ticks would measure them all
        axes.set_title("", y=1)
    handles = grid[0].get_legend_handles_labels()
    figure.legend(*handles, loc="lower center", ncols=4, frameon=False, fontsize=9)
    save_with_pdf(figure, path)

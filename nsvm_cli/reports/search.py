"""The report of one search: its result in words, its progress, and each setting's effect."""

import json
from pathlib import Path
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import LogLocator

from nsvm_cli.reports.figures import COLOURS, panels, save_with_pdf
from nsvm_cli.reports.formats.document import Document, Heading, Strong, Tabular
from nsvm_cli.reports.formats.text import for_plot
from nsvm_cli.results import SearchResult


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
        *(
            f"{name} is at the {end} end of its range; widen it with --set space.{name}=RANGE."
            for name, end in result.at_edges.items()
        ),
        *result.notes,
    ]


def _word(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _scatter(axes: Axes, places: pd.Series, trials: pd.DataFrame) -> None:
    """A candidate above the axis is drawn at its top, so that no setting looks untried."""
    errors, top = trials["error"], axes.get_ylim()[1]
    above = errors > top
    styles = ("dropped", "0.75", "dropped early (estimated)"), ("scored", COLOURS[0], "scored")
    for status, colour, label in styles:
        if (chosen := (trials["status"] == status) & ~above).any():
            axes.scatter(places[chosen], errors[chosen], 12, colour, label=label)
    if above.any():
        look: dict[str, Any] = {"marker": "^", "clip_on": False, "label": "above the axis"}
        axes.scatter(places[above], errors[above].clip(upper=top), 18, COLOURS[3], **look)


def _focus(axes: Axes, result: SearchResult, errors: pd.Series) -> None:
    """The worst tenth would squeeze the rest into a line."""
    low, high = errors.min(), max(errors.quantile(0.9), result.search_score)
    axes.set_ylabel(f"Search {result.error}")
    if low > 0 and high > 10 * low:
        axes.set(yscale="log", ylim=(low / 1.2, high * 1.2))
    else:
        margin = 0.05 * (high - low or errors.max() - low or high or 1)
        axes.set_ylim(low - margin, high + margin)


def _logarithmic(axes: Axes, span: float) -> None:
    """A few plain labels, which are also far quicker to lay out than powers and minor ticks."""
    axes.set_xscale("log")
    axes.minorticks_off()
    digits = (1,) if span > 300 else (1, 3) if span > 15 else (1, 2, 5)
    axes.xaxis.set_major_locator(LogLocator(subs=digits, numticks=5))
    axes.xaxis.set_major_formatter("{x:g}")


def _draw_convergence(result: SearchResult, trials: pd.DataFrame, path: Path) -> None:
    figure, (axes,) = panels(1, (6, 3.8))
    _focus(axes, result, trials["error"])
    _scatter(axes, trials["iteration"], trials)
    best = trials.groupby("iteration")["best_error"].last()
    axes.step(best.index, best, where="post", color=COLOURS[1], label="best so far")
    axes.set(xlabel="Iteration", title=for_plot(f"{result.model} on {result.dataset}"))
    axes.locator_params(axis="x", integer=True)
    figure.legend(loc="outside lower center", ncols=4, frameon=False)
    save_with_pdf(figure, path)


def _draw_settings(result: SearchResult, trials: pd.DataFrame, path: Path) -> None:
    figure, grid = panels(len(result.space), (2.9, 2.6), sharey=True)
    _focus(grid[0], result, trials["error"])
    for axes, (name, scale) in zip(grid, result.space.items(), strict=True):
        places, best = trials[name], result.settings[name]
        if scale == "choice":
            codes, words = pd.factorize(places.map(_word), sort=True)
            places, best = pd.Series(codes, trials.index), words.get_loc(_word(best))
            axes.set_xticks(range(len(words)), [for_plot(word) for word in words])
            axes.set_xlim(-0.5, len(words) - 0.5)
        elif scale.startswith("log"):
            _logarithmic(axes, places.max() / places.min())
        _scatter(axes, places.astype(float), trials)
        axes.scatter(best, result.search_score, 110, COLOURS[1], marker="*", label="best")
        axes.set_xlabel(for_plot(name))
    handles = grid[0].get_legend_handles_labels()
    figure.legend(*handles, loc="outside lower center", ncols=min(len(grid) + 1, 4), frameon=False)
    save_with_pdf(figure, path)

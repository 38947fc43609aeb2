"""A search's progress, and each setting's effect."""

from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from nsvm_cli.reports.figures import COLOURS, Margins, panels, save
from nsvm_cli.reports.formats.text import for_plot
from nsvm_cli.reports.search.summary import word
from nsvm_cli.results import SearchResult

MARGINS = Margins(left=1.05, bottom=0.9, top=0.15, between_rows=0.6)


def draw(result: SearchResult, history: list[dict[str, object]], folder: Path, suffix: str) -> None:
    trials = pd.DataFrame([row for row in history if row["status"] != "failed"], dtype=object)
    trials = trials.astype({"error": float, "best_error": float})
    save(_convergence(result, trials), folder / f"convergence{suffix}")
    if result.space:
        save(_settings(result, trials), folder / f"metaparameters{suffix}")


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


def _convergence(result: SearchResult, trials: pd.DataFrame) -> Figure:
    figure, (axes,) = panels(1, (6, 3.8), margins=MARGINS._replace(top=0.4))
    _focus(axes, result, trials["error"])
    _scatter(axes, trials["iteration"].to_numpy(), trials)
    best = trials.groupby("iteration")["best_error"].last()
    axes.step(best.index, best, where="post", color=COLOURS[1], label="best so far")
    axes.set(xlabel="Iteration", title=for_plot(f"{result.model} on {result.dataset}"))
    axes.locator_params(axis="x", integer=True)
    figure.legend(loc="lower center", ncols=4, frameon=False, fontsize=9)
    return figure


def _settings(result: SearchResult, trials: pd.DataFrame) -> Figure:
    """A setting that was held at one value has no panel, unless all were."""
    varied = [name for name in result.space if trials[name].map(word).nunique() > 1]
    names = varied or list(result.space)
    size = (max(2.9, 6 / len(names)), 2.6)
    figure, grid = panels(len(names), size, sharey=True, margins=MARGINS)
    _focus(grid[0], result, trials["error"])
    for axes, name in zip(grid, names, strict=True):
        places, best, scale = trials[name].to_numpy(), result.settings[name], result.space[name]
        if scale == "choice":
            words, places = np.unique(list(map(word, places.tolist())), return_inverse=True)
            best = words.searchsorted(word(best))
            axes.set_xticks(range(len(words)), [for_plot(text) for text in words])
            axes.set_xlim(-0.5, len(words) - 0.5)
        elif scale.startswith("log"):
            _logarithmic(axes, places.max() / places.min())
        else:
            axes.locator_params(axis="x", nbins=4)
        _scatter(axes, places.astype(float), trials)
        axes.plot(np.array(best), result.search_score, "*", color=COLOURS[1], ms=11, label="best")
        axes.set_xlabel(for_plot(name))
        axes.xaxis.set_label_coords(0.5, -0.14)  # to place it by the ticks would measure them all
        axes.set_title("", y=1)
    handles = grid[0].get_legend_handles_labels()
    figure.legend(*handles, loc="lower center", ncols=4, frameon=False, fontsize=9)
    return figure

"""Paired differences from a reference column, in words and as a figure."""

from pathlib import Path
from typing import Any

from nsvm_cli.reports.figures import COLOURS, panels, save
from nsvm_cli.reports.formats.text import for_plot

Tree = dict[str, Any]
CORRECTED_LEVEL = 0.05


def verdict(test: Tree) -> str:
    if test["p_holm"] >= CORRECTED_LEVEL:
        return "not significant"
    return "worse" if test["difference"] > 0 else "better"


def is_relative(result: Tree, part: Tree) -> bool:
    """Error rates, and errors of zero, are compared by subtraction alone."""
    return all(
        result["datasets"][key]["task"] != "classification" and test["reference_mean"] > 0
        for key, tests in part["tests"].items()
        for test in tests.values()
    )


def interval(test: Tree, relative: bool) -> list[float]:
    """The difference and its two ends."""
    unit = test["reference_mean"] / 100 if relative else 1
    return [test[name] / unit for name in ("difference", "low", "high")]


def in_words(test: Tree, relative: bool) -> str:
    form = "{:+.1f}% [{:+.1f}, {:+.1f}]" if relative else "{:+.3g} [{:+.3g}, {:+.3g}]"
    return f"{form.format(*interval(test, relative))} {verdict(test)}"


def draw_differences(result: Tree, part: Tree, path: Path) -> None:
    reference, *rivals = (result["columns"][label]["title"] for label in part["columns"])
    keys, relative = list(part["tests"]), is_relative(result, part)
    figure, grid = panels(len(rivals), (3.2, 0.38 * len(keys) + 1.1), sharey=True)
    for axes, label, title in zip(grid, part["columns"][1:], rivals, strict=True):
        for height, key in enumerate(keys):
            test = part["tests"][key][label]
            middle, low, high = interval(test, relative)
            colour = {"worse": COLOURS[0], "better": COLOURS[1]}.get(verdict(test), "0.45")
            axes.plot([low, high], [height, height], color=colour)
            axes.plot(middle, height, "o", color=colour)
        axes.locator_params("x", nbins=4)
        axes.axvline(0, color="black", linewidth=0.8)
        axes.set_title(for_plot(title), fontsize=11)
        axes.set_yticks(range(len(keys)), [for_plot(result["datasets"][k]["title"]) for k in keys])
        axes.set_ylim(len(keys) - 0.5, -0.5)
    name, unit = for_plot(reference), f", in % of {for_plot(reference)}'s" if relative else ""
    figure.supxlabel(
        f"Test {result['error']} minus {name}'s{unit}\nRight of zero, {name} is better.\n"
        "Corrected 95% intervals; grey is not significant.",
        fontsize=9,
    )
    save(figure, path)

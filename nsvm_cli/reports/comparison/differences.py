"""Paired differences from a reference column, in words and as a figure."""

from pathlib import Path

from nsvm_cli.reports.figures import COLOURS, panels, save_with_pdf
from nsvm_cli.reports.formats.text import for_plot
from nsvm_cli.results import Comparison, Difference, TableResult


def is_relative(result: TableResult, part: Comparison) -> bool:
    """Error rates alone, and errors of zero, are compared by subtraction."""
    tests = [test for own in part.tests.values() for test in own.values()]
    only_classes = all(result.datasets[key].task == "classification" for key in part.tests)
    return not only_classes and all(test.reference_mean > 0 for test in tests)


def interval(test: Difference, relative: bool) -> list[float]:
    """The difference and its two ends."""
    unit = test.reference_mean / 100 if relative else 1
    return [value / unit for value in (test.difference, test.low, test.high)]


def in_words(test: Difference, relative: bool) -> str:
    """No end is rounded to zero, which would seem to contradict the verdict."""
    middle, low, high = (
        format(x, "+.3g" if not relative else "+.1f" if abs(x) >= 0.05 else "+.1g")
        for x in interval(test, relative)
    )
    doubt = "?" * (test.depends_on_seed and test.verdict != "not significant")
    return f"{middle}{'%' * relative} [{low}, {high}] {test.verdict}{doubt}"


def draw_differences(result: TableResult, part: Comparison, path: Path) -> None:
    reference, *rivals = result.titles(part.columns)
    keys, relative = list(part.tests), is_relative(result, part)
    height = min(0.38 * len(keys), 0.2 * len(keys) + 2) + 1.1
    figure, grid = panels(
        len(rivals), (3.2, height), 3 if len(rivals) in (5, 6) else 4, sharey=True
    )
    for axes, label, title in zip(grid, part.columns[1:], rivals, strict=True):
        for place, key in enumerate(keys):
            test = part.tests[key][label]
            middle, low, high = interval(test, relative)
            colour = {"worse": COLOURS[0], "better": COLOURS[1]}.get(test.verdict, "0.45")
            axes.plot([low, high], [place, place], color=colour)
            axes.plot(middle, place, "o", color=colour)
        if relative and max(map(abs, axes.get_xlim())) > 500:  # one row would flatten the others
            axes.set_xscale("symlog", linthresh=100, linscale=2)
            axes.xaxis.set_major_formatter("{x:g}")
            axes.tick_params("x", labelsize=7)
        else:
            axes.locator_params("x", nbins=4)
        axes.axvline(0, color="black", linewidth=0.8)
        axes.set_title(for_plot(title), fontsize=11 if len(title) < 30 else 8)
        axes.set_yticks(range(len(keys)), [for_plot(result.datasets[k].title) for k in keys])
        axes.set_ylim(len(keys) - 0.5, -0.5)
    name, unit = for_plot(reference), ", in % of it" if relative else ""
    figure.supxlabel(
        f"Test {result.error} minus {name}'s{unit}\nRight of zero, {name} is better.\n"
        "Corrected intervals; grey is not significant.",
        fontsize=9,
    )
    save_with_pdf(figure, path)

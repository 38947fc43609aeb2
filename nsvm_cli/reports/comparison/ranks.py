"""Models across datasets: their ranks and tests, and the critical-difference diagram."""

from pathlib import Path

from matplotlib.figure import Figure

from nsvm_cli.reports.figures import COLOURS, save_with_pdf
from nsvm_cli.reports.formats.digits import p_value
from nsvm_cli.reports.formats.document import Document, Heading, Picture, Strong, Tabular
from nsvm_cli.reports.formats.text import for_plot
from nsvm_cli.results import LEVEL, Ranking, TableResult

DIAGRAM = "critical-difference.png"


def least_p(datasets: int) -> float:
    """Of Wilcoxon's two-sided test, which it reaches when one side wins on every dataset."""
    return 2.0 ** (1 - datasets)


def across_datasets(result: TableResult, folder: Path) -> Document:
    if not result.rankings:
        return []
    overall = result.rankings[0]
    (first,) = result.titles([overall.ranks[0].model])
    draw_critical_difference(result, overall, folder / DIAGRAM)
    words = (
        f"Rank 1 has the least mean error. A ratio is of a model's mean error to {first}'s, and a "
        f"win is a dataset on which it has less error than {first}. The verdict is Wilcoxon's "
        f"two-sided test on the ratios' logarithms, at {LEVEL} after Holm's adjustment."
    )
    rivals = len(overall.ranks) - 1
    if rivals * least_p(overall.datasets) >= LEVEL:
        words += f" With only {overall.datasets} datasets, it can find no difference significant."
    if len({row.dataset for row in result.ran.values()}) < overall.datasets:
        words += " Rows of one dataset count as separate here, so these tests overstate."
    return [
        Heading("Across datasets"),
        words,
        *(_ranks(result, ranking) for ranking in result.rankings),
        Picture(DIAGRAM, "Mean ranks, with Nemenyi's critical difference"),
    ]


def _ranks(result: TableResult, ranking: Ranking) -> Tabular:
    best, rows = min(rank.mean_rank for rank in ranking.ranks), []
    for rank in ranking.ranks:
        mean = f"{rank.mean_rank:.2f}"
        rows.append(
            [*result.titles([rank.model]), Strong(mean) if rank.mean_rank == best else mean]
        )
        if rank is not ranking.ranks[0]:
            ratio = "infinite" if rank.median_ratio is None else f"{rank.median_ratio:.3f}"
            rows[-1] += [
                ratio,
                f"{rank.wins} - {rank.losses}",
                p_value(rank.p_holm, LEVEL),
                rank.verdict,
            ]
    caption = f"By {ranking.title}, on {ranking.datasets} datasets."
    if ranking.p_friedman is not None:
        caption += (
            f" Friedman's test that all rank alike has p = {p_value(ranking.p_friedman, LEVEL)}."
        )
    header = ["Model", "Mean rank", "Median ratio", "Wins - losses", "Adjusted p", "Verdict"]
    return Tabular(header, rows, caption)


def alike_spans(ranks: list[float], critical_difference: float) -> list[tuple[float, float]]:
    """The longest runs of these sorted ranks that lie within the critical difference."""
    lasts = [max(i for i, r in enumerate(ranks) if r - own <= critical_difference) for own in ranks]
    return [
        (ranks[first], ranks[last])
        for first, last in enumerate(lasts)
        if last > first and last not in lasts[:first]
    ]


def draw_critical_difference(result: TableResult, ranking: Ranking, path: Path) -> None:
    """Demšar's diagram. Heights count down from the axis, in lines of text."""
    order = sorted(ranking.ranks, key=lambda rank: rank.mean_rank)
    count, reach = len(order), ranking.critical_difference
    spans = alike_spans([rank.mean_rank for rank in order], reach)
    top, left = 0.4 * len(spans) + 1, (count + 1) // 2
    names = [f"{result.columns[r.model].title} ({r.mean_rank:.2f})" for r in order]
    width = 4.5 + 0.085 * sum(max(map(len, side)) for side in (names[:left], names[left:]))
    figure = Figure((width, 0.28 * (top + left) + 1.3), layout="constrained")
    axes = figure.subplots()
    for place, (rank, name) in enumerate(zip(order, names, strict=True)):
        height, edge = (top + place, 1) if place < left else (top + count - 1 - place, count)
        axes.plot([rank.mean_rank] * 2 + [edge], [0, height, height], "k", lw=0.8, clip_on=False)
        side, gap = ("right", -4) if place < left else ("left", 4)
        axes.annotate(
            for_plot(name),
            (edge, height),
            (gap, 0),
            textcoords="offset points",
            ha=side,
            va="center",
        )
    for number, span in enumerate(spans, 1):
        look = {"lw": 3.5, "color": COLOURS[0], "solid_capstyle": "round", "clip_on": False}
        axes.plot(span, [0.4 * number] * 2, **look)  # type: ignore[arg-type]
    axes.set(xlim=(1, count), ylim=(top + left - 0.5, 0), xticks=range(1, count + 1), yticks=[])
    axes.spines[["left", "right", "bottom"]].set_visible(False)
    axes.xaxis.tick_top()
    axes.set_title(f"Mean rank on {ranking.datasets} datasets, by {ranking.title}", fontsize=10)
    figure.supxlabel(
        f"A bar joins ranks within Nemenyi's critical difference, {reach:.2f} at {LEVEL}.\n"
        "That test sees only the ranks and covers every pair, so the table's verdicts can differ.",
        fontsize=8,
    )
    save_with_pdf(figure, path)

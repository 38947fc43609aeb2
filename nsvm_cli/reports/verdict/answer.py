"""When does training features through the dual pay? The answer is worded from the results."""

from collections.abc import Iterator

from nsvm_cli.reports.comparison.tables import wins_and_losses
from nsvm_cli.reports.formats.digits import p_value, ratio
from nsvm_cli.reports.formats.terminal import counted
from nsvm_cli.results import LEVEL, Contrast, TableResult, VerdictResult

CLEAR = 0.1  # a ratio at least this far from 1 is named as a clear gain or loss


def answer(result: VerdictResult) -> str:
    """The further tables come first, as only they are enough to show where it pays."""
    writers = {"tables": _tables, "readings": _readings, "budgets": _budgets}
    return " ".join(
        sentence
        for name, writer in writers.items()
        if name in result.measured
        for sentence in writer(result.studies[name], result.measured[name])
    )


def clearest(margins: list[Contrast]) -> Contrast:
    """The margin with the strongest evidence across the datasets."""
    return min(margins, key=lambda own: own.p_wilcoxon)


def _summary(own: Contrast) -> str:
    doubt = "; which side of 1 the median lies on depends on the seed" * own.depends_on_seed
    return f"median ratio {ratio(own.median, 2)}, lower on {own.wins} of {own.datasets}{doubt}"


def _finding(own: Contrast) -> str:
    if own.p_holm >= LEVEL:
        return "no significant difference"
    return f"a significant {'gain' if (own.median or 1) < 1 else 'loss'}"


def _tables(study: TableResult, margins: list[Contrast]) -> Iterator[str]:
    def named(key: str) -> str:
        return f"{study.datasets[key].title} by {abs(1 - best.ratios[key]):.0%}"

    def on(keys: list[str]) -> str:
        tables, listed = counted(best.datasets, "further table"), ", ".join(map(named, keys))
        return f"{len(keys)} of the {tables} ({listed})" if keys else "none"

    best = clearest(margins)
    keys = sorted(best.ratios, key=best.ratios.__getitem__)
    gains = [key for key in keys if best.ratios[key] <= 1 - CLEAR]
    losses = [key for key in keys if best.ratios[key] >= 1 + CLEAR]
    yield (
        f'The comparison with the strongest evidence is "{best.title}". It cuts the test error by '
        f"{CLEAR:.0%} or more on {on(gains)}, and raises it as much on {on(losses)}. "
        f"Over all of them it shows {_finding(best)} ({_summary(best)})."
    )
    yield from _trends(best)
    others = [own for own in margins if own is not best]
    significant = [own for own in others if own.p_holm < LEVEL]
    for own in significant:
        yield f'"{own.title}" shows {_finding(own)} ({_summary(own)}).'
    if level := len(others) - len(significant):
        yield f"The other {counted(level, 'comparison')} there found no significant difference."


def _trends(own: Contrast) -> Iterator[str]:
    trends = {name: trend for name, trend in own.trends.items() if trend.p_holm < LEVEL}
    for name, trend in trends.items():
        yield (
            f"The gain {'grows' if trend.correlation < 0 else 'shrinks'} with a table's {name} "
            f"(p = {p_value(trend.p_holm, LEVEL)})."
        )
    if own.trends and not trends:
        yield f"The gain has no significant trend with a table's {', '.join(own.trends)}."


def _readings(study: TableResult, margins: list[Contrast]) -> Iterator[str]:
    (part,) = study.parts
    readings = [own for own in margins if own.rivals == part.columns[:1]] or margins
    best = min(readings, key=lambda own: own.geometric_mean or 0)
    wins, losses = wins_and_losses(study, part, best.column)
    tests = {key: own[best.column] for key, own in part.tests.items() if best.column in own}
    verdicts = [test.verdict for test in tests.values()]
    reading, rival = study.titles([best.column, part.columns[0]])
    yield (
        f"On the paper's own sets, its best reading is {reading} ({_summary(best)}). "
        f"By the paper's test it beats {rival} on {wins} and loses on {losses}. By the corrected "
        f"test it wins on {verdicts.count('better')} and loses on {verdicts.count('worse')}."
    )
    if unsteady := sum(test.depends_on_seed for test in tests.values()):
        yield f"On {counted(unsteady, 'set')}, which is ahead depends on the search's seed."


def _budgets(study: TableResult, margins: list[Contrast]) -> Iterator[str]:
    largest = margins[-1]
    own, rival = study.columns[largest.column], study.columns[largest.rivals[0]]
    side = "ahead of" if (largest.median or 1) < 1 else "behind"
    yield (
        f"With {own.candidates} candidates in each search, {own.model} is {side} {rival.model} "
        f"({_summary(largest)})."
    )

"""When does training features through the dual pay? The answer is worded from the results."""

from collections.abc import Iterator

from nsvm_cli.reports.comparison.ranks import least_p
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


def featured(margins: list[Contrast]) -> list[Contrast]:
    """The first margin, which is the study's question, and the one with the most evidence."""
    strongest = min(margins, key=lambda own: own.p_wilcoxon)
    return margins[:1] if strongest is margins[0] else [margins[0], strongest]


def _summary(own: Contrast) -> str:
    doubt = "; which side of 1 the median lies on depends on the seed" * own.depends_on_seed
    return f"median ratio {ratio(own.median, 2)}, lower on {own.wins} of {own.datasets}{doubt}"


def _finding(own: Contrast) -> str:
    if own.p_holm >= LEVEL:
        return "no significant difference"
    return f"a significant {'gain' if (own.median or 1) < 1 else 'loss'}"


def _tables(study: TableResult, margins: list[Contrast]) -> Iterator[str]:
    first = margins[0]
    if len(margins) * least_p(first.datasets) >= LEVEL:
        yield (
            f"On {counted(first.datasets, 'further table')}, too few for a test across them, "
            f'"{first.title}" has a {_summary(first)}.'
        )
        return
    shown = featured(margins)
    for own in shown:
        strongest = "" if own is margins[0] else ", which has the strongest evidence,"
        yield (
            f'On {counted(own.datasets, "further table")}, "{own.title}"{strongest} shows '
            f"{_finding(own)} ({_summary(own)})."
        )
        yield _clear_cases(study, own)
        yield from _trends(own)
    others = [own for own in margins if own not in shown]
    significant = [own for own in others if own.p_holm < LEVEL]
    for own in significant:
        yield f'"{own.title}" shows {_finding(own)} ({_summary(own)}).'
    if level := len(others) - len(significant):
        yield f"The other {counted(level, 'comparison')} there found no significant difference."


def _clear_cases(study: TableResult, own: Contrast) -> str:
    def listed(keys: list[str]) -> str:
        each = (f"{study.datasets[key].title} by {abs(1 - own.ratios[key]):.0%}" for key in keys)
        return f"{len(keys)} ({', '.join(each)})" if keys else "none"

    keys = sorted(own.ratios, key=own.ratios.__getitem__)
    gains = [key for key in keys if own.ratios[key] <= 1 - CLEAR]
    losses = [key for key in keys if own.ratios[key] >= 1 + CLEAR]
    return (
        f"It cuts the test error by {CLEAR:.0%} or more on {listed(gains)}, and raises it as much "
        f"on {listed(losses)}."
    )


def _trends(own: Contrast) -> Iterator[str]:
    trends = {name: trend for name, trend in own.trends.items() if trend.p_holm < LEVEL}
    for name, trend in trends.items():
        yield (
            f"The gain {'grows' if trend.correlation < 0 else 'shrinks'} with a table's {name} "
            f"(p = {p_value(trend.p_holm, LEVEL)})."
        )
    if own.trends and not trends:
        yield f"The gain has no significant trend with a table's {' or '.join(own.trends)}."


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

"""When does training features through the dual pay? The answer is worded from the results."""

from collections.abc import Iterator

from nsvm_cli.reports.comparison.tables import wins_and_losses
from nsvm_cli.reports.formats.digits import p_value, ratio
from nsvm_cli.results import LEVEL, Contrast, TableResult, VerdictResult

CLEAR = 0.1  # a ratio at least this far from 1 is named as a clear gain or loss


def answer(result: VerdictResult) -> str:
    writers = {"readings": _readings, "budgets": _budgets, "tables": _tables}
    return " ".join(
        sentence
        for name, study in result.studies.items()
        if (margins := [own for own in result.contrasts[name] if own.ratios])
        for sentence in writers[name](study, margins)
    )


def clearest(margins: list[Contrast]) -> Contrast:
    """The margin with the strongest evidence across the datasets."""
    return min(margins, key=lambda own: own.p_wilcoxon)


def _summary(own: Contrast) -> str:
    return f"median of {ratio(own.median, 2)}, lower on {own.wins} of {own.datasets}"


def _readings(study: TableResult, margins: list[Contrast]) -> Iterator[str]:
    (part,) = study.parts
    readings = [own for own in margins if own.rivals == part.columns[:1]] or margins
    best = min(readings, key=lambda own: own.geometric_mean or 0)
    wins, losses = wins_and_losses(study, part, best.column)
    (first,) = study.titles(part.columns[:1])
    yield (
        f"A ratio here is of two test errors, and below 1 is a win. On the paper's sets, the best "
        f"of its readings is {best.title} ({_summary(best)}). By the paper's own test it beats "
        f"{first} on {wins} and loses on {losses}."
    )
    tests = {key: own[best.column] for key, own in part.tests.items() if best.column in own}
    verdicts = [test.verdict for test in tests.values()]
    yield (
        f"By the corrected test it wins on {verdicts.count('better')} and loses on "
        f"{verdicts.count('worse')}."
    )
    if unsteady := [study.datasets[key].title for key, x in tests.items() if x.depends_on_seed]:
        yield f"Which is ahead depends on the search's seed on {', '.join(unsteady)}."
    for own in margins:
        if own not in readings:
            yield f"On those sets, {own.title} has a {_summary(own)}."


def _budgets(study: TableResult, margins: list[Contrast]) -> Iterator[str]:
    largest = margins[-1]
    own, rival = study.columns[largest.column], study.columns[largest.rivals[0]]
    yield (
        f"With {own.candidates} candidates in each search, {own.model} over {rival.model} has a "
        f"{_summary(largest)}."
    )


def _tables(study: TableResult, margins: list[Contrast]) -> Iterator[str]:
    found: dict[str, list[str]] = {"a significant gain": [], "a significant loss": []}
    for own in margins:
        kind = f"a significant {'gain' if (own.median or 1) < 1 else 'loss'}"
        kind = kind if own.p_holm < LEVEL else "no significant difference"
        found.setdefault(kind, []).append(f"{own.title} ({_summary(own)})")
    opening = f"Across the further tables ({margins[0].datasets}), there is"
    for kind, each in found.items():
        if each:
            yield f"{opening} {kind} for {'; '.join(each)}."
            opening = "There is"
    yield from _where(study, clearest(margins))


def _where(study: TableResult, own: Contrast) -> Iterator[str]:
    def named(key: str) -> str:
        row = study.datasets[key]
        signal = "" if row.median_r2 is None else f", R² {row.median_r2:.2f}"
        return f"{row.title} ({ratio(own.ratios[key], 2)}{signal})"

    keys = sorted(own.ratios, key=own.ratios.__getitem__)
    gains = ", ".join(named(key) for key in keys if own.ratios[key] <= 1 - CLEAR)
    losses = ", ".join(named(key) for key in keys if own.ratios[key] >= 1 + CLEAR)
    yield (
        f"Table by table, {own.title} gains {CLEAR:.0%} or more on {gains or 'none'}, and loses as "
        f"much on {losses or 'none'}."
    )
    trends = {name: trend for name, trend in own.trends.items() if trend.p_holm < LEVEL}
    for name, trend in trends.items():
        yield (
            f"The gain {'grows' if trend.correlation < 0 else 'shrinks'} with a table's {name} "
            f"(Spearman's ρ = {trend.correlation:+.2f}, p = {p_value(trend.p_holm, LEVEL)})."
        )
    if own.trends and not trends:
        yield f"The gain has no significant trend with a table's {', '.join(own.trends)}."

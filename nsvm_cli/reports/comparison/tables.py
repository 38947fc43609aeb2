"""The tables of a comparison: errors in the paper's layout, their spread, tests and margins."""

from nsvm_cli.reports.comparison.differences import in_words, is_relative
from nsvm_cli.reports.comparison.notes import PAPER_LEVEL
from nsvm_cli.reports.formats.digits import ratio, with_standard_error
from nsvm_cli.reports.formats.document import Document, Strong, Tabular
from nsvm_cli.results import Cell, Comparison, TableResult

# Beside the error, so that always guessing the majority cannot look best.
CLASS_MEASURES = {"error rate": min, "balanced accuracy": max, "AUC": max, "log loss": min}


def _mark(result: TableResult, part: Comparison, key: str, label: str) -> str:
    """The paper's mark: + if this column beats the first, − if it loses."""
    test, row = part.tests[key].get(label), result.datasets[key]
    if test is None or test.p_paper >= PAPER_LEVEL or row.scheme == "time":
        return ""
    return "+" if row.cells[label].mean < row.cells[part.columns[0]].mean else "−"


def wins_and_losses(result: TableResult, part: Comparison, label: str) -> tuple[int, int]:
    marks = [_mark(result, part, key, label) for key in part.tests]
    return marks.count("+"), marks.count("−")


def errors_table(result: TableResult, part: Comparison) -> Tabular:
    labels = part.columns

    def published(key: str) -> list[list[str]]:
        figures = [result.published.get(label, {}).get(key, "") for label in labels]
        quoted = labels[0] in result.published and any(figures)
        return [["(as published)", "", "", "", *figures]] if quoted else []

    rows = []
    for key in part.rows:
        if (row := result.datasets[key]).cells:
            cells = [row.cells[label] for label in labels]
            runs, lowest = max(c.runs for c in cells), min(c.mean for c in cells)
            line = [row.title, str(row.rows), str(row.inputs), str(runs)]
            for label, cell in zip(labels, cells, strict=True):
                text = with_standard_error(cell.mean, cell.stderr)
                if mark := _mark(result, part, key, label):
                    text += f" {mark}{'?' * part.tests[key][label].depends_on_seed}"
                text += f" ({cell.runs} runs)" if cell.runs < runs else ""
                line.append(Strong(text) if cell.mean == lowest else text)
        else:
            line = [row.title, "", "", "", *["not run"] * len(labels)]
        rows += [line, *published(key)]
    if part.tested and len(part.rows) > 1:
        tallies = ["{} - {}".format(*wins_and_losses(result, part, x)) for x in labels[1:]]
        rows += [["Wins - losses", "", "", "", "", *tallies], *published("wins")]
    schemes = {
        "rows": "random splits that hold out {} of the rows",
        "groups": "random splits that hold out {} of the groups",
        "time": "test periods that each have {} of the rows",
    }
    splits = dict.fromkeys(schemes[result.datasets[key].scheme] for key in part.tests)
    over = ", or ".join(splits).format(*[f"{result.test_size:.0%}"] * len(splits))
    caption = (
        f"Test {result.error}, mean ± standard error over {over} (seed {result.seed}). "
        "Every model gets the same splits."
    )
    header = ["Dataset", "Rows", "Inputs", "Runs", *result.titles(labels)]
    return Tabular(header, rows, caption if part.tests else "")


def class_measures(result: TableResult, part: Comparison) -> Document:
    rows = []
    for row in (result.datasets[key] for key in part.tests):
        for name, best_of in CLASS_MEASURES.items():
            means = [row.cells[label].measures.get(name) for label in part.columns]
            if name != row.error and any(means):
                best = best_of(own.mean for own in means if own)
                texts = [with_standard_error(x.mean, x.stderr) if x else "none" for x in means]
                cells = [
                    Strong(t) if x and x.mean == best else t
                    for t, x in zip(texts, means, strict=True)
                ]
                rows.append([row.title, name, *cells])
    caption = "Other measures of the classifiers, on the same splits. The best is in bold."
    header = ["Dataset", "Measure", *result.titles(part.columns)]
    return [Tabular(header, rows, caption, stubs=2)] if rows else []


def spread_table(result: TableResult, part: Comparison) -> Document:
    def means(cell: Cell) -> str:
        return ", ".join(with_standard_error(x, cell.stderr).split()[0] for x in cell.by_search)

    rows = [
        [row.title, *(means(row.cells[label]) or "one search" for label in part.columns)]
        for row in (result.datasets[key] for key in part.tests)
        if any(row.cells[label].by_search for label in part.columns)
    ]
    caption = (
        "The mean error with each search's settings. The searches take turns over the splits, so "
        "some of a cell's spread is the splits' own, and shows in every cell of its row."
    )
    return [Tabular(["Dataset", *result.titles(part.columns)], rows, caption)] if rows else []


def corrected_table(result: TableResult, part: Comparison) -> Document:
    reference, *rivals = result.titles(part.columns)
    relative = is_relative(result, part)
    rows = [
        [result.datasets[key].title, *(in_words(test, relative) for test in tests.values())]
        for key, tests in part.tests.items()
    ]
    caption = (
        f"By the corrected test: each model's error minus {reference}'s, its interval, and "
        f"whether it is better or worse than {reference}."
    )
    document: Document = [Tabular(["Dataset", *rivals], rows, caption)]
    if part.claim and len(part.tests) > 1:
        rival = part.columns[1]
        losses, wins = wins_and_losses(result, part, rival)
        verdicts = [tests[rival].verdict for tests in part.tests.values()]
        unit = "sizes" if part.dataset else "sets"
        document.append(
            f"{part.claim} This {_holds(wins, losses, len(verdicts))} here by the "
            f"paper's test: {reference} beats {rivals[0]} on {wins} of {len(verdicts)} {unit} and "
            f"loses on {losses}. By the corrected test it wins on {verdicts.count('worse')} and "
            f"loses on {verdicts.count('better')}.{_claim_by_search(part)}"
        )
    return document


def _holds(wins: int, losses: int, count: int) -> str:
    return "does not hold" if wins <= losses else "holds" if 2 * wins > count else "holds in part"


def _claim_by_search(part: Comparison) -> str:
    tallies = []
    for tests in zip(
        *(own[part.columns[1]].by_search for own in part.tests.values()), strict=False
    ):
        signs = [test.difference > 0 for test in tests if test.p_paper < PAPER_LEVEL]
        tallies.append((signs.count(True), signs.count(False)))
    if not tallies:
        return ""
    verdicts = [_holds(*tally, len(part.tests)) for tally in tallies]
    each = ", ".join("{} - {}".format(*tally) for tally in tallies)
    steady = f"it {verdicts[0]} with any one of them"
    return (
        f" With each search alone, on its share of the runs, the paper's test gives wins - losses "
        f"of {each}, so "
        f"{steady if len(set(verdicts)) == 1 else 'the verdict depends on the seed of the search'}."
    )


def margins_table(result: TableResult) -> Document:
    if not (margins := result.margins) or not result.ran:
        return []

    rows = [
        *([row.title, *(ratio(m.ratios.get(k)) for m in margins)] for k, row in result.ran.items()),
        [f"Geometric mean of {len(result.ran)}", *(ratio(m.geometric_mean) for m in margins)],
        ["Median", *(ratio(m.median) for m in margins)],
        ["Wins", *(f"{m.wins} of {m.datasets}" for m in margins)],
    ]
    if any(m.by_search for m in margins):
        medians = (", ".join(map(ratio, m.by_search)) for m in margins)
        rows.append(["Median with each search alone", *medians])
    meanings = [
        f"{m.title}: {result.columns[m.column].title} over "
        f"{'the best of ' * (len(m.rivals) > 1)}{' and '.join(result.titles(m.rivals))}."
        for m in margins
        if m.title != " / ".join(result.titles([m.column, *m.rivals]))
    ]
    caption = " ".join(["Ratios of mean test error; below 1 is a win.", *meanings])
    return [Tabular(["Dataset", *(margin.title for margin in margins)], rows, caption)]

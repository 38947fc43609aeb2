"""The notes under a table: what was not run, which tests hold, and how the models were tuned."""

from collections import defaultdict
from collections.abc import Iterator

from nsvm_cli.results import LEVEL, TableResult

PAPER_LEVEL = 0.01


def notes(result: TableResult) -> list[str]:
    rows = result.datasets.values()
    missing = defaultdict(list)
    for row in rows:
        if row.not_run:
            missing[row.not_run].append(row.dataset if row.dimensions else row.title)
    return [
        *(
            f"Not run: {', '.join(dict.fromkeys(own))}. The cause: {x}"
            for x, own in missing.items()
        ),
        *(f"{row.title}: {' '.join(row.notes)}" for row in rows if row.notes),
        *(_tests(result) if any(part.tested for part in result.parts) else ()),
        *_tuning(result),
        *_incomplete(result),
        *result.notes,
    ]


def _tests(result: TableResult) -> Iterator[str]:
    schemes = {row.scheme for row in result.ran.values()}
    if schemes != {"time"}:
        yield (
            "A mark of + or − is a win or loss against the first model by the paper's test, an "
            f"unpaired t-test at p < {PAPER_LEVEL}. Splits share rows, so that test overstates."
        )
    yield (
        f"The corrected test is Nadeau and Bengio's, at {LEVEL} after Holm's adjustment within "
        f"each row. An interval covers {1 - LEVEL:.0%} or more, at the level that this adjustment "
        "gives its test, so it leaves out zero just when the verdict is better or worse. "
        '"Not significant" does not mean equal.'
    )
    if "groups" in schemes:
        yield "Where groups stay together, the corrected test still holds, with groups for rows."
    if "time" in schemes:
        yield (
            "Splits by time are not random, so the paper's test does not hold and gives no marks. "
            "The corrected test counts only test periods that do not overlap. It is a guide: it "
            "takes their errors to be independent, which a slow drift breaks. The tests across "
            "datasets hold under any splits."
        )


def _tuning(result: TableResult) -> Iterator[str]:
    def tuned(mode: str) -> str:
        return ", ".join(c.title for c in result.columns.values() if c.tuning == mode)

    if (names := tuned("once")) and result.tuning_one_in:
        yield (
            f"Tuned on a fixed 1 in {result.tuning_one_in} of the people or other groups, or of "
            "the rows where there are none, which are always in training and never tested: "
            f"{names}."
        )
    elif names:
        yield (
            f"Tuned on the whole set and then scored on fresh splits of the same rows: {names}. "
            "This flatters models with more metaparameters."
        )
    yield from _searches(result)
    if names := tuned("nested"):
        yield f"Tuned on each split's training rows alone: {names}."
    budgets = defaultdict(list)
    for column in result.columns.values():
        if column.candidates:
            budgets[column.candidates].append(column.title)
    if budgets:
        each = (f"{count} for {', '.join(own)}" for count, own in budgets.items())
        yield f"The budget of a search, in candidates: {'; '.join(each)}."
    if names := tuned("none"):
        yield f"Not searched over, beyond what each chooses in its own fit: {names}."


def _searches(result: TableResult) -> Iterator[str]:
    cells = {
        f"{result.columns[label].title} on {row.title}": cell
        for row in result.ran.values()
        for label, cell in row.cells.items()
    }
    if any(cell.by_search for cell in cells.values()):
        yield (
            "Several searches, each with its own seed, take turns over a cell's splits. A verdict "
            'with "?" depends on the seed: with one of the searches, the difference has the other '
            "sign."
        )
    single = [
        column.title
        for label, column in result.columns.items()
        if column.tuning == "once"
        and any(r.cells[label].searches == 1 for r in result.ran.values())
    ]
    if single:
        yield f"Tuned by one search, whose luck the standard errors leave out: {', '.join(single)}."
    edges = [
        f"{name}: {', '.join(f'{setting} ({end})' for setting, end in cell.at_edges.items())}"
        for name, cell in cells.items()
        if cell.at_edges
    ]
    if edges:
        yield f"Tuned to an end of its range, so a wider one might do better. {'; '.join(edges)}."


def _incomplete(result: TableResult) -> Iterator[str]:
    stalled = [
        f"{result.columns[label].title} on {row.title}, "
        f"{cell.unconverged} of {cell.runs + cell.undefined}"
        for row in result.ran.values()
        for label, cell in row.cells.items()
        if cell.unconverged
    ]
    if stalled:
        yield f"Fits that stopped before converging, all counted: {'; '.join(stalled)}."
    for row in result.ran.values():
        if count := max(cell.undefined for cell in row.cells.values()):
            yield f"{row.title}: splits left out, as their test rows all have one target: {count}."

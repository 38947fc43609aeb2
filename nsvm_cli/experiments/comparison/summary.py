"""From the runs of a table's cells to its result rows: means, tests, margins and ranks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import geometric_mean, median

import numpy as np
import pandas as pd

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.comparison.cells import Runs
from nsvm_cli.experiments.comparison.config import Margin
from nsvm_cli.experiments.evaluation.metrics import METRICS, Metric
from nsvm_cli.experiments.evaluation.significance import (
    corrected_test,
    holm,
    holm_levels,
    paper_test,
    standard_error,
)
from nsvm_cli.results import Cell, DatasetRow, Difference, Mean, Ranking, Ratios, SearchDifference

TESTS = ["p_paper", "p_corrected"]


@dataclass
class Line:
    """One dataset's row of a table, while it is worked out."""

    row: DatasetRow
    metric: Metric
    test_over_train: float
    most_runs: int | None = None  # that count as separate in the corrected test
    runs: dict[str, Runs] = field(default_factory=dict)

    def errors(self, label: str, metric: Metric | None = None) -> np.ndarray:
        metric = metric or self.metric
        return metric.error(self.runs[label].measures[metric.measure])

    def common(self, labels: Sequence[str]) -> np.ndarray:
        """The columns' errors on the splits that all of them ran, and that have the metric."""
        count = min(len(self.errors(label)) for label in labels)
        errors = np.array([self.errors(label)[:count] for label in labels])
        if (defined := ~np.isnan(errors).any(axis=0)).sum() < 2:
            raise InputError(
                f"{self.row.title}: {self.metric.title} needs test rows that differ in their "
                "target, and fewer than two splits have them; raise --test-size"
            )
        return errors[:, defined]

    def by_search(self, labels: Sequence[str]) -> list[np.ndarray]:
        """The common errors, shared out among the searches. None for one, or for too few runs."""
        turns = max(self.runs[label].searches for label in labels)
        count = min(len(self.errors(label)) for label in labels)
        errors = np.array([self.errors(label)[:count] for label in labels])
        shares = [errors[:, turn::turns] for turn in range(turns)]
        shares = [share[:, ~np.isnan(share).any(axis=0)] for share in shares]
        return shares if turns > 1 and all(share.shape[1] > 1 for share in shares) else []

    def cell(self, label: str) -> Cell:
        runs, (errors,) = self.runs[label], self.common([label])
        measures = {
            metric.title: _mean(values)
            for metric in METRICS.values()
            if len(values := _defined(runs.measures.get(metric.measure, errors[:0]))) > 1
        }
        undefined = len(runs.seconds) - len(errors)
        return Cell(
            **vars(_mean(errors)),
            unconverged=runs.unconverged,
            undefined=undefined,
            measures=measures,
            searches=runs.searches,
            by_search=[float(own.mean()) for (own,) in self.by_search([label])],
            at_edges=runs.at_edges,
        )

    def tests(self, labels: Sequence[str]) -> dict[str, Difference]:
        """Each column after the first against it, with Holm's adjustment over them."""
        pairs = [self.common([label, labels[0]]) for label in labels[1:]]
        tests = [corrected_test(a - b, self.test_over_train, self.most_runs) for a, b in pairs]
        p_values = [test.p for test in tests]
        return {
            label: Difference(
                paper_test(_defined(self.errors(label)), _defined(self.errors(labels[0]))),
                test.p, p_holm, test.difference, *test.interval(level), float(pair[1].mean()),
                [SearchDifference(float((a - b).mean()), paper_test(a, b))
                 for a, b in self.by_search([label, labels[0]])],
            )
            for label, pair, test, p_holm, level in zip(
                labels[1:], pairs, tests, holm(p_values), holm_levels(p_values), strict=True
            )
        }  # fmt: skip

    def named(self, table: pd.DataFrame) -> pd.DataFrame:
        """The table with the columns that say whose rows they are."""
        table.insert(0, "dataset", self.row.dataset)
        return table.assign(dimensions=self.row.dimensions) if self.row.dimensions else table


def _defined(values: np.ndarray) -> np.ndarray:
    return values[~np.isnan(values)]


def _mean(values: np.ndarray) -> Mean:
    return Mean(len(values), float(values.mean()), standard_error(values))


def margin(lines: Mapping[str, Line], wanted: Margin) -> Ratios:
    def over(errors: Iterable[np.ndarray]) -> Ratios:
        means = {key: own.mean(axis=1).tolist() for key, own in zip(lines, errors, strict=True)}
        pairs = {key: (own[0], min(own[1 : 1 + len(wanted.rivals)])) for key, own in means.items()}
        return summarised_ratios(wanted, pairs)

    # Only the searches that every dataset has.
    searches = zip(*(line.by_search(wanted.columns) for line in lines.values()), strict=False)
    medians = [own.median for own in map(over, searches) if own.median is not None]
    return replace(over(line.common(wanted.columns) for line in lines.values()), by_search=medians)


def summarised_ratios(wanted: Margin, errors: Mapping[str, tuple[float, float]]) -> Ratios:
    """`errors` has the column's and its rival's. One of zero counts in the wins, with no ratio."""
    ratios = {key: ours / theirs for key, (ours, theirs) in errors.items() if ours > 0 < theirs}
    return Ratios(
        **wanted.model_dump(),
        ratios=ratios,
        geometric_mean=geometric_mean(ratios.values()) if ratios else None,
        median=median(ratios.values()) if ratios else None,
        wins=sum(ours < theirs for ours, theirs in errors.values()),
        datasets=len(errors),
        by_search=[],
    )


def rankings(lines: Sequence[Line], labels: list[str]) -> list[Ranking]:
    """Over all the datasets; then for each task; then by what ranks the classes' rows."""
    if len(lines) < 2 or len(labels) < 2:
        return []
    from nsvm_cli.experiments.evaluation.ranks import ranking  # scipy.stats is slow to import

    classes = [line for line in lines if line.row.task == "classification"]
    wanted: list[tuple[Sequence[Line], Metric | None]] = [(lines, None)]
    if 0 < len(classes) < len(lines):
        others = [line for line in lines if line.row.task != "classification"]
        wanted += [(others, None), (classes, None)]
    if classes:
        further = (METRICS[name] for name in ("balanced-accuracy", "auc", "log-loss"))
        wanted += [(classes, metric) for metric in further if metric != classes[0].metric]
    found = []
    for own, metric in wanted:
        means = [{x: pd.Series(line.errors(x, metric)).mean() for x in labels} for line in own]
        table = pd.DataFrame(means).dropna(how="all").dropna(axis=1)
        if min(table.shape) > 1 and table.columns[0] == labels[0]:
            titles = ((metric or line.metric).error_title for line in own)
            found.append(ranking(table, " or ".join(dict.fromkeys(titles))))
    return found


def csv_tables(lines: Sequence[Line], labels: list[str]) -> dict[str, pd.DataFrame]:
    """summary.csv, runs.csv and timing.csv. Times differ from run to run, so they stand apart."""
    tables: dict[str, list[pd.DataFrame]] = {"summary": [], "runs": [], "timing": []}
    for line in lines:
        for label in labels:
            runs, errors = line.runs[label], line.errors(label)
            (test,) = line.tests([labels[0], label]).values()
            fit, predict = np.median(runs.seconds, axis=0)
            columns = {
                "summary": vars(_mean(_defined(errors))) | {x: getattr(test, x) for x in TESTS},
                "runs": {"run": np.arange(len(errors)), "error": errors, **runs.measures},
                "timing": {"fit_seconds": fit, "predict_seconds": predict},
            }
            for name, cells in columns.items():
                index = range(len(errors) if name == "runs" else 1)
                tables[name].append(line.named(pd.DataFrame({"model": label} | cells, index)))
    measures = [metric.measure for metric in METRICS.values()]
    return {
        "summary": _stacked(tables["summary"], ["runs", "mean", "stderr", *TESTS]),
        "runs": _stacked(tables["runs"], ["run", "error"], measures),
        "timing": _stacked(tables["timing"], ["fit_seconds", "predict_seconds"]),
    }


def _stacked(
    parts: list[pd.DataFrame], columns: list[str], optional: Sequence[str] = ()
) -> pd.DataFrame:
    table = pd.concat(parts, ignore_index=True) if parts else pd.DataFrame()
    present = [x for x in [*optional, "dimensions"] if x in table and table[x].notna().any()]
    return table.reindex(columns=["dataset", "model", *columns, *present])

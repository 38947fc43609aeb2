"""The rows that experiments make and reports read. `--json` prints them."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from statistics import median
from typing import Any, Literal

LEVEL = 0.05  # of every corrected test, and of the tests across datasets


@dataclass(frozen=True)
class Mean:
    runs: int
    mean: float
    stderr: float


@dataclass(frozen=True)
class Cell(Mean):
    """One model's error on one dataset, and the other measures that it has there."""

    unconverged: int = 0
    undefined: int = 0  # runs whose test rows left the metric undefined; `runs` leaves them out
    measures: dict[str, Mean] = field(default_factory=dict)  # by the metric's title
    searches: int = 1  # whose settings took turns over the runs
    by_search: list[float] = field(default_factory=list)  # mean errors, if there were several
    at_edges: dict[str, str] = field(default_factory=dict)  # tuned settings: lower or upper


@dataclass(frozen=True)
class DatasetRow:
    dataset: str
    title: str
    dimensions: int | None = None
    not_run: str | None = None  # why not
    rows: int = 0
    inputs: int = 0
    task: str = ""
    error: str = ""  # the name of what its cells hold
    scheme: str = ""  # what its splits go by: rows, groups or time
    notes: tuple[str, ...] = ()
    image_shape: tuple[int, int] | None = None
    cells: dict[str, Cell] = field(default_factory=dict)

    @property
    def median_r2(self) -> float | None:
        """Over the models: how much of the target is not noise, whichever of them is ahead."""
        found = [cell.measures["R²"].mean for cell in self.cells.values() if "R²" in cell.measures]
        return median(found) if found else None


@dataclass(frozen=True)
class ModelColumn:
    title: str
    model: str
    tuning: Literal["none", "once", "nested"] = "none"
    candidates: int | None = None  # of each search, on the dataset that has most


@dataclass(frozen=True)
class SearchDifference:
    """A `Difference` on the runs that one search's settings had."""

    difference: float
    p_paper: float


@dataclass(frozen=True)
class Difference:
    """A model's error minus the reference's. The interval is at Holm's level for this test."""

    p_paper: float
    p_corrected: float
    p_holm: float
    difference: float
    low: float
    high: float
    reference_mean: float
    by_search: list[SearchDifference] = field(default_factory=list)

    @property
    def depends_on_seed(self) -> bool:
        """Whether one of the searches points the other way."""
        return any(own.difference * self.difference < 0 for own in self.by_search)

    @property
    def verdict(self) -> str:
        return "better" if self.high < 0 else "worse" if self.low > 0 else "not significant"


@dataclass(frozen=True)
class Comparison:
    """Some columns, each tested against the first."""

    title: str
    columns: list[str]
    dataset: str | None
    claim: str | None
    rows: list[str]
    tests: dict[str, dict[str, Difference]]  # by dataset, then by column

    @property
    def tested(self) -> bool:
        return any(self.tests.values())


@dataclass(frozen=True)
class Ratios:
    """A column's mean error over the best of its rivals', by dataset. Below 1 is a win."""

    title: str
    column: str
    rivals: list[str]
    splits_of: str | None
    ratios: dict[str, float]
    geometric_mean: float | None
    median: float | None
    wins: int
    datasets: int
    by_search: list[float]  # the median with each search's settings alone, if there are several

    @property
    def depends_on_seed(self) -> bool:
        return min(self.by_search, default=1) < 1 < max(self.by_search, default=1)


@dataclass(frozen=True)
class Trend:
    """Spearman's correlation of a margin's ratios with a trait of the datasets."""

    correlation: float
    p_holm: float


@dataclass(frozen=True)
class Contrast(Ratios):
    """A margin with Wilcoxon's test across the datasets."""

    p_wilcoxon: float
    p_holm: float
    trends: dict[str, Trend]


@dataclass(frozen=True)
class Rank:
    """A model across datasets. All but its rank is against the first model."""

    model: str
    mean_rank: float
    median_ratio: float | None
    wins: int
    losses: int
    p_wilcoxon: float
    p_holm: float
    leans_better: bool

    @property
    def verdict(self) -> str:
        if self.p_holm >= LEVEL:
            return "not significant"
        return "better" if self.leans_better else "worse"


@dataclass(frozen=True)
class Ranking:
    title: str
    datasets: int
    ranks: list[Rank]
    p_friedman: float | None  # it takes three models
    critical_difference: float


@dataclass(frozen=True)
class Result:
    title: str
    seed: int

    def plain(self) -> dict[str, object]:
        def without_blanks(pairs: list[tuple[str, object]]) -> dict[str, object]:
            optional = "dimensions", "not_run", "image_shape", "cells"
            return {key: value for key, value in pairs if value or key not in optional}

        return asdict(self, dict_factory=without_blanks)


@dataclass(frozen=True)
class TableResult(Result):
    name: str
    test_size: float
    tuning_one_in: int | None
    error: str
    columns: dict[str, ModelColumn]
    datasets: dict[str, DatasetRow]
    parts: list[Comparison]
    margins: list[Ratios]
    rankings: list[Ranking]  # over every dataset first, then by task and by other metrics
    published: dict[str, dict[str, str]]
    notes: list[str]
    summary: list[dict[str, object]]  # summary.csv

    @property
    def ran(self) -> dict[str, DatasetRow]:
        return {key: row for key, row in self.datasets.items() if row.cells}

    def titles(self, labels: Iterable[str]) -> list[str]:
        return [self.columns[label].title for label in labels]


@dataclass(frozen=True)
class SuiteResult(TableResult):
    over_peers: dict[str, list[Ratios]]  # the first column over each other one, by measure


@dataclass(frozen=True)
class MetaparametersResult(TableResult):
    studied: str  # the column whose searches were read
    searched: dict[str, int]  # how many settings each of the other columns searches
    importance: dict[str, dict[str, float]]  # shares, by setting in rank order and then by dataset
    surrogate_r2: dict[str, float]  # by dataset: how well one search follows from the others
    constants: dict[str, object]  # from all the datasets
    candidates: int  # in all the histories


@dataclass(frozen=True)
class VerdictResult(Result):
    studies: dict[str, TableResult]  # of readings, budgets and tables, those that were run
    contrasts: dict[str, list[Contrast]]  # by study
    notes: list[str]

    @property
    def datasets(self) -> dict[str, DatasetRow]:
        return {key: row for own in self.studies.values() for key, row in own.datasets.items()}

    @property
    def measured(self) -> dict[str, list[Contrast]]:
        """By study, the margins that ran on some dataset. A study without any is left out."""
        ran = {name: [x for x in own if x.ratios] for name, own in self.contrasts.items()}
        return {name: margins for name, margins in ran.items() if margins}


@dataclass(frozen=True)
class StudyResult(Result):
    """Of an experiment on synthetic data."""

    runs: int
    columns: dict[str, str]  # their titles
    summary: list[dict[str, object]]  # summary.csv
    notes: list[str]
    noise: float


@dataclass(frozen=True)
class ConsistencyResult(StudyResult):
    bayes_risk: dict[str, float]
    schedule: dict[str, float]
    epsilon: float
    contrast: float


@dataclass(frozen=True)
class RobustnessResult(StudyResult):
    rows: int


@dataclass(frozen=True)
class SearchResult(Result):
    dataset: str
    model: str
    task: str
    error: str
    settings: dict[str, object]
    search_score: float
    held_out: float | None
    held_out_untuned: float | None
    search_rows: int
    held_out_rows: int
    splits: int
    candidates: int
    dropped: int
    failed: int
    space: dict[str, str]  # each searched setting's scale
    at_edges: dict[str, str]  # best settings at the lower or upper end of their range
    notes: list[str]


@dataclass(frozen=True)
class Assessment:
    """One model on held-out rows, or the pooled rows of several fits."""

    scores: dict[str, Any]
    interval: tuple[float, float] | None  # of the RMSE or the accuracy
    fits: int
    guess: dict[str, float | None] | None = None  # the scores of the mean, or the commonest class
    against_guess: Literal["better", "unclear", "no better"] | None = None
    never_predicted: list[object] = field(default_factory=list)  # classes that the test rows have

"""A table's cells: each is one model's errors on one dataset's reported splits."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Self

import numpy as np

from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Candidate, score_runs
from nsvm_cli.experiments.running.jobs import Job, Record
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.experiments.search.search import Search, score_nested

ROWS_PER_JOB = 20_000  # fits on small sets take less time than sending a job does
FEWEST_JOBS = 8

# Settings that take turns over the splits, one for each search; or a search to run inside each.
Subject = list[Candidate] | Search


@dataclass(frozen=True)
class CellWork:
    """The fits behind one cell."""

    name: str
    sample: Sample
    subject: Subject
    runs: int

    @property
    def model(self) -> str:
        return (self.subject.fixed if isinstance(self.subject, Search) else self.subject[0]).model

    def jobs(self, test_size: float, seed: int) -> list[Job]:
        rows = len(self.sample)
        if isinstance(search := self.subject, Search):
            fits = search.candidates * search.course.count
            return [
                Job(score_nested, (search, test_size, run), self.name, cost=fits * rows)
                for run in range(self.runs)
            ]
        batch = min(math.ceil(ROWS_PER_JOB / rows), math.ceil(self.runs / FEWEST_JOBS))
        spans = [range(self.runs)[first : first + batch] for first in range(0, self.runs, batch)]
        shared = self.sample, self.subject, test_size, seed
        return [Job(score_runs, (*shared, span), self.name, len(span), rows) for span in spans]


@dataclass(frozen=True)
class Runs:
    """What one cell's fits gave. A measure is NaN in a run that leaves it undefined."""

    measures: dict[str, np.ndarray]
    seconds: np.ndarray  # a row for each run: fitting, then predicting
    unconverged: int = 0
    searches: int = 1  # whose settings took turns over the runs
    at_edges: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, records: Sequence[Record]) -> Self:
        measures = {
            name: np.array([x for record in records for x in record["measures"][name]], float)
            for name in records[0]["measures"]
        }
        seconds = np.concatenate([record["seconds"] for record in records])
        return cls(measures, seconds, sum(record["unconverged"] for record in records))


def score_cells(
    runner: Runner, cells: Sequence[CellWork], test_size: float, seed: int
) -> list[Runs]:
    runner.compile((cell.model, cell.sample.task) for cell in cells)
    batches = [cell.jobs(test_size, seed) for cell in cells]
    records = iter(runner.records("Scoring", [job for jobs in batches for job in jobs]))
    return [Runs.of(list(islice(records, len(jobs)))) for jobs in batches]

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

ROWS_PER_JOB = 20_000  # fits on small sets take less time than sending a job does
FEWEST_JOBS = 8


@dataclass(frozen=True)
class CellWork:
    """The fits behind one cell."""

    name: str
    sample: Sample
    candidates: list[Candidate]  # which take turns over the runs
    runs: int

    def jobs(self, test_size: float, seed: int) -> list[Job]:
        rows = len(self.sample)
        batch = min(math.ceil(ROWS_PER_JOB / rows), math.ceil(self.runs / FEWEST_JOBS))
        spans = [range(self.runs)[first : first + batch] for first in range(0, self.runs, batch)]
        work = ((self.sample, self._turns(span), test_size, seed, span) for span in spans)
        return [Job(score_runs, own, self.name, len(own[-1]), rows) for own in work]

    def _turns(self, span: range) -> list[Candidate]:
        """One round of the candidates, from the span's first run on."""
        count = len(self.candidates)
        return [self.candidates[run % count] for run in span[:count]]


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
    runner.compile((cell.candidates[0].model, cell.sample.task) for cell in cells)
    batches = [cell.jobs(test_size, seed) for cell in cells]
    records = iter(runner.records("Scoring", [job for jobs in batches for job in jobs]))
    return [Runs.of(list(islice(records, len(jobs)))) for jobs in batches]

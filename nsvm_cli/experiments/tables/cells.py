"""A table's cells: each is one model's errors on one dataset's reported splits."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from nsvm_cli.experiments.evaluation.problem import Problem
from nsvm_cli.experiments.evaluation.scoring import Candidate, score_runs
from nsvm_cli.experiments.running.jobs import Job
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.experiments.search.search import Search, score_nested
from nsvm_cli.models.registry import warm_up

ROWS_PER_JOB = 20_000  # fits on small sets take less time than sending a job does
FEWEST_JOBS = 8


@dataclass(frozen=True)
class Cell:
    name: str
    problem: Problem
    subject: Candidate | Search  # a search is run inside each split
    runs: int

    @property
    def model(self) -> str:
        return (self.subject.fixed if isinstance(self.subject, Search) else self.subject).model

    def jobs(self, test_size: float, seed: int) -> list[Job]:
        rows = len(self.problem)
        if isinstance(search := self.subject, Search):
            fits = search.candidates * search.folds.count
            return [
                Job(score_nested, (search, test_size, run), self.name, cost=fits * rows)
                for run in range(self.runs)
            ]
        batch = min(math.ceil(ROWS_PER_JOB / rows), math.ceil(self.runs / FEWEST_JOBS))
        spans = [(first, min(first + batch, self.runs)) for first in range(0, self.runs, batch)]
        shared = self.problem, self.subject, test_size, seed
        return [
            Job(score_runs, (*shared, first, stop), self.name, stop - first, rows)
            for first, stop in spans
        ]


@dataclass(frozen=True)
class Scores:
    errors: np.ndarray
    unconverged: int = 0


def score_cells(runner: Runner, cells: Sequence[Cell], test_size: float, seed: int) -> list[Scores]:
    compile_models(runner, [(cell.model, cell.problem.task) for cell in cells])
    batches = [cell.jobs(test_size, seed) for cell in cells]
    rows = iter(runner.rows("Scoring", [job for jobs in batches for job in jobs]))
    scores = []
    for jobs in batches:
        own = list(islice(rows, len(jobs)))
        errors = np.concatenate([row["errors"] for row in own])
        scores.append(Scores(errors, sum(row["unconverged"] for row in own)))
    return scores


def compile_models(runner: Runner, models: Sequence[tuple[str, str]]) -> None:
    """Compile here, once, so that local workers find the engine in the cache."""
    for model, task in dict.fromkeys(models) if runner.scheduler is None else ():
        warm_up(model, task)

"""A candidate's errors on the tuning splits, cut short once it cannot beat its rival."""

import math
import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn import config_context
from sklearn.exceptions import ConvergenceWarning

from nsvm_cli.experiments.evaluation.metrics import Metric
from nsvm_cli.experiments.evaluation.sample import Sample, Split
from nsvm_cli.experiments.evaluation.scoring import (
    Candidate,
    fit_and_predict,
    measure_all,
    model_maker,
)
from nsvm_cli.experiments.evaluation.splits import Stream, derived_seed
from nsvm_cli.experiments.running.jobs import Failure, Job, Record
from nsvm_cli.experiments.running.plans import Plan
from nsvm_cli.models.tables.table_model import takes_tables, without_range_warnings

HOPELESS_STANDARD_ERRORS = 2.0
ROWS_PER_PIECE = 3000  # fitting fewer would not repay the sending of a job
FOLD_CACHE_BYTES = 32_000_000


@dataclass(frozen=True)
class Course:
    """What a search's candidates race on: the first `count` splits of repeated shuffled k-fold."""

    sample: Sample
    metric: Metric
    k: int
    count: int
    seed: int

    def race(
        self, candidate: Candidate, rival: Sequence[float], among_last: bool = True
    ) -> Plan[list[float] | Failure]:
        """The errors, of which a dropped candidate has fewer than `count`.

        The splits past the last point at which it could be dropped go out in pieces. Those of an
        iteration's last candidates are small, so that the workers finish it together.
        """
        name, rows = candidate.model, len(self.sample)
        piece = math.ceil(ROWS_PER_PIECE * (1 if among_last else 8) / rows)
        head = max(stages(self.count), default=1)
        head = head if self.count - head >= piece else self.count
        replies = yield [Job(score_splits, (self, candidate, range(head), rival), name, 1, rows)]
        if not (isinstance(first := replies[0], Failure) or first["dropped"]):
            rest = range(head, self.count)
            replies += yield [
                Job(score_splits, (self, candidate, rest[at : at + piece], ()), name, 0, rows)
                for at in range(0, len(rest), piece)
            ]
        for reply in replies:
            if isinstance(reply, Failure):
                return reply
        if not any(reply["defined"] or reply["dropped"] for reply in replies):
            title = self.metric.title
            return Failure(f"no tuning split has test rows that differ enough for {title}")
        return [error for reply in replies for error in reply["errors"]]


def score_splits(
    course: Course, candidate: Candidate, numbers: range, rival: Sequence[float]
) -> Record:
    sample, metric = course.sample, course.metric
    make, rank = model_maker(sample, candidate), metric.measure in ("auc", "log_loss")
    as_table, checks = takes_tables(make(0)), stages(course.count) if rival else []
    values: list[float | None] = []
    # A split that leaves AUC or R² undefined does so for every candidate, and counts as a guess.
    guess = 0.5 if metric.measure == "auc" else 0.0
    with (
        config_context(assume_finite=not as_table),
        without_range_warnings(),
        # Its error judges a candidate that stalls. The winner warns when it is scored.
        warnings.catch_warnings(action="ignore", category=ConvergenceWarning),
    ):
        for stop in sorted({*checks, len(numbers)}):
            made = [
                fit_and_predict(
                    make(derived_seed(course.seed, Stream.TUNING_WEIGHTS, number)),
                    sample.task,
                    _tuning_split(course, number, as_table),
                    rank,
                )
                for number in numbers[len(values) : stop]
            ]
            values += [own[metric.measure] for own in measure_all(made, sample)]
            errors = [metric.error(guess if value is None else value) for value in values]
            if dropped := stop in checks and is_hopeless(errors, rival):
                break
    return {"errors": errors, "dropped": dropped, "defined": set(values) != {None}}


def stages(count: int) -> list[int]:
    """Half the splits, a quarter, and so on, while enough are left to judge by."""
    halves = [math.ceil(count / 2**level) for level in range(1, count.bit_length())]
    return [size for size in halves if size >= 3]


def is_hopeless(errors: Sequence[float], rival: Sequence[float]) -> bool:
    """A paired test of whether the mean over all the rival's splits will be the higher one."""
    differences = np.subtract(errors, rival[: len(errors)])
    unseen = 1 - len(errors) / len(rival)
    standard_error = math.sqrt(differences.var(ddof=1) * unseen / len(errors))
    return bool(differences.mean() > HOPELESS_STANDARD_ERRORS * standard_error)


class _FoldCache(dict[tuple[str, int, int, int, bool], Split]):
    size = 0


_folds = _FoldCache()


def _tuning_split(course: Course, number: int, as_table: bool) -> Split:
    """Every candidate uses the same splits, so a worker prepares each once."""
    sample = course.sample
    key = sample.digest, course.k, course.seed, number, as_table
    if (split := _folds.get(key)) is None:
        if _folds.size > FOLD_CACHE_BYTES:
            _folds.clear()
            _folds.size = 0
        split = _folds[key] = sample.split(*sample.fold(course.k, course.seed, number), as_table)
        _folds.size += sum(8 * part.size + 200 for part in split if part is not None)
    return split

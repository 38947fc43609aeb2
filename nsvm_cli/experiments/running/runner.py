"""The one runner: looks each job up in the journal, and gives the rest to the workers.

Nothing else is ever checkpointed. Plans are deterministic, so a resumed run replays them
from the journal until it reaches the first job that had not finished.
"""

import re
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from typing import Any, Self

from nsvm_cli import progress
from nsvm_cli.errors import InputError, RunError
from nsvm_cli.experiments.running.cluster import dask_workers
from nsvm_cli.experiments.running.jobs import Done, Failure, Job, Plan, Record, Reply, T
from nsvm_cli.experiments.running.journal import Journal
from nsvm_cli.experiments.running.workers import Workers, local_workers
from nsvm_cli.models.registry import warm_up

MOST_ALIKE_WARNINGS = 3  # that differ only in their numbers, as they may from split to split
_NUMBER = re.compile(r"(?<![\w'])[-+]?\d[\d.,]*(e[-+]?\d+)?")


class Runner:
    """Use it as a context manager. Workers start when the first job needs them."""

    def __init__(
        self,
        journal: Journal | None = None,
        jobs: int | None = None,
        scheduler: str | None = None,
        notice: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.journal = journal or Journal()
        self.jobs, self.scheduler, self.notice = jobs, scheduler, notice
        self.reused = 0
        self.remark = ""  # shown beside the progress, such as the best error so far
        self._stage, self._done, self._total = "", 0, 0
        self._warned: defaultdict[str, set[str]] = defaultdict(set)
        self._stack = ExitStack()
        self._workers: Workers | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self._stack.__exit__(*error)
        if more := sum(max(len(own) - MOST_ALIKE_WARNINGS, 0) for own in self._warned.values()):
            self.notice(f"Warnings that differ from those above only in their numbers: {more}")

    def compile(self, models: Iterable[tuple[str, str]]) -> None:
        """Compile each model for its task here, once, so that local workers find it cached."""
        for model, task in dict.fromkeys(models) if self.scheduler is None else ():
            warm_up(model, task)

    def begin(self, stage: str, total: int) -> None:
        self._stage, self._done, self._total, self.remark = stage, 0, total, ""

    def records(self, stage: str, jobs: Sequence[Job]) -> list[Record]:
        """Every job's record. If any fails, the rest still finish, and then it is an error."""
        self.begin(stage, sum(job.size for job in jobs))
        replies = self.replies(jobs)
        failed = [(j, r) for j, r in zip(jobs, replies, strict=True) if isinstance(r, Failure)]
        if failed:
            job, failure = failed[0]
            tally = f"{len(failed)} of {len(jobs)} jobs failed; the others are kept"
            raise RunError(f"{job.name} failed: {failure.cause} ({tally})")
        return [reply for reply in replies if not isinstance(reply, Failure)]

    def drive(self, stage: str, plans: Sequence[Plan[T]], total: int) -> list[T]:
        """What each plan returns. Their rounds are pooled, to keep every worker busy."""
        self.begin(stage, total)
        values: dict[int, T] = {}
        answers: dict[int, Any] = dict.fromkeys(range(len(plans)))
        while answers:
            asked = {}
            for number, answer in answers.items():
                try:
                    asked[number] = plans[number].send(answer)
                except StopIteration as finished:
                    values[number] = finished.value
            replies = iter(self.replies([job for jobs in asked.values() for job in jobs]))
            answers = {number: [next(replies) for _ in jobs] for number, jobs in asked.items()}
        return [values[number] for number in range(len(plans))]

    def replies(self, jobs: Sequence[Job]) -> list[Reply]:
        """A record or a failure for each job, in order. Failures are not journalled."""
        keys = [job.key for job in jobs]
        replies: dict[int, Reply] = {}
        for number, key in enumerate(keys):
            if kept := self.journal.get(key):
                replies[number] = kept["record"]
                self._finished(jobs[number], kept["warnings"])
        self.reused += len(replies)
        pending = [number for number in range(len(jobs)) if number not in replies]
        pending.sort(key=lambda number: -jobs[number].cost)
        for number, reply, heard in self._compute(jobs, pending) if pending else ():
            if not isinstance(reply, Failure):
                reply = self.journal.put(keys[number], {"record": reply, "warnings": heard})[
                    "record"
                ]
            replies[number] = reply
            self._finished(jobs[number], heard)
        return [replies[number] for number in range(len(jobs))]

    def _finished(self, job: Job, heard: list[str]) -> None:
        for message in heard:
            alike = self._warned[_NUMBER.sub("#", message)]
            if message not in alike and len(alike) < MOST_ALIKE_WARNINGS:
                warnings.warn(f"{job.name}: {message}", stacklevel=1)
            alike.add(message)
        self._done += job.size
        stage = f"{self._stage} ({self.remark})" if self.remark else self._stage
        progress.report(stage, self._done, self._total)

    def _compute(self, jobs: Sequence[Job], numbers: list[int]) -> Iterator[Done]:
        if self._workers is None:
            workers = dask_workers(self.scheduler) if self.scheduler else local_workers(self.jobs)
            self._workers = self._stack.enter_context(workers)
        try:
            yield from self._workers((number, jobs[number]) for number in numbers)
        except (RunError, InputError, MemoryError):
            raise
        except Exception as error:  # jobs catch their own, so this is a lost worker or cluster
            cause = ": ".join([type(error).__name__, *str(error).splitlines()[:1]])
            raise RunError(f"the workers stopped ({cause}); the same command resumes") from None

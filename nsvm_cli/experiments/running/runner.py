"""The one runner: looks each job up in the journal, and gives the rest to the workers.

Nothing else is ever checkpointed. Plans are deterministic, so a resumed run replays them
from the journal until it reaches the first job that had not finished.
"""

import re
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from itertools import count
from typing import Any, Self

from joblib import cpu_count

from nsvm_cli import progress
from nsvm_cli.errors import InputError, RunError
from nsvm_cli.experiments.running.cluster import dask_workers
from nsvm_cli.experiments.running.jobs import Failure, Job, Record, Reply, work
from nsvm_cli.experiments.running.journal import Journal
from nsvm_cli.experiments.running.plans import Agenda, Plan, Slot, T, together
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

    def records(self, stage: str, jobs: Sequence[Job]) -> list[Record]:
        """Every job's record. If any fails, the rest still finish, and then it is an error."""
        replies = self.replies(stage, jobs)
        failed = [(j, r) for j, r in zip(jobs, replies, strict=True) if isinstance(r, Failure)]
        if failed:
            job, failure = failed[0]
            tally = f"{len(failed)} of {len(jobs)} jobs failed; the others are kept"
            raise RunError(f"{job.name} failed: {failure.cause} ({tally})")
        return [reply for reply in replies if not isinstance(reply, Failure)]

    def replies(self, stage: str, jobs: Sequence[Job]) -> list[Reply]:
        """A record or a failure for each job, in order."""
        return self.carry_out(stage, together(jobs), sum(job.size for job in jobs))

    def carry_out(self, stage: str, plan: Plan[T], total: int) -> T:
        """`total` is the sum of its jobs' sizes. Failures are not journalled."""
        self._stage, self._done, self._total, self.remark = stage, 0, total, ""
        agenda, numbers = Agenda(plan), count()
        sent: dict[int, tuple[Job, str, Slot]] = {}
        while agenda or sent:
            if agenda and not (sent and len(sent) >= self._workers.room):
                job, slot = agenda.take()
                if not (kept := self.journal.get(key := job.key)):
                    sent[number := next(numbers)] = job, key, slot
                    with _explained():
                        self._workers.send(number, job)
                    continue
                reply, heard = kept["record"], kept["warnings"]
                self.reused += 1
            else:
                with _explained():
                    number, reply, heard = self._workers.receive()
                job, key, slot = sent.pop(number)
                if not isinstance(reply, Failure):
                    reply = self.journal.put(key, {"record": reply, "warnings": heard})["record"]
            self._finished(job, heard)
            agenda.answer(slot, reply)
        return agenda.value

    def _finished(self, job: Job, heard: list[str]) -> None:
        for message in heard:
            alike = self._warned[_NUMBER.sub("#", message)]
            if message not in alike and len(alike) < MOST_ALIKE_WARNINGS:
                warnings.warn(f"{job.name}: {message}", stacklevel=1)
            alike.add(message)
        self._done += job.size
        stage = f"{self._stage} ({self.remark})" if self.remark else self._stage
        progress.report(stage, self._done, self._total)

    @cached_property
    def _workers(self) -> Workers:
        if self.scheduler:
            return self._stack.enter_context(dask_workers(self.scheduler))
        processes = min(self.jobs or cpu_count(), 4 * cpu_count())
        return self._stack.enter_context(local_workers(work, processes))


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (RunError, InputError, MemoryError):
        raise
    except Exception as error:  # jobs catch their own, so this is a lost worker or cluster
        cause = ": ".join([type(error).__name__, *str(error).splitlines()[:1]])
        raise RunError(f"the workers stopped ({cause}); the same command resumes") from None

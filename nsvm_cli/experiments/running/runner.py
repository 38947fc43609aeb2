"""The one runner: looks each job up in the journal, and gives the rest to the workers.

Nothing else is ever checkpointed. Plans are deterministic, so a resumed run replays them
from the journal until it reaches the first job that had not finished.
"""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import Any, Self

from joblib import Parallel

from nsvm_cli.errors import InputError, RunError
from nsvm_cli.experiments.running.jobs import Failure, Job, Plan, Result, Row, T, work
from nsvm_cli.experiments.running.journal import Journal
from nsvm_cli.experiments.running.keys import code_digest
from nsvm_cli.experiments.running.workers import dask_workers, local_workers


class Progress:
    """Hears how the work goes. This one shows nothing."""

    def begin(self, title: str, total: int) -> None:
        pass

    def advance(self, amount: int) -> None:
        pass

    def note(self, text: str) -> None:
        """A passing remark, such as the best error so far."""

    def notice(self, text: str) -> None:
        """A line that stays."""


class Runner:
    """Use it as a context manager. Workers start when the first job needs them."""

    def __init__(
        self,
        journal: Journal | None = None,
        jobs: int | None = None,
        scheduler: str | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.journal = journal or Journal()
        self.jobs, self.scheduler = jobs, scheduler
        self.progress = progress or Progress()
        self.reused = 0
        self._stack = ExitStack()
        self._parallel: Parallel | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self._stack.__exit__(*error)

    def rows(self, title: str, jobs: Sequence[Job]) -> list[Row]:
        """Every job's row. If any fails, the rest still finish, and then it is an error."""
        self.progress.begin(title, sum(job.size for job in jobs))
        results = self.results(jobs)
        failed = [(j, r) for j, r in zip(jobs, results, strict=True) if isinstance(r, Failure)]
        if failed:
            job, failure = failed[0]
            tally = f"{len(failed)} of {len(jobs)} jobs failed; the others are kept"
            raise RunError(f"{job.name} failed: {failure.cause} ({tally})")
        return [result for result in results if not isinstance(result, Failure)]

    def drive(self, title: str, plans: Sequence[Plan[T]], total: int) -> list[T]:
        """What each plan returns. Their rounds are pooled, to keep every worker busy."""
        self.progress.begin(title, total)
        values: dict[int, T] = {}
        replies: dict[int, Any] = dict.fromkeys(range(len(plans)))
        while replies:
            asked = {}
            for number, reply in replies.items():
                try:
                    asked[number] = plans[number].send(reply)
                except StopIteration as finished:
                    values[number] = finished.value
            results = iter(self.results([job for jobs in asked.values() for job in jobs]))
            replies = {number: [next(results) for _ in jobs] for number, jobs in asked.items()}
        return [values[number] for number in range(len(plans))]

    def results(self, jobs: Sequence[Job]) -> list[Result]:
        """A row or a failure for each job, in order. Failures are not journalled."""
        keys = [job.key for job in jobs]
        results: list[Any] = [self.journal.get(key) for key in keys]
        pending = [number for number, row in enumerate(results) if row is None]
        self.reused += len(jobs) - len(pending)
        self.progress.advance(sum(job.size for job in jobs) - sum(jobs[n].size for n in pending))
        pending.sort(key=lambda number: -jobs[number].cost)
        for number, result in self._compute(jobs, pending) if pending else ():
            failed = isinstance(result, Failure)
            results[number] = result if failed else self.journal.put(keys[number], result)
            self.progress.advance(jobs[number].size)
        return results

    def _compute(self, jobs: Sequence[Job], numbers: list[int]) -> Iterator[tuple[int, Any]]:
        if self._parallel is None:
            workers = dask_workers(self.scheduler) if self.scheduler else local_workers(self.jobs)
            self._parallel = self._stack.enter_context(workers)
            warnings.filterwarnings("ignore", r".*tasks .*(cancelled|not used)", UserWarning)
        code = code_digest() if self.scheduler else None
        try:
            yield from self._parallel((work, (n, jobs[n], code), {}) for n in numbers)
        except (RunError, InputError, MemoryError):
            raise
        except Exception as error:  # jobs catch their own, so this is a lost worker or cluster
            cause = ": ".join([type(error).__name__, *str(error).splitlines()[:1]])
            raise RunError(f"the workers stopped ({cause}); the same command resumes") from None

"""A job, and what a worker does with one."""

import threading
import warnings
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from threadpoolctl import ThreadpoolController

from nsvm_cli.errors import RunError
from nsvm_cli.experiments.running.keys import code_digest, digest, function_digest

Row = dict[str, Any]
T = TypeVar("T")


@dataclass(frozen=True)
class Job:
    """A module-level function whose JSON row depends on nothing but its arguments."""

    function: Callable[..., Row]
    arguments: tuple[Any, ...]
    name: str = "a job"  # for the message if it fails
    size: int = 1  # its share of the progress bar
    cost: float = 0.0  # dearer jobs start first, so that the workers finish together

    @property
    def key(self) -> str:
        return digest(function_digest(self.function), self.arguments)


@dataclass(frozen=True)
class Failure:
    cause: str


Result = Row | Failure
# Work in rounds: a plan yields jobs, is sent their results, and in the end returns a value.
Plan = Generator[list[Job], list[Result], T]

# Thread limits, warning filters and NumPy's global generator belong to the whole process.
_ONE_JOB_AT_A_TIME = threading.Lock()


def attempt(job: Job) -> Result:
    try:
        return job.function(*job.arguments)
    except (MemoryError, OSError):
        raise  # the machine's fault: to score the job as failed would change the result
    except Exception as error:
        if isinstance(error.__cause__, KeyboardInterrupt):  # as Ctrl-C comes out of compiled code
            raise error.__cause__ from None
        return Failure(str(error) or type(error).__name__)


def finish_here(plan: Plan[T]) -> T:
    """Carry out a plan inside the current job."""
    try:
        jobs = next(plan)
        while True:
            jobs = plan.send([attempt(job) for job in jobs])
    except StopIteration as finished:
        return finished.value


def work(number: int, job: Job, expected_code: str | None) -> tuple[int, Result]:
    """A worker's entry point. One thread a job gives the same numbers for any --jobs."""
    if expected_code and expected_code != code_digest():
        raise RunError(
            "a Dask worker has other versions of nsvm or its libraries than this machine"
        )
    with _ONE_JOB_AT_A_TIME, _thread_pools().limit(limits=1), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return number, attempt(job)


@cache
def _thread_pools() -> ThreadpoolController:
    import sklearn  # noqa: F401  # a controller sees only the libraries that are loaded

    return ThreadpoolController()

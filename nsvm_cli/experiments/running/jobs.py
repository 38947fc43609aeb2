"""A job, and what a worker does with one."""

import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from threadpoolctl import ThreadpoolController

from nsvm_cli import progress
from nsvm_cli.errors import RunError
from nsvm_cli.experiments.running.keys import code_digest, digest

Record = dict[str, Any]
FOR_DEVELOPERS = DeprecationWarning, PendingDeprecationWarning, ImportWarning, ResourceWarning


@dataclass(frozen=True)
class Job:
    """A module-level function whose JSON record depends on nothing but its arguments."""

    function: Callable[..., Record]
    arguments: tuple[object, ...]
    name: str = "a job"  # for the message if it fails or warns
    size: int = 1  # its share of the progress bar
    cost: float = 0.0  # dearer jobs start first, so that the workers finish together

    @property
    def key(self) -> str:
        name = self.function.__module__, self.function.__qualname__
        return digest(code_digest(), name, self.arguments)


@dataclass(frozen=True)
class Failure:
    cause: str


Reply = Record | Failure


class Done(NamedTuple):
    number: int
    reply: Reply
    warnings: list[str]


# Thread limits, warning filters and NumPy's global generator belong to the whole process.
_ONE_JOB_AT_A_TIME = threading.Lock()


def attempt(job: Job) -> Reply:
    try:
        return job.function(*job.arguments)
    except (MemoryError, OSError):
        raise  # the machine's fault: to score the job as failed would change the result
    except Exception as error:
        if isinstance(error.__cause__, KeyboardInterrupt):  # as Ctrl-C comes out of compiled code
            raise error.__cause__ from None
        return Failure(str(error) or type(error).__name__)


def work(number: int, job: Job, expected_code: str | None = None) -> Done:
    """A worker's entry point. One thread a job gives the same numbers for any --jobs."""
    if expected_code and expected_code != code_digest():
        raise RunError(
            "a Dask worker has other versions of nsvm or its libraries than this machine"
        )
    with (
        _ONE_JOB_AT_A_TIME,
        _thread_pools().limit(limits=1),
        progress.listening(None),
        warnings.catch_warnings(record=True, action="always") as caught,
    ):
        reply = attempt(job)
    heard = (str(own.message) for own in caught if not issubclass(own.category, FOR_DEVELOPERS))
    return Done(number, reply, list(dict.fromkeys(heard)))


@cache
def _thread_pools() -> ThreadpoolController:
    import sklearn  # noqa: F401  # a controller sees only the libraries that are loaded

    return ThreadpoolController()


class Stalls:
    """Counts the fits that stopped before converging."""

    def __init__(self, caught: list[warnings.WarningMessage], category: type[Warning]) -> None:
        self.fits, self._caught, self._category, self._seen = 0, caught, category, 0

    def end_fit(self) -> bool:
        """Whether the fit since the last call was one."""
        if len(self._caught) == self._seen:
            return False
        new, self._seen = self._caught[self._seen :], len(self._caught)
        stalled = any(issubclass(own.category, self._category) for own in new)
        self.fits += stalled
        return stalled


@contextmanager
def counting_stalls() -> Iterator[Stalls]:
    """Every distinct warning in the block is raised again after it."""
    from sklearn.exceptions import ConvergenceWarning

    caught: list[warnings.WarningMessage] = []
    try:
        with warnings.catch_warnings(record=True, action="always") as caught:
            yield Stalls(caught, ConvergenceWarning)
    finally:
        for message, category in dict.fromkeys((str(w.message), w.category) for w in caught):
            kind = category if issubclass(category, FOR_DEVELOPERS) else UserWarning
            warnings.warn(message, kind, stacklevel=1)

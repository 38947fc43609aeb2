"""Workers on a Dask cluster. Whatever goes wrong there ends in one line, never in a wait."""

import logging
import pickle
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from nsvm_cli.errors import InputError, RunError
from nsvm_cli.experiments.running.jobs import Done, Job, work
from nsvm_cli.experiments.running.keys import code_digest
from nsvm_cli.experiments.running.workers import Workers

if TYPE_CHECKING:
    from distributed import Client, Future

CONNECT_SECONDS = 10
SECONDS_WITHOUT_WORKERS = 20  # time enough for a worker that died to be started again
RESUMES = "the same command resumes"


@contextmanager
def dask_workers(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--scheduler needs Dask: pip install 'nsvm[dask]'") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=CONNECT_SECONDS)
    except ValueError as error:
        raise InputError(f"--scheduler {address!r} is not an address: {error}") from None
    except OSError:
        raise RunError(f"no Dask scheduler answers at {address}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise RunError(f"the Dask scheduler at {address} has no workers") from None
        if max(client.nthreads().values(), default=1) > 1:
            advice = "start the workers with --nworkers CORES --nthreads 1"
            warnings.warn(f"each Dask worker fits one model at a time; {advice}", stacklevel=1)
        yield _Cluster(client, address)


@dataclass(frozen=True)
class _Parcel:
    """Unpickling it does the job. So the scheduler passes on bytes, and needs no nsvm."""

    number: int
    job: Job

    def __reduce__(self) -> tuple[Callable[..., Done], tuple[int, Job, str]]:
        return work, (self.number, self.job, code_digest())


class _Cluster:
    def __init__(self, client: "Client", address: str) -> None:
        self._client, self._address = client, address
        self._sent: dict[Future, Job] = {}
        self._finished: SimpleQueue[Future] = SimpleQueue()
        self._count_threads()

    def send(self, number: int, job: Job) -> None:
        if not self._sent or time.monotonic() - self._counted > 1:
            self._count_threads()
        parcel = pickle.dumps(_Parcel(number, job))
        with warnings.catch_warnings(action="ignore"):  # Dask advises against a large parcel
            future = self._client.submit(pickle.loads, parcel, pure=False)
        self._sent[future] = job
        future.add_done_callback(self._finished.put)

    def receive(self) -> Done:
        manned = time.monotonic()
        while time.monotonic() - manned < SECONDS_WITHOUT_WORKERS:
            try:
                future = self._finished.get(timeout=1)
            except Empty:
                manned = time.monotonic() if self._count_threads() else manned
            else:
                return _result(future, self._sent.pop(future), self._address)
        name = next(iter(self._sent.values())).name
        raise RunError(f"every Dask worker was lost, during {name}; {RESUMES}")

    def _count_threads(self) -> int:
        try:
            threads = sum(self._client.nthreads(callback_timeout=SECONDS_WITHOUT_WORKERS).values())
        except Exception:  # which kind depends on how far the client has got in closing
            raise RunError(f"the Dask scheduler at {self._address} was lost; {RESUMES}") from None
        self.room, self._counted = max(3 * threads, 1), time.monotonic()
        return threads


def _result(future: "Future", job: Job, address: str) -> Done:
    from concurrent.futures import CancelledError

    from distributed import KilledWorker

    try:
        return future.result()
    except KilledWorker:
        cause = "killed every Dask worker that ran it, perhaps for want of memory"
        raise RunError(f"{job.name} {cause}; finished jobs are kept") from None
    except (ImportError, AttributeError) as error:
        advice = "install the same nsvm and libraries on every worker"
        raise RunError(f"a Dask worker cannot load the job ({error}); {advice}") from None
    except CancelledError:
        raise RunError(f"the Dask scheduler at {address} was lost; {RESUMES}") from None

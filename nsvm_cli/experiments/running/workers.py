"""Workers for joblib: this process, local processes, or a Dask cluster."""

import logging
import os
import signal
import threading
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from joblib import Parallel, cpu_count, parallel_config

from nsvm_cli.errors import InputError, RunError
from nsvm_cli.process import collect_garbage_rarely

CONNECT_SECONDS = 10


@contextmanager
def local_workers(count: int | None) -> Iterator[Parallel]:
    with (
        _quiet_abort(),
        parallel_config("loky", inner_max_num_threads=1, initializer=_obey, initargs=[os.getpid()]),
        _parallel(min(count or cpu_count(), 4 * cpu_count())) as parallel,
    ):
        yield parallel


@contextmanager
def dask_workers(address: str) -> Iterator[Parallel]:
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
        with parallel_config("dask", client=client), _parallel(-1) as parallel:
            yield parallel


def _parallel(n_jobs: int) -> Parallel:
    # Jobs come batched already, and each is journalled the moment it ends.
    return Parallel(n_jobs, return_as="generator_unordered", batch_size=1, pre_dispatch="3*n_jobs")


@contextmanager
def _quiet_abort() -> Iterator[None]:
    """Told to kill its workers, loky forgets its jobs but not the numbers still in its queue.

    If a job was sent just then, its manager thread dies of a KeyError, with nothing left to do.
    """
    usual = threading.excepthook

    def hook(failure: threading.ExceptHookArgs) -> None:
        flags = getattr(failure.thread, "executor_flags", None)
        if not (failure.exc_type is KeyError and flags and flags.kill_workers):
            usual(failure)

    threading.excepthook = hook
    try:
        yield
    finally:
        threading.excepthook = usual


def _obey(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end when it ends, even by `kill -9`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_garbage_rarely()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    if os.name == "posix":
        threading.Thread(target=watch, daemon=True).start()

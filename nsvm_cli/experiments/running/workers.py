"""Workers on this machine: other processes, or with one job this process itself."""

import os
import signal
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from joblib import Parallel, cpu_count, parallel_config

from nsvm_cli.experiments.running.jobs import Done, Job, work
from nsvm_cli.process import collect_garbage_rarely

# Takes numbered jobs, and gives each back as soon as it is done.
Workers = Callable[[Iterable[tuple[int, Job]]], Iterator[Done]]


@contextmanager
def local_workers(count: int | None) -> Iterator[Workers]:
    count = min(count or cpu_count(), 4 * cpu_count())
    with (
        _quiet_abort(),
        parallel_config("loky", inner_max_num_threads=1, initializer=_obey, initargs=[os.getpid()]),
        # Jobs come batched already, and each is journalled the moment it ends.
        Parallel(
            count, return_as="generator_unordered", batch_size=1, pre_dispatch="3*n_jobs"
        ) as pool,
    ):
        warnings.filterwarnings("ignore", r".*tasks .*(cancelled|not used)", UserWarning)
        yield lambda jobs: pool((work, numbered, {}) for numbered in jobs)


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
    threading.Thread(target=_end_with, args=[parent], daemon=True).start()


def _end_with(parent: int) -> None:
    import psutil  # on Windows, os.getppid still names a parent that has ended

    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(1)

"""Workers on this machine: other processes, or with one job this process itself.

A new process imports this module first, so it must load no numerical library.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from queue import SimpleQueue
from typing import TYPE_CHECKING, Protocol

from nsvm_cli.errors import RunError
from nsvm_cli.process import collect_garbage_rarely

if TYPE_CHECKING:
    from nsvm_cli.experiments.running.jobs import Done, Job

# A forked worker needs no imports, which take longer than many a search. Only Linux forks safely.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
THREAD_LIMITS = "OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "VECLIB_MAXIMUM"


class Workers(Protocol):
    """Jobs go in by number, and come out in the order that they finish."""

    room: int  # how many may be under way at once

    def send(self, number: int, job: "Job") -> None: ...

    def receive(self) -> "Done": ...


class ThisProcess:
    room = 1

    def __init__(self, work: Callable[[int, "Job"], "Done"]) -> None:
        self._work = work

    def send(self, number: int, job: "Job") -> None:
        self._done = self._work(number, job)

    def receive(self) -> "Done":
        return self._done


class Processes:
    def __init__(
        self, work: Callable[[int, "Job"], "Done"], pool: ProcessPoolExecutor, count: int
    ) -> None:
        self._work, self._pool, self.room = work, pool, 2 * count
        self._finished: SimpleQueue[Future[Done]] = SimpleQueue()

    def send(self, number: int, job: "Job") -> None:
        self._pool.submit(self._work, number, job).add_done_callback(self._finished.put)

    def receive(self) -> "Done":
        return self._finished.get().result()


@contextmanager
def local_workers(work: Callable[[int, "Job"], "Done"], count: int) -> Iterator[Workers]:
    if count == 1:
        yield ThisProcess(work)
    else:
        with process_pool(count) as pool:
            yield Processes(work, pool, count)


@contextmanager
def process_pool(count: int) -> Iterator[ProcessPoolExecutor]:
    """Its processes end with the block, whatever they are doing."""
    count = min(count, 61) if sys.platform == "win32" else count  # the most that it can wait for
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(count, multiprocessing.get_context(START_METHOD), _obey) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise RunError("a worker process was killed; the same command resumes") from None
        finally:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()


def _obey() -> None:
    """Keep to one thread, leave Ctrl-C to the parent, and end when it ends, even by `kill -9`."""
    os.environ |= {f"{library}_THREADS": "1" for library in THREAD_LIMITS}
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    collect_garbage_rarely()
    gc.freeze()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

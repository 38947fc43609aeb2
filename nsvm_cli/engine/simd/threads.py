"""Threads for the engine's long jobs. The pieces of a job never depend on how many there are."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import Any

from threadpoolctl import ThreadpoolController

Map = Callable[..., Iterator[Any]]


@cache
def _blas() -> ThreadpoolController:
    import scipy.linalg  # noqa: F401 (numba's products use SciPy's BLAS, which must be loaded)

    return ThreadpoolController().select(user_api="blas")


@contextmanager
def threaded_map() -> Iterator[Map]:
    """A `map` on the threads that BLAS may use, so that a worker held to one core stays on one."""
    threads = min((library["num_threads"] for library in _blas().info()), default=1)
    if threads == 1:
        yield map
        return
    with _blas().limit(limits=1), ThreadPoolExecutor(threads) as pool:
        yield pool.map

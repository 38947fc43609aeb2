"""Threads for the engine's long jobs. The pieces of a job never depend on how many there are."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from threadpoolctl import ThreadpoolController

Map = Callable[..., Iterator[Any]]


@cache
def _pools() -> ThreadpoolController:
    """The libraries whose number of threads `threadpool_limits`, and so `--jobs`, sets."""
    import scipy.linalg  # noqa: F401 (numba's products use SciPy's BLAS, which must be loaded)

    blas = ThreadpoolController().select(user_api="blas")
    if blas.lib_controllers:
        return blas
    # threadpoolctl cannot see Apple's Accelerate, but it sees scikit-learn's OpenMP.
    import sklearn  # noqa: F401

    return ThreadpoolController().select(user_api="openmp")


@contextmanager
def threaded_map() -> Iterator[Map]:
    """A `map` on the threads that BLAS may use, so that a worker held to one core stays on one."""
    threads = min((library["num_threads"] for library in _pools().info()), default=1)
    if threads == 1:
        yield map
        return
    one_each = partial(_pools().limit, limits=1)  # OpenMP's limit holds for one thread only
    with one_each(), ThreadPoolExecutor(threads, initializer=one_each) as pool:
        yield pool.map

from threading import Barrier

import pytest
import sklearn  # noqa: F401 (loads OpenMP)
from threadpoolctl import ThreadpoolController, threadpool_limits

from nsvm_cli.engine.simd import threads


@pytest.fixture(params=["a BLAS that can be seen", "Accelerate"])
def blas(request, monkeypatch):
    if request.param == "Accelerate":
        visible = ThreadpoolController().select(user_api="openmp")
        monkeypatch.setattr(threads, "ThreadpoolController", lambda: visible)
    threads._pools.cache_clear()
    yield
    threads._pools.cache_clear()


def is_serial(_=None):
    with threads.threaded_map() as apply:
        return apply is map


def test_the_limit_that_jobs_sets_is_the_number_of_threads(blas):
    together = Barrier(3, timeout=30)
    with threadpool_limits(3):
        with threads.threaded_map() as apply:
            assert sorted(apply(lambda _: together.wait(), range(3))) == [0, 1, 2]
            assert all(apply(is_serial, range(6)))
        assert not is_serial()
    with threadpool_limits(1):
        assert is_serial()

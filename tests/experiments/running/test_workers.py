import multiprocessing
import os
import time
import warnings

import pytest

from nsvm_cli.errors import RunError
from nsvm_cli.experiments.running import workers
from nsvm_cli.experiments.running.jobs import Job
from nsvm_cli.experiments.running.plans import together
from nsvm_cli.experiments.running.runner import Runner


@pytest.mark.parametrize("method", sorted({workers.START_METHOD, "spawn"}))
def test_other_processes_do_the_jobs_and_each_warning_comes_back_once(method, monkeypatch):
    monkeypatch.setattr(workers, "START_METHOD", method)
    jobs = [Job(os.getpid, ()), Job(os.getenv, ("OMP_NUM_THREADS",))]
    jobs += [Job(warnings.warn, ("mind", None, level), "it") for level in (1, 2, 3)]
    with warnings.catch_warnings(record=True, action="always") as caught, Runner(jobs=2) as runner:
        whose, threads, *_ = runner.replies("", jobs)
    assert whose != os.getpid() and threads == "1"
    assert [str(own.message) for own in caught if own.category is UserWarning] == ["it: mind"]


def test_a_worker_that_dies_ends_the_run_in_one_line():
    with Runner(jobs=2) as runner, pytest.raises(RunError, match="the same command resumes"):
        runner.replies("", [Job(os._exit, (1,))])


def test_a_plan_does_not_wait_for_anothers_job_and_leaving_stops_that_job():
    def quick():
        for number in range(3):
            yield [Job(abs, (number,))]
        raise KeyboardInterrupt

    before = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt), Runner(jobs=2) as runner:
        runner.carry_out("", together([Job(time.sleep, (3600,), cost=1), quick()]), 4)
    assert set(multiprocessing.active_children()) <= before

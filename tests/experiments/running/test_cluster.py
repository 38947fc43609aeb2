"""A real scheduler and real workers, all on loopback."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress

import pytest

from nsvm_cli.errors import RunError
from nsvm_cli.experiments.running import cluster as cluster_module
from nsvm_cli.experiments.running.jobs import Job
from nsvm_cli.experiments.running.journal import Journal
from nsvm_cli.experiments.running.runner import Runner

distributed = pytest.importorskip("distributed")
LOOPBACK = "--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"
WITHOUT_NSVM = "import sys; sys.modules['nsvm_cli'] = None; "
FATAL = Job(os._exit, (1,), "the fatal job")


class Cluster:
    """Its scheduler cannot import nsvm."""

    def __init__(self, stack, folder, allowed_failures=3):
        self.stack, card = stack, folder / "scheduler.json"
        self.environment = os.environ | {"TMPDIR": str(folder)}
        self.environment["DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES"] = str(allowed_failures)
        self.scheduler = self.start(
            WITHOUT_NSVM, "scheduler", "--port", 0, "--scheduler-file", card
        )
        deadline = time.monotonic() + 120
        while not (card.exists() and card.read_text().rstrip().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.02)
        self.address = json.loads(card.read_text())["address"]

    def start(self, prelude, role, *arguments):
        program = f"{prelude}from distributed.cli.dask_{role} import main; main()"
        command = [sys.executable, "-c", program, *LOOPBACK, *map(str, arguments)]
        quiet = {"stderr": subprocess.DEVNULL, "env": self.environment, "start_new_session": True}
        started = self.stack.enter_context(subprocess.Popen(command, **quiet))
        self.stack.callback(self.end, started)
        return started

    def end(self, started):
        with suppress(ProcessLookupError):
            os.killpg(started.pid, signal.SIGKILL)

    def add_worker(self, prelude=""):
        worker = self.start(prelude, "worker", self.address, "--nthreads", 1, "--no-nanny")
        with distributed.Client(self.address) as client:
            client.wait_for_workers(1, timeout=120)
        return worker


@pytest.fixture
def stack(monkeypatch):
    monkeypatch.setattr(cluster_module, "SECONDS_WITHOUT_WORKERS", 1.5)
    with ExitStack() as stack:
        yield stack


def test_one_worker_does_the_jobs_and_its_loss_keeps_them(stack, tmp_path):
    cluster = Cluster(stack, tmp_path)
    worker, journal = cluster.add_worker(), stack.enter_context(closing(Journal()))
    whose = Job(os.getpid, (), cost=1)
    with Runner(journal, scheduler=cluster.address) as runner:
        assert runner.records("", [whose]) == [worker.pid]
        with pytest.raises(RunError, match="every Dask worker was lost, during the fatal job"):
            runner.records("", [whose, FATAL])
    assert journal.get(whose.key)["record"] == worker.pid

    cluster.add_worker(WITHOUT_NSVM)
    with Runner(scheduler=cluster.address) as runner:
        with pytest.raises(RunError, match=r"a Dask worker cannot load the job .*nsvm_cli"):
            runner.records("", [whose])
        cluster.end(cluster.scheduler)
        with pytest.raises(RunError, match=r"scheduler at .* was lost"):
            runner.records("", [whose])


def test_a_job_that_kills_its_workers_is_named(stack, tmp_path):
    cluster = Cluster(stack, tmp_path, allowed_failures=0)
    cluster.add_worker()
    with Runner(scheduler=cluster.address) as runner, pytest.raises(RunError, match="job killed"):
        runner.records("", [FATAL])

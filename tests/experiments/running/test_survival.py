"""Real processes, broken in real ways, must end with an unbroken run's numbers."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

import pytest
from click.testing import CliRunner

from nsvm_cli.commands.main import main

SEARCH = ["tune", "diabetes", "--model", "libsvm", "--particles", "6", "--iterations", "10"]
SEARCH += ["--set", "search.splits=20"]


@contextmanager
def process(program, *arguments, **options):
    command = [Path(sys.executable).with_name(program), *map(str, arguments)]
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE} | options
    with subprocess.Popen(command, text=True, start_new_session=True, **options) as started:
        try:
            yield started
        finally:
            with suppress(ProcessLookupError):
                os.killpg(started.pid, signal.SIGKILL)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def candidates(out):
    history = out / "history.csv"
    return history.read_text().count("\n") - 1 if history.exists() else 0


def outputs(out):
    return [(out / name).read_text() for name in ("best.yaml", "history.csv")]


def finish(out):
    result = CliRunner().invoke(main, [*SEARCH, "--jobs", "1", "--out", str(out)])
    assert result.exit_code == 0, result.output
    return result


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    finish(out := tmp_path_factory.mktemp("unbroken"))
    return outputs(out)


def test_ctrl_c_then_kill_then_resume(tmp_path, unbroken):
    arguments = *SEARCH, "--jobs", 2, "--out", tmp_path
    # A shell's background job ignores Ctrl-C, and its children would inherit that.
    as_in_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with process("nsvm", *arguments, preexec_fn=as_in_a_terminal) as run:
        wait_until(lambda: candidates(tmp_path) >= 6)
        os.killpg(run.pid, signal.SIGINT)
        message = run.communicate(timeout=60)[1]
        assert run.returncode == 1
        assert message.endswith("Error: interrupted; the same command resumes\n")
        assert "Traceback" not in message
    reached = candidates(tmp_path)
    with process("nsvm", *arguments) as run:
        wait_until(lambda: candidates(tmp_path) > reached)
        run.kill()
        run.communicate(timeout=60)  # the pipe closes only when the workers have ended too
    assert not (tmp_path / "best.yaml").exists()
    assert "reused" in finish(tmp_path).stderr
    assert outputs(tmp_path) == unbroken


def test_a_full_disk_then_resume(tmp_path, unbroken):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    with process("nsvm", *SEARCH, "--jobs", 1, "--out", tmp_path, preexec_fn=small_disk) as run:
        message = run.communicate(timeout=120)[1]
    assert run.returncode == 1
    assert message.endswith("the same command resumes\n")
    assert "Traceback" not in message
    assert "reused" in finish(tmp_path).stderr
    assert outputs(tmp_path) == unbroken


def test_a_dask_cluster_that_loses_a_worker(tmp_path, unbroken):
    distributed = pytest.importorskip("distributed")
    card, out = tmp_path / "scheduler.json", tmp_path / "out"
    loopback = "--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"
    quiet = {"stderr": subprocess.DEVNULL, "env": os.environ | {"TMPDIR": str(tmp_path)}}
    with ExitStack() as stack:

        def dask(role, *arguments):
            return stack.enter_context(process("dask", role, *loopback, *arguments, **quiet))

        dask("scheduler", "--port", 0, "--scheduler-file", card)
        wait_until(lambda: card.exists() and card.read_text().rstrip().endswith("}"))
        address = json.loads(card.read_text())["address"]
        workers = [dask("worker", address, "--nthreads", 1, "--no-nanny") for _ in range(2)]
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        run = stack.enter_context(process("nsvm", *SEARCH, "--scheduler", address, "--out", out))
        wait_until(lambda: candidates(out) >= 12 or run.poll() is not None)
        workers[0].kill()
        killed_at = candidates(out)
        message = run.communicate(timeout=120)[1]
        assert run.returncode == 0, message
    assert killed_at < 60
    assert outputs(out) == unbroken

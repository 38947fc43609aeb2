"""The real entry point, in a process of its own, with a stand-in for the subcommand."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals and /dev/full")

PROGRAM = """
import click, os, pathlib, signal, sys
from nsvm_cli.commands import main
from nsvm_cli.files import atomic_path, write_text
def action():
    {}
main.Commands.get_command = lambda *_: click.Command("x", callback=action)
main.run()
"""


@pytest.fixture
def run(tmp_path):
    def start(action, command="train", **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        words = [sys.executable, "-c", PROGRAM.format(action), command]
        return subprocess.run(words, cwd=tmp_path, timeout=60, check=False, **options)

    return start


@pytest.fixture
def unread():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


def test_output_is_utf8_whatever_the_system_prefers(run):
    action = r"click.echo('\u2212'); print('\xe9'); main.say('Warning', '\u4e2d')"
    done = run(action, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (done.stdout.decode(), done.stderr.decode()) == ("−\né\n", "Warning: 中\n")


PRINT_THEN_SAVE = (
    "click.echo('a'); main.say('Warning', 'b'); write_text(pathlib.Path('m'), ''); print('c')"
)


def test_work_is_saved_though_nobody_reads_the_output(run, unread, tmp_path):
    assert run(PRINT_THEN_SAVE, stdout=unread, stderr=unread).returncode == 0
    assert os.listdir(tmp_path) == ["m"]


def test_predict_stops_quietly_when_nobody_reads_its_rows(run, unread, tmp_path):
    assert run(PRINT_THEN_SAVE, "predict", stdout=unread).stderr == b""
    assert not os.listdir(tmp_path)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_standard_output_is_one_line(run):
    with open("/dev/full", "w") as full:
        done = run("click.echo('a')", stdout=full)
    assert done.returncode == 1
    assert done.stderr == b"Error: standard output: No space left on device\n"


def test_termination_leaves_no_scratch_file(run, tmp_path):
    done = run("with atomic_path(pathlib.Path('m')): signal.raise_signal(signal.SIGTERM)")
    assert (done.returncode, done.stderr, os.listdir(tmp_path)) == (143, b"", [])

import subprocess
import sys
import warnings

import click
import pytest
from click.testing import CliRunner

from nsvm_cli.commands.main import Commands, main
from nsvm_cli.errors import InputError, RunError


def invoke(monkeypatch, action):
    monkeypatch.setattr(Commands, "get_command", lambda *_: click.Command("x", callback=action))
    return CliRunner().invoke(main, ["x"])


@pytest.mark.parametrize(("kind", "status"), [(InputError, 2), (RunError, 1), (OSError, 1)])
def test_a_failure_is_one_line(monkeypatch, kind, status):
    def fail():
        raise kind("two\nlines \x1b[2J")

    result = invoke(monkeypatch, fail)
    assert (result.exit_code, result.stderr) == (status, "Error: two lines \\x1b[2J\n")


def test_a_warning_is_one_line_on_standard_error(monkeypatch):
    result = invoke(monkeypatch, lambda: warnings.warn("take care", stacklevel=1))
    assert (result.exit_code, result.stdout, result.stderr) == (0, "", "Warning: take care\n")


def test_a_mistyped_command():
    result = CliRunner().invoke(main, ["tnue"])
    assert result.exit_code == 2
    assert "did you mean 'tune'" in result.stderr


def test_help_loads_no_numerical_library():
    script = (
        "import sys; from nsvm_cli.commands.main import main\n"
        "for words in [], ['tune'], ['compare'], ['reproduce']:\n"
        "    main([*words, '--help'], standalone_mode=False)\n"
        "assert 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)

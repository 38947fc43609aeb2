import shlex

import pytest
from click.testing import CliRunner

from nsvm_cli.commands.main import main


@pytest.fixture
def reproduce(tmp_path, monkeypatch):
    """`nsvm reproduce ARGUMENTS` in a scratch folder, which must end with this status."""
    monkeypatch.chdir(tmp_path)

    def run(arguments, status=0):
        result = CliRunner().invoke(main, ["reproduce", *shlex.split(arguments), "--jobs", "1"])
        assert result.exit_code == status, result.output
        return result

    return run

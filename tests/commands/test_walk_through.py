import re
import shlex
import shutil
from pathlib import Path

import pandas as pd
from click.testing import CliRunner

from nsvm_cli.commands.main import main

DOCS = Path(__file__).parents[2] / "docs"


def test_the_pages_own_commands_run_and_print_what_it_shows(tmp_path, monkeypatch):
    for table in DOCS.glob("*flats.csv"):
        shutil.copy(table, tmp_path)
    monkeypatch.chdir(tmp_path)
    page, printed = (DOCS / "your-data.md").read_text(encoding="utf-8"), []
    for language, block in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL):
        if language == "sh":
            result = CliRunner().invoke(main, shlex.split(block)[1:], catch_exceptions=False)
            assert result.exit_code == 0, result.stderr
            printed = result.stdout.splitlines()
        elif language == "text":
            assert set(block.splitlines()) <= set(printed)
        else:
            exec(block, {})

    rents = pd.read_csv("rents.csv")
    assert rents["id"].equals(pd.read_csv("new-flats.csv")["id"])
    assert rents["rent"].between(rents["rent_lower"], rents["rent_upper"]).all()
    assert Path("fit.png").exists() and Path("model.png").exists()

import re
import runpy
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from nsvm_cli import load_model
from nsvm_cli.commands.main import main

ROOT = Path(__file__).parents[1]


def test_the_script_compares_explains_and_saves(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    made = runpy.run_path(str(ROOT / "examples" / "flats.py"))
    printed = capsys.readouterr().out
    assert "auto: RMSE" in printed and "ridge: RMSE" in printed
    assert re.search(r"\n0 +area", printed)
    assert load_model("flats.nsvm").score(made["X_test"], made["y_test"]) > 0.8


@pytest.mark.parametrize("page", ["python.md", "explain.md"])
def test_the_manuals_own_code_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "docs" / "flats.csv", tmp_path)
    text, names = (ROOT / "docs" / page).read_text(encoding="utf-8"), {}
    for language, block in re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL):
        if language == "python":
            exec(block, names)
        for line in block.splitlines() * (language == "sh"):
            assert CliRunner().invoke(main, line.split()[1:], catch_exceptions=False).exit_code == 0
    assert Path("flats.nsvm").exists()
    for path in Path().glob("why/*"):
        assert f"`{path.name}`" in text

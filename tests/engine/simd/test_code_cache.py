import os
import shutil
import subprocess
import sys
from importlib import import_module
from pkgutil import walk_packages

import numpy as np
import pytest
from numba.extending import is_jitted

import nsvm_cli
from nsvm_cli.engine.simd import code_cache
from nsvm_cli.engine.simd.code_cache import ENGINE, fingerprint
from nsvm_cli.engine.simd.compiling import compiled


def double(x):
    return 2 * x


def was_compiled():
    function = compiled(double)
    assert function(np.float64(21)) == 42
    return bool(function.stats.cache_misses)


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(code_cache, "CACHE", tmp_path / "cache")
    assert was_compiled() and not was_compiled()
    return next((tmp_path / "cache").iterdir())


@pytest.mark.parametrize(
    "damage",
    [lambda code: b"", lambda code: code[:-99], lambda code: code[:900] + b"x" * 9 + code[909:]],
    ids=["empty", "truncated", "overwritten"],
)
def test_a_damaged_file_heals(file, damage):
    file.write_bytes(damage(file.read_bytes()))
    assert was_compiled() and not was_compiled()


def test_a_filled_cache_is_used_where_nothing_can_be_written(file, monkeypatch):
    def refuse(path):
        raise PermissionError(path)

    monkeypatch.setattr(code_cache, "atomic_path", refuse)  # File modes do not bind root.
    file.parent.chmod(0o555)
    assert not was_compiled()
    file.parent.chmod(0o755)
    file.unlink()
    assert was_compiled() and was_compiled()


def test_every_file_of_the_engine_is_in_the_fingerprint(tmp_path):
    copy = shutil.copytree(ENGINE, tmp_path / "engine", ignore=shutil.ignore_patterns("*.pyc"))
    seen = {fingerprint(copy)}
    assert seen == {code_cache.CACHE.name}
    files = [path for path in copy.rglob("*") if path.is_file()]
    for path in files:
        path.write_bytes(path.read_bytes() + b"\n")
        seen.add(fingerprint(copy))
    assert len(seen) == len(files) + 1 > 30


def test_all_compiled_code_lies_in_the_engine():
    """With import-linter, which keeps the engine from importing numbers from elsewhere."""
    modules = [import_module(m.name) for m in walk_packages(nsvm_cli.__path__, "nsvm_cli.")]
    homes = {f.__module__ for module in modules for f in vars(module).values() if is_jitted(f)}
    assert homes and all(home.startswith("nsvm_cli.engine.") for home in homes)


def test_another_processor_has_another_folder():
    script = "from nsvm_cli.engine.simd.code_cache import CACHE; print(CACHE.name, end='')"
    other = os.environ | {"NUMBA_CPU_NAME": "generic"}
    name = subprocess.check_output([sys.executable, "-c", script], env=other, text=True)
    assert len(name) == len(code_cache.CACHE.name) and name != code_cache.CACHE.name

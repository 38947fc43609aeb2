import ast
import subprocess
import sys
from pathlib import Path

import nsvm_cli
from nsvm_cli.models import registry


def test_type_checkers_see_exactly_what_is_exported():
    tree = ast.parse(Path(nsvm_cli.__file__).read_text(encoding="utf-8"))
    block = next(node for node in tree.body if isinstance(node, ast.If))
    declared = {alias.name: line.module for line in block.body for alias in line.names}
    assert declared == {name: getattr(nsvm_cli, name).__module__ for name in nsvm_cli.__all__}


def test_every_class_that_a_file_may_hold_lives_where_it_is_listed():
    for name, module in (registry.SAVED_ESTIMATORS | registry.SAVED_VALUES).items():
        assert registry.imported(module, name).__module__ == f"nsvm_cli.{module}"


def test_listing_the_models_loads_no_numerical_library():
    script = "import sys, nsvm_cli.models.registry; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0

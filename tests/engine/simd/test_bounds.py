import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from nsvm_cli.engine.kernel_matrices import expand, kernel_matrix
from nsvm_cli.engine.kernels import RBF, Kernel
from nsvm_cli.engine.simd.products import product
from nsvm_cli.errors import InputError

PAST_THE_END = """
import numba, numpy as np
from nsvm_cli.engine.simd.lanes import load, total

summed = numba.njit(lambda matrix, j: total(load(matrix, 0, j)))
print(summed(np.ones((2, 40), "f4"), 8))
summed(np.ones((2, 40), "f4"), 9)
"""


def run(*arguments, **variables):
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)


def test_no_path_leaves_its_arrays_on_awkward_sizes():
    ended = run(Path(__file__).with_name("interpreted.py"), NUMBA_DISABLE_JIT="1")
    assert ended.returncode == 0, ended.stderr


def test_compiled_lanes_check_their_bounds_on_request():
    ended = run("-c", PAST_THE_END, NUMBA_BOUNDSCHECK="1")
    assert ended.stdout.strip() == "32.0" and "IndexError" in ended.stderr


def test_a_matrix_that_is_not_padded_is_refused():
    kernel, ragged = Kernel(RBF, 1.0), np.ones((2, 33), np.float32)
    for use in (
        lambda: kernel_matrix(kernel, ragged, 33, ragged),
        lambda: expand(kernel, ragged, ragged, ragged),
        lambda: product(np.ones((2, 2), np.float32), ragged),
    ):
        with pytest.raises(InputError, match="do not fit"):
            use()

import numpy as np
import pytest

from nsvm_cli.engine.simd.arrays import blank, padded
from nsvm_cli.engine.simd.products import cross, product


@pytest.mark.parametrize("rows", [5, 2100])
@pytest.mark.parametrize("height", range(1, 10))
def test_products_match_numpy_however_the_rows_fall_into_groups(height, rows):
    random = np.random.default_rng(height)
    factors, matrix = random.normal(size=(height, 9)), random.normal(size=(9, rows))
    found = product(factors.astype("f4"), padded(matrix))
    np.testing.assert_allclose(found[:, :rows], factors @ matrix, atol=1e-4)
    expected = factors @ matrix @ matrix.T
    np.testing.assert_allclose(cross(found, padded(matrix)), expected, atol=1e-5 * rows)


def test_a_blank_matrix_is_zero_and_starts_on_a_cache_line():
    matrices = [blank(height, 33) for height in range(1, 20)]
    assert all(matrix.ctypes.data % 64 == 0 and not matrix.any() for matrix in matrices)

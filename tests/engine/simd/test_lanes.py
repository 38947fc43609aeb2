import numpy as np

from nsvm_cli.engine.simd import code_cache
from nsvm_cli.engine.simd.compiling import compiled, inner
from nsvm_cli.engine.simd.lanes import WIDTH, exp2, load, store


def arithmetic(x):
    y = -x / (2 + x * x) - 0.5
    y += x
    y *= 3
    return y


def test_lanes_compute_like_numpy(tmp_path, monkeypatch):
    monkeypatch.setattr(code_cache, "CACHE", tmp_path)
    each = inner(arithmetic)

    def apply(rows):
        store(rows, 0, 0, each(load(rows, 0, 0)))
        store(rows, 1, 0, exp2(load(rows, 1, 0)))

    x = np.linspace(-30, 30, WIDTH, dtype=np.float32)
    rows = np.array([x, x])
    compiled(apply)(rows)
    np.testing.assert_allclose(rows, [arithmetic(x), np.exp2(x.astype(float))], rtol=1e-6)

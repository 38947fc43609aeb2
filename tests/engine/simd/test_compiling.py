from nsvm_cli.engine.simd import code_cache
from nsvm_cli.engine.simd.compiling import compiled, inner


def test_a_function_is_compiled_once_for_all_the_constants_that_it_is_given(tmp_path, monkeypatch):
    monkeypatch.setattr(code_cache, "CACHE", tmp_path)
    double = inner(lambda x: 2 * x)
    assert compiled(lambda x: double(1) + double(2) + double(x))(3) == 12
    assert len(double.signatures) == 1

import pytest

from nsvm_cli.reports.formats.digits import p_value, with_standard_error


@pytest.mark.parametrize(
    ("mean", "stderr", "text"),
    [
        (0.023434, 0.000104, "0.02343 ± 0.00010"),
        (0, 0, "0 ± 0"),
        (3e9, 2e7, "3.000e+09 ± 2.0e+07"),
        (3.14e9, 2e9, "3.1e+09 ± 2.0e+09"),
        (123456, 7891, "123500 ± 7900"),
    ],
)
def test_digits_follow_the_standard_error(mean, stderr, text):
    assert with_standard_error(mean, stderr) == text


def test_a_p_value_is_not_rounded_across_the_level():
    assert [p_value(p, 0.05) for p in (0.04996, 0.0503, 0.2345)] == ["0.04996", "0.05", "0.23"]

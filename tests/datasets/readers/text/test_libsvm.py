import pytest

from nsvm_cli.errors import InputError


def test_a_huge_libsvm_index_is_refused_before_it_is_made_dense(read):
    with pytest.raises(InputError, match="more columns"):
        read("1 1:1\n2 2000000000:1\n")


@pytest.mark.parametrize("first", ["", "1 1:2\n" * 300, " 1:2.5 2:1\n"])
def test_multi_label_is_refused_by_name(read, first):
    with pytest.raises(InputError, match="multi-label"):
        read(first + "2,3 1:5.13 2:2.17\n1 1:2\n")


def test_rows_of_zeros_may_come_first(read):
    data = read("0\n1\n" * 200 + "1 2:10.30\n")
    assert (data.X.shape, data.X["x2"].sum()) == ((401, 2), 10.3)

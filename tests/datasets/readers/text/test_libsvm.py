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


@pytest.mark.parametrize(
    "top",
    [
        "9 2 5\n1,2 1:5 2:7",
        "1.0,2.0 1:5 2:7",
        "1, 2 qid:1 1:5",
        "1,2\n2,3 1:5.5",
        "1 1:5\n" * 30 + "1,2 1:5 # b",
    ],
    ids=range(5),
)
def test_other_spellings_of_several_labels(read, top):
    with pytest.raises(InputError, match="multi-label"):
        read(top + "\n3 1:2 2:4\n")

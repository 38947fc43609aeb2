import pytest

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.config.yaml_io import dump_yaml, parse_yaml, read_yaml


@pytest.mark.parametrize(
    ("text", "value"),
    [("1e-3", 0.001), ("no", "no"), ("010", 10), ("true", True), ("1:30", "1:30"), ("null", None)],
)
def test_scalars_mean_what_they_say(text, value):
    parsed = parse_yaml(text, "here")
    assert (parsed, type(parsed)) == (value, type(value))


def test_what_is_written_reads_back():
    tree = {"a": ["1e3", "010", "no", "", 1e-7, 1e22, -3, None, False], "é: x": {"1": 2}}
    assert parse_yaml(dump_yaml(tree), "here") == tree


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"C: 1\nC: 2\n", "line 2.*'C' is repeated"),
        (b"C: [1\n", "not valid YAML"),
        (b"- 1\n", "key: value"),
        (b"C: \xff\n", "not valid YAML"),
        (b"C: !!python/name:print\n", "not valid YAML"),
        (b"#" * 1_000_001, "at most"),
    ],
    ids=["repeat", "syntax", "list", "bytes", "tag", "size"],
)
def test_a_faulty_file_is_named(tmp_path, content, cause):
    (path := tmp_path / "mine.yaml").write_bytes(content)
    with pytest.raises(InputError, match=rf"mine\.yaml.*{cause}"):
        read_yaml(path)


def test_aliases_cannot_multiply_without_bound():
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(InputError, match="more than"):
        parse_yaml("\n".join(["a0: &a0 1", *lines]), "here")


def test_a_file_saved_on_windows(tmp_path):
    (path := tmp_path / "mine.yaml").write_bytes(b"\xef\xbb\xbfC: 4\r\n")
    assert read_yaml(path) == {"C": 4}

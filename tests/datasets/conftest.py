import pytest

from nsvm_cli import load_dataset


@pytest.fixture
def read(tmp_path):
    """Load a table from its text."""

    def load(text, **options):
        (tmp_path / "table").write_text(text, encoding="utf-8")
        return load_dataset(tmp_path / "table", **options)

    return load

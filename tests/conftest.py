import os
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path_factory, monkeypatch):
    """Keep downloads and imports out of the user's real cache."""
    monkeypatch.setenv("NSVM_DATA_DIR", str(tmp_path_factory.mktemp("data")))


@pytest.fixture
def shared_data():
    """Public data that may not be redistributed with the project."""
    if "NSVM_TEST_DATA" not in os.environ:
        pytest.skip("NSVM_TEST_DATA is not set")
    return Path(os.environ["NSVM_TEST_DATA"])

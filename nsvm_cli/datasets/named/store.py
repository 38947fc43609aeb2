"""Where each named set's file is: shipped with the product, or in the user's cache."""

import os
from pathlib import Path

from platformdirs import user_cache_path

from nsvm_cli.files import shipped

DOWNLOADED = {"stock": "stock.csv", "lfw-eyes": "lfw_eyes.npz"}


def original_of(name: str) -> str:
    return name.removesuffix("-full")


def file_of(name: str) -> Path:
    original = original_of(name)
    if original in DOWNLOADED:
        folder = os.environ.get("NSVM_DATA_DIR") or user_cache_path("nsvm")
        return Path(folder).expanduser() / DOWNLOADED[original]
    return shipped("data") / ("orl_eyes.npz" if name == "eyes" else f"{original}.csv")


def is_available(name: str) -> bool:
    """Whether the named set loads without the network."""
    return original_of(name) not in DOWNLOADED or file_of(name).is_file()

"""Where the product's files live, and how they are written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PACKAGE = Path(__file__).parent


def shipped(folder: str) -> Path:
    """`configs` or `data`: inside the package in a wheel, beside it in a checkout."""
    packaged = PACKAGE / "shipped" / folder
    return packaged if packaged.is_dir() else PACKAGE.parent / folder


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """A scratch path to write to, which replaces `path` only if the block succeeds."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    # The suffix stays last because writers choose their format by it.
    scratch = path.with_name(f".{path.stem}.{os.getpid()}.partial{path.suffix}")
    try:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with atomic_path(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")

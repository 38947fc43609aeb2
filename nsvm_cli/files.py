"""Where the product's files live, and how they are written."""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

PACKAGE = Path(__file__).parent


def shipped(folder: str) -> Path:
    """`configs` or `data`: inside the package in a wheel, beside it in a checkout."""
    packaged = PACKAGE / "shipped" / folder
    return packaged if packaged.is_dir() else PACKAGE.parent / folder


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """A scratch path to write to, which replaces `path` only if the block succeeds.

    The new file has the permissions of the one that it replaces, from its first byte on.
    """
    real = path.resolve()
    real.parent.mkdir(parents=True, exist_ok=True)
    # The suffix stays last because writers choose their format by it.
    scratch = real.with_name(f".{real.stem[:40]}.{secrets.token_hex(6)}.partial{real.suffix}")
    old = real.stat() if real.exists() else None
    try:
        with _naming(path, scratch):
            scratch.touch(0o600 if old else 0o666, exist_ok=False)
            yield scratch
            with scratch.open("rb+") as written:
                os.fsync(written.fileno())
            if old:
                _copy_permissions(old, scratch)
            scratch.replace(real)
    finally:
        with suppress(OSError):  # It is gone already, or was never made.
            scratch.unlink()


def _copy_permissions(old: os.stat_result, path: Path) -> None:
    with suppress(OSError, AttributeError):  # Not our group, or a system without groups.
        os.chown(path, -1, old.st_gid)
    with suppress(OSError):  # Some filesystems have no modes.
        path.chmod(stat.S_IMODE(old.st_mode))


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A temporary folder, which a full disk's error names."""
    with TemporaryDirectory(prefix="nsvm-") as folder, _naming(Path(folder).parent):
        yield Path(folder)


@contextmanager
def _naming(path: Path, scratch: Path | None = None) -> Iterator[None]:
    """A failed write names no file, or a scratch file that the user has never heard of."""
    try:
        yield
    except OSError as error:
        if error.errno and error.filename in (None, scratch, str(scratch)):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise


def write_text(path: Path, text: str) -> None:
    with atomic_path(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")

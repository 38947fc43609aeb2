"""A file, a gzipped file or standard input, as something that can be read more than once."""

import codecs
import gzip
import io
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TextIO

import numpy as np

from nsvm_cli.errors import InputError
from nsvm_cli.limits import LIMITS, check_limit

BLOCK = 2**20
HEAD_ROWS = 200
HEAD_CHARACTERS = 2**22


@dataclass(frozen=True)
class InputFile:
    path: Path
    name: str  # for messages
    encoding: str = "utf-8"

    @contextmanager
    def binary(self) -> Iterator[Any]:
        try:
            with self.path.open("rb") as file:
                yield gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise InputError(f"{self.name} is cut off or damaged: {error}") from error
        except PermissionError as error:
            raise InputError(f"cannot read {self.name}: {error.strerror}") from error

    @contextmanager
    def text(self, skip_lines: int = 0) -> Iterator[TextIO]:
        try:
            is_utf8 = codecs.lookup(self.encoding).name == "utf-8"
            "".encode(self.encoding)
        except LookupError as error:
            raise InputError(f"unknown encoding {self.encoding!r}") from error
        try:
            with (
                self.binary() as raw,
                io.TextIOWrapper(raw, "utf-8-sig" if is_utf8 else self.encoding) as file,
            ):
                for _ in range(skip_lines):
                    file.readline()
                yield file
        except UnicodeError as error:
            raise InputError(
                f"{self.name} is not {self.encoding} text; "
                "name its encoding with --encoding, such as cp1252 or utf-16"
            ) from error

    def starts_with(self, signature: bytes) -> bool:
        with self.binary() as file:
            return file.read(len(signature)) == signature

    def head(self, skip_lines: int = 0) -> list[str]:
        """The first lines: enough to pass any comments and declarations and see some rows."""
        lines: list[str] = []
        rows = characters = 0
        with self.text() as file:
            while rows < HEAD_ROWS and characters < HEAD_CHARACTERS:
                if not (line := file.readline(LIMITS["characters in a line"] + 1)):
                    break
                if "\0" in line:
                    raise InputError(f"{self.name} is not a text table, or needs --encoding utf-16")
                check_limit("characters in a line", len(line), self.name)
                lines.append(line)
                if len(lines) > skip_lines:
                    rows += line.lstrip()[:1] not in "%#@"
                    characters += len(line) + 16  # so that blank lines too come to an end
        return lines

    @contextmanager
    def within_limits(self, columns: int) -> Iterator["InputFile"]:
        """Refuse a table that is past the limits, before any of it is held in memory.

        That takes a pass over the file, so a gzipped one is handed back unpacked.
        """
        check_limit("unpacked bytes", self.path.stat().st_size, self.name)
        size = feeds = returns = 0
        with self.binary() as file, TemporaryDirectory(prefix="nsvm-") as scratch:
            packed, unpacked = isinstance(file, gzip.GzipFile), Path(scratch) / "unpacked"
            with unpacked.open("wb") as copy:
                while block := file.read(BLOCK):
                    size += len(block)
                    feeds += count(block, "\n")
                    returns += 0 if feeds else count(block, "\r")
                    check_limit("unpacked bytes", size, self.name)
                    check_limit("rows", (feeds or returns) - 1, self.name)
                    check_limit("cells", ((feeds or returns) - 1) * columns, self.name)
                    if packed:
                        copy.write(block)
            yield replace(self, path=unpacked) if packed else self


def count(block: bytes, character: str) -> int:
    """Several times as fast as `bytes.count`."""
    return int(np.count_nonzero(np.frombuffer(block, np.uint8) == ord(character)))


@contextmanager
def open_input(given: str | Path, encoding: str, *, bounded: bool) -> Iterator[InputFile]:
    """`-` is standard input. It and other pipes are first copied to a temporary file."""
    path = Path(given)
    if given != "-" and path.is_file():
        yield InputFile(path, str(given), encoding)
        return
    name = "standard input" if given == "-" else str(given)
    with TemporaryDirectory(prefix="nsvm-") as scratch:
        copy = Path(scratch) / "piped"
        with copy.open("wb") as written:
            pipe = sys.stdin.buffer if given == "-" else path.open("rb")
            while bounded and (block := pipe.read(BLOCK)):
                written.write(block)
                check_limit("unpacked bytes", written.tell(), name)
            shutil.copyfileobj(pipe, written)
            if given != "-":
                pipe.close()
        yield InputFile(copy, name, encoding)

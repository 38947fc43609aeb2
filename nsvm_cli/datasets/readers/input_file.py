"""A file, a gzipped file or standard input, as something that can be read more than once."""

import codecs
import gzip
import io
import re
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, TextIO, cast

import numpy as np

from nsvm_cli.datasets.readers.table import check_size
from nsvm_cli.errors import InputError
from nsvm_cli.files import scratch_folder
from nsvm_cli.limits import LIMITS, check_limit

BLOCK = 2**20
HEAD_ROWS = 200
HEAD_CHARACTERS = 2**22
SAVE_AS = "save the table as CSV, Parquet or .xlsx"


@dataclass(frozen=True)
class InputFile:
    path: Path
    name: str  # for messages
    encoding: str = "utf-8"

    @contextmanager
    def binary(self) -> Iterator[IO[bytes]]:
        try:
            with self.path.open("rb") as file:
                packed = file.peek(2)[:2] == b"\x1f\x8b"
                yield cast(IO[bytes], gzip.GzipFile(fileobj=file)) if packed else file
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
            raise self._not_text() from error

    def start(self) -> bytes:
        with self.binary() as file:
            return file.read(4096)

    def _not_text(self) -> InputError:
        start = self.start()
        has_controls = re.search(rb"[\x01-\x08\x0e-\x19]|\x00{4}", start)
        if has_controls and not start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return InputError(f"{self.name} is in a binary format that is not read; {SAVE_AS}")
        return InputError(
            f"{self.name} is not {self.encoding} text; "
            "name its encoding with --encoding, such as cp1252 or utf-16"
        )

    def head(self, skip_lines: int = 0) -> list[str]:
        """The first lines: enough to pass any comments and declarations and see some rows."""
        lines: list[str] = []
        rows = characters = 0
        with self.text() as file:
            for line in lines_of(file, self.name):
                if rows >= HEAD_ROWS or characters >= HEAD_CHARACTERS:
                    break
                if "\0" in line:
                    raise self._not_text()
                lines.append(line)
                if len(lines) > skip_lines:
                    rows += line.lstrip()[:1] not in "%#@"
                    characters += len(line) + 16  # so that blank lines too come to an end
        return lines

    @contextmanager
    def unpacked(self, columns: int = 0) -> Iterator["InputFile"]:
        """The file itself, or an unpacked copy if it is gzipped.

        Given a text table's `columns`, the same pass refuses one that is past the limits, before
        any of it is held in memory.
        """
        with self.binary() as file:
            packed = isinstance(file, gzip.GzipFile)
        if not (packed or columns):
            yield self
            return
        check_limit("unpacked bytes", self.path.stat().st_size, self.name)
        size = feeds = returns = 0
        with scratch_folder() as folder:
            with self.binary() as file, (folder / "unpacked").open("wb") as copy:
                while block := file.read(BLOCK):
                    size += len(block)
                    check_limit("unpacked bytes", size, self.name)
                    if columns:
                        feeds += count(block, "\n")
                        returns += 0 if feeds else count(block, "\r")
                        check_size((feeds or returns) - 1, columns, self.name)
                    if packed:
                        copy.write(block)
            yield replace(self, path=folder / "unpacked") if packed else self


def lines_of(file: TextIO, name: str) -> Iterator[str]:
    """An endless line is refused before it is read whole."""
    longest = LIMITS["characters in a line"]
    while line := file.readline(longest + 1):
        if len(line) > longest:
            check_limit("characters in a line", len(line), name)
        yield line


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
    with scratch_folder() as folder:
        copy = folder / "piped"
        with copy.open("wb") as written:
            pipe = sys.stdin.buffer if given == "-" else path.open("rb")
            while bounded and (block := pipe.read(BLOCK)):
                written.write(block)
                check_limit("unpacked bytes", written.tell(), name)
            shutil.copyfileobj(pipe, written)
            if given != "-":
                pipe.close()
        yield InputFile(copy, name, encoding)

"""Settings for a process that is ours alone: the command, or one of its workers."""

import atexit
import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType


def collect_garbage_rarely() -> None:
    """Python's collector would walk the libraries' objects again and again, even at exit."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)


def tidy_up_when_terminated() -> None:
    """Unwind as after Ctrl-C, which removes scratch files. A second signal ends us at once."""

    def leave(number: int, _: FrameType | None) -> None:
        signal.signal(number, signal.SIG_DFL)
        sys.exit(128 + number)

    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) == signal.SIG_DFL:  # `nohup` has it ignored
            signal.signal(number, leave)


def prepare_output(*, stop_when_unread: bool) -> None:
    """Write UTF-8 on every system, and carry on when a reader such as `head` has had enough.

    `stop_when_unread` is for a command whose standard output is all that it makes.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout = _Output(sys.stdout, "standard output", stop_when_unread)
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr = _Output(sys.stderr, "standard error", False)


class _Output(io.TextIOWrapper):
    def __init__(self, stream: io.TextIOWrapper, title: str, stop_when_unread: bool) -> None:
        super().__init__(
            stream.buffer,
            "utf-8",
            "backslashreplace",
            line_buffering=stream.line_buffering,
            write_through=stream.write_through,
        )
        self.title, self.stop_when_unread = title, stop_when_unread
        self.failure: OSError | None = None

    def write(self, text: str) -> int:
        with self._watched():
            super().write(text)
        if self.failure:  # Again, as a library may have swallowed it the first time.
            raise self.failure
        return len(text)

    def flush(self) -> None:
        with self._watched():
            super().flush()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # What is still buffered must go somewhere, or it would fail again when Python exits.
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, self.fileno())
            os.close(nowhere)
            unread = error.errno in (errno.EPIPE, errno.EINVAL)  # Windows gives EINVAL for a pipe
            if self.stop_when_unread or not unread:
                number = errno.EPIPE if unread else error.errno
                self.failure = OSError(number, error.strerror, self.title)
                raise self.failure from error

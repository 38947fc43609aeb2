"""The progress of one long job, on standard error. A quick job shows nothing."""

import sys
import time
from typing import Self

import click

QUIET_SECONDS = 1.0
BAR_WIDTH = 30


class ProgressLine:
    """A terminal gets one line that is redrawn; a log gets a new line now and then."""

    def __init__(self) -> None:
        self.redraws = sys.stderr.isatty()
        self.due = time.monotonic() + QUIET_SECONDS
        self.drawn = 0

    def __call__(self, stage: str, done: int, total: int) -> None:
        if time.monotonic() < self.due:
            return
        self.due = time.monotonic() + (0.1 if self.redraws else 5)
        line = f"{stage}: {done:,}"
        if total:
            bar = "#" * (BAR_WIDTH * done // total)
            line = f"{stage} [{bar:{BAR_WIDTH}}] {done:,}/{total:,}"
        if self.redraws:
            click.echo("\r" + line.ljust(self.drawn), err=True, nl=False)
            self.drawn = len(line)
        else:
            click.echo(line, err=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.drawn:
            click.echo("\r" + " " * self.drawn + "\r", err=True, nl=False)

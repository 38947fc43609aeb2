"""The progress of a long job, on standard error. A quick job shows nothing."""

import shutil
import sys
import time
import warnings
from typing import Any, Self

import click

from nsvm_cli.reports.formats.text import printable

QUIET_SECONDS = 1.0
BAR_WIDTH = 20


class ProgressLine:
    """A terminal gets one line that is redrawn; a log gets a new line, ever more rarely."""

    def __init__(self) -> None:
        self.redraws = sys.stderr.isatty()
        self.started = time.monotonic()
        self.due = self.started + QUIET_SECONDS
        self.drawn = 0

    def __call__(self, stage: str, done: int, total: int) -> None:
        if (now := time.monotonic()) < self.due:
            return
        seconds = int(now - self.started)
        self.due = now + (0.1 if self.redraws else min(5 + seconds, 30))
        line = f"{printable(stage)}: {done:,}"
        if total:
            bar, clock = "#" * (BAR_WIDTH * done // total), f"{seconds // 60}:{seconds % 60:02}"
            line = f"[{bar:{BAR_WIDTH}}] {done:,}/{total:,} {clock} {printable(stage)}"
        if self.redraws:
            line = line[: shutil.get_terminal_size().columns - 1]
            click.echo("\r" + line.ljust(self.drawn), err=True, nl=False)
            self.drawn = len(line)
        else:
            click.echo(line, err=True)

    def notice(self, text: str) -> None:
        """A line that stays."""
        self._erase()
        click.echo(printable(text), err=True)

    def _erase(self) -> None:
        if self.drawn:
            click.echo("\r" + " " * self.drawn + "\r", err=True, nl=False)
            self.drawn = 0

    def __enter__(self) -> Self:
        self._show_warning = warnings.showwarning

        def on_a_clean_line(*arguments: Any, **options: Any) -> None:
            self._erase()
            self._show_warning(*arguments, **options)

        warnings.showwarning = on_a_clean_line
        return self

    def __exit__(self, *_: object) -> None:
        warnings.showwarning = self._show_warning
        self._erase()

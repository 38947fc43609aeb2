"""What `tune`, `compare` and `reproduce` share: the runner's set-up, progress and output."""

import json
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import click
from rich import progress as bars
from rich.console import Console

from nsvm_cli.commands.shared.options import RunOptions
from nsvm_cli.errors import InputError, RunError
from nsvm_cli.experiments.config.yaml_io import dump_yaml
from nsvm_cli.experiments.experiment import Outcome
from nsvm_cli.experiments.running.folder import PROVENANCE, Folder, open_folder
from nsvm_cli.experiments.running.provenance import provenance
from nsvm_cli.experiments.running.runner import Progress, Runner
from nsvm_cli.files import scratch_folder, write_text
from nsvm_cli.reports.formats.document import Document, show, to_latex, to_markdown
from nsvm_cli.reports.formats.spreadsheet import write_rows
from nsvm_cli.reports.formats.text import printable

TABLE_FILES = ("runs.csv", "summary.csv", "table.md", "table.tex")
SECONDS_BETWEEN_LINES = 20


class Display(Progress):
    """A bar on a terminal; elsewhere, a line now and then."""

    def __init__(self) -> None:
        self.console = Console(stderr=True, markup=False, emoji=False, highlight=False)
        self.bar = bars.Progress(
            bars.TextColumn("{task.description}", markup=False),
            bars.BarColumn(20),
            bars.MofNCompleteColumn(),
            bars.TimeElapsedColumn(),
            bars.TextColumn("{task.fields[note]}", markup=False),
            console=self.console,
            refresh_per_second=3,
        )
        self._last_line = time.monotonic()

    def begin(self, title: str, total: int) -> None:
        if self.console.is_terminal:
            self.bar.start()
        self._task = self.bar.add_task(title, total=total, note="")

    def advance(self, amount: int) -> None:
        self.bar.advance(self._task, amount)
        waited = time.monotonic() - self._last_line > SECONDS_BETWEEN_LINES
        if waited and not self.console.is_terminal:
            task, self._last_line = self.bar.tasks[-1], time.monotonic()
            self.notice(f"{task.description} {task.completed}/{task.total} {task.fields['note']}")

    def note(self, text: str) -> None:
        self.bar.update(self._task, note=printable(text))

    def notice(self, text: str) -> None:
        self.console.print(printable(text), soft_wrap=True)

    def close(self) -> None:
        if self.console.is_terminal:
            self.bar.stop()


@contextmanager
def running(
    out: Path, files: Iterable[str], options: RunOptions, data: str = ""
) -> Iterator[tuple[Runner, Folder]]:
    """A runner that journals into `out`, where `files` will be written."""
    names = [*files, "config.yaml", PROVENANCE]
    if Path(data).resolve() in [(out / name).resolve() for name in names]:
        raise InputError(f"the results would overwrite {data}; choose another --out")
    display = Display()
    try:
        with open_folder(out, display.notice) as folder:
            folder.check(names)
            with Runner(folder.journal, options.jobs, options.scheduler, display) as runner:
                yield runner, folder
    except KeyboardInterrupt:
        raise RunError("interrupted; the same command resumes") from None
    finally:
        display.close()


def publish(
    outcome: Outcome, runner: Runner, folder: Folder, write: Callable[[Path], Document]
) -> Document:
    """Replace the folder's results with the outcome's, and with what `write` adds to them."""
    with folder.publishing(provenance(outcome.config, outcome.data_hashes)) as stage:
        write_text(stage / "config.yaml", dump_yaml(outcome.config.as_written()))
        for name, table in outcome.tables.items():
            write_rows(table, stage / f"{name}.csv")
        document = write(stage)
    reused = f" (jobs reused from an earlier run: {runner.reused})" if runner.reused else ""
    runner.progress.notice(f"The results are in {folder.path}{reused}")
    return document


def publish_experiment(kind: str, outcome: Outcome, runner: Runner, folder: Folder) -> Document:
    def write(stage: Path) -> Document:
        report = import_module(f"nsvm_cli.reports.kinds.{kind}").report
        document = report(outcome.result, outcome.tables, stage)
        write_text(stage / "table.md", to_markdown(document))
        write_text(stage / "table.tex", to_latex(document))
        return document

    rows = outcome.result.get("datasets", {})
    had = folder.previous.get("data_hashes", {})
    if lost := [key for key in had if key in rows and "not_run" in rows[key]]:
        runner.progress.notice(
            f"Kept the results in {folder.path}: they have {', '.join(lost)}, which this run "
            "lacks. Get the data and run it again, or choose another --out."
        )
        with scratch_folder() as unpublished:
            return write(unpublished)
    return publish(outcome, runner, folder, write)


def print_result(outcome: Outcome, document: Document, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps(outcome.result, indent=2, allow_nan=False))
    else:
        show(document)

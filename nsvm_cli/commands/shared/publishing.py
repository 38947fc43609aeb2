"""What `tune`, `compare` and `reproduce` share: the runner's set-up, progress and output."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import click

from nsvm_cli import progress
from nsvm_cli.commands.shared.options import RunOptions
from nsvm_cli.commands.shared.progress_line import ProgressLine
from nsvm_cli.errors import InputError, RunError
from nsvm_cli.experiments.config.yaml_io import dump_yaml
from nsvm_cli.experiments.experiment import Experiment, Outcome
from nsvm_cli.experiments.running.folder import PROVENANCE, Folder, open_folder
from nsvm_cli.experiments.running.provenance import provenance
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.files import scratch_folder, write_text
from nsvm_cli.reports.formats.document import Document, show, to_latex, to_markdown
from nsvm_cli.reports.formats.spreadsheet import write_rows
from nsvm_cli.results import TableResult, VerdictResult

TABLE_FILES = ("runs.csv", "summary.csv", "table.md", "table.tex", "timing.csv", "ranks.csv")


@contextmanager
def running(
    out: Path, files: Iterable[str], options: RunOptions, sources: Iterable[str] = ()
) -> Iterator[tuple[Runner, Folder]]:
    """A runner that journals into `out`, where `files` will be written."""
    names = [*files, "config.yaml", PROVENANCE]
    for source in sources:
        if Path(source).resolve() in [(out / name).resolve() for name in names]:
            raise InputError(f"the results would overwrite {source}; choose another --out")
    try:
        with (
            ProgressLine() as line,
            progress.listening(line),
            open_folder(out, line.notice) as folder,
        ):
            folder.check(names)
            with Runner(folder.journal, options.jobs, options.scheduler, line.notice) as runner:
                yield runner, folder
    except KeyboardInterrupt:
        raise RunError("interrupted; the same command resumes") from None


def publish(
    outcome: Outcome, runner: Runner, folder: Folder, write: Callable[[Path], Document]
) -> Document:
    """Replace the folder's results with the outcome's, and with what `write` adds to them."""
    with folder.publishing(provenance(outcome.config, outcome.data_hashes)) as stage:
        write_text(stage / "config.yaml", dump_yaml(outcome.config.as_written()))
        for name, table in outcome.tables.items():
            write_rows(table, stage / f"{name}.csv")
        document = write(stage)
    reused = f" (finished jobs that were reused: {runner.reused})" if runner.reused else ""
    runner.notice(f"The results are in {folder.path}{reused}")
    return document


def publish_experiment(
    plan: Experiment, outcome: Outcome, runner: Runner, folder: Folder
) -> Document:
    def write(stage: Path) -> Document:
        report = import_module(f"nsvm_cli.reports.kinds.{plan.kind}").report
        document = report(outcome.result, outcome.tables, stage)
        write_text(stage / "table.md", to_markdown(document))
        write_text(stage / "table.tex", to_latex(document, Path(plan.name).stem))
        return document

    result = outcome.result
    rows = result.datasets if isinstance(result, TableResult | VerdictResult) else {}
    had = folder.previous.get("data_hashes", {})
    if lost := [key for key in had if key in rows and rows[key].not_run]:
        runner.notice(
            f"Kept the results in {folder.path}: they have {', '.join(lost)}, which this run "
            "lacks. Get the data and run it again, or choose another --out."
        )
        with scratch_folder() as unpublished:
            return write(unpublished)
    return publish(outcome, runner, folder, write)


def print_result(outcome: Outcome, document: Document, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps(outcome.result.plain(), indent=2, allow_nan=False))
    else:
        show(document)

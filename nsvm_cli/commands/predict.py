"""`nsvm predict`: apply a saved model to new rows."""

import csv
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any, TextIO

import click

from nsvm_cli.commands.shared import options
from nsvm_cli.commands.shared.outputs import FILE, check_outputs, emit
from nsvm_cli.commands.shared.progress_line import ProgressLine
from nsvm_cli.commands.shared.saved_model import load_for, saved_model_options
from nsvm_cli.datasets.options import Reading
from nsvm_cli.files import atomic_path
from nsvm_cli.reports.formats.text import for_spreadsheet, printable


@click.command("predict")
@click.argument("model_file", type=FILE)
@click.argument("source", metavar="DATA")
@click.option(
    "--interval",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    metavar="LEVEL",
    help="Add the bounds of a prediction interval, such as 0.9.",
)
@click.option("--probabilities", is_flag=True, help="Add each class's probability.")
@click.option("--out", type=FILE, help="Write the CSV here, not to standard output.")
@click.option("--keep", multiple=True, metavar="COL", help="Copy a column, such as an id, along.")
@saved_model_options
@options.jobs_option
@options.json_option
def command(
    model_file: Path,
    source: str,
    interval: float | None,
    probabilities: bool,
    out: Path | None,
    keep: tuple[str, ...],
    target: tuple[str, ...],
    task: str | None,
    reading: dict[str, Any],
    jobs: int | None,
    as_json: bool,
) -> None:
    """Write CSV with one prediction for each row of DATA, in order.

    Columns are matched by name. If DATA has the target, the error is reported too.
    """
    from threadpoolctl import threadpool_limits

    from nsvm_cli.commands.shared.batches import Prediction
    from nsvm_cli.datasets.new_rows import stream_rows
    from nsvm_cli.reports.formats.terminal import counted, score_lines

    out = None if str(out) in ("-", "/dev/stdout") else out
    if not (out and _is_stream(out)):
        check_outputs({"--out": out}, [source, model_file])
    model = load_for(model_file, task)
    prediction = Prediction(model, interval, probabilities, target)
    batches = stream_rows(source, Reading(**reading), prediction.expected, keep)
    with threadpool_limits(jobs), ProgressLine() as line, _destination(out) as file:
        write = _write_json if as_json and not out else _write_csv
        for number, columns in enumerate(prediction.run(batches, keep)):
            write(file, columns, number == 0)
            if not file.isatty():
                line("Rows predicted", prediction.rows, 0)

    facts = prediction.summary()
    lines = score_lines("Against the actual values", facts["test"]) if facts["test"] else []
    if "coverage" in facts:
        lines.append(f"The intervals cover {facts['coverage']:.1%} of the actual values.")
    if out:
        wrote = f"Wrote {counted(facts['rows'], 'row')} to {printable(out)}"
        emit(facts, [wrote, *lines], as_json)
    elif as_json:
        click.echo("], " + json.dumps(facts)[1:])
    elif lines:
        click.echo("\n".join(lines), err=True)


@contextmanager
def _destination(out: Path | None) -> Iterator[TextIO]:
    if out is None:
        yield sys.stdout
        sys.stdout.flush()
        return
    place = nullcontext(out) if _is_stream(out) else atomic_path(out)
    with place as path, path.open("w", encoding="utf-8", newline="") as file:
        yield file


def _is_stream(path: Path) -> bool:
    """A pipe or a device such as /dev/null, which is written to and must not be replaced."""
    return path.is_char_device() or path.is_fifo()


def _write_csv(file: TextIO, columns: dict[str, Any], first: bool) -> None:
    def as_text(cells: list[Any]) -> Any:
        shown = map(printable, cells) if file.isatty() else cells
        return map(for_spreadsheet, shown)

    writer = csv.writer(file, lineterminator="\n")
    if first:
        writer.writerow(as_text(list(columns)))
    cells = [c.tolist() if c.dtype.kind in "fiu" else as_text(c.tolist()) for c in columns.values()]
    writer.writerows(zip(*cells, strict=True))


def _write_json(file: TextIO, columns: dict[str, Any], first: bool) -> None:
    """The start of the JSON object, which is streamed because it holds every row."""
    rows = list(zip(*(column.tolist() for column in columns.values()), strict=True))
    opening = f'{{"columns": {json.dumps(list(columns))}, "predictions": [' if first else ", "
    file.write(opening + json.dumps(rows)[1:-1])

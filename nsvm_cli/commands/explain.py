"""`nsvm explain`: which columns a saved model relies on, and how."""

from pathlib import Path
from typing import Any

import click

from nsvm_cli.commands.shared import options
from nsvm_cli.commands.shared.outputs import FILE, check_outputs, emit
from nsvm_cli.commands.shared.progress_line import ProgressLine
from nsvm_cli.commands.shared.saved_model import load_for, saved_model_options
from nsvm_cli.datasets.options import Reading
from nsvm_cli.reports.formats.text import printable


@click.command("explain")
@click.argument("model_file", type=FILE)
@click.argument("source", metavar="DATA")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="For the tables and figures.  [default: results/explain-MODEL]",
)
@saved_model_options
@options.seed_option
@options.jobs_option
@options.json_option
def command(
    model_file: Path,
    source: str,
    out: Path | None,
    target: tuple[str, ...],
    task: str | None,
    reading: dict[str, Any],
    seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Rank a model's inputs by their importance on DATA, and draw their effects.

    DATA is best rows that the model was not trained on. If it has the target, the residuals and
    the intervals, or the probabilities, are checked too. A long file is sampled.
    """
    from threadpoolctl import threadpool_limits

    from nsvm_cli import progress
    from nsvm_cli.commands.shared import batches
    from nsvm_cli.datasets.new_rows import stream_rows
    from nsvm_cli.models.explaining.explanation import explain, most_rows
    from nsvm_cli.reports.explanation.folder import TABLES, write_explanation
    from nsvm_cli.reports.explanation.summary import facts_of, summary_lines

    out = out or Path("results", f"explain-{model_file.stem}")
    for name in (*TABLES, "importance.png"):
        check_outputs({"--out": out / name}, [source, model_file])
    model = load_for(model_file, task)
    expected = batches.expected_columns(model, target)
    stream = stream_rows(source, Reading(**reading), expected, ())
    with threadpool_limits(jobs), ProgressLine() as line, progress.listening(line):
        (X, y, _), rows = batches.sampled(stream, most_rows(model), seed)
        if y is not None and model.labels:
            y = batches.as_learnt(y.to_numpy()[:, 0], model.labels)
        found = explain(model, X, y, seed)
        files = write_explanation(found, out)
    facts = {"rows": rows, **facts_of(found), "out": str(out), "files": files}
    lines = summary_lines(found, facts)
    if y is None and model.targets_:
        looked_for = printable(", ".join(map(repr, expected.targets)))
        lines.append(f"No values of {looked_for} were found. --target names another column.")
    emit(facts, [*lines, f"Wrote to {printable(out)}: {', '.join(files)}"], as_json)

"""`nsvm train`: fit a model, score it on held-out rows and save it."""

import math
import time
import warnings
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from nsvm_cli.commands.shared import options
from nsvm_cli.commands.shared.data_options import data_options, load_data
from nsvm_cli.commands.shared.outputs import FILE, check_outputs, emit
from nsvm_cli.commands.shared.progress_line import ProgressLine
from nsvm_cli.datasets.named.catalogue import NAMES
from nsvm_cli.errors import InputError
from nsvm_cli.reports.formats.text import printable

if TYPE_CHECKING:
    from nsvm_cli.datasets.dataset import Dataset
    from nsvm_cli.experiments.evaluation.scoring import Predictions
    from nsvm_cli.results import Assessment

MOST_LISTED_COLUMNS = 12
MOST_REREAD_CELLS = 1_000_000


@click.command("train")
@click.argument("source", metavar="DATA")
@click.option(
    "--model",
    "model_name",
    metavar="NAME",
    help=f"{options.MODELS_HELP}  "
    "[default: auto for a file, nsvm for a named set, nsvm-ae for unlabelled images]",
)
@click.option(
    "--test-size",
    type=click.FloatRange(0, 1, max_open=True),
    default=0.1,
    show_default=True,
    help="Share of the rows held out for scoring. 0 trains on every row.",
)
@click.option("--out", type=FILE, metavar="MODEL_FILE", help="Save the model that was scored.")
@click.option("--plot", type=FILE, help="Draw predicted against actual.")
@data_options
@options.config_option
@options.set_option
@options.seed_option
@options.jobs_option
@options.json_option
def command(
    source: str,
    model_name: str | None,
    test_size: float,
    out: Path | None,
    plot: Path | None,
    reading: dict[str, Any],
    config: Path | None,
    assignments: tuple[str, ...],
    seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Fit a model to DATA, score it on held-out rows and save it.

    DATA is a dataset's name, a table, a folder of images, or - for standard input.
    """
    from threadpoolctl import threadpool_limits

    from nsvm_cli import progress
    from nsvm_cli.experiments.config.layers import layers
    from nsvm_cli.experiments.config.model_settings import check_settings, choose_model
    from nsvm_cli.experiments.evaluation.assessment import Training
    from nsvm_cli.experiments.evaluation.sample import Sample
    from nsvm_cli.models.insight import members_text
    from nsvm_cli.models.model_file import can_save, save_model
    from nsvm_cli.models.registry import build_model
    from nsvm_cli.reports.formats.terminal import counted, data_lines
    from nsvm_cli.reports.training import result_lines

    check_outputs({"--out": out, "--plot": plot}, [source, config])
    if math.isnan(test_size):
        raise InputError("--test-size must be a number from 0 to below 1")
    given = layers(config, assignments)
    name = choose_model(given, model_name, "")
    data = load_data(source, reading, [name])
    name = name or ("nsvm-ae" if data.y is None else "nsvm" if source in NAMES else "auto")
    settings = check_settings(given, name, data.task)
    estimator = build_model(name, data.task, settings, seed)
    if out and not can_save(estimator):
        raise InputError(f"{name} is a baseline, which a model file cannot hold; leave out --out")
    training = Training(data, Sample.of(data, source), estimator, name, test_size, seed)

    with threadpool_limits(jobs), ProgressLine() as line, progress.listening(line):
        started = time.perf_counter()
        model = training.fitted(training.train)
        seconds = time.perf_counter() - started
        scored = len(training.test) > 0
        shown = training.test if scored else training.train
        made = training.predictions(model, shown) if scored or plot else None
        test = training.assessed(made) if made and scored else None
        repeated = training.cross_validated(made) if made and scored else None

    model.training_ = {"data": data.name, "rows": len(training.train)}
    model.training_ |= {"test": _figures(test), "cross_validation": _figures(repeated)}
    if out:
        save_model(model, out)
    notes = training.notes(model) + ([] if source in NAMES else _hints(source, reading, data))
    trained = counted(len(training.train), "row")
    lines = result_lines(test, repeated) if test else []
    members = f" ({text})" if (text := members_text(model.estimator)) else ""
    lines.append(f"Model: {name}{members}, fitted to {trained} in {seconds:.3g} s")
    lines += [f"Note: {printable(note)}" for note in notes]
    if out:
        lines.append(f"Saved the model to {printable(out)}")
    if plot and made:
        title = f"{name} on {data.name}: {'test' if scored else 'training'} rows"
        _draw(made, training.targets, title, plot)
        lines.append(f"Saved the plot to {printable(plot)}")
    facts = data.describe()
    lines += ["", *data_lines(facts, MOST_LISTED_COLUMNS)]
    facts |= {"model": name, "settings": settings, "seed": seed, "train_rows": len(training.train)}
    facts |= {"fit_seconds": seconds, "test": test and test.scores, "notes": facts["notes"] + notes}
    facts |= {"assessment": test and {k: v for k, v in vars(test).items() if k != "scores"}}
    emit(facts | {"cross_validation": repeated and asdict(repeated)}, lines, as_json)


def _figures(own: "Assessment | None") -> dict[str, float | None] | None:
    if own is None:
        return None
    return {k: v for k, v in own.scores.items() if isinstance(v, float | int | None)}


def _hints(source: str, reading: dict[str, Any], data: "Dataset") -> list[str]:
    """A column of subjects is often dropped, so a small file is read again with it."""
    from nsvm_cli.experiments.evaluation.hints import split_hints

    if reading.get("drop") and data.y is not None and data.X.size < MOST_REREAD_CELLS:
        whole = reading | {"drop": (), "target": list(data.y), "task": data.task}
        with suppress(InputError), warnings.catch_warnings(action="ignore"):
            data = load_data(source, whole) if Path(source).is_file() else data
    return split_hints(data)


def _draw(made: "Predictions", targets: list[str], title: str, path: Path) -> None:
    from nsvm_cli.reports import model_figures as figures
    from nsvm_cli.reports.figures import save

    if len(made.classes):
        figure = figures.confusion_matrix(made.scores(targets).summary(), title)
    else:
        figure = figures.predicted_against_actual(made.actual, made.predicted, targets, title)
    save(figure, path)

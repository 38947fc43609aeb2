"""`nsvm train`: fit a model, score it on held-out rows and save it."""

import math
import time
from pathlib import Path
from typing import Any

import click

from nsvm_cli.commands.shared import options
from nsvm_cli.commands.shared.data_options import data_options, load_data
from nsvm_cli.commands.shared.outputs import FILE, check_outputs, emit
from nsvm_cli.commands.shared.progress_line import ProgressLine
from nsvm_cli.datasets.named.catalogue import NAMES
from nsvm_cli.errors import InputError
from nsvm_cli.models.registry import MODEL_NAMES
from nsvm_cli.reports.formats.text import printable


@click.command("train")
@click.argument("source", metavar="DATA")
@click.option(
    "--model",
    "model_name",
    metavar="NAME",
    help=f"{', '.join(MODEL_NAMES)}.  "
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
    from nsvm_cli.experiments.config.layers import check_settings, choose_model, layers
    from nsvm_cli.models.model_file import can_save, save_model
    from nsvm_cli.models.registry import build_model, warm_up
    from nsvm_cli.models.tables.table_model import TableModel
    from nsvm_cli.reports.formats.terminal import counted, data_lines, score_lines

    check_outputs({"--out": out, "--plot": plot}, [source, config])
    given = layers(config, assignments)
    name = choose_model(given, model_name, "")
    data = load_data(source, reading, [name])
    name = name or ("nsvm-ae" if data.y is None else "nsvm" if source in NAMES else "auto")
    settings = check_settings(given, name, data.task)
    estimator = build_model(name, data.task, settings, seed)
    if out and not can_save(estimator):
        raise InputError(f"{name} is a baseline, which a model file cannot hold; leave out --out")
    train, test = _split(data, test_size, seed)
    facts = data.describe()
    if not as_json:
        click.echo("\n".join(data_lines(facts)))

    warm_up(name, data.task)
    recipe = data.recipe | {"image_shape": data.image_shape}
    model = TableModel(estimator, data.task, name, recipe)
    with threadpool_limits(jobs), ProgressLine() as line, progress.listening(line):
        started = time.perf_counter()
        model.fit(*_rows(data, train))
        seconds = time.perf_counter() - started
        shown = test if len(test) else train
        scored = _score(model, *_rows(data, shown)) if len(test) or plot else None

    lines = [f"Model: {name}, fitted to {counted(len(train), 'row')} in {seconds:.3g} s"]
    facts |= {"model": name, "settings": settings, "seed": seed, "train_rows": len(train)}
    facts |= {"fit_seconds": seconds, "test": scored[0] if scored and len(test) else None}
    if facts["test"]:
        lines += score_lines("Test", facts["test"])
    if out:
        save_model(model, out)
        lines.append(f"Saved the model to {printable(out)}")
    if plot and scored:
        title = f"{name} on {data.name}: {'test' if len(test) else 'training'} rows"
        _draw(model, *scored, title, plot)
        lines.append(f"Saved the plot to {printable(plot)}")
    emit(facts, lines, as_json)


def _split(data: Any, test_size: float, seed: int) -> tuple[Any, Any]:
    from nsvm_cli.experiments.evaluation.splits import holdout

    if math.isnan(test_size):
        raise InputError("--test-size must be a number from 0 to below 1")
    labels = data.y.iloc[:, 0].factorize(sort=True)[0] if data.task == "classification" else None
    return holdout(len(data.X), test_size, seed, labels=labels, groups=data.groups)


def _rows(data: Any, rows: Any) -> tuple[Any, Any]:
    return data.X.take(rows), None if data.y is None else data.y.take(rows)


def _score(model: Any, X: Any, y: Any) -> tuple[dict[str, Any], Any, Any]:
    """The scores, the actual values and the predicted ones."""
    from nsvm_cli.scores import scorer

    if y is None:
        actual, predicted = model.columns_.transform(X), model.inverse_transform(model.transform(X))
    else:
        actual, predicted = y.to_numpy(), model.predict(X)
    scores = scorer(model.targets_, model.labels)
    scores.add(actual, predicted)
    return scores.summary(), actual, predicted


def _draw(model: Any, scores: Any, actual: Any, predicted: Any, title: str, path: Path) -> None:
    from nsvm_cli.reports import model_figures as figures
    from nsvm_cli.reports.figures import save

    if model.labels:
        figure = figures.confusion_matrix(scores, title)
    else:
        figure = figures.predicted_against_actual(actual, predicted, model.targets_, title)
    save(figure, path)

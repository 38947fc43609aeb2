"""`nsvm inspect`: describe a saved model."""

from pathlib import Path

import click

from nsvm_cli.commands.shared import options
from nsvm_cli.commands.shared.outputs import FILE, check_outputs, emit
from nsvm_cli.errors import InputError


@click.command("inspect")
@click.argument("model_file", type=FILE)
@click.option("--plot", type=FILE, help="Save the training curve and what was learnt as a figure.")
@options.json_option
def command(model_file: Path, plot: Path | None, as_json: bool) -> None:
    """Show how well a model did, what it is made of, and how its training went.

    `nsvm explain` shows what each column does to its predictions.
    """
    from nsvm_cli.models import insight
    from nsvm_cli.models.model_file import load_table_model
    from nsvm_cli.reports.explanation.description import description_lines, sketch_lines

    check_outputs({"--plot": plot}, [model_file])
    model = load_table_model(model_file)
    facts, estimator = insight.facts_of(model), model.estimators[0]
    curves, layer = insight.training_curves(estimator), insight.feature_layer(estimator)
    lines = description_lines(facts, insight.members_text(estimator))
    lines += sketch_lines(curves, layer, bool(model.labels))
    if plot:
        from nsvm_cli.reports.explanation.overview import overview_figure
        from nsvm_cli.reports.figures import save

        if not curves and layer is None:
            raise InputError(f"this {model.name} model has no training curve or layer to draw")
        save(overview_figure(facts, curves, layer, f"{model_file.name} ({model.name})"), plot)
    emit(facts, lines, as_json)

"""nsvm compare"""

from pathlib import Path
from typing import Any

import click

from nsvm_cli.commands.shared.data_options import data_options, load_data
from nsvm_cli.commands.shared.options import (
    RunOptions,
    budget_options,
    given,
    run_options,
    runs_option,
)
from nsvm_cli.errors import InputError, unknown
from nsvm_cli.models.registry import MODEL_NAMES

# Smaller than a single search's, because it is spent again on every split.
SEARCH = {"particles": 10, "iterations": 6}


@click.command("compare")
@click.argument("data")
@click.option(
    "--model",
    "models",
    multiple=True,
    metavar="NAME",
    help=f"Give two or more; the rest are tested against the first. {', '.join(MODEL_NAMES)}.",
)
@runs_option
@click.option("--test-size", type=float, help="Share that each split holds out.  [default: 0.1]")
@click.option("--tune", is_flag=True, help="Search for settings inside each training split.")
@budget_options
@run_options("results/compare-DATA")
@data_options
def command(
    data: str,
    models: tuple[str, ...],
    runs: int | None,
    test_size: float | None,
    tune: bool,
    particles: int | None,
    iterations: int | None,
    options: RunOptions,
    reading: dict[str, Any],
) -> None:
    """Compare models on the same random splits of DATA (30 by default).

    `--set nsvm.C=4` changes one model, and `--set C=4` every model that has a C.
    """
    from nsvm_cli.commands.shared.running import (
        TABLE_FILES,
        print_result,
        publish_experiment,
        running,
    )
    from nsvm_cli.datasets.named.catalogue import NAMES
    from nsvm_cli.experiments.config.layers import layers
    from nsvm_cli.experiments.experiment import configured
    from nsvm_cli.experiments.kinds import table

    if len(models) < 2 or len(set(models)) < len(models):
        raise InputError("give --model at least twice, each time with another name")
    if (budget := given(particles=particles, iterations=iterations)) and not tune:
        raise InputError("--particles and --iterations need --tune")
    # A config.yaml from an earlier run may be given: its settings count, its data does not.
    changes = [
        (origin, {key: value for key, value in layer.items() if key not in ("datasets", "title")})
        for origin, layer in layers(options.config, options.assignments)
    ]
    labels = [*MODEL_NAMES, *(key for _, layer in changes for key in _labels(layer))]
    for model in models:
        if model not in labels:
            raise unknown("model", model, labels)
    dataset = load_data(data, reading, models)
    source = data if data in NAMES or not Path(data).exists() else str(Path(data).resolve())
    tree = {
        "kind": "table",
        "name": "compare",
        "title": f"Models compared on {dataset.name} ({dataset.task})",
        "datasets": {dataset.name: {"source": source, "reading": reading}},
        "columns": {model: {"tuning": "nested" if tune else "none"} for model in models},
        "search": SEARCH,
    }
    flags = given(runs=runs, seed=options.seed, test_size=test_size, search=budget)
    if tune:
        flags["columns"] = tree["columns"]
    plan = configured(table.Config, tree, changes, flags | {"only_columns": list(models)})
    out = options.out or Path("results", f"compare-{dataset.name}")
    with running(out, TABLE_FILES, options, data) as (runner, folder):
        outcome = table.run(plan, runner, folder, {dataset.name: dataset})
        document = publish_experiment("table", outcome, runner, folder)
    print_result(outcome, document, options.as_json)


def _labels(layer: dict[str, Any]) -> list[str]:
    """A config's own columns may be given as models."""
    return list(layer["columns"]) if isinstance(layer.get("columns"), dict) else []

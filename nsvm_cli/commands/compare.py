"""nsvm compare"""

from pathlib import Path
from typing import Any

import click

from nsvm_cli.commands.shared.data_options import data_options, load_data
from nsvm_cli.commands.shared.options import (
    MODELS_HELP,
    RunOptions,
    budget_options,
    given,
    metric_option,
    run_options,
    runs_option,
)
from nsvm_cli.errors import InputError, unknown
from nsvm_cli.models.registry import MODEL_NAMES, declaration

# Smaller than a single search's, because it is spent again on every split.
SEARCH = {"particles": 10, "iterations": 6}


@click.command("compare")
@click.argument("sources", metavar="DATA...", nargs=-1, required=True)
@click.option(
    "--model",
    "models",
    multiple=True,
    metavar="NAME",
    help=f"Give two or more; the rest are tested against the first. {MODELS_HELP}",
)
@metric_option
@runs_option
@click.option("--test-size", type=float, help="Share that each split holds out.  [default: 0.1]")
@click.option("--tune", is_flag=True, help="Search for settings inside each training split.")
@budget_options
@run_options("results/compare-DATA")
@data_options
def command(
    sources: tuple[str, ...],
    models: tuple[str, ...],
    metric: str | None,
    runs: int | None,
    test_size: float | None,
    tune: bool,
    particles: int | None,
    iterations: int | None,
    options: RunOptions,
    reading: dict[str, Any],
) -> None:
    """Compare models on the same splits (30 by default) of each DATA, and across them.

    `--set nsvm.C=4` changes one model, and `--set C=4` every model that has a C.
    """
    from nsvm_cli.commands.shared.publishing import (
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
    labels = [key for _, layer in changes for key in _labels(layer)]
    for model in models:
        if "." in model and model not in labels:
            declaration(model)
        elif model not in [*MODEL_NAMES, *labels]:
            raise unknown("model", model, [*MODEL_NAMES, *labels])
    places = [s if s in NAMES or not Path(s).exists() else str(Path(s).resolve()) for s in sources]
    if len(set(places)) < len(places):
        raise InputError("give each dataset only once")
    loaded = [load_data(source, reading, models) for source in sources]
    names = [data.name for data in loaded]
    keys = [n if names.count(n) == 1 else s for n, s in zip(names, sources, strict=True)]
    subject = f"{names[0]} ({loaded[0].task})" if len(names) == 1 else f"{len(names)} datasets"
    tree = {
        "kind": "table",
        "name": "compare",
        "title": f"Models compared on {subject}",
        "datasets": {
            key: {"source": place, "reading": reading}
            for key, place in zip(keys, places, strict=True)
        },
        "columns": {model: {"tuning": "nested" if tune else "none"} for model in models},
        "search": SEARCH,
    }
    flags = given(runs=runs, seed=options.seed, test_size=test_size, metric=metric, search=budget)
    if tune:
        flags["columns"] = tree["columns"]
    plan = configured(table.Config, tree, changes, flags | {"only_columns": list(models)})
    others = f"-and-{len(names) - 1}-more" if names[1:] else ""
    out = options.out or Path("results", f"compare-{names[0]}{others}")
    with running(out, TABLE_FILES, options, sources) as (runner, folder):
        outcome = table.run(plan, runner, folder, dict(zip(keys, loaded, strict=True)))
        document = publish_experiment(plan, outcome, runner, folder)
    print_result(outcome, document, options.as_json)


def _labels(layer: dict[str, Any]) -> list[str]:
    """A config's own columns may be given as models."""
    return list(layer["columns"]) if isinstance(layer.get("columns"), dict) else []

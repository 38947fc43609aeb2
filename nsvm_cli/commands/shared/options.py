"""The options that several commands share. Each is a decorator."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from nsvm_cli.experiments.evaluation.metrics import METRICS
from nsvm_cli.models.registry import MODEL_NAMES

Command = Callable[..., None]
SEEDS = click.IntRange(0, 2**32 - 1)
MODELS_HELP = f"{', '.join(MODEL_NAMES)}, or an import path such as sklearn.svm.NuSVR."

config_option = click.option(
    "--config",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A YAML file of settings, such as the best.yaml that `nsvm tune` writes.",
)
set_option = click.option(
    "--set",
    "assignments",
    metavar="KEY=VALUE",
    multiple=True,
    help="Change one setting. Keys may be dotted. Repeatable; overrides --config.",
)
seed_option = click.option(
    "--seed", type=SEEDS, default=0, show_default=True, help="Seed of every random choice."
)
# For commands whose configuration may hold a seed of its own.
seed_override_option = click.option(
    "--seed", type=SEEDS, help="Seed of every random choice.  [default: the config's, or 0]"
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 1024), help="Cores to use.  [default: all]"
)
scheduler_option = click.option(
    "--scheduler", metavar="ADDRESS", help="Send the fits to this Dask scheduler."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
runs_option = click.option("--runs", type=click.IntRange(2), help="Splits for each dataset.")
metric_option = click.option(
    "--metric",
    type=click.Choice(list(METRICS)),
    help="What is tuned and tested.  [default: error, which is the MSE or the error rate]",
)


class RunOptions(NamedTuple):
    out: Path | None
    config: Path | None
    assignments: tuple[str, ...]
    seed: int | None
    jobs: int | None
    scheduler: str | None
    as_json: bool


def run_options(default_out: str) -> Callable[[Command], Command]:
    """Add the options of a command that uses the runner. It gets them as one `options`."""
    folder = click.Path(file_okay=False, path_type=Path)
    out = click.option("--out", type=folder, help=f"For the results.  [default: {default_out}]")
    shared = out, config_option, set_option, seed_override_option, jobs_option, scheduler_option

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gathered(**values: Any) -> None:
            options = RunOptions(*(values.pop(name) for name in RunOptions._fields))
            command(options=options, **values)

        decorated: Command = gathered
        for option in reversed((*shared, json_option)):
            decorated = option(decorated)
        return decorated

    return decorate


def budget_options(command: Command) -> Command:
    meanings = {"--iterations": "Rounds of the search.", "--particles": "Candidates in each round."}
    for flag, meaning in meanings.items():
        command = click.option(flag, type=click.IntRange(1), help=meaning)(command)
    return command


def given(**values: object) -> dict[str, object]:
    """The options that the user set."""
    return {name: value for name, value in values.items() if value is not None}

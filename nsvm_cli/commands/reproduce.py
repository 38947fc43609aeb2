"""nsvm reproduce"""

from pathlib import Path

import click

from nsvm_cli.commands.shared.options import RunOptions, given, run_options, runs_option
from nsvm_cli.files import shipped

EXPERIMENTS = sorted(path.stem for path in shipped("configs").glob("*.yaml"))


@click.command("reproduce", epilog=f"\b\nExperiments: {', '.join(EXPERIMENTS)}")
@click.argument("experiment")
@click.option("--only", multiple=True, metavar="DATASET", help="Run only this one. Repeatable.")
@click.option("--column", multiple=True, metavar="LABEL", help="Run only this one. Repeatable.")
@runs_option
@click.option("--retune", is_flag=True, help="Search for the settings again, into OUT/tuned.")
@run_options("results/EXPERIMENT")
def command(
    experiment: str,
    only: tuple[str, ...],
    column: tuple[str, ...],
    runs: int | None,
    retune: bool,
    options: RunOptions,
) -> None:
    """Run EXPERIMENT: a name, or the path of your own experiment file.

    The same command again resumes it.
    """
    from nsvm_cli.commands.shared.publishing import (
        TABLE_FILES,
        print_result,
        publish_experiment,
        running,
    )
    from nsvm_cli.experiments.config.layers import layers
    from nsvm_cli.experiments.experiment import kind_module, load_experiment

    changes = ["--config", str(options.config)] if options.config else []
    changes += [word for change in options.assignments for word in ("--set", change)]
    chosen = {"only": list(only), "only_columns": list(column), "retune": retune, "given": changes}
    flags = given(runs=runs, seed=options.seed) | {
        key: value for key, value in chosen.items() if value
    }
    plan = load_experiment(experiment, layers(options.config, options.assignments), flags)
    out = options.out or Path("results", Path(experiment).stem)
    with running(out, TABLE_FILES, options) as (runner, folder):
        outcome = kind_module(plan.kind).run(plan, runner, folder)
        document = publish_experiment(plan, outcome, runner, folder)
    print_result(outcome, document, options.as_json)
    if only or column or runs:
        changed = "--only, --column or --runs changed the experiment, so its verdicts may differ."
        click.echo(changed, err=True)

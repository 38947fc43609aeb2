"""nsvm tune"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from nsvm_cli.commands.shared.data_options import data_options, load_data
from nsvm_cli.commands.shared.options import (
    MODELS_HELP,
    RunOptions,
    budget_options,
    given,
    metric_option,
    run_options,
)

if TYPE_CHECKING:
    from nsvm_cli.experiments.experiment import Outcome
    from nsvm_cli.experiments.running.folder import Folder
    from nsvm_cli.experiments.running.runner import Runner
    from nsvm_cli.experiments.search.checked_search import CheckedSearch
    from nsvm_cli.reports.formats.document import Document

FILES = ("best.yaml", "history.csv", "convergence.png", "metaparameters.png")


@click.command("tune")
@click.argument("data")
@click.option("--pso", is_flag=True, expose_value=False, help="Use a particle swarm (the default).")
@click.option("--model", metavar="NAME", help=f"{MODELS_HELP}  [default: nsvm]")
@metric_option
@budget_options
@click.option("--test-size", type=float, help="Share kept out of the search.  [default: 0.2]")
@run_options("results/tune-DATA-MODEL")
@data_options
def command(
    data: str,
    model: str | None,
    metric: str | None,
    particles: int | None,
    iterations: int | None,
    test_size: float | None,
    options: RunOptions,
    reading: dict[str, Any],
) -> None:
    """Search for a model's best settings on DATA, and write them to best.yaml.

    `--set C=4` fixes a setting, and `--set "space.C={log: [1, 100]}"` changes its range.
    The same command again resumes the search.
    """
    from nsvm_cli.commands.shared.publishing import print_result, running
    from nsvm_cli.experiments.config.layers import layers
    from nsvm_cli.experiments.config.model_settings import choose_model
    from nsvm_cli.experiments.search.checked_search import CheckedSearch, configure

    changes = layers(options.config, options.assignments)
    dataset = load_data(data, reading, [choose_model(changes, model, "nsvm")])
    model = choose_model(changes, model, "nsvm-ae" if dataset.task == "autoencoding" else "nsvm")
    budget = given(particles=particles, iterations=iterations)
    flags = given(seed=options.seed, test_size=test_size, metric=metric, search=budget)
    tuning = CheckedSearch(configure(model, dataset.task, changes, flags), dataset, data)
    out = options.out or Path("results", f"tune-{dataset.name}-{model}")
    with running(out, FILES, options, [data]) as (runner, folder):
        if not tuning.search.space:
            folder.notice(
                f"{model} has no range to search, so there is one candidate; "
                "give ranges with --set space.NAME=RANGE or --set space=FILE"
            )
        outcome, document = _search(tuning, runner, folder)
    print_result(outcome, document, options.as_json)


def _search(
    tuning: "CheckedSearch", runner: "Runner", folder: "Folder"
) -> tuple["Outcome", "Document"]:
    import pandas as pd

    from nsvm_cli.commands.shared.publishing import publish
    from nsvm_cli.experiments.running.provenance import provenance
    from nsvm_cli.experiments.search.best_files import settings_text
    from nsvm_cli.files import write_text
    from nsvm_cli.reports.formats.spreadsheet import write_rows
    from nsvm_cli.reports.search import report

    # A finished search keeps its history until this one has finished too.
    live = folder.path / ("history.partial.csv" if folder.previous else "history.csv")
    if folder.holds_other_results(provenance(tuning.config, tuning.data_hashes)["key"]):
        folder.notice(
            f"{folder.path} holds another search; this one's history grows in {live.name}"
        )
    folder.claim([live.name])
    rounds = []
    with live.open("w", encoding="utf-8") as file:

        def record(rows: list[dict[str, Any]]) -> None:
            rounds.append(pd.DataFrame(rows, dtype=object))
            write_rows(rounds[-1], file, header=len(rounds) == 1)
            file.flush()

        outcome = tuning.run(runner, record)

    def write(stage: Path) -> "Document":
        history = pd.concat(rounds, ignore_index=True)
        write_rows(history, stage / "history.csv")
        best = settings_text(outcome.result.model, outcome.result.settings)
        write_text(stage / "best.yaml", best)
        return report(outcome.result, history, stage)

    document = publish(outcome, runner, folder, write)
    if live.name not in FILES:
        live.unlink()
    return outcome, document

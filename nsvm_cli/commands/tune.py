"""nsvm tune"""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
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
from nsvm_cli.experiments.running.workers import process_pool

if TYPE_CHECKING:
    from nsvm_cli.experiments.experiment import Outcome
    from nsvm_cli.experiments.running.folder import Folder
    from nsvm_cli.experiments.running.runner import Runner
    from nsvm_cli.experiments.search.checked_search import CheckedSearch
    from nsvm_cli.reports.formats.document import Document
    from nsvm_cli.results import SearchResult

FILES = ("best.yaml", "history.csv", "convergence.png", "metaparameters.png")
SUFFIXES = ".png", ".pdf"
History = list[dict[str, object]]
Draw = Callable[["SearchResult", History, Path], object]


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
    with _drawing(options.jobs) as draw:
        from nsvm_cli.commands.shared.publishing import print_result, running
        from nsvm_cli.experiments.config.layers import layers
        from nsvm_cli.experiments.config.model_settings import choose_model
        from nsvm_cli.experiments.search.checked_search import CheckedSearch, configure

        changes = layers(options.config, options.assignments)
        dataset = load_data(data, reading, [choose_model(changes, model, "nsvm")])
        usual = "nsvm-ae" if dataset.task == "autoencoding" else "nsvm"
        model = choose_model(changes, model, usual)
        budget = given(particles=particles, iterations=iterations)
        flags = given(seed=options.seed, test_size=test_size, metric=metric, search=budget)
        search = CheckedSearch(configure(model, dataset.task, changes, flags), dataset, data)
        out = options.out or Path("results", f"tune-{dataset.name}-{model}")
        with running(out, FILES, options, [data]) as (runner, folder):
            outcome, document = _search(search, runner, folder, draw)
    print_result(outcome, document, options.as_json)


@contextmanager
def _drawing(jobs: int | None) -> Iterator[Draw]:
    """The figures take as long as a small search, so each format gets a process of its own.

    Those load matplotlib now, on the cores that stand idle while this one loads the models.
    """
    if jobs == 1:
        yield lambda *facts: list(map(partial(_draw, *facts), SUFFIXES))
        return
    with process_pool(len(SUFFIXES)) as pool:
        for _ in SUFFIXES:
            pool.submit(_load_drawing)
        yield lambda *facts: list(pool.map(partial(_draw, *facts), SUFFIXES))


def _load_drawing() -> None:
    import_module("nsvm_cli.reports.search.figures")
    import_module("matplotlib.backends.backend_pdf")


def _draw(result: "SearchResult", history: History, folder: Path, suffix: str) -> None:
    from nsvm_cli.reports.search.figures import draw

    draw(result, history, folder, suffix)


def _search(
    search: "CheckedSearch", runner: "Runner", folder: "Folder", draw: Draw
) -> tuple["Outcome", "Document"]:
    from nsvm_cli.commands.shared.publishing import publish
    from nsvm_cli.experiments.running.provenance import provenance
    from nsvm_cli.experiments.search.best_files import settings_text
    from nsvm_cli.files import write_text
    from nsvm_cli.reports.formats.spreadsheet import append_rows
    from nsvm_cli.reports.search.summary import report

    if not search.search.space:
        folder.notice(
            f"{search.config.model} has no range to search, so there is one candidate; "
            "give ranges with --set space.NAME=RANGE or --set space=FILE"
        )
    # A finished search keeps its history until this one has finished too.
    live = folder.path / ("history.partial.csv" if folder.previous else "history.csv")
    if folder.holds_other_results(provenance(search.config, search.data_hashes)["key"]):
        folder.notice(
            f"{folder.path} holds another search; this one's history grows in {live.name}"
        )
    folder.claim([live.name])
    history: History = []
    with live.open("w", encoding="utf-8", newline="") as file:

        def record(rows: History) -> None:
            append_rows([*([] if history else rows[:1]), *(row.values() for row in rows)], file)
            history.extend(rows)

        outcome = search.run(runner, record)

    def write(stage: Path) -> "Document":
        shutil.copyfile(live, stage / "history.csv")
        best = settings_text(outcome.result.model, outcome.result.settings)
        write_text(stage / "best.yaml", best)
        draw(outcome.result, history, stage)
        return report(outcome.result)

    document = publish(outcome, runner, folder, write)
    if live.name not in FILES:
        live.unlink()
    return outcome, document

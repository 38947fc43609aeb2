"""A table that leads with the first model's error over each of the others', task by task."""

import pandas as pd

from nsvm_cli.experiments.comparison.config import Config, Margin
from nsvm_cli.experiments.comparison.summary import summarised_ratios
from nsvm_cli.experiments.evaluation.metrics import METRICS
from nsvm_cli.experiments.experiment import Outcome
from nsvm_cli.experiments.kinds import table
from nsvm_cli.experiments.running.folder import Folder
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.results import Ratios, SuiteResult, TableResult

HEADLINE_METRICS = "mse", "log-loss", "error"
COLUMNS = ["measure", "peer", "median", "geometric_mean", "wins", "datasets"]


def run(config: Config, runner: Runner, folder: Folder) -> Outcome[SuiteResult]:
    outcome = table.run(config, runner, folder)
    measures = [METRICS[name].title for name in HEADLINE_METRICS]
    over_peers = {x: own for x in measures if (own := _over_peers(outcome.result, x))}
    rows = [
        (measure, *own.rivals, own.median, own.geometric_mean, own.wins, own.datasets)
        for measure, peers in over_peers.items()
        for own in peers
    ]
    tables = {**outcome.tables, "peers": pd.DataFrame(rows, columns=COLUMNS)}
    result = SuiteResult(**vars(outcome.result), over_peers=over_peers)
    return Outcome(outcome.config, result, tables, outcome.data_hashes)


def _over_peers(result: TableResult, measure: str) -> list[Ratios]:
    """For each peer that has the measure, on the datasets that have it."""
    (first, *peers), found = result.columns, []
    for peer in peers:
        means = {
            key: (row.cells[first].measures[measure].mean, row.cells[peer].measures[measure].mean)
            for key, row in result.ran.items()
            if all(measure in row.cells[label].measures for label in (first, peer))
        }
        if means:
            wanted = Margin(title=result.columns[peer].title, column=first, rivals=[peer])
            found.append(summarised_ratios(wanted, means))
    return found

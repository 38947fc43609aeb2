"""Which of a model's settings matter, and what it costs to fix the others at universal values."""

from typing import Self

import pandas as pd
from pydantic import NonNegativeInt, model_validator

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.comparison import config as table_config
from nsvm_cli.experiments.config.layers import Tree, merged
from nsvm_cli.experiments.config.schema import validated
from nsvm_cli.experiments.experiment import Outcome
from nsvm_cli.experiments.kinds import table
from nsvm_cli.experiments.running.folder import Folder
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.experiments.search.best_files import read_histories
from nsvm_cli.experiments.search.histories import History, constants, importance, shares
from nsvm_cli.experiments.search.space import Range, Space
from nsvm_cli.results import MetaparametersResult


class Config(table_config.Config):
    studied: str  # the column whose searches are read
    searched: dict[str, NonNegativeInt]  # by column: how many of the settings it still searches

    def labels_used(self) -> list[str]:
        return [*super().labels_used(), self.studied, *self.searched]

    @model_validator(mode="after")
    def _has_other_sets(self) -> Self:
        if len(self.datasets) < 2:
            raise ValueError("each dataset's constants come from the others, so it takes two")
        return self


def run(config: Config, runner: Runner, folder: Folder) -> Outcome[MetaparametersResult]:
    if config.is_retuned(config.studied) and config.studied in config.chosen_columns():
        table.run(config.model_copy(update={"only_columns": [config.studied]}), runner, folder)
    histories, space = _histories(config, folder)
    measured = {key: importance(searches) for key, searches in histories.items()}
    importances = pd.DataFrame({key: shares(losses) for key, (losses, _) in measured.items()})

    def ranked(keys: list[str]) -> list[str]:
        return list(
            importances[keys].mean(axis=1).sort_values(ascending=False, kind="stable").index
        )

    def universal(keys: list[str]) -> Tree:
        return constants([search for key in keys for search in histories[key]], space)

    fixed: Tree = {}
    for key in config.datasets:
        others = [other for other in config.datasets if other != key]
        order, values = ranked(others), universal(others)
        settings = {
            label: {name: values[name] for name in sorted(order[count:])}
            for label, count in config.searched.items()
        }
        fixed[key] = {"settings": settings | config.datasets[key].settings}
    filled = Config(**merged(config.as_written(), {"datasets": fixed}))

    outcome, order = table.run(filled, runner, folder), ranked(list(histories))
    result = MetaparametersResult(
        **vars(outcome.result),
        studied=config.studied,
        searched=config.searched,
        importance={name: importances.loc[name].to_dict() for name in order},
        surrogate_r2={key: r2 for key, (_, r2) in measured.items()},
        constants=universal(list(histories)),
        candidates=sum(len(own.ranks) for searches in histories.values() for own in searches),
    )
    rows = importances.loc[order].rename_axis("setting").reset_index()
    rows.insert(1, "constant", [result.constants[name] for name in order])
    tables = {**outcome.tables, "importance": rows}
    return Outcome(outcome.config, result, tables, outcome.data_hashes)


def _histories(config: Config, folder: Folder) -> tuple[dict[str, list[History]], Space]:
    """Of every dataset, whether it is to be scored or not, with the ranges that they all have."""
    label, tables = config.studied, {}
    fresh = [folder.path / "tuned"] if config.is_retuned(label) else []
    for key in config.datasets:
        folders = [*fresh, *config.tuned_folders(key)]
        tables[key] = read_histories(folders, key, label, config.searches_of(label))
        if len(tables[key]) < 2:
            raise InputError(
                f"{key}: it takes two searches of {label} to rank its settings; "
                "raise `searches` and use --retune"
            )
    space = {
        name: validated(Range, span)
        for name, span in config.ranges_of(label).items()
        if all(name in own for x in tables.values() for own in x)
    }
    return {key: [History.of(own, space) for own in x] for key, x in tables.items()}, space

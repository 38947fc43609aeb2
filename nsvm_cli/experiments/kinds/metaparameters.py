"""Which of a model's settings matter, and what it costs to fix the others at universal values."""

from pathlib import Path
from typing import Self

import pandas as pd
from pydantic import NonNegativeInt, model_validator

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.comparison import config as table_config
from nsvm_cli.experiments.comparison.subjects import tuned_settings
from nsvm_cli.experiments.config.layers import Tree, blaming, merged
from nsvm_cli.experiments.config.schema import validated
from nsvm_cli.experiments.experiment import Outcome
from nsvm_cli.experiments.kinds import table
from nsvm_cli.experiments.running.folder import Folder
from nsvm_cli.experiments.running.jobs import Job
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.experiments.search.best_files import read_histories
from nsvm_cli.experiments.search.histories import SURROGATE, History, constants, importance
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
    past = config  # which knows where the histories are
    if config.is_retuned(config.studied) and config.studied in config.chosen_columns():
        table.run(config.model_copy(update={"only_columns": [config.studied]}), runner, folder)
        folders = [str(folder.path / "tuned"), *config.tuned_folder]
        past = config.model_copy(update={"tuned_folder": folders})
    histories, space = _histories(past)
    runner.compile([SURROGATE[:2]])
    jobs = [Job(importance, (own,), f"the ranks on {key}") for key, own in histories.items()]
    measured = dict(zip(histories, runner.records("Ranking the settings", jobs), strict=True))
    shares = pd.DataFrame({key: own["shares"] for key, own in measured.items()}, list(space))

    def advice(without: str | None) -> Tree:
        """The other datasets' constants, from the setting that matters most to the least."""
        keys = [key for key in histories if key != without]
        values = constants([search for key in keys for search in histories[key]], space)
        order = shares[keys].mean(axis=1).sort_values(ascending=False, kind="stable").index
        return {name: values[name] for name in order}

    fixed = {key: _constants(config, key, advice(key)) for key in config.chosen_datasets()}
    settings = {k: {"settings": merged(x, config.datasets[k].settings)} for k, x in fixed.items()}
    filled = Config(**merged(config.as_written(), {"datasets": settings}))
    outcome = table.run(filled, runner, folder)
    universal = advice(None)
    result = MetaparametersResult(
        **vars(outcome.result),
        studied=config.studied,
        searched=config.searched,
        importance={name: shares.loc[name].to_dict() for name in universal},
        surrogate_r2={key: own["r2"] for key, own in measured.items()},
        constants=universal,
        candidates=sum(len(own.ranks) for searches in histories.values() for own in searches),
    )
    ranks = shares.loc[list(universal)].round(4).rename_axis("setting").reset_index()
    ranks.insert(1, "constant", list(universal.values()))
    used = [{"dataset": k, "model": x} | own[x] for k, own in fixed.items() for x in own]
    tables = {**outcome.tables, "importance": ranks, "constants": pd.DataFrame(used, dtype=object)}
    return Outcome(
        _resolved(past, outcome.config.as_written()), result, tables, outcome.data_hashes
    )


def _histories(config: Config) -> tuple[dict[str, list[History]], Space]:
    """Of every dataset, whether it is to be scored or not, with the ranges that they all have."""
    label, searches = config.studied, config.searches_of(config.studied)
    tables = {
        k: read_histories(config.tuned_folders(k), k, label, searches) for k in config.datasets
    }
    for key in (key for key, own in tables.items() if len(own) < 2):
        raise InputError(
            f"{key}: it takes two searches of {label} to rank its settings; "
            "raise `searches` and use --retune"
        )
    with blaming(label):
        space = {
            name: validated(Range, span)
            for name, span in config.ranges_of(label).items()
            if span and all(name in own for x in tables.values() for own in x)
        }
        return {key: [History.of(own, space) for own in x] for key, x in tables.items()}, space


def _constants(config: Config, key: str, advised: Tree) -> dict[str, Tree]:
    """By column. One that was tuned before keeps the settings that it searched then."""
    found = {}
    for label in (label for label in config.chosen_columns() if label in config.searched):
        searched = list(advised)[: config.searched[label]]
        if config.columns[label].mode == "once" and not config.is_retuned(label):
            tuned, count = tuned_settings(config, key, label, None), len(searched)
            moved = [x for x in advised if any(own.get(x) != advised[x] for own in tuned)]
            # A search among a few values may end on the constant itself.
            tied = [x for x in searched if x not in moved and not isinstance(advised[x], float)]
            searched = moved + tied[: max(count - len(moved), 0)]
            if len(searched) != count:
                raise InputError(
                    f"{label} on {key} was tuned with other constants, or with {len(searched)} "
                    f"settings searched and not {count}; use --retune"
                )
        own = config.columns[label].settings
        found[label] = {x: advised[x] for x in sorted(advised.keys() - {*searched, *own})}
    return found


def _resolved(config: Config, written: Tree) -> Config:
    """Without the constants, which follow from the histories, but with the way to those."""
    for key, entry in config.datasets.items():
        written["datasets"][key]["settings"] = entry.settings or None
    if config.tuned_folder:
        written["tuned_folder"] = [str(Path(path).resolve()) for path in config.tuned_folder]
    return Config(**written)

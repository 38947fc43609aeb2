"""The paper's best chance, as three tables: its readings, larger searches, and further datasets."""

from typing import Self

import pandas as pd
from pydantic import Field, model_validator

from nsvm_cli.errors import InputError, unknown
from nsvm_cli.experiments.comparison import config as table_config
from nsvm_cli.experiments.comparison.config import Margin, Part
from nsvm_cli.experiments.comparison.contrasts import contrasts
from nsvm_cli.experiments.config.layers import Tree, merged
from nsvm_cli.experiments.config.schema import Schema
from nsvm_cli.experiments.experiment import Outcome
from nsvm_cli.experiments.kinds import table
from nsvm_cli.experiments.running.folder import Folder
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.experiments.search.search import Budget
from nsvm_cli.results import TableResult, VerdictResult

STUDIES = "readings", "budgets", "tables"


class Study(Schema):
    """A table of some of the experiment's datasets and columns."""

    title: str
    datasets: list[str] = Field(min_length=1)
    columns: list[str] = Field(min_length=1)  # each is tested against the first
    margins: list[Margin] = Field([])
    test_size: float | None = Field(None, gt=0, lt=1)
    tuning_one_in: int | None = Field(None, ge=2)
    search: Budget = Budget()  # only the keys that are given count
    searches: int | None = Field(None, ge=1)  # at most
    runs: int | None = Field(None, ge=2)  # unless the experiment has its own
    notes: list[str] = Field([])


class Config(table_config.Config):
    readings: Study
    budgets: Study
    tables: Study

    @property
    def studies(self) -> dict[str, Study]:
        return {name: getattr(self, name) for name in STUDIES}

    def labels_used(self) -> list[str]:
        studies = self.studies.values()
        groups: list[Study | Margin] = [*studies, *(x for own in studies for x in own.margins)]
        return [*super().labels_used(), *(label for own in groups for label in own.columns)]

    @model_validator(mode="after")
    def _known_datasets(self) -> Self:
        for key in (key for study in self.studies.values() for key in study.datasets):
            if key not in self.datasets:
                raise unknown("dataset", key, self.datasets)
        return self

    def table_of(self, study: Study) -> table_config.Config | None:
        """None if --only or --column leave nothing of it."""
        keys = [key for key in study.datasets if key in self.chosen_datasets()]
        labels = [label for label in study.columns if label in self.chosen_columns()]
        if not (keys and labels):
            return None
        shared = self.model_dump(exclude_unset=True, exclude={*STUDIES, "only", "parts", "notes"})
        own: Tree = {
            "datasets": {key: self.datasets[key] for key in keys},
            "columns": {label: self.columns[label] for label in study.columns},
            "only_columns": labels,
            "retune": [label for label in labels if self.is_retuned(label)],
            "searches": min(self.searches, study.searches or self.searches),
            "runs": self.runs or study.runs,
        }
        if study is self.budgets:  # A search is only to be tested against one as large.
            own["parts"] = [
                Part(title=x.title, columns=[*x.rivals, x.column]) for x in study.margins
            ]
        return table_config.Config(**merged(shared, study.model_dump(exclude_unset=True)) | own)


def run(config: Config, runner: Runner, folder: Folder) -> Outcome[VerdictResult]:
    plans = {name: own for name, x in config.studies.items() if (own := config.table_of(x))}
    if not plans:
        raise InputError("no study has both one of these datasets and one of these columns")
    config.check_retune(label for plan in plans.values() for label in plan.chosen_columns())
    outcomes = {name: table.run(plan, runner, folder) for name, plan in plans.items()}
    results = {name: outcome.result for name, outcome in outcomes.items()}
    result = VerdictResult(
        title=config.title or config.name,
        seed=config.seed,
        studies=results,
        contrasts={name: contrasts(own) for name, own in results.items()},
        notes=config.notes,
    )
    hashes = {key: x for own in outcomes.values() for key, x in own.data_hashes.items()}
    return Outcome(_resolved(config, outcomes), result, _stacked(outcomes), hashes)


def _resolved(config: Config, outcomes: dict[str, Outcome[TableResult]]) -> Config:
    written = [outcome.config.as_written() for outcome in outcomes.values()]
    found = [{key: own[key] for key in ("datasets", "columns")} for own in written]
    tree: Tree = merged(config.as_written(), *found)
    tree.pop("tuned_folder", None)
    return Config(**tree)


def _stacked(outcomes: dict[str, Outcome[TableResult]]) -> dict[str, pd.DataFrame]:
    """The studies' files as one of each kind, with a last column that names the study."""
    parts: dict[str, list[pd.DataFrame]] = {}
    for study, outcome in outcomes.items():
        for name, rows in outcome.tables.items():
            parts.setdefault(name, []).append(rows.assign(study=study))
    return {name: pd.concat(own, ignore_index=True) for name, own in parts.items()}

"""Excess risk and fit time against the number of rows, on problems with a known Bayes risk."""

import time
from typing import Annotated, Literal

import pandas as pd
from pydantic import Field

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.config.layers import blaming
from nsvm_cli.experiments.evaluation.scoring import Candidate
from nsvm_cli.experiments.evaluation.splits import Stream, derived_seed
from nsvm_cli.experiments.experiment import Column, Outcome
from nsvm_cli.experiments.running.folder import Folder
from nsvm_cli.experiments.running.jobs import Job, Record
from nsvm_cli.experiments.running.keys import digest
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.experiments.studies import study
from nsvm_cli.experiments.studies.synthetic import NoisyClasses, NoisyWave, grid
from nsvm_cli.models.registry import build_model
from nsvm_cli.results import ConsistencyResult

Distribution = NoisyWave | NoisyClasses
FEWEST_ROWS = 20
CHANGE_THE_LOSS = ("C", "ridge", "epsilon", "class_weight")


class ScheduledColumn(Column):
    scheduled: bool = True  # otherwise λ stays at `regularization`


class Config(study.Study):
    columns: dict[str, ScheduledColumn] = Field(min_length=1)
    sizes: list[Annotated[int, Field(ge=FEWEST_ROWS, le=1_000_000)]] = Field(min_length=2)
    regularization: float = Field(gt=0)  # λ at the smallest size
    decay: float = Field(ge=0, le=2)  # λ falls as n^−decay; below ½, nλ² grows without bound
    epsilon: float = Field(0.1, ge=0)
    classification: NoisyClasses = NoisyClasses()
    only: list[Literal["regression", "classification"]] = Field([])

    def sources(self) -> list[Distribution]:
        both: list[Distribution] = [self.regression, self.classification]
        return [source for source in both if not self.only or source.task in self.only]

    def candidate(self, label: str, task: str, rows: int) -> Candidate:
        """The model in the data's own units, so that the loss it trains on is the one scored."""
        column = self.columns[label]
        shrinkage = (rows / min(self.sizes)) ** -self.decay if column.scheduled else 1
        settings = {"regularization": self.regularization * shrinkage, "standardize": False}
        settings |= {"epsilon": self.epsilon} if task == "regression" else {}
        with blaming(label):
            for key in sorted(column.settings.keys() & {*CHANGE_THE_LOSS, *settings}):
                raise InputError(
                    f"{key} would change the loss or the schedule of λ; "
                    "use the experiment's own `regularization`, `decay` and `epsilon`"
                )
            build_model(self.model_of(label), task, column.settings | settings, 0)
        return Candidate(self.model_of(label), column.settings | settings)


def run(config: Config, runner: Runner, folder: Folder) -> Outcome[ConsistencyResult]:
    sources, places, jobs = config.sources(), [], []
    for source in sources:
        for label in config.chosen_columns():
            for rows in sorted(set(config.sizes)):
                candidate = config.candidate(label, source.task, rows)
                place = {"dataset": source.task, "model": label, "rows": rows}
                place["regularization"] = candidate.settings["regularization"]
                name = f"{label} on {rows} rows of {source.task}"
                for number in range(config.runs):
                    places.append(place | {"run": number})
                    arguments = source, candidate, rows, config.epsilon, config.seed, number
                    jobs.append(Job(measure, arguments, name, cost=rows))
    runner.compile((model, source.task) for model in config.models() for source in sources)
    fits = pd.DataFrame(places).join(pd.DataFrame(runner.records("Fitting", jobs)))

    cell = ["dataset", "model", "rows"]
    summary = study.summarised(fits, [*cell, "regularization"], "excess_risk")
    # Times differ from one run of the experiment to the next, so they have a file of their own.
    timing = fits.groupby(cell, sort=False, as_index=False)["cpu_seconds"].median()
    result = ConsistencyResult(
        **vars(config.result(summary)),
        bayes_risk={source.task: source.bayes_risk(config.epsilon) for source in sources},
        schedule=config.model_dump(include={"regularization", "decay"}),
        epsilon=config.epsilon,
        contrast=config.classification.contrast,
    )
    tables = {"summary": summary, "runs": fits.drop(columns="cpu_seconds"), "timing": timing}
    hashes = {s.task: digest(s.sample(max(config.sizes), config.seed, 0)) for s in sources}
    return Outcome(config, result, tables, hashes)


def measure(
    source: Distribution, candidate: Candidate, rows: int, epsilon: float, seed: int, run: int
) -> Record:
    X, y = source.sample(rows, seed, run)
    model = candidate.maker(source.task)(derived_seed(seed, Stream.WEIGHTS, run))
    started = time.process_time()
    stalled = study.fit_stalls(model, X, y)
    seconds = time.process_time() - started
    inputs = grid()
    outputs = (model.predict if source.task == "regression" else model.decision_function)(inputs)
    excess = source.risks(inputs, outputs, epsilon) - source.least_risks(inputs, epsilon)
    return {"excess_risk": float(excess.mean()), "unconverged": stalled, "cpu_seconds": seconds}

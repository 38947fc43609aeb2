"""How far a fit moves when some of its training rows are moved ever further out."""

from typing import Annotated, Literal

import numpy as np
import pandas as pd
from pydantic import Field
from sklearn.base import BaseEstimator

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
from nsvm_cli.experiments.studies.synthetic import INPUT_DEVIATION, NoisyWave, grid
from nsvm_cli.models.registry import build_model
from nsvm_cli.results import RobustnessResult

Direction = Literal["target", "input"]
Distances = Annotated[list[Annotated[float, Field(gt=0, le=1e12)]], Field(min_length=1)]
Move = tuple[str, int, float]  # what is moved, in how many rows, and by how many deviations


class LossColumn(Column):
    model: str
    least_squares: bool = False  # the squared loss, with the model's kernel, gamma and λ

    @property
    def digest(self) -> str:
        return digest(Candidate(self.model, self.settings), self.least_squares)

    def build(self, rows: int, seed: int) -> BaseEstimator:
        model = build_model(self.model, "regression", self.settings, seed)
        if not self.least_squares:
            return model
        # An exact solve in float64, so that the growth measured is the loss's and not rounding's.
        from sklearn.kernel_ridge import KernelRidge

        given = {"kernel": "rbf"} | self.settings
        kernel, gamma = given["kernel"], given.get("gamma")
        known = kernel == "linear" or (kernel == "rbf" and isinstance(gamma, int | float))
        if not (known and given.get("regularization") and given.get("standardize") is False):
            raise InputError(
                "least_squares needs `regularization`, `standardize: false`, and the linear "
                "kernel or the RBF one with a number for gamma"
            )
        alpha = rows * float(model.regularization)
        return KernelRidge(alpha, kernel=kernel, gamma=gamma if kernel == "rbf" else None)


class Config(study.Study):
    columns: dict[str, LossColumn] = Field(min_length=1)
    rows: int = Field(200, ge=20, le=10_000)
    distances: dict[Direction, Distances] = Field(min_length=1)  # in standard deviations
    shares: list[Annotated[float, Field(gt=0, lt=1)]] = Field([])  # after the single row
    only: list[Direction] = Field([])

    def moves(self) -> list[Move]:
        counts = sorted({1, *(max(round(share * self.rows), 1) for share in self.shares)})
        return [
            (direction, count, distance)
            for direction, distances in self.distances.items()
            if not self.only or direction in self.only
            for count in counts
            for distance in sorted(set(distances))
        ]


def run(config: Config, runner: Runner, folder: Folder) -> Outcome[RobustnessResult]:
    labels, moves, source = config.chosen_columns(), config.moves(), config.regression
    if not moves:
        raise InputError(f"`distances` has none for {config.only[0]}")
    for label in labels:
        with blaming(label):
            config.columns[label].build(config.rows, 0)
    runner.compile((model, "regression") for model in config.models())
    jobs = {
        (label, number): Job(
            measure,
            (source, config.columns[label], config.rows, moves, config.seed, number),
            label,
            len(moves),
        )
        for label in labels
        for number in range(config.runs)
    }
    rows = runner.records("Fitting", list(jobs.values()))
    fits = pd.DataFrame(
        [
            (direction, label, count, distance, number, *measured)
            for (label, number), row in zip(jobs, rows, strict=True)
            for (direction, count, distance), measured in zip(moves, row["fits"], strict=True)
        ],
        columns=["direction", "model", "moved", "distance", "run", "change", "unconverged"],
    )
    summary = study.summarised(fits, ["direction", "model", "moved", "distance"], "change")
    result = RobustnessResult(**vars(config.result(summary)), rows=config.rows)
    hashes = {"regression": digest(source.sample(config.rows, config.seed, 0))}
    return Outcome(config, result, {"summary": summary, "runs": fits}, hashes)


def measure(
    source: NoisyWave, column: LossColumn, rows: int, moves: list[Move], seed: int, run: int
) -> Record:
    """For each move, the fit's RMS change over the clean inputs' square, in target deviations."""
    X, y = source.sample(rows, seed, run)
    inputs, model = grid(32), column.build(rows, derived_seed(seed, Stream.WEIGHTS, run))
    clean_stalled = study.fit_stalls(model, X, y)
    clean, fits = model.predict(inputs), []
    for direction, count, distance in moves:
        moved_X, moved_y = X.copy(), y.copy()
        if direction == "target":
            moved_y[:count] += distance * source.target_deviation
        else:
            moved_X[:count, 0] += distance * INPUT_DEVIATION
        stalled = study.fit_stalls(model, moved_X, moved_y)
        change = np.sqrt(np.mean((model.predict(inputs) - clean) ** 2)) / source.target_deviation
        fits.append((float(change), stalled or clean_stalled))
    return {"fits": fits}

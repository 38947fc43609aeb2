"""Table 2: a table of autoencoders, with some test images and each model's reconstructions."""

from dataclasses import replace

import numpy as np
import pandas as pd
from pydantic import Field

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.comparison import config as table_config
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Candidate
from nsvm_cli.experiments.evaluation.splits import Stream, derived_seed
from nsvm_cli.experiments.experiment import Outcome
from nsvm_cli.experiments.kinds.table import run_table
from nsvm_cli.experiments.running.folder import Folder
from nsvm_cli.experiments.running.jobs import Job, Record
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.results import TableResult

SHOWN_IMAGES = 6


class Config(table_config.Config):
    unpictured: list[str] = Field([])  # datasets whose images are not written to any file


def run(config: Config, runner: Runner, folder: Folder) -> Outcome[TableResult]:
    for key, entry in config.datasets.items():
        if entry.dimensions is None:
            raise InputError(f"datasets.{key} needs `dimensions`, the number of codes")
    outcome, samples, subjects = run_table(config, runner, folder)
    jobs = {
        (key, label): Job(
            reconstruct,
            (samples[key], subject[0], config.test_size, config.seed),
            f"{label} on {key}",
        )
        for (key, label), subject in subjects.items()
        if outcome.result.datasets[key].image_shape and config.name_of(key) not in config.unpictured
    }
    if not jobs:
        return outcome
    images = {}
    for (key, label), row in zip(jobs, runner.records("Drawing", list(jobs.values())), strict=True):
        images[key, ""], images[key, label] = pd.DataFrame(row["shown"]), pd.DataFrame(row["made"])
    # The originals are the rows that have no model.
    table = pd.concat(images, names=["row", "model", "image"]).rename(columns="pixel{}".format)
    return replace(outcome, tables={**outcome.tables, "reconstructions": table.reset_index()})


def reconstruct(sample: Sample, candidate: Candidate, test_size: float, seed: int) -> Record:
    """Evenly spaced test images of the first reported split, and what its model makes of them."""
    split = sample.split(*sample.holdout(test_size, seed, 0))
    shown = split.X_test[np.unique(np.linspace(0, len(split.X_test) - 1, SHOWN_IMAGES, dtype=int))]
    model = candidate.maker(sample.task)(derived_seed(seed, Stream.WEIGHTS, 0)).fit(split.X_train)
    made = model.inverse_transform(model.transform(shown))
    return {"shown": shown.round(3).tolist(), "made": made.round(3).tolist()}

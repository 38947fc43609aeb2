"""What the experiments on synthetic data share: columns of models, and means over samples."""

import pandas as pd
from pydantic import Field
from sklearn.base import BaseEstimator

from nsvm_cli.experiments.experiment import Experiment
from nsvm_cli.experiments.running.jobs import counting_stalls
from nsvm_cli.experiments.studies.synthetic import NoisyWave, Values
from nsvm_cli.results import StudyResult


class Study(Experiment):
    runs: int = Field(10, ge=2, le=10_000)  # independent samples
    regression: NoisyWave = NoisyWave()

    def result(self, summary: pd.DataFrame) -> StudyResult:
        titles = {label: self.title_of(label) for label in self.chosen_columns()}
        rows = summary.to_dict("records")
        return StudyResult(
            self.title or self.name, self.seed, self.runs, titles, rows, self.notes,
            self.regression.noise,
        )  # fmt: skip


def fit_stalls(model: BaseEstimator, X: Values, y: Values) -> bool:
    """Fit the model, and say whether it stopped before converging."""
    with counting_stalls() as stalls:
        model.fit(X, y)
        return stalls.end_fit()


def summarised(fits: pd.DataFrame, by: list[str], value: str) -> pd.DataFrame:
    groups = fits.groupby(by, sort=False)
    summary = groups[value].agg(runs="size", mean="mean", stderr="sem")
    return summary.assign(unconverged=groups["unconverged"].sum()).reset_index()

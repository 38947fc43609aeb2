"""Fit a model on a split and measure it: what `train`, the tables and the searches all do."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator

from nsvm_cli.errors import InputError, RunError
from nsvm_cli.experiments.evaluation.metrics import Metric
from nsvm_cli.experiments.evaluation.sample import Sample, Split
from nsvm_cli.experiments.evaluation.splits import Stream, derived_seed
from nsvm_cli.experiments.running.jobs import Record, counting_stalls
from nsvm_cli.experiments.running.keys import outside_digest
from nsvm_cli.models.base.extras import fit_extras
from nsvm_cli.models.registry import build_model, import_paths, setting_names
from nsvm_cli.models.tables.table_model import TableModel, takes_tables, without_range_warnings
from nsvm_cli.scores import Confusion, Errors, Label, Measures, class_values, scorer


@dataclass(frozen=True)
class Candidate:
    model: str
    settings: Mapping[str, object] = field(default_factory=dict)
    outside_code: str = ""  # filled in, so that a job's key covers an outside estimator's code

    def __post_init__(self) -> None:
        object.__setattr__(self, "outside_code", outside_digest(*sorted(import_paths(self.model))))

    def maker(self, task: str) -> Callable[[int], BaseEstimator]:
        """From a seed to a new estimator. The settings are checked once, not for every fit."""
        first = build_model(self.model, task, self.settings, 0)
        if self != Candidate(self.model, self.settings):
            raise RunError(f"a worker has another version of {self.model} than this machine")
        parameters = first.get_params(deep=False)
        if "random_state" not in parameters:
            return lambda _: type(first)(**parameters)
        return lambda seed: type(first)(**parameters | {"random_state": seed})

    def check(self, task: str, metric: Metric) -> None:
        """Refuse a fault in the settings, or a metric that the model cannot be judged by."""
        model = build_model(self.model, task, self.settings, 0)
        needs = {"auc": ["decision_function", "predict_proba"], "log_loss": ["predict_proba"]}
        methods = needs.get(metric.measure, ["fit"])
        if not any(hasattr(model, method) for method in methods):
            lack = f"{self.model} gives no probabilities, so it has no {metric.title}"
            settable = "probability" in setting_names(self.model)
            raise InputError(lack + "; add --set probability=true" * settable)


class Predictions(NamedTuple):
    """What a fitted model made of a split's test rows."""

    actual: np.ndarray
    predicted: np.ndarray
    classes: Sequence[Label] = ()
    values: Mapping[str, np.ndarray] = {}  # see `class_values`
    seconds: tuple[float, float] = 0, 0  # of processor time, to fit and to predict

    def scores(self, targets: Sequence[str]) -> Errors | Confusion:
        scores = scorer(targets, self.classes)
        scores.add(self.actual, self.predicted, **self.values)
        return scores


def predict(
    model: BaseEstimator,
    task: str,
    X: np.ndarray | pd.DataFrame,
    y: np.ndarray | None,
    rank: bool = True,
    fit_started: float | None = None,
) -> Predictions:
    """`rank` also asks a classifier for what AUC and log loss need."""
    started = time.process_time()
    predicted = model.inverse_transform(model.transform(X)) if y is None else model.predict(X)
    seconds = started - (fit_started or started), time.process_time() - started
    if task == "classification":
        values = class_values(model, X) if rank else {}
        return Predictions(np.asarray(y), predicted, model.classes_, values, seconds)
    if y is None:  # an autoencoder rebuilds the encoded columns
        y = X if isinstance(X, np.ndarray) else model.columns_.transform(X)
    return Predictions(y, predicted, (), {}, seconds)


def fit_and_predict(
    model: BaseEstimator, task: str, split: Split, rank: bool = True
) -> Predictions:
    extras = {}
    if split.groups is not None or split.times is not None:
        extras = fit_extras(model, groups=split.groups, times=split.times)
    started = time.process_time()
    model.fit(split.X_train, split.y_train, **extras)
    return predict(model, task, split.X_test, split.y_test, rank, started)


def measure_all(made: Sequence[Predictions], sample: Sample) -> list[Measures]:
    """Each split's measures."""
    if sample.task == "regression" and made[0].actual.ndim == 1:
        # As the columns of one table, because one by one they would take as long as a small fit.
        both = np.full((2, len(made), max(len(own.actual) for own in made)), np.nan)
        for row, own in enumerate(made):
            size = len(own.actual)
            both[0, row, :size], both[1, row, :size] = own.actual, own.predicted
        errors = Errors([])
        errors.add(both[0].T, both[1].T)
        measures = errors.by_column()
    else:
        targets = [] if sample.y is None else ["target"]
        measures = [own.scores(targets).measures() for own in made]
    for measured in measures:
        check_finite(measured)
    return measures


def check_finite(measures: Measures) -> None:
    if not math.isfinite((measures.get("mse") or 0) + (measures.get("log_loss") or 0)):
        raise RunError("the fit diverged: its test error is not finite")


def model_maker(sample: Sample, candidate: Candidate) -> Callable[[int], BaseEstimator]:
    make = candidate.maker(sample.task)
    return (lambda seed: TableModel(make(seed), sample.task)) if sample.has_target_gaps else make


def score_runs(
    sample: Sample, candidates: Sequence[Candidate], test_size: float, seed: int, runs: range
) -> Record:
    """Every measure on some of the reported splits, each with new network weights.

    The candidates, which are one model's settings from several searches, take turns.
    """
    makers, made = [model_maker(sample, candidate) for candidate in candidates], []
    as_table = takes_tables(makers[0](0))
    # Between fits these would run from a cold cache, several times as slowly.
    splits = [sample.split(*rows, as_table) for rows in sample.holdouts(test_size, seed, runs)]
    models = [make(derived_seed(seed, Stream.WEIGHTS, n)) for n, make in zip(runs, cycle(makers))]
    models.reverse()
    with counting_stalls() as stalls, without_range_warnings():
        for split in splits:
            made.append(fit_and_predict(models.pop(), sample.task, split))
            stalls.end_fit()
    measures = measure_all(made, sample)
    return {
        "measures": {name: [own[name] for own in measures] for name in measures[0]},
        "seconds": np.round([own.seconds for own in made], 6).tolist(),
        "unconverged": stalls.fits,
    }

"""Fit a model on a split and measure it: what `train`, the tables and the searches all do."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from sklearn import config_context
from sklearn.base import BaseEstimator

from nsvm_cli.errors import InputError, RunError
from nsvm_cli.experiments.evaluation.metrics import Metric
from nsvm_cli.experiments.evaluation.sample import Sample, Split
from nsvm_cli.experiments.evaluation.splits import Stream, derived_seed
from nsvm_cli.experiments.running.jobs import Record, counting_stalls
from nsvm_cli.experiments.running.keys import outside_digest
from nsvm_cli.models.base.extras import fit_extras
from nsvm_cli.models.registry import build_model, import_paths
from nsvm_cli.models.tables.table_model import TableModel, takes_tables
from nsvm_cli.scores import Confusion, Errors, Measures, class_values, scorer

HOPELESS_STANDARD_ERRORS = 2.0
FOLD_CACHE_BYTES = 32_000_000


@dataclass(frozen=True)
class Candidate:
    model: str
    settings: Mapping[str, Any] = field(default_factory=dict)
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
            raise InputError(f"{self.model} gives no probabilities, so it has no {metric.title}")


@dataclass(frozen=True)
class Folds:
    """The first `count` splits of repeated shuffled k-fold."""

    k: int
    count: int
    seed: int


class Predictions(NamedTuple):
    """What a fitted model made of a split's test rows."""

    actual: np.ndarray
    predicted: np.ndarray
    classes: Sequence[Any] = ()
    values: Mapping[str, np.ndarray] = {}  # see `class_values`
    fit_seconds: float = 0.0  # of processor time, as are the next
    predict_seconds: float = 0.0

    def scores(self, targets: Sequence[str]) -> Errors | Confusion:
        scores = scorer(targets, self.classes)
        scores.add(self.actual, self.predicted, **self.values)
        return scores


def predict(model: Any, task: str, X: Any, y: np.ndarray | None, rank: bool = True) -> Predictions:
    """`rank` also asks a classifier for what AUC and log loss need."""
    started = time.process_time()
    predicted = model.inverse_transform(model.transform(X)) if y is None else model.predict(X)
    seconds = time.process_time() - started
    if task == "classification":
        values = class_values(model, X) if rank else {}
        return Predictions(np.asarray(y), predicted, model.classes_, values, 0, seconds)
    if y is None:  # an autoencoder rebuilds the encoded columns
        y = X if isinstance(X, np.ndarray) else model.columns_.transform(X)
    return Predictions(y, predicted, (), {}, 0, seconds)


def fit_and_predict(model: Any, task: str, split: Split, rank: bool = True) -> Predictions:
    started = time.process_time()
    model.fit(
        split.X_train, split.y_train, **fit_extras(model, groups=split.groups, times=split.times)
    )
    seconds = time.process_time() - started
    made = predict(model, task, split.X_test, split.y_test, rank)
    return Predictions(*made[:4], seconds, made.predict_seconds)


def measure_all(made: Sequence[Predictions], sample: Sample) -> list[Measures]:
    """Each split's measures."""
    if sample.task == "regression" and made[0].actual.ndim == 1:
        # As the columns of one table, because one by one they would take as long as a small fit.
        both = np.full((2, len(made), max(len(own.actual) for own in made)), np.nan)
        for row, own in enumerate(made):
            both[:, row, : len(own.actual)] = own.actual, own.predicted
        errors = Errors([])
        errors.add(both[0].T, both[1].T)
        measures = errors.by_column()
    else:
        targets = [] if sample.y is None else ["target"]
        measures = [own.scores(targets).measures() for own in made]
    for measured in measures:
        check_finite(measured)
    return measures


def check_finite(measures: Mapping[str, Any]) -> None:
    if not math.isfinite(measures.get("mse", 0) + (measures.get("log_loss") or 0)):
        raise RunError("the fit diverged: its test error is not finite")


def _prepared(sample: Sample, candidate: Candidate) -> tuple[Callable[[int], Any], bool]:
    """What makes the models, and whether they take the table as it is."""
    make = candidate.maker(sample.task)
    if sample.has_target_gaps:
        return lambda seed: TableModel(make(seed), sample.task), True
    return make, takes_tables(make(0))


def score_runs(
    sample: Sample, candidate: Candidate, test_size: float, seed: int, first: int, stop: int
) -> Record:
    """Every measure on a range of the reported splits, each with new network weights."""
    (make, as_table), runs, made = _prepared(sample, candidate), range(first, stop), []
    # Between fits these would run from a cold cache, several times as slowly.
    splits = [sample.split(*rows, as_table) for rows in sample.holdouts(test_size, seed, runs)]
    seeds = [derived_seed(seed, Stream.WEIGHTS, run) for run in runs]
    with counting_stalls() as stalls:
        for split, weights in zip(splits, seeds, strict=True):
            made.append(fit_and_predict(make(weights), sample.task, split))
            stalls.end_fit()
    measures = measure_all(made, sample)
    return {
        "measures": {name: [own[name] for own in measures] for name in measures[0]},
        "seconds": [(own.fit_seconds, own.predict_seconds) for own in made],
        "unconverged": stalls.fits,
    }


def race(
    sample: Sample, candidate: Candidate, metric: Metric, folds: Folds, rival: Sequence[float]
) -> Record:
    """The errors on the tuning splits, cut short once they cannot beat the rival's."""
    (make, as_table), rank = _prepared(sample, candidate), metric.measure in ("auc", "log_loss")
    values: list[float | None] = []
    # A split that leaves AUC or R² undefined does so for every candidate, and counts as a guess.
    guess = 0.5 if metric.measure == "auc" else 0.0
    with config_context(assume_finite=not as_table):
        for stop in [*sorted(stages(folds.count) if rival else ()), folds.count]:
            made = [
                fit_and_predict(
                    make(derived_seed(folds.seed, Stream.TUNING_WEIGHTS, number)),
                    sample.task,
                    _tuning_split(sample, folds, number, as_table),
                    rank,
                )
                for number in range(len(values), stop)
            ]
            values += [own[metric.measure] for own in measure_all(made, sample)]
            errors = [metric.error(guess if value is None else value) for value in values]
            if stop < folds.count and is_hopeless(errors, rival):
                return {"errors": errors}
    if all(value is None for value in values):
        raise InputError(f"no tuning split has test rows that differ enough for {metric.title}")
    return {"errors": errors}


def stages(count: int) -> list[int]:
    """Half the splits, a quarter, and so on, while enough are left to judge by."""
    halves = [math.ceil(count / 2**level) for level in range(1, count.bit_length())]
    return [size for size in halves if size >= 3]


def is_hopeless(errors: Sequence[float], rival: Sequence[float]) -> bool:
    """A paired test of whether the mean over all the rival's splits will be the higher one."""
    differences = np.subtract(errors, rival[: len(errors)])
    unseen = 1 - len(errors) / len(rival)
    standard_error = math.sqrt(differences.var(ddof=1) * unseen / len(errors))
    return bool(differences.mean() > HOPELESS_STANDARD_ERRORS * standard_error)


class _FoldCache(dict[tuple[str, int, int, int, bool], Split]):
    size = 0


_folds = _FoldCache()


def _tuning_split(sample: Sample, folds: Folds, number: int, as_table: bool) -> Split:
    """Every candidate uses the same splits, so a worker prepares each once."""
    key = sample.digest, folds.k, folds.seed, number, as_table
    if (split := _folds.get(key)) is None:
        if _folds.size > FOLD_CACHE_BYTES:
            _folds.clear()
            _folds.size = 0
        split = _folds[key] = sample.split(*sample.fold(folds.k, folds.seed, number), as_table)
        _folds.size += sum(8 * part.size + 200 for part in split if part is not None)
    return split

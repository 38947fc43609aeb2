"""Fit a model on a split and measure its error: the jobs behind every table and search."""

import math
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from sklearn import config_context
from sklearn.exceptions import ConvergenceWarning

from nsvm_cli.errors import RunError
from nsvm_cli.experiments.evaluation.problem import Problem, Split
from nsvm_cli.experiments.evaluation.splits import Stream, derived_seed
from nsvm_cli.experiments.running.jobs import Row
from nsvm_cli.models.registry import build_model

HOPELESS_STANDARD_ERRORS = 2.0
FOLD_CACHE_BYTES = 32_000_000


@dataclass(frozen=True)
class Candidate:
    model: str
    settings: Mapping[str, Any] = field(default_factory=dict)

    def maker(self, task: str) -> Callable[[int], Any]:
        """From a seed to a new estimator. The settings are checked once, not for every fit."""
        first = build_model(self.model, task, self.settings, 0)
        parameters = first.get_params(deep=False)
        if "random_state" not in parameters:
            return lambda _: type(first)(**parameters)
        return lambda seed: type(first)(**parameters | {"random_state": seed})


@dataclass(frozen=True)
class Folds:
    """The first `count` splits of repeated shuffled k-fold."""

    k: int
    count: int
    seed: int


def split_error(model: Any, task: str, split: Split) -> float:
    """Test MSE, error rate or reconstruction RMSE, according to the task."""
    if task == "autoencoding":
        rebuilt = model.fit(split.X_train).inverse_transform(model.transform(split.X_test))
        error = math.sqrt(_mean_square(rebuilt, split.X_test))
    else:
        predicted = model.fit(split.X_train, split.y_train).predict(split.X_test)
        if task == "classification":
            return int(np.count_nonzero(predicted != split.y_test)) / len(predicted)
        error = _mean_square(predicted, split.y_test)
    if not math.isfinite(error):
        raise RunError("the fit diverged: its test error is not finite")
    return error


def _mean_square(predicted: np.ndarray, actual: Any) -> float:
    residuals = predicted.ravel() - actual.ravel()
    return float(residuals @ residuals) / len(residuals)


def score_runs(
    problem: Problem, candidate: Candidate, test_size: float, seed: int, first: int, stop: int
) -> Row:
    """The errors on a range of the reported splits, each with new network weights."""
    make, errors, unconverged = candidate.maker(problem.task), [], 0
    # Between fits these would run from a cold cache, several times as slowly.
    runs = range(first, stop)
    splits = [problem.split(*rows) for rows in problem.holdouts(test_size, seed, runs)]
    seeds = [derived_seed(seed, Stream.WEIGHTS, run) for run in runs]
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", ConvergenceWarning)
        for split, weights in zip(splits, seeds, strict=True):
            errors.append(split_error(make(weights), problem.task, split))
            if caught:
                unconverged += any(warning.category is ConvergenceWarning for warning in caught)
                caught.clear()
    return {"errors": errors, "unconverged": unconverged}


def race(problem: Problem, candidate: Candidate, folds: Folds, rival: Sequence[float]) -> Row:
    """The errors on the tuning splits, cut short once they cannot beat the rival's."""
    make, errors = candidate.maker(problem.task), []
    checkpoints = stages(folds.count) if rival else ()
    with config_context(assume_finite=True):
        for number in range(folds.count):
            weights = derived_seed(folds.seed, Stream.TUNING_WEIGHTS, number)
            split = _tuning_split(problem, folds, number)
            errors.append(split_error(make(weights), problem.task, split))
            if len(errors) in checkpoints and is_hopeless(errors, rival):
                break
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


class _FoldCache(dict[tuple[str, int, int, int], Split]):
    size = 0


_folds = _FoldCache()


def _tuning_split(problem: Problem, folds: Folds, number: int) -> Split:
    """Every candidate uses the same splits, so a worker prepares each once."""
    key = problem.digest, folds.k, folds.seed, number
    if (split := _folds.get(key)) is None:
        if _folds.size > FOLD_CACHE_BYTES:
            _folds.clear()
            _folds.size = 0
        split = _folds[key] = problem.split(*problem.fold(folds.k, folds.seed, number))
        _folds.size += sum(part.nbytes + 200 for part in split if part is not None)
    return split

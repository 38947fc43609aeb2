"""One model for `nsvm train`: its scores, how sure they are, and how they compare with a guess."""

import math
import warnings
from collections.abc import Sequence
from contextlib import suppress
from itertools import starmap
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import stdtrit
from sklearn.base import BaseEstimator, clone

from nsvm_cli.datasets.dataset import Dataset
from nsvm_cli.errors import RunError
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Predictions, check_finite, predict
from nsvm_cli.experiments.evaluation.splits import Rows, windows
from nsvm_cli.models.tables.columns import ColumnEncoder
from nsvm_cli.models.tables.table_model import TableModel, without_range_warnings
from nsvm_cli.models.tables.wild_targets import wild_rows
from nsvm_cli.results import LEVEL, Assessment
from nsvm_cli.scores import Label, scorer

FEW_ROWS, FEW_GROUPS = 50, 10  # a test on fewer is backed by cross-validation
MOST_CELLS, FOLDS = 100_000, 5  # of that cross-validation
TIME_BLOCKS = 8  # neighbours in time err alike, so the errors count as this many


class Tested(NamedTuple):
    train: Rows
    test: Rows
    made: Predictions


class Training:
    """The split is the first of those that `compare` would make, but no wild target is tested."""

    def __init__(
        self,
        data: Dataset,
        sample: Sample,
        estimator: BaseEstimator,
        name: str,
        test_size: float,
        seed: int,
    ) -> None:
        self.data, self.sample, self.test_size, self.seed = data, sample, test_size, seed
        self.estimator, self.name = estimator, name
        self.targets = [] if data.y is None else list(data.y)
        self.wild = _wild(sample)
        self.train, self.test = self._scorable(*sample.holdout(test_size, seed, 0))

    def _scorable(self, train: Rows, test: Rows) -> tuple[Rows, Rows]:
        """One code such as −9999999 would swamp a score. Our models leave it out of training."""
        if self.wild[test].all():
            return train, test
        return np.append(train, test[self.wild[test]]), test[~self.wild[test]]

    def _tested(self, train: Rows, test: Rows, made: Predictions) -> Tested:
        return Tested(train[~self.wild[train]], test, made)

    def fitted(self, rows: Rows) -> TableModel:
        data, own = self.data, self.sample.subset(rows)
        recipe = data.recipe | {"image_shape": data.image_shape}
        model = TableModel(clone(self.estimator), data.task, self.name, recipe)
        y = None if data.y is None else data.y.take(rows)
        return model.fit(own.X, y, groups=own.groups, times=own.times)

    def predictions(self, model: TableModel, rows: Rows) -> Predictions:
        own = self.sample.subset(rows)
        with without_range_warnings():  # the score shows what such rows cost
            return predict(model, own.task, own.X, own.y)

    def assessed(self, made: Predictions) -> Assessment:
        return assess(self.sample, [self._tested(self.train, self.test, made)], self.targets)

    def cross_validated(self, made: Predictions) -> Assessment | None:
        """More splits of a table whose one test, which gave `made`, says little."""
        sample = self.sample
        few_groups = sample.scheme == "groups" and sample.count_bundles(self.test) < FEW_GROUPS
        if not (len(self.test) < FEW_ROWS or few_groups):
            return None
        if sample.y is None or sample.X.size > MOST_CELLS:
            return None
        # The model that is kept has given its warnings. A table too small for this has its test.
        with suppress(ValueError, RunError), warnings.catch_warnings(action="ignore"):
            if sample.scheme == "time":
                runs = range(1, min(windows(self.test_size), FOLDS))
                parts = [self._tested(self.train, self.test, made)]
                splits = sample.holdouts(self.test_size, self.seed, runs)
            else:
                parts, splits = [], [sample.fold(FOLDS, self.seed, n) for n in range(FOLDS)]
            for train, test in starmap(self._scorable, splits):
                if not any(np.isin(test, part.test).any() for part in parts):
                    made = self.predictions(self.fitted(train), test)
                    parts.append(self._tested(train, test, made))
            return assess(sample, parts, self.targets) if len(parts) > 1 else None
        return None

    def notes(self, model: TableModel) -> list[str]:
        """On the split and on the fit. Both may speak of copies, and once is enough."""
        split = list(self.sample.notes) if len(self.test) else []
        if len(self.test) and self.sample.scheme == "time":
            split.append(
                f"The model has not seen the latest {len(self.test):,} rows, so it looks further "
                "ahead for new ones than it did in its test. --test-size 0 trains on them too."
            )
        if len(self.test) and self.wild.any() and not self.wild[self.test].any():
            split.append(f"No test has any of the {self.wild.sum():,} rows whose target is wild.")
        said = any("copies" in note for note in split)
        return split + [n for n in model.notes_ if not (said and "copies" in n)]


def _wild(sample: Sample) -> np.ndarray:
    if sample.task != "regression" or sample.y is None:
        return np.zeros(len(sample), bool)
    inputs = ColumnEncoder(most_categories=None).fit(sample.X).inputs(sample.X)
    return np.any([wild_rows(inputs, y) for y in sample.y.reshape(len(sample), -1).T], axis=0)


def assess(sample: Sample, parts: Sequence[Tested], targets: Sequence[str]) -> Assessment:
    """The parts' test rows must not overlap. They are pooled."""
    classes = [] if sample.task != "classification" else np.unique(np.asarray(sample.y)).tolist()
    if len(parts) == 1:
        scores = parts[0].made.scores(targets)
    else:
        scores = scorer(targets, classes)
        for part in parts:
            scores.add(part.made.actual, part.made.predicted)
    check_finite(summary := scores.summary())
    actual = np.concatenate([part.made.actual for part in parts])
    predicted = np.concatenate([part.made.predicted for part in parts])
    clusters = _clusters(sample, np.concatenate([part.test for part in parts]))
    losses = _losses(actual, predicted, bool(classes))
    interval = _interval(losses, clusters, bool(classes))
    if sample.y is None:
        return Assessment(summary, interval, len(parts))
    guesses = [_guess(sample.y[part.train], len(part.test), classes) for part in parts]
    guessed = scorer(targets, classes)
    for part, (guess, values) in zip(parts, guesses, strict=True):
        guessed.add(part.made.actual, guess, **values)
    gains = _losses(actual, np.concatenate([g for g, _ in guesses]), bool(classes)) - losses
    gain, reach = gains.mean(), _reach(gains, clusters)
    verdict: Literal["better", "unclear", "no better"]
    verdict = "no better" if gain <= 0 else "better" if gain > reach else "unclear"
    missed = np.setdiff1d(actual, predicted).tolist() if classes else []
    return Assessment(summary, interval, len(parts), guessed.measures(), verdict, missed)


def _guess(
    y: np.ndarray, rows: int, classes: list[Label]
) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """The training mean, or the commonest class with the classes' shares as probabilities."""
    if not classes:
        return np.tile(pd.DataFrame(y).mean().fillna(0).to_numpy(), (rows, 1)), {}
    shares = np.bincount(np.searchsorted(classes, y), minlength=len(classes)) / len(y)
    chances = np.broadcast_to(shares, (rows, len(classes)))
    return np.full(rows, classes[shares.argmax()]), {"probabilities": chances}


def _losses(actual: np.ndarray, predicted: np.ndarray, classes: bool) -> np.ndarray:
    """Each row's. Their mean is the error rate or the MSE."""
    if classes:
        return (actual != predicted).astype(float)
    squares = (actual - predicted.reshape(actual.shape)).reshape(len(actual), -1) ** 2
    known = (~np.isnan(squares)).mean(axis=0)
    return np.nan_to_num(squares[:, known > 0] / known[known > 0]).mean(axis=1)


def _clusters(sample: Sample, rows: Rows) -> np.ndarray:
    """Numbers that are equal for rows whose errors may go together."""
    if sample.times is not None:
        moments = np.unique(sample.times[rows], return_inverse=True)[1]
        if moments.max() >= 2:
            return pd.factorize(moments * TIME_BLOCKS // (moments.max() + 1))[0]
    return pd.factorize(rows if sample.bundles is None else sample.bundles[rows])[0]


def _reach(values: np.ndarray, clusters: np.ndarray) -> float:
    """Half the width of the mean's interval, by the cluster-robust standard error."""
    totals = np.bincount(clusters, values - values.mean())
    if len(totals) < 2:
        return math.inf
    spread = math.hypot(*totals) / len(values) * math.sqrt(len(totals) / (len(totals) - 1))
    return float(stdtrit(len(totals) - 1, 1 - LEVEL / 2)) * spread


def _interval(
    losses: np.ndarray, clusters: np.ndarray, classes: bool
) -> tuple[float, float] | None:
    """Wilson's for the accuracy; for the RMSE, one that is symmetric in the logarithm."""
    mean, reach = float(losses.mean()), _reach(losses, clusters)
    if reach == math.inf or not (classes or mean):
        return None
    if not classes:
        factor = math.exp(reach / mean / 2)
        return math.sqrt(mean) / factor, math.sqrt(mean) * factor
    # z² / n, for the n independent rows that would be as uncertain as these are.
    pull = reach**2 / (mean * (1 - mean)) if 0 < mean < 1 else 1.96**2 / (clusters.max() + 1)
    pull = max(pull, 1.96**2 / len(losses))
    middle, half = 1 - mean + pull / 2, math.sqrt(pull * mean * (1 - mean) + pull**2 / 4)
    return max((middle - half) / (1 + pull), 0.0), min((middle + half) / (1 + pull), 1.0)

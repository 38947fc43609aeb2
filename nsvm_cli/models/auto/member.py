"""One NSVM of a blend, cross-validated: when to stop, and which SVM to put on its features."""

import math
from copy import copy
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from nsvm_cli.engine.simd.arrays import STORED_ROWS, Doubles, Floats, Indices, gather
from nsvm_cli.models.auto.portfolio import HUBER_WIDTH
from nsvm_cli.models.base.settings import checked, generator
from nsvm_cli.models.base.targets import Targets
from nsvm_cli.models.machines.features import Networks, fit_units
from nsvm_cli.models.machines.solving import Svm, pose_dual, solve
from nsvm_cli.models.machines.training import Trained, start_networks, starting_map, train_on_dual

FOLDS = 5
MOST_HELD_ROWS = 2000
# Folds are used until they have held out this many rows: for the blend, and for a member's search.
ENOUGH_TO_BLEND, ENOUGH_TO_SEARCH = 700, 300
# The search solves its SVMs on a sixteenth of the rows, but within these numbers.
SEARCH_ROWS = (1000, 2000)
# A fold that leaves out less than this share of the rows is not worth fitting again.
NEGLIGIBLE_SHARE = 0.06
STRIDE = 4.0
RIDGES, GAMMA_STRIDES = (5e-6, 30.0), (-4, 3)
KERNELS = ("matern32", "matern52", "rbf")
# A smaller gain is more often luck than not.
LEAST_GAIN = 0.015
# No smooth kernel matches a linear one on a target that is exactly linear. A member without hidden
# units tries it once its error is below this share of the target's variance.
NEARLY_EXACT = 1e-3
LINEAR = {"kernel": "linear", "ridge": 1e-4, "C": HUBER_WIDTH / 1e-4, "exact_rows": 1, "tol": 1e-6}


class Fold(NamedTuple):
    train: Indices
    held: Indices


class Choice(NamedTuple):
    """Steps away from a member's own settings."""

    early: int = 0
    kernel: int = 0
    gamma: int = 0
    ridge: int = 0
    linear: int = 0


# A smoother kernel has smaller eigenvalues, so gamma and the ridge also move together.
MOVES = (
    Choice(ridge=1),
    Choice(gamma=1, ridge=1),
    Choice(early=1),
    Choice(kernel=1),
    Choice(gamma=1),
    Choice(ridge=1),
)


def make_folds(targets: Targets, random: np.random.Generator) -> list[Fold]:
    """The first few of k shuffled folds, each with its share of every class."""
    order = random.permutation(len(targets.values))
    if targets.hinge:
        labels = targets.values.argmax(axis=1) + (targets.values[:, 0] > 0) / 2
        dealt = order[np.argsort(labels[order], kind="stable")]
    else:
        dealt = order
    k = min(len(order), max(FOLDS, math.ceil(len(order) / MOST_HELD_ROWS)))
    fold_of = np.empty(len(order), np.int64)
    fold_of[dealt] = np.arange(len(order)) % k
    used = min(k, math.ceil(ENOUGH_TO_BLEND * k / len(order)))
    return [Fold(order[fold_of[order] != f], order[fold_of[order] == f]) for f in range(used)]


def shortfalls(targets: Targets, rows: Indices, outputs: Doubles) -> Doubles:
    """Target less output, in the engine's units. An output past its class's margin is no error."""
    errors = targets.values[rows] - outputs
    return errors * (errors * targets.values[rows] > 0) if targets.hinge else errors


class Learner:
    """One start of the networks, from which any of the rows can be trained or solved."""

    def __init__(self, model: Any, X: Doubles, targets: Targets) -> None:
        self.model, self.X, self.targets, self.settings = model, X, targets, checked(model)
        self.units, random = fit_units(X, self.settings), generator(model.random_state)
        # Every fold shares this start, so on few rows it must not have seen the held-out targets.
        guide = np.float32(len(X) > STORED_ROWS) * targets.values.astype(np.float32)
        self.start = start_networks(X, self.units, guide, self.settings, random)

    def train(self, rows: Indices, weights: Floats, settings: Any) -> Trained:
        targets = self.targets._replace(
            values=self.targets.values[rows], weights=self.targets.weights[rows]
        )
        start = self.start._replace(
            rows=len(rows),
            inputs=gather(self.start.inputs, rows),
            networks=Networks(self.start.networks.shape, weights),
        )
        first = starting_map(self.X, self.units, start, settings)
        dual = pose_dual(targets, settings.C, 0.0, settings)
        return train_on_dual(first, start, dual, settings, generator(settings.random_state))

    def finish(
        self, rows: Indices, weights: Floats, history: Doubles, changes: dict[str, Any]
    ) -> Any:
        model, settings = copy(self.model), self.settings.model_copy(update=changes | {"epochs": 0})
        trained = self.train(rows, weights, settings)._replace(history=history)
        features = trained.feature_map.features(self.X[rows])
        svm = Svm(trained.feature_map.kernel, features, trained.dual, self.targets.weights[rows])
        solved = solve(svm, settings, generator(settings.random_state))
        model.set_params(**changes)._keep_trained(trained, solved, self.targets, rows)
        return model


class Member:
    def __init__(self, learner: Learner, folds: list[Fold]) -> None:
        self.learner, self.folds, self.choice = learner, folds, Choice()
        epochs = learner.settings.epochs
        self.stops = sorted({epochs, math.ceil(epochs / 4)}, reverse=True)
        self.weights: dict[tuple[int, int], Floats] = {}  # by fold and epoch
        self.histories: dict[int, Doubles] = {}
        self.latest: Any = None

    def train(self, fold: int) -> None:
        learner = self.learner
        for epochs in reversed(self.stops):
            settings = learner.settings.model_copy(update={"epochs": epochs})
            trained = learner.train(
                self.folds[fold].train, learner.start.networks.weights, settings
            )
            assert trained.feature_map.networks
            self.weights[fold, epochs] = trained.feature_map.networks.weights
        self.histories[fold] = trained.history

    def changes(self, choice: Choice) -> dict[str, Any] | None:
        """The settings that a choice stands for, unless it is out of range."""
        own = self.learner.settings
        if choice.linear:
            return LINEAR | {"epochs": self.stops[choice.early]}
        ridge = own.ridge * STRIDE**choice.ridge
        kernel = KERNELS.index(own.kernel) + choice.kernel
        if not (
            0 <= choice.early < len(self.stops)
            and 0 <= kernel < len(KERNELS)
            and GAMMA_STRIDES[0] <= choice.gamma <= GAMMA_STRIDES[1]
            and RIDGES[0] <= ridge <= RIDGES[1]
        ):
            return None
        return {
            "epochs": self.stops[choice.early],
            "kernel": KERNELS[kernel],
            "gamma": own.gamma * STRIDE**choice.gamma,
            "ridge": ridge,
            "C": HUBER_WIDTH / ridge,
        }

    def solve(self, rows: Indices, folds: list[int], changes: dict[str, Any]) -> Any:
        """An NSVM on these rows, with the mean of these folds' networks, which began alike."""
        epochs = changes["epochs"]
        weights = np.mean([self.weights[fold, epochs] for fold in folds], axis=0)
        return self.learner.finish(rows, weights, self.histories[folds[0]][:epochs], changes)

    def validate(self) -> Doubles:
        """Choose the stop and the SVM by a coordinate search. Returns the out-of-fold outputs."""
        targets = self.learner.targets
        search_rows = int(np.clip(len(targets.values) // 16, *SEARCH_ROWS))

        @cache
        def held_outputs(choice: Choice, fold: int, most_rows: int) -> Doubles:
            train, held = self.folds[fold]
            self.latest = self.solve(train[:most_rows], [fold], self.changes(choice) or {})
            return (self.latest._outputs(self.learner.X[held]) - targets.centre) / targets.scale

        def loss(choice: Choice) -> float:
            if self.changes(choice) is None:
                return math.inf
            summed = weight = 0.0
            searched = math.ceil(ENOUGH_TO_SEARCH / len(self.folds[0].held))
            for fold, (train, held) in enumerate(self.folds[:searched]):
                outputs = held_outputs(choice, fold, min(len(train), search_rows))
                summed += targets.weights[held] @ (shortfalls(targets, held, outputs) ** 2).sum(1)
                weight += targets.weights[held].sum()
            return summed / (weight or 1.0)

        for move in MOVES:
            for sign in (-1, 1):
                before = self.choice
                while True:
                    trial = Choice(
                        *(at + sign * by for at, by in zip(self.choice, move, strict=True))
                    )
                    if not loss(trial) < (1 - LEAST_GAIN) * loss(self.choice):
                        break
                    self.choice = trial
                if self.choice != before:
                    break
        straight = not (self.learner.settings.n_hidden or targets.hinge)
        if straight and loss(self.choice) < NEARLY_EXACT:
            self.choice = min(self.choice, self.choice._replace(linear=1), key=loss)
        folds = enumerate(self.folds)
        return np.vstack([held_outputs(self.choice, f, len(fold.train)) for f, fold in folds])

    def final(self) -> Any:
        rows = np.arange(len(self.learner.X))
        if len(self.folds[0].held) < NEGLIGIBLE_SHARE * len(rows):
            return self.latest
        return self.solve(rows, list(range(len(self.folds))), self.changes(self.choice) or {})

"""One NSVM fit in progress, which can be advanced some epochs and finished, again and again."""

from copy import copy
from typing import Any, Self

import numpy as np

from nsvm_cli import progress
from nsvm_cli.engine.networks import Shape, weight_count
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, blank, gather, padded
from nsvm_cli.engine.training.algorithm import (
    Objective,
    Session,
    centre,
    held_kernel,
    open_session,
    train,
)
from nsvm_cli.engine.training.blocks import BLOCKS_PER_STEP, steps_per_epoch, train_on_blocks
from nsvm_cli.engine.training.descent import Descent, start_descent
from nsvm_cli.engine.training.pretraining import fit_targets
from nsvm_cli.engine.training.start import Start, leading_directions, shape_weights
from nsvm_cli.errors import InputError
from nsvm_cli.models.base.settings import generator
from nsvm_cli.models.base.tasks import Targets
from nsvm_cli.models.machines.machine import ascent_rule, draw_seed, pose_dual, require_finite

MOST_DEFAULT_NETWORKS = 32
MOST_UNITS = 20_000
# Few rows support only small moves from the start, so the default rates grow with the rows.
RATE_PER_ROW, MOST_USUAL_RATE = 1e-5, 0.03
# The networks learn from inputs clipped to this many deviations, so no row can dominate them.
TRAINING_LIMIT = 12.0
# Kernel values computed in one compiled call, between which Ctrl-C and progress are seen.
VALUES_PER_CALL = 10**9


class Learner:
    def __init__(
        self,
        model: Any,
        X: Doubles,
        targets: Targets,
        settings: Any,
        axes: Doubles | None = None,
        blind: bool = False,
    ) -> None:
        """An identity start lies along `axes` if given. If `blind`, it ignores the targets."""
        self.model, self.X, self.targets, self.settings = model, X, targets, settings
        self.random = generator(settings.random_state)
        self.problem = model._fit_units(X, targets, settings)
        self.inputs = model._inputs(X, TRAINING_LIMIT)
        self.history: list[float] = []
        rows, width = X.shape

        count = settings.n_networks or min(width, MOST_DEFAULT_NETWORKS)
        if count * settings.n_hidden > MOST_UNITS:
            raise InputError(f"n_networks times n_hidden must be at most {MOST_UNITS}")
        shape = Shape(width + 1, count, settings.n_hidden, settings.output == "tanh")
        model.n_networks_, model.n_hidden_, model.tanh_output_ = shape[1:]
        weights, self.rates = self.starting_weights(shape, axes, blind)
        model.network_weights_ = weights

        _, variance = centre(model._features(self.inputs), rows)
        kernel, self.unit = model._feature_kernel(X, settings, variance)
        self.objective = Objective(shape, kernel, ascent_rule(settings), settings.hold, variance)

        self.seen = blank(0, rows)
        if settings.row_share < 1:
            self.seen = padded(self.random.random((count, rows)) < settings.row_share)
        if settings.pretrain_epochs:
            descent = self.descent_over(settings.pretrain_epochs)
            values = self.problem.targets.clip(-TRAINING_LIMIT, TRAINING_LIMIT)
            fit_targets(shape, self.inputs, values, descent, settings.pretrain_epochs)
        self.begin()

    def begin(self) -> None:
        """Start a dual on all the rows, unless they are so many that blocks will take turns."""
        rows, block_rows = len(self.X), self.settings.block_rows
        self.session: Session | None = None
        steps = self.settings.epochs
        if rows > block_rows * BLOCKS_PER_STEP:
            steps *= steps_per_epoch(rows, block_rows)
        else:
            seed = draw_seed(self.random)
            self.session = open_session(self.problem, self.inputs, self.seen, seed)
        self.descent = self.descent_over(steps)

    def fork(self, rows: Indices, weights: Floats, **changes: Any) -> Self:
        """A fit in the same units on some of the rows, from `weights`, with other SVM settings.

        It can be finished as it is, or begun and trained.
        """
        twin, values, shares = copy(self), self.targets.values, self.targets.weights
        twin.model, twin.settings = copy(self.model), self.settings.model_copy(update=changes)
        vars(twin.model).update(changes, network_weights_=weights.copy())
        twin.X, twin.history, twin.random = self.X[rows], [], generator(self.settings.random_state)
        twin.targets = self.targets._replace(values=values[rows], weights=shares[rows])
        twin.problem = pose_dual(twin.targets, twin.settings)
        twin.inputs, twin.seen = gather(self.inputs, rows), gather(self.seen, rows)
        kernel, _ = twin.model._feature_kernel(twin.X, twin.settings, self.objective.variance)
        twin.objective = self.objective._replace(kernel=kernel)
        twin.session = None
        return twin

    def retarget(self, targets: Targets, settings: Any) -> None:
        """Have `finish` solve for other targets and settings than the networks trained on."""
        self.targets, self.settings, self.problem = targets, settings, pose_dual(targets, settings)

    def starting_weights(
        self, shape: Shape, axes: Doubles | None, blind: bool
    ) -> tuple[Floats, Floats]:
        """The weights and each one's learning rate."""
        settings, count, width = self.settings, shape.networks, shape.inputs - 1
        weights = self.random.standard_normal(weight_count(shape), np.float32)
        visible, directions = np.ones((count, width)), np.empty((0, width))
        if settings.input_share < 1:
            visible *= self.random.random(visible.shape) < settings.input_share
            visible[np.arange(count), np.arange(count) % width] = 1
        if axes is not None:
            directions = axes
        elif settings.init == "identity":
            guide = np.zeros_like(self.problem.targets) if blind else self.problem.targets
            directions = leading_directions(self.inputs, guide, count)
        usual = min(RATE_PER_ROW * len(self.X), MOST_USUAL_RATE)
        start = Start(
            settings.hidden_scale,
            settings.init_scale,
            usual if settings.learning_rate is None else settings.learning_rate,
            0.1 * usual**0.5 if settings.mixing_rate is None else settings.mixing_rate,
            settings.scale_rate,
        )
        return weights, shape_weights(shape, weights, start, directions, visible)

    def descent_over(self, steps: int) -> Descent:
        settings, weights = self.settings, self.model.network_weights_
        # W is taken for an average row, so the penalty that stands beside it is too.
        adaptive, decay = settings.optimizer == "adam", settings.weight_decay / len(self.X)
        return start_descent(weights, self.rates, adaptive, decay, steps if settings.anneal else 0)

    def advance(self, epoch: int) -> None:
        """Train up to this epoch."""
        if self.session is None:
            rule = self.objective.rule._replace(sweeps=self.settings.block_sweeps)
            data, epochs = (self.problem, self.inputs, self.seen), range(len(self.history), epoch)
            for value in train_on_blocks(
                self.objective._replace(rule=rule),
                *data,
                self.descent,
                self.settings.block_rows,
                epochs,
                self.random,
            ):
                self.record([value])
            return
        stride = max(1, VALUES_PER_CALL // (len(self.X) * self.problem.targets.size))
        for first in range(len(self.history), epoch, stride):
            last = min(first + stride, epoch)
            self.record(train(self.objective, self.session, self.descent, first, last).tolist())

    def record(self, values: list[float]) -> None:
        require_finite(self.descent.weights.sum())
        self.history += values
        progress.report("Training the networks", len(self.history), self.settings.epochs)

    def finish(self) -> None:
        """Solve the SVM on the present features, which leaves the model ready to predict."""
        model, rows = self.model, len(self.X)
        _, variance = centre(model._features(self.inputs), rows)
        kernel = held_kernel(self.objective, variance)
        model.feature_scale_ = self.unit * (kernel.gamma / self.objective.kernel.gamma) ** 0.5
        model.history_ = np.array(self.history) * (rows * self.targets.unit**2)
        state = self.session.state if self.session and self.history else None
        features = model._features(model._inputs(self.X))
        model._solve(
            kernel, features, self.problem, self.targets, self.settings, state, self.random
        )

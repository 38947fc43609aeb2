"""The networks: their start, and their training under either of the two objectives."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import numpy as np

from nsvm_cli import progress
from nsvm_cli.engine.dual import Dual, pose
from nsvm_cli.engine.kernels import Kernel, length_power
from nsvm_cli.engine.networks import Shape, weight_count
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, blank, gather, padded
from nsvm_cli.engine.sweeps.rule import Multipliers
from nsvm_cli.engine.training import algorithm, blocks
from nsvm_cli.engine.training.algorithm import Objective
from nsvm_cli.engine.training.closed_form import LeastSquares
from nsvm_cli.engine.training.descent import Descent, descend, start_descent
from nsvm_cli.engine.training.pretraining import fit_targets
from nsvm_cli.engine.training.start import Scales, leading_directions, shape_weights
from nsvm_cli.engine.training.with_capacity import LEAST_RIDGE, Capacity, best_ridge
from nsvm_cli.errors import InputError
from nsvm_cli.models.base.targets import Targets
from nsvm_cli.models.machines.features import (
    FeatureMap,
    Networks,
    Units,
    in_unit,
    named_kernel,
    plain_map,
)
from nsvm_cli.models.machines.settings import NetworkSettings
from nsvm_cli.models.machines.solving import ascent_rule, draw_seed, require_finite

MOST_DEFAULT_NETWORKS = 32
MOST_UNITS = 20_000
# Few rows support only small moves from the start, so the default rates grow with the rows.
DUAL_RATE_PER_ROW, CAPACITY_RATE_PER_ROW, MOST_USUAL_RATE = 1e-5, 1e-6, 0.03
# The networks learn from inputs clipped to this many deviations, so no row can dominate them.
TRAINING_LIMIT = 12.0
# Kernel values computed in one compiled call, between which Ctrl-C and progress are seen.
VALUES_PER_CALL = 10**9
# Under the capacity objective: the ridge's start, the learning rate of its logarithm and gamma's,
# and the most rows in an epoch.
FIRST_RIDGE, KERNEL_RATE, MOST_EPOCH_ROWS = 0.1, 0.2, 12_000
# There the loss is the squared error up to this many of the target's deviations, and then linear.
HUBER_WIDTH = 4.0
# Labels are all ±1, so W would fall without end as each class shrank to a point and the ridge to 0.
LEAST_CLASS_RIDGE = 0.05
# A Gaussian prior's precision, for each unit of weight_decay: on weights, and on log scales.
WEIGHT_STIFFNESS, SCALE_STIFFNESS = 30.0, 0.3
MOST_CHECKED_ROWS = 2000


class Start(NamedTuple):
    """Networks that are ready to train, with their rows."""

    rows: int
    inputs: Floats
    seen: Floats  # (networks, rows): 1 where a network learns from a row; empty for everywhere
    networks: Networks
    rates: Floats  # one for each weight
    variance: float  # of all the features together, before any pretraining


class Trained(NamedTuple):
    feature_map: FeatureMap
    history: Doubles  # W for an average row, at each epoch
    dual: Dual  # that the final SVM is to solve
    state: Multipliers | None  # of that dual, if training kept one


def start_networks(
    X: Doubles,
    units: Units,
    targets: Floats,
    settings: NetworkSettings,
    random: np.random.Generator,
    axes: Doubles | None = None,
    rate_per_row: float = DUAL_RATE_PER_ROW,
) -> Start:
    """An identity start lies along `axes`, or else along directions that suit the targets."""
    (rows, width), inputs = X.shape, units.inputs(X, TRAINING_LIMIT)
    count = settings.n_networks or min(width, MOST_DEFAULT_NETWORKS)
    if count * settings.n_hidden > MOST_UNITS:
        raise InputError(f"n_networks times n_hidden must be at most {MOST_UNITS}")
    shape = Shape(width + 1, count, settings.n_hidden, settings.output == "tanh")
    networks = Networks(shape, random.standard_normal(weight_count(shape), np.float32))
    visible = np.ones((count, width))
    if settings.input_share < 1:
        visible *= random.random(visible.shape) < settings.input_share
        visible[np.arange(count), np.arange(count) % width] = 1
    if settings.init == "random":
        axes = np.empty((0, width))
    elif axes is None:
        axes = leading_directions(inputs, targets, count)
    usual = min(rate_per_row * rows, MOST_USUAL_RATE)
    scales = Scales(
        settings.hidden_scale,
        settings.init_scale,
        usual if settings.learning_rate is None else settings.learning_rate,
        0.1 * usual**0.5 if settings.mixing_rate is None else settings.mixing_rate,
        settings.scale_rate,
    )
    rates = shape_weights(shape, networks.weights, scales, axes, visible)
    _, variance = algorithm.centre(networks.features(inputs), rows)
    seen = blank(0, rows)
    if settings.row_share < 1:
        seen = padded(1.0 * (random.random((count, rows)) < settings.row_share))
    start = Start(rows, inputs, seen, networks, rates, variance)
    if epochs := settings.pretrain_epochs:
        descent = descent_over(epochs, start, settings)
        fit_targets(shape, inputs, targets.clip(-TRAINING_LIMIT, TRAINING_LIMIT), descent, epochs)
        return start._replace(networks=Networks(shape, descent.weights))
    return start


def starting_map(X: Doubles, units: Units, start: Start, settings: NetworkSettings) -> FeatureMap:
    """An identity start has the plain SVM's kernel. A random one's applies to its own outputs."""
    if settings.init == "identity":
        return plain_map(X, units, settings)._replace(networks=start.networks)
    count = start.networks.shape.networks
    kernel = named_kernel(settings, (start.variance / count) ** 0.5, count)
    return FeatureMap(units, start.networks, kernel, 1.0)


def train_on_dual(
    first: FeatureMap,
    start: Start,
    dual: Dual,
    settings: NetworkSettings,
    random: np.random.Generator,
) -> Trained:
    """Algorithm 1, on one dual for all the rows or, if they are many, on blocks of them."""
    (rows, inputs, seen, *_), objective = start, plain_objective(first, start, settings)
    epochs, size, state = settings.epochs, settings.block_rows, None
    values: Iterable[list[float]]
    if rows > size * blocks.BLOCKS_PER_STEP and settings.backprop == "mean":
        schedule = blocks.Schedule(rows, size, rows)
        descent = descent_over(epochs * schedule.steps, start, settings)
        short = objective._replace(rule=objective.rule._replace(sweeps=settings.block_sweeps))
        gradient = partial(algorithm.block_gradient, short, dual, inputs, seen)
        values = blocks.train_on_blocks(gradient, descent, schedule, epochs, random)
    else:
        session = algorithm.open_session(dual, inputs, seen, draw_seed(random))
        descent = descent_over(epochs, start, settings)
        state = session.state if epochs and not settings.restart else None
        train = algorithm.train if settings.backprop == "mean" else algorithm.train_by_patterns
        stride = max(1, VALUES_PER_CALL // (rows * dual.targets.size))
        values = (
            train(objective, session, descent, at, min(at + stride, epochs)).tolist()
            for at in range(0, epochs, stride)
        )
    history = recorded(values, descent, epochs)
    return Trained(held_map(first, start, objective, descent.weights), history, dual, state)


def train_in_closed_form(
    first: FeatureMap,
    start: Start,
    dual: Dual,
    settings: NetworkSettings,
    random: np.random.Generator,
) -> Trained:
    """Algorithm 1 for the linear kernel and the squared loss, whose dual needs no sweeps."""
    (rows, inputs, seen, *_), objective = start, plain_objective(first, start, settings)
    targets = dual.targets - dual.targets.mean(axis=0)
    squares = np.einsum("ic,ic->i", targets, targets)
    problem = LeastSquares(objective, settings.ridge, inputs, seen, targets, squares)
    schedule = blocks.Schedule(rows, settings.block_rows, rows)
    descent = descent_over(settings.epochs * schedule.steps, start, settings)

    def on_all_rows(epoch: int) -> list[float]:
        gradient, value = problem.gradient(descent.weights, np.arange(rows))
        descend(descent, gradient, epoch)
        return [value]

    values: Iterable[list[float]] = (
        map(on_all_rows, range(settings.epochs))
        if schedule.steps == 1
        else blocks.train_on_blocks(problem.gradient, descent, schedule, settings.epochs, random)
    )
    history = recorded(values, descent, settings.epochs)
    return Trained(held_map(first, start, objective, descent.weights), history, dual, None)


def plain_objective(first: FeatureMap, start: Start, settings: NetworkSettings) -> Objective:
    shape, rule = start.networks.shape, ascent_rule(settings)
    return Objective(shape, first.kernel, rule, settings.hold, start.variance, settings.restart)


def held_map(first: FeatureMap, start: Start, objective: Objective, weights: Floats) -> FeatureMap:
    networks = Networks(objective.shape, weights)
    _, grown = algorithm.centre(networks.features(start.inputs), start.rows)
    return moved(first, networks, algorithm.held_kernel(objective, grown))


def train_with_capacity(
    first: FeatureMap,
    start: Start,
    targets: Targets,
    settings: NetworkSettings,
    random: np.random.Generator,
    final: Dual | None = None,
    one_scale: bool = False,
) -> Trained:
    """Descend the dual plus its capacity term.

    That also chooses gamma and the ridge, unless the `final` SVM's dual is given.
    """
    set_ridge = 0.0 if final else settings.ridge
    weights = targets.weights / targets.weights.mean()
    values = targets.values.clip(-HUBER_WIDTH, HUBER_WIDTH)
    values -= weights @ values / start.rows
    shape, ridge = start.networks.shape, set_ridge or FIRST_RIDGE
    data = start.inputs, start.seen, values * (weights > 0)[:, None], weights.clip(1e-9)
    _, grown = algorithm.centre(start.networks.features(start.inputs), start.rows)  # by pretraining
    kernel = in_unit(first.kernel, (start.variance / grown) ** 0.5)
    least = LEAST_CLASS_RIDGE if targets.hinge and not set_ridge else LEAST_RIDGE
    objective = Capacity(shape, kernel, ridge, *data, least, one_scale)
    schedule = blocks.Schedule(start.rows, settings.block_rows, MOST_EPOCH_ROWS)
    kernel_rates = 0.0 if final else KERNEL_RATE, 0.0 if set_ridge else KERNEL_RATE
    descent = descent_over(settings.epochs * schedule.steps, start, settings, kernel_rates)
    counts = len(start.rates) - shape.inputs, shape.inputs, len(kernel_rates)
    stiffness = np.repeat([WEIGHT_STIFFNESS, SCALE_STIFFNESS, 0], counts).astype(np.float32)
    stiffness *= descent.decay
    descent = descent._replace(decay=0.0)  # W is a log likelihood, so a prior takes its place.

    def gradient(parameters: Floats, rows: Indices) -> tuple[Floats, float]:
        slopes, value = objective.gradient(parameters, rows)
        return slopes + stiffness * (parameters - descent.start), value

    steps = blocks.train_on_blocks(gradient, descent, schedule, settings.epochs, random)
    history = recorded(steps, descent, settings.epochs)
    kernel, ridge = objective.learnt(descent.weights)
    networks = Networks(shape, descent.weights[:-2])
    if not (set_ridge or final):
        rows = random.permutation(np.flatnonzero(weights))[:MOST_CHECKED_ROWS]
        centred = targets.values[rows] - np.average(targets.values[rows], 0, weights[rows])
        features = networks.features(gather(start.inputs, rows))
        ridge = best_ridge(kernel, features, centred, weights[rows], ridge, least)
    dual = final or pose(targets.values, weights, HUBER_WIDTH / ridge, ridge, 0.0, targets.hinge)
    return Trained(moved(first, networks, kernel), history, dual, None)


def descent_over(
    steps: int, start: Start, settings: NetworkSettings, further_rates: tuple[float, ...] = ()
) -> Descent:
    """Of the networks' weights, and then of any further parameters, which start at zero."""
    # W is taken for an average row, so the penalty that stands beside it is too.
    adaptive, decay = settings.optimizer == "adam", settings.weight_decay / start.rows
    rates = np.concatenate([start.rates, further_rates], dtype=np.float32)
    weights = np.concatenate([start.networks.weights, [0] * len(further_rates)], dtype=np.float32)
    return start_descent(weights, rates, adaptive, decay, steps if settings.anneal else 0)


def recorded(values: Iterable[list[float]], descent: Descent, epochs: int) -> Doubles:
    """Run the epochs that yield these values, a few at a time, and show their progress."""
    history: list[float] = []
    for some in values:
        require_finite(descent.weights.sum())
        history += some
        progress.report("Training the networks", len(history), epochs)
    return np.array(history)


def moved(first: FeatureMap, networks: Networks, kernel: Kernel) -> FeatureMap:
    """The map after training. Its unit takes up the change in gamma, so the user's still holds."""
    stretch = (kernel.gamma / first.kernel.gamma) ** (1 / length_power(kernel))
    return FeatureMap(first.units, networks, kernel, first.unit * stretch)

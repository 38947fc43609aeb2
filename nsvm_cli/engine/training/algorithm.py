"""Algorithm 1: alternate between ascending the dual and descending it through the networks."""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.dual import Dual, restrict
from nsvm_cli.engine.kernels import Kernel, ignores_shifts, length_power
from nsvm_cli.engine.networks import Shape, backward, forward
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, blank, gather
from nsvm_cli.engine.simd.compiling import compiled, in_place, merged
from nsvm_cli.engine.sweeps.ascent import ascend
from nsvm_cli.engine.sweeps.rule import Multipliers, Rule, clear, zero_multipliers
from nsvm_cli.engine.training.descent import Descent, descend
from nsvm_cli.engine.training.patterns import gradient_along_patterns


class Objective(NamedTuple):
    """What the networks minimise, and how the inner maximum is sought.

    W can always be lowered by pulling the features apart, which overfits. With `hold` = 1 they are
    rescaled to the total `variance` that they began with; with 0 they are free, as in the paper.
    """

    shape: Shape
    kernel: Kernel
    rule: Rule
    hold: float
    variance: float
    restart: bool = False  # whether each epoch's sweeps start from zero


class Session(NamedTuple):
    """Rows being trained on, with the state of their dual."""

    dual: Dual
    inputs: Floats
    seen: Floats  # (networks, rows): 1 where a network learns from a row; empty for everywhere
    state: Multipliers


@compiled
def open_session(dual: Dual, inputs: Floats, seen: Floats, seed: int) -> Session:
    rows, outputs = dual.targets.shape
    return Session(dual, inputs, seen, zero_multipliers(rows, outputs, seed))


@compiled
def centre(features: Floats, rows: int) -> tuple[Floats, float]:
    """The features less their means, and their total variance."""
    centred, squares = blank(len(features), rows), np.float32(0)
    for a in range(len(features)):
        summed = np.float32(0)
        for i in range(rows):
            summed += features[a, i]
        mean = summed / np.float32(rows)
        for i in range(rows):
            centred[a, i] = features[a, i] - mean
            squares += centred[a, i] * centred[a, i]
    return centred, max(float(squares) / rows, 1e-12)


@compiled
def held_kernel(objective: Objective, variance: float) -> Kernel:
    """The kernel that undoes the features' growth to `variance`."""
    factor = (objective.variance / variance) ** (
        objective.hold * length_power(objective.kernel) / 2
    )
    kind, gamma, degree, coef0 = objective.kernel
    return Kernel(kind, gamma * factor, degree, coef0)


@in_place
def discount_growth(
    errors: Floats, layer: Floats, centred: Floats, variance_sum: float, hold: float
) -> None:
    """Add to ∂W/∂z the part that passes through the held kernel's gamma."""
    growth = np.float32(0)
    for a in range(len(errors)):
        for i in range(errors.shape[1]):
            growth += errors[a, i] * layer[a, i]
    growth = np.float32(growth * hold / variance_sum)
    for a in range(len(errors)):
        for i in range(errors.shape[1]):
            errors[a, i] -= growth * centred[a, i]


@merged
def to_networks(
    errors: Floats,
    layer: Floats,
    centred: Floats,
    variance: float,
    hold: float,
    seen: Floats,
    rows: int,
) -> None:
    """Turn ∂W/∂z, at the `layer` that the kernel saw, into the errors of an average row."""
    discount_growth(errors, layer, centred, variance * rows, hold)
    for a in range(len(errors)):
        for i in range(rows):
            errors[a, i] *= (seen[a, i] if len(seen) else np.float32(1)) / np.float32(rows)


@merged
def train_svm(objective: Objective, session: Session, features: Floats) -> tuple[Floats, float]:
    """Returns the networks' errors (equation 11) and W, both for an average row."""
    dual, _, seen, state = session
    rows = len(dual.targets)
    if objective.restart:
        clear(state)
    centred, variance = centre(features, rows)
    kernel = held_kernel(objective, variance)
    layer = centred if objective.hold and ignores_shifts(kernel) else features
    value, errors = ascend(kernel, objective.rule, dual, state, layer, True)
    to_networks(errors, layer, centred, variance, objective.hold, seen, rows)
    return errors, value / rows


@merged
def weight_gradient(
    objective: Objective, session: Session, weights: Floats
) -> tuple[Floats, float]:
    """Train the SVM on the present features. Returns ∂W/∂θ and W, both for an average row."""
    features, units = forward(objective.shape, weights, session.inputs)
    errors, value = train_svm(objective, session, features)
    return backward(objective.shape, weights, session.inputs, units, features, errors), value


@compiled
def train(
    objective: Objective, session: Session, descent: Descent, first: int, last: int
) -> Doubles:
    """Algorithm 1, from epoch `first` up to `last`. Returns W for each."""
    history = np.zeros(last - first)
    for epoch in range(first, last):
        gradient, history[epoch - first] = weight_gradient(objective, session, descent.weights)
        descend(descent, gradient, epoch)
    return history


@compiled
def train_by_patterns(
    objective: Objective, session: Session, descent: Descent, first: int, last: int
) -> Doubles:
    """`train`, with a step for each pattern, in the order of the epoch's first sweep."""
    history, shape, weights = np.zeros(last - first), objective.shape, descent.weights
    for epoch in range(first, last):
        features, _ = forward(shape, weights, session.inputs)
        errors, history[epoch - first] = train_svm(objective, session, features)
        patterns = session.inputs, errors, session.state.order
        descend(descent, gradient_along_patterns(shape, weights, descent.rates, *patterns), epoch)
    return history


@compiled
def block_gradient(
    objective: Objective,
    dual: Dual,
    inputs: Floats,
    seen: Floats,
    weights: Floats,
    rows: Indices,
) -> tuple[Floats, float]:
    """`weight_gradient` for a fresh dual on a block of rows."""
    block = restrict(dual, rows)
    session = open_session(block, gather(inputs, rows), gather(seen, rows), rows[0])
    return weight_gradient(objective, session, weights)

"""The networks' step down the dual: plain gradient descent, as in the paper, or Adam."""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.simd.arrays import Floats
from nsvm_cli.engine.simd.compiling import in_place

MOMENTUM, SQUARE_MOMENTUM = 0.8, 0.99


class Descent(NamedTuple):
    weights: Floats
    start: Floats
    rates: Floats  # one for each weight; zero freezes it
    moments: Floats  # (2, weights): running means of the gradient and of its square
    adaptive: bool
    decay: float  # towards the start, for each unit of rate
    anneal_steps: int  # the rates fall in a line to zero over this many steps; 0 keeps them


def start_descent(
    weights: Floats, rates: Floats, adaptive: bool, decay: float, anneal_steps: int
) -> Descent:
    moments = np.zeros((2, len(weights)), np.float32)
    return Descent(weights, weights.copy(), rates, moments, adaptive, decay, anneal_steps)


@in_place
def descend(descent: Descent, gradient: Floats, step: int) -> None:
    """Take step number `step`, counted from zero."""
    weights, start, rates, moments, adaptive, decay, anneal_steps = descent
    fade = np.float32(1 - step / anneal_steps if anneal_steps else 1)
    # Adam's correction for means that start at zero, written as the newest term's share.
    share = np.float32((1 - MOMENTUM) / (1 - MOMENTUM ** (step + 1.0)))
    square_share = np.float32((1 - SQUARE_MOMENTUM) / (1 - SQUARE_MOMENTUM ** (step + 1.0)))
    for k in range(len(weights)):
        direction, rate = gradient[k], rates[k] * fade
        if adaptive:
            moments[0, k] += share * (direction - moments[0, k])
            moments[1, k] += square_share * (direction * direction - moments[1, k])
            direction = moments[0, k] / (np.sqrt(moments[1, k]) + np.float32(1e-7))
        pull = rate * np.float32(decay)
        weights[k] -= rate * direction + pull / (np.float32(1) + pull) * (weights[k] - start[k])

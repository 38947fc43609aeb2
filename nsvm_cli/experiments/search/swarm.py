"""A global-best particle swarm in the unit cube, built from pyswarms' own steps."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from nsvm_cli.experiments.evaluation.splits import Stream, derived_seed, generator

# Less inertia than the customary 0.73, because a search lasts tens of iterations, not hundreds.
COEFFICIENTS = {"w": 0.6, "c1": 1.5, "c2": 1.5}
MAX_STEP = 0.4
GATHERING = 0.5


class Swarm:
    """Score `positions`, then `move`. The same seed and costs give the same path."""

    def __init__(
        self, particles: int, start: list[float], seed: int, held: Sequence[int] = ()
    ) -> None:
        self._seed, self._moves = seed, 0
        self._start, self._held = np.array(start), list(held)
        position = self._scattered(particles, len(start))
        position[0] = start
        self._state = _pyswarms()[0].Swarm(
            position=position,
            velocity=self._scattered(particles, len(start)) * MAX_STEP - MAX_STEP / 2,
            options=COEFFICIENTS,
            pbest_cost=np.full(particles, np.inf),
        )

    @property
    def positions(self) -> np.ndarray:
        self._state.position[:, self._held] = self._start[self._held]
        return self._state.position

    def release(self) -> None:
        """Start again near the best place, scattered along the dimensions that were held.

        The old costs are forgotten, or they would pull every particle back to the held values.
        """
        state, held, self._held = self._state, self._held, []
        if np.isfinite(state.best_cost):
            state.position += GATHERING * (state.best_pos - state.position)
        state.position[:, held] = self._scattered(len(state.position), len(held))
        state.pbest_cost[:] = state.best_cost = np.inf

    def move(self, costs: list[float]) -> None:
        """One iteration. An infinite cost marks a candidate that failed."""
        backend, topology, unmodified, reflective = _pyswarms()
        state = self._state
        state.current_cost = np.array(costs)
        state.pbest_pos, state.pbest_cost = backend.compute_pbest(state)
        if np.isinf(state.pbest_cost).all():
            state.position = self._scattered(*state.position.shape)
            return
        state.best_pos, state.best_cost = topology.compute_gbest(state)
        state.pbest_pos[np.isinf(state.pbest_cost)] = state.best_pos
        bounds = np.zeros(state.dimensions), np.ones(state.dimensions)
        self._moves += 1
        with _global_seed(derived_seed(self._seed, Stream.SWARM, self._moves)):
            state.velocity = backend.compute_velocity(state, (-MAX_STEP, MAX_STEP), unmodified)
        state.position = backend.compute_position(state, bounds, reflective)

    def _scattered(self, particles: int, dimensions: int) -> np.ndarray:
        """A Latin hypercube: each range is covered evenly."""
        self._moves += 1
        rng = generator(self._seed, Stream.SWARM, self._moves)
        strata = rng.random((particles, dimensions)).argsort(axis=0)
        return (strata + rng.random(strata.shape)) / particles


@contextmanager
def _global_seed(seed: int) -> Iterator[None]:
    """pyswarms draws from NumPy's global generator; the caller's state is put back."""
    saved = np.random.get_state()
    np.random.seed(seed)
    try:
        yield
    finally:
        np.random.set_state(saved)


@cache
def _pyswarms() -> tuple[Any, Any, Any, Any]:
    """Importing pyswarms, or building any of its objects, sets logging up from LOG_CFG."""
    saved = os.environ.get("LOG_CFG")
    os.environ["LOG_CFG"] = str(Path(__file__).with_name("pyswarms_logging.yaml"))
    try:
        from pyswarms import backend
        from pyswarms.backend.topology import Star

        handlers = backend.VelocityHandler("unmodified"), backend.BoundaryHandler("reflective")
        return backend, Star(), *handlers
    finally:
        del os.environ["LOG_CFG"]
        if saved is not None:
            os.environ["LOG_CFG"] = saved

"""The search for a model's settings: a swarm whose candidates race their particle's best."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from statistics import fmean, stdev
from typing import Literal, Self

from pydantic import Field

from nsvm_cli.errors import RunError
from nsvm_cli.experiments.config.layers import Tree
from nsvm_cli.experiments.config.schema import Schema
from nsvm_cli.experiments.evaluation.metrics import Metric
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Candidate, score_runs
from nsvm_cli.experiments.evaluation.splits import Stream, derived_seed
from nsvm_cli.experiments.running.jobs import Failure, Record
from nsvm_cli.experiments.running.plans import Plan, finish_here
from nsvm_cli.experiments.search.racing import Course
from nsvm_cli.experiments.search.space import Space
from nsvm_cli.experiments.search.swarm import Swarm

UNITS = "standardize", "equal_columns"  # the settings by which a model chooses its inputs' units


class Budget(Schema):
    particles: int = Field(default=16, ge=1, le=10_000)
    iterations: int = Field(default=15, ge=1, le=10_000)
    folds: int = Field(default=5, ge=2, le=1000)
    splits: int | None = Field(default=None, ge=1, le=100_000)
    # A choice of units changes what every other setting means, and one swarm settles on it early.
    units_apart: bool = False  # a swarm of its own for each choice


@dataclass(frozen=True)
class Trial:
    """One candidate. A dropped one's error is estimated from the splits that it did run."""

    iteration: int
    particle: int
    status: Literal["scored", "dropped", "failed"]
    splits: int
    error: float | None
    settings: Tree
    cause: str = ""

    @property
    def cost(self) -> float:
        """What the swarm minimises."""
        return self.error if self.error is not None and self.status == "scored" else math.inf


@dataclass(frozen=True)
class Search:
    sample: Sample
    fixed: Candidate
    space: Space
    budget: Budget
    seed: int
    metric: Metric

    @property
    def shape(self) -> tuple[int, int]:
        """Particles and iterations. With nothing to search there is one candidate."""
        return (self.budget.particles, self.budget.iterations) if self.space else (1, 1)

    @property
    def variants(self) -> list[Tree]:
        """For each swarm, the choices that it is held to."""
        names = [name for name in UNITS if name in self.space and self.budget.units_apart]
        choices = product(*(self.space[name].values for name in names))
        return [dict(zip(names, values, strict=True)) for values in choices]

    @property
    def candidates(self) -> int:
        return len(self.variants) * math.prod(self.shape)

    @property
    def course(self) -> Course:
        """Unless told, small sets repeat their folds: their errors are noisy and fits cheap."""
        folds, repeats = self.budget.folds, min(max(1000 // len(self.sample), 1), 8)
        count = self.budget.splits or repeats * folds
        return Course(self.sample, self.metric, folds, count, self.seed)

    def again(self, number: int) -> Self:
        """The same search with other splits, weights and swarms. Number 0 is this one."""
        seed = derived_seed(self.seed, Stream.SEARCHES, number) if number else self.seed
        return replace(self, seed=seed)

    def plan(
        self, on_iteration: Callable[[list[Trial], Trial | None], None] = lambda *_: None
    ) -> Plan[Trial]:
        """Returns the best trial. `on_iteration` hears each generation and the best so far."""
        (particles, iterations), best, first_cause = self.shape, None, ""
        hunts = [_Hunt(self, held, n * particles) for n, held in enumerate(self.variants)]
        for iteration in range(1, iterations + 1):
            generations = yield [hunt.generation(iteration) for hunt in hunts]
            trials = [trial for generation in generations for trial in generation]
            first_cause = first_cause or next((t.cause for t in trials if t.cause), "")
            best = min((h.best for h in hunts if h.best), key=lambda t: t.cost, default=None)
            on_iteration(trials, best)
        if best is None:
            raise RunError(f"every candidate for {self.fixed.model} failed; first: {first_cause}")
        return best


class _Hunt:
    """One swarm of a search, with each particle's best errors and the best trial of all."""

    def __init__(self, search: Search, held: Tree, first_particle: int) -> None:
        self.search, self.held, self.first_particle = search, held, first_particle
        spans = [span for name, span in search.space.items() if name not in held]
        self.late = [number for number, span in enumerate(spans) if span.late]
        starts = [span.start_position() for span in spans] or [0.5]
        self.swarm = Swarm(search.shape[0], starts, search.seed, self.late)
        self.rivals: dict[int, list[float]] = {}
        self.best: Trial | None = None
        self.best_errors: list[float] = []
        self.simpler: list[float] = []  # the best errors before the late ranges opened

    def generation(self, iteration: int) -> Plan[list[Trial]]:
        course, iterations = self.search.course, self.search.shape[1]
        if self.late and iteration == iterations // 2 + 1:
            self.swarm.release()
            self.rivals, self.simpler = {}, self.best_errors
        positions = enumerate(self.swarm.positions.tolist(), self.first_particle)
        tried = {particle: self._candidate(position) for particle, position in positions}
        results = yield [course.race(tried[n], self.rivals.get(n, [])) for n in tried]
        trials = [
            self._judged(iteration, particle, dict(tried[particle].settings), errors, course.count)
            for particle, errors in zip(tried, results, strict=True)
        ]
        if iteration < iterations:
            self.swarm.move([trial.cost for trial in trials])
        return trials

    def _candidate(self, position: list[float]) -> Candidate:
        fixed, held, places = self.search.fixed, self.held, iter(position)
        searched = {
            name: held[name] if name in held else span.value(next(places))
            for name, span in self.search.space.items()
        }
        return Candidate(fixed.model, {**fixed.settings, **searched})

    def _judged(
        self, iteration: int, particle: int, tried: Tree, errors: list[float] | Failure, splits: int
    ) -> Trial:
        if isinstance(errors, Failure):
            return Trial(iteration, particle, "failed", 0, None, tried, errors.cause)
        done, error, rival = len(errors), fmean(errors), self.rivals.get(particle, [math.inf])
        if done < splits:
            estimate = fmean(rival) + error - fmean(rival[:done])
            return Trial(iteration, particle, "dropped", done, estimate, tried)
        trial = Trial(iteration, particle, "scored", done, error, tried)
        if error < fmean(rival):
            self.rivals[particle] = errors
        if (not self.best or error < self.best.cost) and is_clear_gain(errors, self.simpler):
            self.best, self.best_errors = trial, errors
        return trial


def is_clear_gain(errors: list[float], simpler: list[float]) -> bool:
    """The one-standard-error rule: the best of many richer models wins narrowly by luck alone."""
    if len(simpler) < 2:
        return True
    gains = [old - new for old, new in zip(simpler, errors, strict=True)]
    return fmean(gains) > stdev(gains) / math.sqrt(len(gains))


def score_nested(search: Search, test_size: float, run: int) -> Record:
    """Search on one split's training rows alone, then score the winner on its test rows."""
    train, _ = search.sample.holdout(test_size, search.seed, run)
    inner_seed = derived_seed(search.seed, Stream.INNER, run)
    inner = replace(search, sample=search.sample.subset(train), seed=inner_seed)
    winner = Candidate(search.fixed.model, finish_here(inner.plan()).settings)
    return score_runs(search.sample, [winner], test_size, search.seed, range(run, run + 1))

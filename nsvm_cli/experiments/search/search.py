"""The search for a model's settings: a swarm whose candidates race the best one so far."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from statistics import fmean, stdev
from typing import Literal, Self

from pydantic import Field

from nsvm_cli.errors import RunError
from nsvm_cli.experiments.config.layers import Tree
from nsvm_cli.experiments.config.schema import Schema
from nsvm_cli.experiments.evaluation.metrics import Metric
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Candidate
from nsvm_cli.experiments.evaluation.splits import Stream, derived_seed
from nsvm_cli.experiments.running.jobs import Failure
from nsvm_cli.experiments.running.plans import Plan
from nsvm_cli.experiments.search.racing import Course
from nsvm_cli.experiments.search.space import Space
from nsvm_cli.experiments.search.swarm import Swarm

LAST_CANDIDATES = 4  # of an iteration
UNITS = "standardize", "equal_columns"  # the settings by which a model chooses its inputs' units


class Budget(Schema):
    particles: int = Field(default=16, ge=1, le=10_000)
    iterations: int = Field(default=15, ge=1, le=10_000)
    folds: int = Field(default=5, ge=2, le=1000)
    splits: int | None = Field(default=None, ge=1, le=100_000)
    # A choice of units changes what every other setting means, and one swarm settles on it early.
    units_apart: bool = False  # a swarm of its own for each choice

    def shape(self, space: Space) -> tuple[int, int]:
        """Particles and iterations. With nothing to search there is one candidate."""
        return (self.particles, self.iterations) if space else (1, 1)

    def variants(self, space: Space) -> list[Tree]:
        """For each swarm, the choices that it is held to."""
        names = [name for name in UNITS if name in space and self.units_apart]
        choices = product(*(space[name].values for name in names))
        return [dict(zip(names, values, strict=True)) for values in choices]

    def candidates(self, space: Space) -> int:
        return len(self.variants(space)) * math.prod(self.shape(space))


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
        return math.inf if self.error is None else self.error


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
        return self.budget.shape(self.space)

    @property
    def variants(self) -> list[Tree]:
        return self.budget.variants(self.space)

    @property
    def candidates(self) -> int:
        return self.budget.candidates(self.space)

    @property
    def course(self) -> Course:
        """Unless told, small sets repeat their folds: their errors are noisy and fits cheap."""
        folds, repeats = self.budget.folds, min(max(1000 // len(self.sample), 1), 8)
        count = self.budget.splits or repeats * folds
        return Course(self.sample, self.metric, folds, count, self.seed)

    def history_row(self, trial: Trial, best: Trial | None) -> Tree:
        """A candidate, with the best error so far and its searched settings."""
        row = vars(trial).copy()
        settings, cause = row.pop("settings"), row.pop("cause")
        searched = {name: settings[name] for name in self.space}
        return row | {"best_error": best.error if best else None} | searched | {"cause": cause}

    def again(self, number: int) -> Self:
        """The same search with other splits, weights and swarms. Number 0 is this one."""
        seed = derived_seed(self.seed, Stream.SEARCHES, number) if number else self.seed
        return replace(self, seed=seed)

    def inside(self, test_size: float, run: int) -> Self:
        """The same search on the training rows of one reported split."""
        train, _ = self.sample.holdout(test_size, self.seed, run)
        seed = derived_seed(self.seed, Stream.INNER, run)
        return replace(self, sample=self.sample.subset(train), seed=seed)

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
    """One swarm of a search, with the errors of its leading candidates."""

    def __init__(self, search: Search, held: Tree, first_particle: int) -> None:
        self.search, self.held, self.first_particle = search, held, first_particle
        spans = [span for name, span in search.space.items() if name not in held]
        self.late = [number for number, span in enumerate(spans) if span.late]
        starts = [span.start_position() for span in spans] or [0.5]
        self.swarm = Swarm(search.shape[0], starts, search.seed, self.late)
        self.leader: list[float] = []  # the errors with the least mean, which candidates race
        self.best: Trial | None = None  # the leader, unless a simpler one is nearly as good
        self.best_errors: list[float] = []
        self.simpler: list[float] = []  # the best errors before the late ranges opened

    def generation(self, iteration: int) -> Plan[list[Trial]]:
        course, iterations = self.search.course, self.search.shape[1]
        if self.late and iteration == iterations // 2 + 1:
            self.swarm.release()
            self.simpler = self.best_errors
        positions = enumerate(self.swarm.positions.tolist(), self.first_particle)
        tried = {particle: self._candidate(position) for particle, position in positions}
        rival = self.leader
        last = list(tried)[-LAST_CANDIDATES:]
        results = yield [course.race(tried[n], rival, n in last) for n in tried]
        trials = []
        for (particle, candidate), errors in zip(tried.items(), results, strict=True):
            trial = partial(Trial, iteration, particle, settings=dict(candidate.settings))
            if isinstance(errors, Failure):
                trials.append(trial("failed", 0, None, cause=errors.cause))
            elif (done := len(errors)) < course.count:
                estimate = fmean(rival) + fmean(errors) - fmean(rival[:done])
                trials.append(trial("dropped", done, estimate))
            else:
                trials.append(trial("scored", done, fmean(errors)))
                self._consider(trials[-1], errors)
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

    def _consider(self, trial: Trial, errors: list[float]) -> None:
        self.leader = min(self.leader or errors, errors, key=fmean)
        if (not self.best or trial.cost < self.best.cost) and is_clear_gain(errors, self.simpler):
            self.best, self.best_errors = trial, errors


def is_clear_gain(errors: list[float], simpler: list[float]) -> bool:
    """The one-standard-error rule: the best of many richer models wins narrowly by luck alone."""
    if len(simpler) < 2:
        return True
    gains = [old - new for old, new in zip(simpler, errors, strict=True)]
    return fmean(gains) > stdev(gains) / math.sqrt(len(gains))

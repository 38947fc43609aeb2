"""The search for a model's settings: a swarm whose candidates race their particle's best."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from statistics import fmean, stdev

from pydantic import Field

from nsvm_cli.errors import RunError
from nsvm_cli.experiments.config.layers import Tree
from nsvm_cli.experiments.config.schema import Schema
from nsvm_cli.experiments.evaluation.metrics import Metric
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Candidate, Folds, race, score_runs
from nsvm_cli.experiments.evaluation.splits import Stream, derived_seed
from nsvm_cli.experiments.running.jobs import Failure, Job, Plan, Record, Reply, finish_here
from nsvm_cli.experiments.search.space import Space
from nsvm_cli.experiments.search.swarm import Swarm


class Budget(Schema):
    particles: int = Field(default=16, ge=1, le=10_000)
    iterations: int = Field(default=15, ge=1, le=10_000)
    folds: int = Field(default=5, ge=2, le=1000)
    splits: int | None = Field(default=None, ge=1, le=100_000)

    def tuning_splits(self, n_rows: int, seed: int) -> Folds:
        """Unless told, small sets repeat their folds: their errors are noisy and fits cheap."""
        repeats = min(max(1000 // n_rows, 1), 8)
        return Folds(self.folds, self.splits or repeats * self.folds, seed)


@dataclass(frozen=True)
class Trial:
    """One candidate. A dropped one's error is estimated from the splits that it did run."""

    iteration: int
    particle: int
    status: str  # scored, dropped or failed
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
    def candidates(self) -> int:
        return math.prod(self.shape)

    @property
    def folds(self) -> Folds:
        return self.budget.tuning_splits(len(self.sample), self.seed)

    def plan(
        self, on_iteration: Callable[[list[Trial], Trial | None], None] = lambda *_: None
    ) -> Plan[Trial]:
        """Returns the best trial. `on_iteration` hears each generation and the best so far."""
        particles, iterations = self.shape
        spans, sample, folds, name = self.space.values(), self.sample, self.folds, self.fixed.model
        late = [number for number, span in enumerate(spans) if span.late]
        swarm = Swarm(particles, [span.start_position() for span in spans], self.seed, late)
        rivals: list[list[float]] = [[] for _ in range(particles)]
        best, first_cause = None, ""
        best_errors: list[float] = []
        simpler: list[float] = []  # the best errors before the late ranges opened
        for iteration in range(1, iterations + 1):
            if late and iteration == iterations // 2 + 1:
                swarm.release()
                rivals, simpler = [[] for _ in range(particles)], best_errors
            candidates = [self._candidate(position) for position in swarm.positions.tolist()]
            replies = yield [
                Job(race, (sample, candidate, self.metric, folds, rival), name, cost=len(sample))
                for candidate, rival in zip(candidates, rivals, strict=True)
            ]
            trials, costs = [], []
            for particle, (candidate, reply) in enumerate(zip(candidates, replies, strict=True)):
                trial = self._trial(iteration, particle, candidate, reply, rivals[particle])
                trials.append(trial)
                costs.append(trial.cost)
                first_cause = first_cause or trial.cause
                if trial.status != "scored" or isinstance(reply, Failure):
                    continue
                errors = reply["errors"]
                if trial.cost < fmean(rivals[particle] or [math.inf]):
                    rivals[particle] = errors
                if trial.cost < (best.cost if best else math.inf) and is_clear_gain(
                    errors, simpler
                ):
                    best, best_errors = trial, errors
            on_iteration(trials, best)
            if iteration < iterations:
                swarm.move(costs)
        if best is None:
            raise RunError(f"every candidate for {self.fixed.model} failed; first: {first_cause}")
        return best

    def _candidate(self, position: list[float]) -> Candidate:
        ranges = zip(self.space.items(), position, strict=True)
        searched = {name: span.value(place) for (name, span), place in ranges}
        return Candidate(self.fixed.model, {**self.fixed.settings, **searched})

    def _trial(
        self, iteration: int, particle: int, tried: Candidate, reply: Reply, rival: list[float]
    ) -> Trial:
        settings = dict(tried.settings)
        if isinstance(reply, Failure):
            return Trial(iteration, particle, "failed", 0, None, settings, reply.cause)
        done, error = len(reply["errors"]), fmean(reply["errors"])
        if done == self.folds.count:
            return Trial(iteration, particle, "scored", done, error, settings)
        estimate = fmean(rival) + error - fmean(rival[:done])
        return Trial(iteration, particle, "dropped", done, estimate, settings)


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
    return score_runs(search.sample, winner, test_size, search.seed, run, run + 1)

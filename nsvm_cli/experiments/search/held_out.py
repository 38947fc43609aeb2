"""`nsvm tune`: one search, checked on rows that it never saw."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from pydantic import Field

from nsvm_cli.datasets.dataset import Dataset
from nsvm_cli.errors import RunError
from nsvm_cli.experiments.config.layers import Tree, blaming, check_settings, merged
from nsvm_cli.experiments.config.schema import Schema, validated
from nsvm_cli.experiments.evaluation.problem import ERROR_NAMES, Problem
from nsvm_cli.experiments.evaluation.scoring import Candidate, score_runs
from nsvm_cli.experiments.experiment import Outcome
from nsvm_cli.experiments.running.jobs import Failure, Job
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.experiments.search.search import Budget, Search, Trial
from nsvm_cli.experiments.search.space import build_space, changed_ranges, read_ranges
from nsvm_cli.experiments.tables.cells import compile_models

OWN_KEYS = ("space", "search", "seed", "test_size")


class Config(Schema):
    model: str
    settings: Tree = Field({})
    space: Tree = Field({})
    search: Budget = Budget()
    seed: int = Field(0, ge=0, lt=2**32)
    test_size: float = Field(0.2, ge=0, lt=1)


def configure(model: str, task: str, given: list[tuple[str, Tree]], flags: Tree) -> Config:
    """Any key that is not the search's own is a fixed setting of the model."""
    rest = [(origin, {k: v for k, v in t.items() if k not in OWN_KEYS}) for origin, t in given]
    tree: Tree = {"model": model, "settings": check_settings(rest, model, task)}
    ranges = read_ranges(model, Path())
    for origin, layer in given:
        tree = merged(tree, {k: v for k, v in layer.items() if k in OWN_KEYS and k != "space"})
        with blaming(origin):
            validated(Config, tree)
            if "space" in layer:
                ranges = changed_ranges(ranges, layer["space"])
                build_space(ranges, model, task, tree["settings"])
    config = validated(Config, merged(tree, flags, {"space": ranges}))
    return Config(**config.model_dump())  # so that config.yaml states the defaults too


class Tuning:
    def __init__(self, config: Config, data: Dataset) -> None:
        self.config, self.name, self.problem = config, data.name, Problem.of(data)
        searched, self.held_out = self.problem.holdout(config.test_size, config.seed, 0)
        space = build_space(config.space, config.model, data.task, config.settings)
        fixed = Candidate(config.model, config.settings)
        self.search = Search(
            self.problem.subset(searched), fixed, space, config.search, config.seed
        )
        self.search.problem.fold(config.search.folds, config.seed, 0)  # refuses too few rows
        self.data_hashes = {data.name: self.problem.digest}

    def run(self, runner: Runner, record: Callable[[list[Tree]], None]) -> Outcome:
        """`record` gets each iteration's rows of the history as soon as they are known."""
        history: list[Tree] = []

        def on_iteration(trials: list[Trial], best: Trial | None) -> None:
            rows = [self._row(trial, best) for trial in trials]
            history.extend(rows)
            record(rows)
            if best:
                runner.progress.note(f"best so far {best.error:.5g}")

        compile_models(runner, [(self.config.model, self.problem.task)])
        plan = self.search.plan(on_iteration)
        (best,) = runner.drive(f"Tuning {self.config.model}", [plan], self.search.candidates)
        if causes := [row["cause"] for row in history if row["status"] == "failed"]:
            runner.progress.notice(f"Candidates that failed: {len(causes)}. The first: {causes[0]}")
        result = {
            "dataset": self.name,
            "model": self.config.model,
            "task": self.problem.task,
            "error": ERROR_NAMES[self.problem.task],
            "settings": best.settings,
            "search_score": best.error,
            **self._held_out_errors(runner, best),
            "search_rows": len(self.search.problem),
            "held_out_rows": len(self.held_out),
            "splits": self.search.folds.count,
            "candidates": len(history),
            "dropped": sum(row["status"] == "dropped" for row in history),
            "failed": len(causes),
            "space": {name: span.scale for name, span in self.search.space.items()},
        }
        return Outcome(self.config, result, data_hashes=self.data_hashes)

    def _row(self, trial: Trial, best: Trial | None) -> Tree:
        row = asdict(trial)
        settings, cause = row.pop("settings"), row.pop("cause")
        searched = {name: settings[name] for name in self.search.space}
        return row | {"best_error": best.error if best else None} | searched | {"cause": cause}

    def _held_out_errors(self, runner: Runner, best: Trial) -> Tree:
        if not len(self.held_out):
            return {"held_out": None, "held_out_untuned": None}
        config = self.config
        runner.progress.begin("Scoring", 2)
        tuned, untuned = runner.results(
            [
                Job(score_runs, (self.problem, candidate, config.test_size, config.seed, 0, 1))
                for candidate in (Candidate(config.model, best.settings), self.search.fixed)
            ]
        )
        if isinstance(tuned, Failure):
            raise RunError(f"the best candidate failed on all the search's rows: {tuned.cause}")
        return {
            "held_out": tuned["errors"][0],
            "held_out_untuned": None if isinstance(untuned, Failure) else untuned["errors"][0],
        }

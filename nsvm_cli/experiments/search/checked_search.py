"""`nsvm tune`: one search, checked on rows that it never saw."""

from collections.abc import Callable

from pydantic import Field

from nsvm_cli.datasets.dataset import Dataset
from nsvm_cli.errors import RunError
from nsvm_cli.experiments.config.layers import Layers, Tree, layered, merged
from nsvm_cli.experiments.config.model_settings import check_settings
from nsvm_cli.experiments.config.schema import validated
from nsvm_cli.experiments.evaluation.metrics import check_metric, metric_for
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Candidate, score_runs
from nsvm_cli.experiments.experiment import Outcome, Runnable
from nsvm_cli.experiments.running.jobs import Failure, Job
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.experiments.search.search import Budget, Search, Trial
from nsvm_cli.experiments.search.space import at_edges, build_space, changed_ranges, own_ranges
from nsvm_cli.results import SearchResult

OWN_KEYS = ("space", "search", "seed", "test_size", "metric")


class Config(Runnable):
    model: str
    settings: Tree = Field({})
    space: Tree = Field({})
    search: Budget = Budget()
    test_size: float = Field(0.2, ge=0, lt=1)
    metric: str = "error"

    def models(self) -> list[str]:
        return [self.model]


def configure(model: str, task: str, given: Layers, flags: Tree) -> Config:
    """Any key that is not the search's own is a fixed setting of the model."""

    def overlay(tree: Tree, layer: Tree) -> Tree:
        space = changed_ranges(tree["space"], layer.get("space", {}))
        return merged(tree, {k: v for k, v in layer.items() if k in OWN_KEYS}) | {"space": space}

    def check(tree: Tree) -> Tree:
        config = validated(Config, tree)
        check_metric(config.metric, [task])
        build_space(config.space, model, task, config.settings)
        return tree

    rest = [(origin, {k: v for k, v in t.items() if k not in OWN_KEYS}) for origin, t in given]
    base = {
        "model": model,
        "settings": check_settings(rest, model, task),
        "space": own_ranges(model),
    }
    config = validated(Config, check(merged(layered(base, given, overlay, check), flags)))
    return Config(**config.model_dump())  # so that config.yaml states the defaults too


class CheckedSearch:
    def __init__(self, config: Config, data: Dataset, source: str) -> None:
        self.config, self.name, self.sample = config, data.name, Sample.of(data, source)
        searched, self.held_out = self.sample.holdout(config.test_size, config.seed, 0)
        space = build_space(config.space, config.model, data.task, config.settings)
        fixed = Candidate(config.model, config.settings)
        metric = metric_for(config.metric, data.task)
        fixed.check(data.task, metric)
        self.search = Search(
            self.sample.subset(searched), fixed, space, config.search, config.seed, metric
        )
        self.search.sample.fold(config.search.folds, config.seed, 0)  # refuses too few rows
        self.data_hashes = {data.name: self.sample.digest}

    def run(self, runner: Runner, record: Callable[[list[Tree]], None]) -> Outcome[SearchResult]:
        """`record` gets each iteration's rows of the history as soon as they are known."""
        history: list[Tree] = []

        def on_iteration(trials: list[Trial], best: Trial | None) -> None:
            rows = [self.search.history_row(trial, best) for trial in trials]
            history.extend(rows)
            record(rows)
            if best:
                runner.remark = f"best so far {best.error:.5g}"

        runner.compile([(self.config.model, self.sample.task)])
        plan = self.search.plan(on_iteration)
        best = runner.carry_out(f"Tuning {self.config.model}", plan, self.search.candidates)
        if causes := [row["cause"] for row in history if row["status"] == "failed"]:
            runner.notice(f"Candidates that failed: {len(causes)}. The first: {causes[0]}")
        held_out, untuned = self._held_out_errors(runner, best)
        result = SearchResult(
            title=f"{self.config.model} on {self.name} ({self.sample.task})",
            seed=self.config.seed,
            dataset=self.name,
            model=self.config.model,
            task=self.sample.task,
            error=self.search.metric.error_title,
            settings=best.settings,
            search_score=best.cost,
            held_out=held_out,
            held_out_untuned=untuned,
            search_rows=len(self.search.sample),
            held_out_rows=len(self.held_out),
            splits=self.search.course.count,
            candidates=len(history),
            dropped=sum(row["status"] == "dropped" for row in history),
            failed=len(causes),
            space={name: span.scale for name, span in self.search.space.items()},
            at_edges=at_edges(self.search.space, [best.settings]),
            notes=list(self.sample.notes),
        )
        return Outcome(self.config, result, data_hashes=self.data_hashes)

    def _held_out_errors(self, runner: Runner, best: Trial) -> list[float | None]:
        """The best candidate's, and the untuned model's."""
        if not len(self.held_out):
            return [None, None]
        config, metric = self.config, self.search.metric
        jobs = [
            Job(
                score_runs, (self.sample, [one], config.test_size, config.seed, range(1)), one.model
            )
            for one in (Candidate(config.model, best.settings), self.search.fixed)
        ]
        replies = runner.replies("Scoring", jobs)
        if isinstance(tuned := replies[0], Failure):
            raise RunError(f"the best candidate failed on all the search's rows: {tuned.cause}")
        values = [
            None if isinstance(r, Failure) else r["measures"][metric.measure][0] for r in replies
        ]
        return [None if value is None else metric.error(value) for value in values]

"""The runner's speed-up on two workers, its overhead on tiny fits, and its memory.

python benchmarks/runner.py [--quick]    (on an otherwise idle machine)
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from threadpoolctl import threadpool_limits
from timing import timed

from nsvm_cli import load_dataset
from nsvm_cli.experiments.comparison.cells import CellWork, score_cells
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Candidate
from nsvm_cli.experiments.running.journal import Journal
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.models.registry import build_model, warm_up


def nsvm(*arguments: object) -> tuple[float, float]:
    """A whole command's seconds, and the peak megabytes of its largest process."""
    with tempfile.TemporaryDirectory() as out:
        command = [Path(sys.executable).with_name("nsvm"), *map(str, arguments), "--out", out]
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"failed: {command}")
        megabyte = 2**20 if sys.platform == "darwin" else 2**10
        return time.perf_counter() - start, usage.ru_maxrss / megabyte


def speed_up(iterations: int) -> None:
    """Start-up, the workers' imports and the figures all count."""
    search = "tune", "boston", "--pso", "--particles", 24, "--iterations", iterations
    one, two = (nsvm(*search, "--set", "search.splits=40", "--jobs", n)[0] for n in (1, 2))
    times = f"{one:.1f} s on one worker, {two:.1f} s on two"
    print(f"Search of {24 * iterations} candidates on Boston: {times}: {one / two:.2f}x")


def overhead(model: str, runs: int, repeats: int) -> None:
    """Against bare fits and predictions on ready-made splits, so that splitting counts too."""
    sample = Sample.of(load_dataset("diabetes"), "diabetes")
    splits = [sample.split(*sample.holdout(0.1, 0, run)) for run in range(runs)]
    cell = CellWork(model, sample, [Candidate(model)], runs)
    template = build_model(model, "regression", {}, 0)
    parameters = template.get_params(deep=False)

    def bare() -> None:
        for run, split in enumerate(splits):
            estimator = type(template)(**parameters | {"random_state": run})
            estimator.fit(split.X_train, split.y_train).predict(split.X_test)

    def through_the_runner() -> None:
        with (
            tempfile.TemporaryDirectory() as out,
            closing(Journal(Path(out, "journal"))) as journal,
            Runner(journal, jobs=1) as runner,
        ):
            score_cells(runner, [cell], 0.1, 0)

    through_the_runner()
    with threadpool_limits(1):
        pairs = [(timed(bare)[1], timed(through_the_runner)[1]) for _ in range(repeats)]
    fit = median(alone for alone, _ in pairs) / runs
    extra = median(whole / alone for alone, whole in pairs) - 1
    print(f"Overhead on Diabetes, {model} ({fit * 1e3:.2f} ms a fit): {extra:+.1%}")


def memory(counts: list[int]) -> None:
    for runs in counts:
        models = "--model", "nsvm", "--model", "ga-svm"
        _, peak = nsvm("compare", "diabetes", *models, "--runs", runs, "--jobs", 1)
        print(f"Peak memory, {runs:,} runs of two models: {peak:.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only check that it runs")
    quick = parser.parse_args().quick
    warm_up("nsvm", "regression")
    for name in ("nsvm", "ga-svm", "libsvm"):
        overhead(name, *((300, 3) if quick else (2000, 5)))
    memory([100, 1000] if quick else [400, 4000, 40_000])
    for iterations in [1] if quick else [8, 30, 60]:
        speed_up(iterations)

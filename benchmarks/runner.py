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

import numpy as np
from sklearn.svm import SVR
from threadpoolctl import threadpool_limits
from timing import heading, row, timed

from nsvm_cli import load_dataset
from nsvm_cli.experiments.comparison.cells import CellWork, score_cells
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Candidate
from nsvm_cli.experiments.running.journal import Journal
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.models.registry import build_model, warm_up
from nsvm_cli.process import collect_garbage_rarely

OUTSIDE = "sklearn.svm.SVR"


def nsvm(*arguments: object) -> tuple[float, float, str]:
    """A whole command's seconds, the peak megabytes of its largest process, and its output."""
    with tempfile.TemporaryDirectory() as out:
        command = [Path(sys.executable).with_name("nsvm"), *map(str, arguments), "--out", out]
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            raise SystemExit(f"failed: {command}")
        found = "".join(file.read_text() for file in Path(out).glob("history.csv"))
        return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), found


def speed_up(iterations: int) -> None:
    """Start-up is a search of four candidates on two splits: imports, workers and figures."""

    def search(particles: int, iterations: int, splits: int) -> list[float]:
        budget = (
            "--particles",
            particles,
            "--iterations",
            iterations,
            "--set",
            f"search.splits={splits}",
        )
        one, two = (nsvm("tune", "boston", *budget, "--jobs", jobs) for jobs in (1, 2))
        if one[2] != two[2]:
            raise SystemExit("the search's history depends on --jobs")
        return [one[0], two[0]]

    starts = np.median([search(2, 2, 2) for _ in range(3)], axis=0)
    wholes = np.array(search(24, iterations, 40))
    after = wholes - starts
    row(24 * iterations, *wholes, *starts, wholes[0] / wholes[1], after[0] / after[1])


def overhead(data: str, model: str, runs: int, repeats: int) -> None:
    """Against bare fits and predictions on ready-made splits, so that splitting counts too."""
    sample = Sample.of(load_dataset(data), data)
    splits = [sample.split(*sample.holdout(0.1, 0, run)) for run in range(runs)]
    cell = CellWork(model, sample, [Candidate(model)], runs)
    template = SVR() if model == OUTSIDE else build_model(model, "regression", {}, 0)
    parameters = template.get_params(deep=False)

    def bare() -> None:
        for run, split in enumerate(splits):
            seed = {"random_state": run} if "random_state" in parameters else {}
            estimator = type(template)(**parameters | seed)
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
    row(data, model, fit * 1e3, f"{extra:+.1%}")


def memory(counts: list[int]) -> None:
    for runs in counts:
        models = "--model", "nsvm", "--model", "ga-svm"
        _, peak, _ = nsvm("compare", "diabetes", *models, "--runs", runs, "--jobs", 1)
        row(runs, peak)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only check that it runs")
    quick = parser.parse_args().quick
    collect_garbage_rarely()  # as the command does
    warm_up("nsvm", "regression")
    heading("The runner's overhead", "Dataset", "Model", "Milliseconds a fit", "Overhead")
    for name in ("nsvm", "ga-svm", "libsvm", OUTSIDE):
        overhead("diabetes", name, *((300, 3) if quick else (2000, 5)))
    overhead("boston", OUTSIDE, *((30, 3) if quick else (200, 5)))
    heading("Memory of a comparison", "Runs of two models", "Peak megabytes")
    memory([100, 1000] if quick else [400, 4000, 40_000])
    heading(
        "A search on Boston", "Candidates", "Seconds on one worker", "On two", "Start-up on one",
        "On two", "Speed-up", "After start-up",
    )  # fmt: skip
    speed_up(2 if quick else 30)

from contextlib import closing

import numpy as np
import pandas as pd
import pytest
from joblib import delayed
from threadpoolctl import threadpool_info

from nsvm_cli.errors import RunError
from nsvm_cli.experiments.evaluation.problem import Problem
from nsvm_cli.experiments.evaluation.scoring import Candidate, score_runs
from nsvm_cli.experiments.running import keys
from nsvm_cli.experiments.running.jobs import Job, work
from nsvm_cli.experiments.running.journal import Journal
from nsvm_cli.experiments.running.runner import Runner
from nsvm_cli.experiments.running.workers import local_workers

calls = []


def inverse(x):
    calls.append(x)
    return {"value": 1 / x}


def threads():
    return {"most": max(pool["num_threads"] for pool in threadpool_info())}


def run(path, *values):
    calls.clear()
    with closing(Journal(path)) as journal, Runner(journal, jobs=1) as runner:
        return runner.rows("", [Job(inverse, (x,), f"job {x}", cost=x) for x in values])


def test_results_come_in_order_and_are_reused(tmp_path):
    assert run(tmp_path / "j", 1, 4) == [{"value": 1}, {"value": 0.25}]
    assert run(tmp_path / "j", 4, 2, 1) == [{"value": 0.25}, {"value": 0.5}, {"value": 1}]
    assert calls == [2]


def test_a_failure_is_reported_and_not_kept(tmp_path):
    for expected in [1, 0, -1], [0]:
        with pytest.raises(RunError, match=r"job 0 failed: division by zero \(1 of 3"):
            run(tmp_path / "j", -1, 0, 1)
        assert calls == expected


def test_a_damaged_journal_is_named(tmp_path):
    (tmp_path / "j").write_text("not a database " * 100)
    with pytest.raises(RunError, match="damaged"):
        run(tmp_path / "j", 1)


def test_plans_of_different_lengths_get_their_own_results():
    def plan(rounds):
        total = 0
        for _ in range(rounds):
            rows = yield [Job(inverse, (rounds,))] * 2
            total += rows[1]["value"] * rounds**2
        return total

    with Runner(jobs=1) as runner:
        assert runner.drive("", [plan(4), plan(0), plan(2)], 12) == [16, 0, 4]


def test_a_job_has_one_thread():
    assert work(0, Job(threads, ()), None) == (0, {"most": 1})


def test_a_worker_with_other_code_is_refused():
    with pytest.raises(RunError, match="other versions"):
        work(0, Job(threads, ()), "another digest")


def test_keys_follow_the_data_settings_and_seed():
    def key(x=1.0, word="a", C=1, seed=0):
        problem = Problem(pd.DataFrame({"x": [x, 2], "w": [word, "b"]}), np.ones(2), "regression")
        return Job(score_runs, (problem, Candidate("libsvm", {"C": C}), 0.1, seed, 0, 5)).key

    assert key() == key()
    assert len({key(), key(x=1.5), key(word="c"), key(C=2), key(seed=1)}) == 5


def test_keys_follow_numerical_code_and_not_reports(tmp_path, monkeypatch):
    monkeypatch.setattr(keys, "PACKAGE", tmp_path)
    digests = [keys.code_digest.__wrapped__()]
    for name in "reports/document.py", "engine/dual.py", "experiments/splits.py":
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text("changed = True")
        digests.append(keys.code_digest.__wrapped__())
    assert digests[0] == digests[1]
    assert len(set(digests)) == 3


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_workers_stop_quietly_when_a_job_was_sent_just_before():
    with local_workers(2) as parallel:
        assert list(parallel([delayed(abs)(-1)])) == [1]
        executor = parallel._backend._workers
        # The number of a job that loky has dropped, as it finds one if Ctrl-C comes just then.
        executor._flags.flag_as_shutting_down(kill_workers=True)
        executor._work_ids.put(-1)
        executor.shutdown(kill_workers=True)
    with local_workers(2) as parallel:
        assert list(parallel([delayed(abs)(-2)])) == [2]

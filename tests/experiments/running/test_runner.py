import shutil
import warnings
from contextlib import closing
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import sklearn
from threadpoolctl import threadpool_info

from nsvm_cli.errors import RunError
from nsvm_cli.experiments.evaluation.sample import Sample
from nsvm_cli.experiments.evaluation.scoring import Candidate, score_runs
from nsvm_cli.experiments.running import keys
from nsvm_cli.experiments.running.jobs import Job, work
from nsvm_cli.experiments.running.journal import Journal
from nsvm_cli.experiments.running.plans import together
from nsvm_cli.experiments.running.runner import Runner

calls = []


def inverse(x):
    calls.append(x)
    return {"value": 1 / x}


def threads():
    return {"most": max(pool["num_threads"] for pool in threadpool_info())}


def run(path, *values):
    calls.clear()
    with closing(Journal(path)) as journal, Runner(journal, jobs=1) as runner:
        return runner.records("", [Job(inverse, (x,), f"job {x}", cost=x) for x in values])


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
        assert runner.carry_out("", together([plan(4), plan(0), plan(2)]), 12) == [16, 0, 4]


def test_a_job_has_one_thread():
    assert work(0, Job(threads, ()), None) == (0, {"most": 1}, [])


def test_a_worker_with_other_code_is_refused():
    with pytest.raises(RunError, match="other versions"):
        work(0, Job(threads, ()), "another digest")


def test_keys_follow_the_data_settings_and_seed():
    def key(x=1.0, word="a", C=1, seed=0):
        sample = Sample(pd.DataFrame({"x": [x, 2], "w": [word, "b"]}), np.ones(2), "regression")
        return Job(score_runs, (sample, [Candidate("libsvm", {"C": C})], 0.1, seed, range(5))).key

    assert key() == key()
    assert len({key(), key(x=1.5), key(word="c"), key(C=2), key(seed=1)}) == 5


def test_every_source_that_a_job_can_import_is_in_its_key():
    graph = pytest.importorskip("grimp").build_graph("nsvm_cli", cache_dir=None)
    reached = graph.find_upstream_modules("nsvm_cli.experiments", as_package=True)
    reached |= graph.find_descendants("nsvm_cli.experiments")
    reached |= graph.find_upstream_modules("nsvm_cli.models", as_package=True)
    assert "nsvm_cli.spelling" in reached
    assert {Path(find_spec(name).origin) for name in reached} <= set(keys.numerical_sources())


def test_keys_follow_numerical_code_and_not_reports(tmp_path, monkeypatch):
    shutil.copytree(
        keys.PACKAGE, copy := tmp_path / "copy", ignore=shutil.ignore_patterns("__pyc*")
    )
    monkeypatch.setattr(keys, "PACKAGE", copy)
    digests = [keys.code_digest.__wrapped__()]
    for name in "reports/figures.py", "spelling.py", "engine/simd/lanes.py", "models/new/one.py":
        (copy / name).parent.mkdir(exist_ok=True)
        (copy / name).write_text("changed = True")
        digests.append(keys.code_digest.__wrapped__())
    assert digests[0] == digests[1]
    assert len(set(digests)) == 4


def test_keys_follow_an_outside_librarys_version_and_a_users_source(tmp_path, monkeypatch):
    assert keys.outside_code("sklearn.svm.SVR") == {"sklearn": sklearn.__version__}
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "users_model.py").write_text("import os, sklearn\nfrom users_helper import RATE")
    found = []
    for rate in 1, 1, 2:
        (tmp_path / "users_helper.py").write_text(f"RATE = {rate}")
        keys.outside_digest.cache_clear()
        invalidate_caches()
        found.append(Job(threads, (Candidate("users_model.Mine"),)).key)
    assert found[0] == found[1] != found[2]
    assert set(keys.outside_code("users_model.Mine")) == {"sklearn", "users_helper", "users_model"}


def grumble(*messages):
    for message in messages:
        warnings.warn(message, RuntimeWarning, stacklevel=1)
    warnings.warn("for developers", DeprecationWarning, stacklevel=1)
    return {"value": 1 / len(messages[0])}


def test_each_distinct_warning_is_given_once_also_on_a_resumed_run(tmp_path):
    said = [
        ("a", "b", "a"),
        ("b", "c"),
        ("", "from a failure"),
        *((f"{n} rows",) for n in range(9)),
    ]
    for _ in range(2):
        notices = []
        with (
            warnings.catch_warnings(record=True, action="always") as caught,
            closing(Journal(tmp_path / "j")) as journal,
            Runner(journal, jobs=1, notice=notices.append) as runner,
        ):
            runner.replies("", [Job(grumble, messages, "it") for messages in said])
        expected = ["", "0 rows", "1 rows", "2 rows", "a", "b", "c", "from a failure"]
        assert sorted(str(own.message).removeprefix("it: ") for own in caught) == expected
        assert notices[0].endswith("numbers: 6")
    assert runner.reused == 11

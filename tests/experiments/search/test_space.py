from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.search.space import (
    Range,
    at_edges,
    build_space,
    changed_ranges,
    own_ranges,
    read_ranges,
)


def test_each_scale():
    assert Range(linear=(2, 4)).value(0.25) == 2.5
    assert Range(log=(0.01, 100)).value(0.75) == 10
    assert [Range(log_integer=(1, 64)).value(place) for place in (0, 1)] == [1, 64]
    assert [Range(choice=["a", None]).value(place) for place in (0, 1)] == ["a", None]
    assert Range(linear=(3, 3), start=3).value(0.7) == 3


def test_integers_are_equally_likely():
    drawn = Counter(Range(integer=(1, 4)).value(place) for place in (np.arange(400) + 0.5) / 400)
    assert drawn == dict.fromkeys([1, 2, 3, 4], 100)


@pytest.mark.parametrize(
    "span",
    [
        {"log": (0.1, 30), "start": 2},
        {"log_integer": (1, 9), "start": 9},
        {"choice": [5, 7], "start": 7},
    ],
)
def test_the_start_maps_back(span):
    assert Range(**span).value(Range(**span).start_position()) == span["start"]


def test_fixed_settings_and_other_tasks_remove_their_ranges():
    ranges = read_ranges("libsvm", Path())
    fixed = {"C": 1, "standardize": True}
    assert list(build_space(ranges, "libsvm", "regression", fixed)) == ["epsilon", "gamma"]
    assert list(build_space(ranges, "libsvm", "classification", {})) == [
        "C",
        "gamma",
        "standardize",
    ]


def test_a_range_can_be_changed_or_removed():
    ranges = changed_ranges(
        own_ranges("libsvm"), {"C": {"linear": [2, 3]}, "gamma": None, "standardize": None}
    )
    space = build_space(ranges, "libsvm", "classification", {})
    assert space == {"C": Range(linear=(2, 3))}


@pytest.mark.parametrize("task", ["regression", "classification"])
@pytest.mark.parametrize("model", ["nsvm", "nsvm-paper", "ga-svm", "libsvm", "mlp"])
def test_our_spaces_suit_their_models(model, task):
    assert len(build_space(read_ranges(model, Path()), model, task, {})) >= 2


@pytest.mark.parametrize(
    ("ranges", "cause"),
    [
        ({"C": {"log": [0, 1]}}, "cannot run from"),
        ({"C": {"linear": [2, 1]}}, "cannot run from"),
        ({"C": {"linear": [-1, 1]}}, "C must be"),
        ({"C": {"lgo": [1, 2]}}, "did you mean 'log'"),
        ({"C": {"log": [1, 2], "start": 5}}, "outside"),
        ({"gama": {"log": [1, 2]}}, "did you mean 'gamma'"),
        ({"random_state": {"integer": [0, 9]}}, "never a metaparameter"),
    ],
)
def test_a_faulty_range(ranges, cause):
    with pytest.raises(InputError, match=cause):
        build_space(ranges, "libsvm", "regression", {})


def test_spaces_that_extend_each_other(tmp_path):
    (tmp_path / "a.yaml").write_text("extends: a.yaml")
    with pytest.raises(InputError, match="circle"):
        read_ranges("a.yaml", tmp_path)


def test_a_setting_is_at_an_edge_only_where_the_range_could_reach_further():
    wide, count = Range(log=(0.1, 1000)), Range(log_integer=(1, 64))
    assert [wide.edge(x) for x in (0.1, 0.11, 0.2, 900, 2000)] == ["lower"] * 2 + [
        None,
        "upper",
        None,
    ]
    assert [count.edge(x) for x in (1, 64)] == [None, "upper"]
    assert [Range(linear=(0, 1)).edge(x) for x in (0, 1)] == [None, None]
    assert Range(log=(0.1, 1), start=0.1, late=True).edge(0.1) is None
    found = [{"C": 1000, "n": 64}, {"C": 990, "n": 8}, {"C": 0.1, "n": 8}]
    assert at_edges({"C": wide, "n": count}, found) == {"C": "upper"}

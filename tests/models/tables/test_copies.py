import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score

from nsvm_cli import ColumnEncoder
from nsvm_cli.models.tables.copies import copies_note, copy_groups

SEEDS = range(3)


def groups_of(X, y):
    columns = ColumnEncoder(most_categories=None).fit(X)
    return copy_groups(columns.inputs(X), y, columns.number_roles)


def copied(kind, random):
    """A table with copies, and each row's original."""
    width = {"one input": 1, "two inputs, near": 2, "wide, near": 300}.get(kind, 5)
    X = random.normal(size=(200, width))
    y = X[:, 0] + random.normal(size=200)
    rows = np.r_[:200, :40] if "a fifth" in kind else np.tile(np.arange(200), 3)
    rows = random.integers(200, size=300) if kind == "resampled" else random.permutation(rows)
    X, y = pd.DataFrame(X[rows]).add_prefix("x"), y[rows]
    if "near" in kind:
        X += random.normal(size=X.shape) * (0.1 if "noisy" in kind else 0.002)
    if "target too" in kind:
        y += random.normal(size=len(y)) * 0.01
    if "row id" in kind:
        X["id"], X["name"] = np.arange(len(X)), [f"r{row}" for row in range(len(X))]
    if "scan number" in kind:
        X["scan"] = X.groupby(rows).cumcount()
    if "scan time" in kind:
        X["scanned"] = pd.to_datetime(random.random(len(X)) * 9e7, unit="s")
    if "text and gaps" in kind:
        X["shop"], X["x1"] = np.array(list("abc"))[rows % 3], X["x1"].mask(rows % 7 == 0)
    forms = {
        "classes": np.where(y > 0, "yes", "no"), "no target": None, "rounded": y.round(),
        "mostly zero": np.maximum(y - 2, 0), "two targets": np.c_[y, np.where(y > 1, np.nan, -y)],
    }  # fmt: skip
    return X, next((form for name, form in forms.items() if name in kind), y), rows


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "kind",
    [
        "all", "a fifth", "resampled", "one input", "a fifth, row id", "a fifth, text and gaps",
        "a fifth, classes", "a fifth, no target", "a fifth, mostly zero", "a fifth, two targets",
        "near", "a fifth, near", "near, noisy", "near, target too", "near, classes", "wide, near",
        "near, row id", "near, text and gaps", "near, mostly zero", "near, rounded",
        "two inputs, near", "a fifth, near, classes", "scan number", "scan time",
        "near, scan number", "near, scan time", "a fifth, near, scan number",
    ],
)  # fmt: skip
def test_copies_are_grouped_with_their_originals(kind, seed):
    X, y, originals = copied(kind, np.random.default_rng(seed))
    groups = groups_of(X, y)
    assert groups is not None
    assert adjusted_rand_score(originals, groups) > 0.93
    np.testing.assert_array_equal(groups_of(X.iloc[:, ::-1], y), groups)


def natural(kind, random):
    noise, t = random.normal(size=600), np.arange(600.0)
    levels, line = random.integers(4, size=(600, 5)).astype(float), random.random((600, 1))
    design = np.tile(np.indices((5, 5, 8)).reshape(3, -1).T, (3, 1)).astype(float)
    grid = np.indices((24, 25)).reshape(2, -1).T / 24
    return {
        "plain": (random.normal(size=(600, 3)), noise),
        "few categories": (levels[:, :2], levels[:, 0] + noise),
        "few categories, no noise": (levels[:, :2], levels[:, :2] @ [1, 4]),
        "many cells, no noise": (levels, levels @ random.random(5)),
        "many cells, classes": (levels, levels.sum(axis=1) > 7),
        "design": (design, design.sum(axis=1) + 0.05 * noise),
        "design, rounded": (design, np.round(design @ [1, 5, 25] + 0.4 * noise)),
        "design, measured": (design + random.normal(0, 0.01, (600, 3)), design.sum(1) + noise),
        "design, counts": (design, random.poisson(np.exp(design[:, 0] - 3)).astype(float)),
        "design, an idle factor": (design, design @ [1, 5.1, 0] + 0.05 * noise),
        "design, an idle factor, rounded": (design, np.round(design @ [1, 5, 0] + 0.2 * noise)),
        "grid": (grid, np.sin(3 * grid).sum(axis=1)),
        "line": (line, np.sin(6 * line[:, 0])),
        "line, classes": (line, line[:, 0] > 0.5),
        "line, steps": (line, np.round(40 * line[:, 0])),
        "series": (np.c_[t, np.sin(t / 50), np.cos(t / 70)], np.sin(t / 30).round(2)),
        "dates": (pd.DataFrame({"day": pd.to_datetime(t, unit="D")}), (t // 9 + (t % 7 > 4))),
        "seasons": (np.c_[t, t % 7], t / 100 + noise),
        "tight classes": make_blobs(300, 5, centers=30, cluster_std=0.05, random_state=0),
    }[kind]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "kind",
    [
        "plain", "few categories", "few categories, no noise", "many cells, no noise",
        "many cells, classes", "design", "design, rounded", "design, measured", "design, counts",
        "grid", "line", "line, classes", "line, steps", "series", "seasons", "tight classes",
        "design, an idle factor", "design, an idle factor, rounded", "dates",
    ],
)  # fmt: skip
def test_rows_that_are_alike_by_nature_are_no_copies(kind, seed):
    assert groups_of(*natural(kind, np.random.default_rng(seed))) is None


def test_a_repeated_table_keeps_the_rows_that_were_equal_by_chance():
    X, y = natural("many cells, classes", np.random.default_rng(0))
    groups = groups_of(np.tile(X, (2, 1)), np.tile(y, 2))
    assert np.bincount(groups).tolist() == [2] * 600
    assert copies_note(groups).startswith("600 of the 1,200 rows are copies")

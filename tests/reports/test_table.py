import numpy as np
import pytest

from nsvm_cli.experiments.tables.cells import Scores
from nsvm_cli.experiments.tables.summary import Line, margin
from nsvm_cli.reports.formats.document import to_latex, to_markdown
from nsvm_cli.reports.kinds.table import report, with_standard_error

NOISE = np.random.default_rng(0).normal(0, 0.01, (3, 50))
ERRORS = {"ours": 1 + NOISE[0], "worse": 2 + NOISE[1], "better": 0.5 + NOISE[2, :20]}
LINE = Line({}, 1 / 9, {label: Scores(errors) for label, errors in ERRORS.items()})


def test_marks_tallies_and_verdicts_point_the_right_way(tmp_path):
    labels = list(ERRORS)
    cells = {label: LINE.cell(label) | {"unconverged": 0} for label in labels}
    row = {"title": "a|b_", "rows": 9, "inputs": 2, "task": "regression", "cells": cells}
    tests = dict.fromkeys("xy", LINE.tests(labels))
    result = {
        "title": "T", "seed": 0, "test_size": 0.1, "error": "MSE", "margins": [], "notes": [],
        "columns": {label: {"title": label, "tuning": "none"} for label in labels},
        "datasets": {"x": row, "y": row},
        "parts": [{"title": "", "columns": labels, "claim": "Ours wins.", "tests": tests,
                   "dataset": None, "rows": ["x", "y"]}],
        "published": {"ours": {"x": "0.123"}}, "tuning_one_in": None,
    }  # fmt: skip
    document = report(result, {}, tmp_path)
    errors, corrected = (block.rows for block in document if hasattr(block, "rows"))
    assert errors[0][5].endswith(" −")
    assert errors[0][6].endswith(" + (20 runs)")
    assert errors[1][0::4] == ["(as published)", "0.123"]
    assert errors[-1][-2:] == ["0 - 2", "2 - 0"]
    assert [cell.split()[-1] for cell in corrected[0][1:]] == ["worse", "better"]
    assert float(corrected[0][2].split("%")[0]) == pytest.approx(-50, abs=1)
    assert "Ours wins. This holds" in to_markdown(document)
    assert r"| a\|b\_ |" in to_markdown(document)
    assert r"a\textbar{}b\_ & 9" in to_latex(document)


def test_a_margin_is_over_the_best_rival_on_the_common_splits():
    ratio = ERRORS["ours"][:20].mean() / ERRORS["better"].mean()
    assert margin({"x": LINE}, list(ERRORS), 2)["geometric_mean"] == pytest.approx(ratio)


@pytest.mark.parametrize(
    ("mean", "stderr", "text"),
    [(0.023434, 0.000104, "0.02343 ± 0.00010"), (0, 0, "0 ± 0"), (3e9, 2e7, "3.000e+09 ± 2.0e+07")],
)
def test_digits_follow_the_standard_error(mean, stderr, text):
    assert with_standard_error(mean, stderr) == text

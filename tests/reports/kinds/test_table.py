import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from nsvm_cli.experiments.comparison.cells import Runs
from nsvm_cli.experiments.comparison.config import Margin
from nsvm_cli.experiments.comparison.summary import Line, margin, rankings
from nsvm_cli.experiments.evaluation.metrics import METRICS
from nsvm_cli.reports.comparison.differences import in_words
from nsvm_cli.reports.comparison.ranks import alike_spans
from nsvm_cli.reports.formats.document import Heading, Tabular, to_latex, to_markdown
from nsvm_cli.reports.kinds.table import report
from nsvm_cli.results import Comparison, DatasetRow, ModelColumn, TableResult

NOISE = np.random.default_rng(0).normal(0, 0.01, (3, 50))
ERRORS = {"ours": 1 + NOISE[0], "worse": 2 + NOISE[1], "better": 0.5 + NOISE[2, :20]}
ROW = DatasetRow("x", "a|b_", rows=9, inputs=2, task="regression", error="MSE", scheme="rows")


def line_of(errors):
    runs = {label: Runs({"mse": own}, np.zeros((len(own), 2))) for label, own in errors.items()}
    return Line(ROW, METRICS["mse"], 1 / 9, runs=runs)


@pytest.fixture(scope="module")
def document(tmp_path_factory):
    labels, line = list(ERRORS), line_of(ERRORS)
    row = replace(ROW, cells={label: line.cell(label) for label in labels})
    tests = dict.fromkeys("xy", line.tests(labels))
    wanted = Margin(title="m", column="ours", rivals=["worse"])
    result = TableResult(
        "T", 0, "t", 0.1, None, "MSE", {label: ModelColumn(label, label) for label in labels},
        {"x": row, "y": row}, [Comparison("", labels, None, "Ours wins.", ["x", "y"], tests)],
        [margin({"x": line, "y": line}, wanted)], rankings([line, line], labels),
        {"ours": {"x": "0.123"}}, [], [],
    )  # fmt: skip
    return report(result, {}, tmp_path_factory.mktemp("figures"))


def test_marks_tallies_and_verdicts_point_the_right_way(document):
    margins, errors, corrected, ranks = (x.rows for x in document if isinstance(x, Tabular))
    assert [row[0] for row in margins[2:]] == ["Geometric mean of 2", "Median", "Wins"]
    assert margins[-1][1] == "2 of 2"
    assert errors[0][5].endswith(" −")
    assert errors[0][6].endswith(" + (20 runs)")
    assert errors[1][0::4] == ["(as published)", "0.123"]
    assert errors[-1][-2:] == ["0 - 2", "2 - 0"]
    assert [cell.split()[-1] for cell in corrected[0][1:]] == ["worse", "better"]
    assert float(corrected[0][2].split("%")[0]) == pytest.approx(-50, abs=1)
    assert [(row[1], row[3]) for row in ranks[1:]] == [("3.00", "0 - 2"), ("1.00", "2 - 0")]
    assert "Ours wins. This holds" in to_markdown(document)
    assert r"| a\|b\_ |" in to_markdown(document)
    assert r"a\textbar{}b\_ & 9" in to_latex(document, "t")


def test_a_verdict_that_depends_on_the_searchs_seed_says_so(tmp_path):
    errors = {"ours": 1 + NOISE[0], "rival": np.resize([2, 2, 0.9], 50) + NOISE[1]}
    line, labels = line_of(errors), list(errors)
    line.runs = {label: replace(runs, searches=3) for label, runs in line.runs.items()}
    row = replace(ROW, cells={label: line.cell(label) for label in labels})
    part = Comparison(
        "", labels, None, "Ours wins.", ["x", "y"], dict.fromkeys("xy", line.tests(labels))
    )
    columns = {label: ModelColumn(label, label, "once") for label in labels}
    result = TableResult(
        "T", 0, "t", 0.1, None, "MSE", columns, {"x": row, "y": row}, [part], [], [], {}, [], []
    )
    text = to_markdown(report(result, {}, tmp_path))
    assert " −? |" in text and "worse? |" in text
    assert "of 2 - 0, 2 - 0, 0 - 2, so the verdict depends on the seed" in text
    assert row.cells["rival"].by_search == pytest.approx([2, 2, 0.9], abs=0.01)


def test_a_verdict_agrees_with_its_interval_and_with_holms_adjustment():
    rng, seen = np.random.default_rng(0), set()
    for _ in range(150):
        errors = 1 + rng.normal(0, 0.001, (5, 10)) + rng.normal(0, 0.0015, (5, 1))
        for test in line_of(dict(enumerate(errors))).tests(range(5)).values():
            low, high = map(float, in_words(test, True).split("[")[1].split("]")[0].split(","))
            assert (
                (low > 0 or high < 0) == (test.verdict != "not significant") == (test.p_holm < 0.05)
            )
            seen.add((test.p_corrected < 0.05, test.p_holm < 0.05))
    assert len(seen) == 3


def test_a_margin_is_over_the_best_rival_on_the_common_splits():
    ratio = ERRORS["ours"][:20].mean() / ERRORS["better"].mean()
    wanted = Margin(title="", column="ours", rivals=["worse", "better"])
    assert margin({"x": line_of(ERRORS)}, wanted).geometric_mean == pytest.approx(ratio)


def test_a_margin_has_a_median_for_each_search():
    def line(*ours):
        own = line_of({"ours": np.resize(ours, 12), "rival": np.full(12, 10.0)})
        own.runs["ours"] = replace(own.runs["ours"], searches=len(ours))
        return own

    wanted = Margin(title="", column="ours", rivals=["rival"])
    lines = {"x": line(8, 11, 30), "y": line(9, 12, 5), "z": line(20, 13, 7)}
    assert (found := margin(lines, wanted)).by_search == pytest.approx([0.9, 1.2, 0.7])
    assert found.depends_on_seed
    assert not margin({"x": line(8, 9, 7)}, wanted).depends_on_seed
    assert margin(lines | {"searched once": line(8)}, wanted).by_search == []


def test_bars_join_the_longest_runs_of_alike_ranks():
    assert alike_spans([1.0, 1.5, 2.2, 2.6, 4.9], 1.25) == [(1.0, 2.2), (1.5, 2.6)]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
@pytest.mark.parametrize("packages", ["booktabs", "booktabs,graphicx"])
def test_the_latex_compiles_with_any_text_in_it(document, tmp_path, packages):
    ascii_signs, latin = ("".join(map(chr, range(*ends))) for ends in [(0, 127), (128, 0x400)])
    names = [
        "[x]",
        "*",
        r"\input{x} %",
        "价格 😀 €",
        ascii_signs,
        *(latin[n::40] for n in range(40)),
    ]
    awkward = Tabular(names[:4], [[name] * 4 for name in names * 2], " ".join(names[:5]))
    text = to_latex([*document, Heading(" ".join(names[:5])), awkward, *names], "my_$table")
    assert text.count(r"\label{tab:my-table-") == text.count(r"\caption") == text.count(r"\toprule")
    (tmp_path / "table.tex").write_text(text, encoding="utf-8")
    paper = rf"\documentclass{{article}}\usepackage{{{packages}}}\begin{{document}}\input{{table}}"
    (tmp_path / "paper.tex").write_text(paper + r"\end{document}")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "paper"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, errors="replace", text=True)
    assert run.returncode == 0, run.stdout[-800:]

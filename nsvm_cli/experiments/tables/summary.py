"""From a table's errors to its plain result: means, tests and margins."""

from dataclasses import dataclass, field
from statistics import geometric_mean

import numpy as np
import pandas as pd

from nsvm_cli.experiments.config.layers import Tree
from nsvm_cli.experiments.evaluation.significance import (
    corrected_test,
    holm,
    paper_test,
    standard_error,
)
from nsvm_cli.experiments.tables.cells import Scores


@dataclass
class Line:
    """One row of a table. `identity` is what names it in the CSV files."""

    identity: Tree
    test_over_train: float = 0.0
    scores: dict[str, Scores] = field(default_factory=dict)

    def cell(self, label: str) -> Tree:
        errors = self.scores[label].errors
        return {"runs": len(errors), "mean": float(errors.mean()), "stderr": standard_error(errors)}

    def common(self, labels: list[str]) -> list[np.ndarray]:
        """The columns' errors on the splits that all of them ran."""
        runs = min(len(self.scores[label].errors) for label in labels)
        return [self.scores[label].errors[:runs] for label in labels]

    def test(self, label: str, reference: str) -> Tree:
        """A positive difference means that `label` has the higher error."""
        theirs, ours = self.common([label, reference])
        corrected = corrected_test(theirs - ours, self.test_over_train)
        return {
            "p_paper": paper_test(self.scores[label].errors, self.scores[reference].errors),
            "p_corrected": corrected.p,
            "difference": corrected.difference,
            "low": corrected.low,
            "high": corrected.high,
            "reference_mean": float(ours.mean()),
        }

    def tests(self, labels: list[str]) -> Tree:
        """Each column against the first, with Holm's adjustment over them."""
        tests = {label: self.test(label, labels[0]) for label in labels[1:]}
        adjusted = holm([test["p_corrected"] for test in tests.values()]) if tests else []
        for test, p in zip(tests.values(), adjusted, strict=True):
            test["p_holm"] = p
        return tests


def margin(lines: dict[str, Line], labels: list[str], rivals: int) -> Tree:
    """The first label's mean error over the best of the next `rivals`. Others limit the splits."""
    ratios = {}
    for key, line in lines.items():
        ours, *theirs = (float(errors.mean()) for errors in line.common(labels))
        if ours > 0 and (best := min(theirs[:rivals])) > 0:
            ratios[key] = ours / best
    return {"ratios": ratios, "geometric_mean": geometric_mean(ratios.values()) if ratios else None}


def summary_table(lines: list[Line], labels: list[str]) -> pd.DataFrame:
    names = ["dataset", "model", "runs", "mean", "stderr", "p_paper", "p_corrected"]
    rows = [
        line.identity | {"model": label} | line.cell(label) | line.test(label, labels[0])
        for line in lines
        for label in labels
    ]
    return pd.DataFrame(rows, columns=_with_identity(names, lines))


def runs_table(lines: list[Line], labels: list[str]) -> pd.DataFrame:
    names = _with_identity(["dataset", "model", "run", "error"], lines)
    cells = [line.identity | {"model": label} for line in lines for label in labels]
    errors = [line.scores[label].errors for line in lines for label in labels]
    if not cells:
        return pd.DataFrame(columns=names)
    table = (
        pd.DataFrame(cells)
        .astype("category")
        .take(np.repeat(np.arange(len(cells)), [len(part) for part in errors]))
    )
    runs = np.concatenate([np.arange(len(part), dtype=np.int32) for part in errors])
    return table.reset_index(drop=True).assign(run=runs, error=np.concatenate(errors))[names]


def _with_identity(names: list[str], lines: list[Line]) -> list[str]:
    return list(dict.fromkeys([*names, *(key for line in lines for key in line.identity)]))

"""Everything that `nsvm explain` finds out about a model, from a sample of rows."""

import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from nsvm_cli.errors import InputError
from nsvm_cli.models.explaining.effects import Effect, effects_of
from nsvm_cli.models.explaining.importance import importances, measure_for
from nsvm_cli.models.explaining.learnt import Learnt, learnt_by
from nsvm_cli.models.explaining.probe import Probe
from nsvm_cli.models.tables.containers import TableLike, as_table
from nsvm_cli.models.tables.table_model import TableModel, without_range_warnings
from nsvm_cli.models.tables.wild_targets import warn_of_wild_rows, wild_rows

MOST_ROWS, MOST_CELLS, FEWEST_ROWS = 5000, 5_000_000, 5
MOST_EFFECTS = 9
BACKGROUND_CELLS, BACKGROUND_ROWS = 4000, (20, 150)  # An effect is a mean over so many.
NEGLIGIBLE = 0.005  # of the largest importance
LEVEL = 0.9


@dataclass(frozen=True)
class Explanation:
    importance: pd.DataFrame  # input, importance and stderr, the largest first
    measure: str  # what the importance is
    effects: list[Effect]
    learnt: Learnt
    task: str
    names: list[str]  # of the outputs: the targets, the classes or the codes
    outputs: np.ndarray  # (rows, names)
    truth: np.ndarray | None  # the same shape: targets with gaps, or 1 for the actual class
    bounds: np.ndarray | None  # (2, rows, names), of the 90% intervals
    probabilities: bool  # whether the outputs are, and not just 1 for the predicted class
    decisions: np.ndarray | None  # what ranks the rows for a classifier without them

    def __repr__(self) -> str:
        return f"Importance, as the {self.measure}:\n{self.importance}"


def most_rows(model: TableModel) -> int:
    return min(MOST_ROWS, MOST_CELLS // model.n_features_in_)


def explain(model: Any, X: TableLike, y: TableLike = None, random_state: int = 0) -> Explanation:
    """Each column's importance and effect, by the table's own columns and in their units.

    Parameters
    ----------
    model : a fitted estimator of this package, or a pipeline of a `ColumnEncoder` and one.
    X : rows, best those that it was not trained on. At most 5000 are used, chosen at random.
    y : their targets. Without them, importance is how far a column moves the predictions.

    Examples
    --------
    >>> from nsvm_cli import GradientAscentSVR, load_dataset
    >>> X, y = load_dataset("boston", return_X_y=True)
    >>> model = GradientAscentSVR().fit(X[::2], y[::2])
    >>> explain(model, X[1::2], y[1::2]).importance.columns.tolist()
    ['input', 'importance', 'stderr']
    """
    model, random = TableModel.of(model), np.random.default_rng(random_state)
    table = as_table(model.read(X))
    truth = None if y is None or model.task == "autoencoding" else _truth(model, y, len(table))
    rows = random.permutation(len(table))
    if truth is not None:
        rows, truth = _scored_rows(model, table, truth, rows)
    rows = rows[: most_rows(model)]
    if len(rows) < FEWEST_ROWS:
        raise InputError(f"an explanation needs {FEWEST_ROWS} rows or more, and got {len(rows)}")
    probe = Probe(model, model.columns_.typed(table.take(rows, axis=0)))
    with without_range_warnings():
        return _explained(probe, None if truth is None else truth[rows], random)


def _explained(probe: Probe, truth: np.ndarray | None, random: np.random.Generator) -> Explanation:
    model, outputs = probe.model, probe.outputs(probe.cells)
    aim = outputs if truth is None else truth
    measure = measure_for(probe, aim, truth is None)
    rises, errors = importances(probe, probe.outputs, outputs, aim, measure.loss, random)
    order = np.argsort(-rises, kind="stable")
    importance = {"input": probe.names, "importance": rises, "stderr": errors}

    # Evenly along the sorted predictions, so that few rows stand for all of them.
    ranks = np.argsort(
        outputs.argmax(axis=1) + outputs.max(axis=1) if model.labels else outputs.T[0]
    )
    count = np.clip(BACKGROUND_CELLS // len(probe.names), *BACKGROUND_ROWS)
    parts = np.array_split(ranks, min(len(ranks), count))
    background = probe.cells[[part[len(part) // 2] for part in parts]]
    clear = order[
        (rises > np.maximum(2 * errors * (truth is not None), NEGLIGIBLE * rises.max()))[order]
    ]
    shown = clear[:MOST_EFFECTS] if len(clear) else order[:1]

    codes = [f"code{i + 1}" for i in range(outputs.shape[1])]
    scored, probabilities = truth is not None, hasattr(model, "predict_proba")
    decides = scored and not probabilities and hasattr(model, "decision_function")
    return Explanation(
        pd.DataFrame(importance).take(order).reset_index(drop=True),
        measure.name,
        [e for place in shown for e in effects_of(probe, probe.outputs, int(place), background)],
        learnt_by(probe, background, random),
        model.task,
        list(map(str, model.labels)) or model.targets_ or codes,
        outputs,
        truth,
        _bounds(probe) if scored and hasattr(model, "predict_interval") else None,
        probabilities,
        model.decision_function(probe.table(probe.cells)) if decides else None,
    )


def _truth(model: TableModel, y: TableLike, rows: int) -> np.ndarray:
    """A column for each output. A row that has no target, or an unknown class, is NaN."""
    if len(y) != rows:
        raise InputError(f"X has {rows} rows, and y has {len(y)}")
    if not model.labels:
        return model.target_values(y).reshape(rows, -1)
    codes, given = model.codes_of(y), pd.Series(np.ravel(y), dtype=object)
    if len(unknown := given[(codes < 0) & given.notna() & (given != "")]):
        warnings.warn(
            f"the model has not learnt every actual label, such as {unknown.iloc[0]!r}; "
            f"those {len(unknown):,} rows are not scored",
            stacklevel=3,
        )
    return np.vstack([np.eye(len(model.labels)), [np.nan] * len(model.labels)])[codes]


def _scored_rows(
    model: TableModel, table: TableLike, truth: np.ndarray, rows: np.ndarray
) -> tuple[np.ndarray, np.ndarray | None]:
    """Those rows that have a usable target. If too few have, all of them and no truth."""
    scored = rows[~np.isnan(truth[rows]).all(axis=1)][: most_rows(model)]
    if len(scored) < FEWEST_ROWS or not (
        model.labels or pd.DataFrame(truth[scored]).nunique().min() > 1
    ):
        warnings.warn("the target has too few values to score by, so it is not used", stacklevel=3)
        return rows, None
    if not model.labels:  # One code such as −9999999 would swamp every difference in the error.
        inputs = model.columns_.inputs(table.take(scored, axis=0))
        for name, target in zip(model.targets_, truth.T, strict=True):
            wild = wild_rows(inputs, target[scored])
            warn_of_wild_rows(target[scored], wild, f"target {name!r}", "rows")
            target[scored[wild]] = np.nan
    return scored[~np.isnan(truth[scored]).all(axis=1)], truth


def _bounds(probe: Probe) -> np.ndarray | None:
    try:
        bounds = probe.model.predict_interval(probe.table(probe.cells), LEVEL)
    except InputError:  # It was trained on too few rows for that level.
        return None
    return np.reshape(bounds, (2, len(probe.cells), -1))

"""Signs that random splits flatter a table: a column of subjects, or rows that form a series."""

import re
import shlex

import numpy as np
import pandas as pd

from nsvm_cli.datasets.dataset import Dataset

SUBJECT_WORDS = {
    "id", "subject", "subj", "patient", "participant", "person", "individual", "user", "customer",
    "client", "animal", "specimen", "student", "firm", "household", "player", "speaker", "batch",
}  # fmt: skip
TIME_WORDS = {"t", "time", "timestamp", "date", "year", "month", "week", "day", "period", "step"}
MOST_COLUMNS, MOST_ROWS = 200, 50_000


def split_hints(data: Dataset) -> list[str]:
    """A sentence for --group and one for --time, where each seems called for and is not given."""
    if data.y is None or data.image_shape:
        return []
    X, y = data.X.iloc[:MOST_ROWS, :MOST_COLUMNS], data.y.iloc[:MOST_ROWS, 0]
    if data.task == "classification":
        y = (y == y.mode().iloc[0]).astype(float)
    X, y, hints = X[y.notna()], y.dropna(), []
    series = [name for name in X if _is_series(X[name], y)]
    if data.groups is None:
        subjects = [name for name in X.columns.drop(series) if _is_subject(name, X, y)]
        for name in sorted(subjects, key=lambda name: -X[name].nunique())[:1]:
            hints.append(
                f"Column {name!r} looks like a subject, with several rows each. To score the "
                f"model on new subjects, add --group {shlex.quote(name)}"
            )
    for name in series[:1] if data.times is None else ():
        hints.append(
            f"The rows look like a series in {name!r}. To score the model on later rows, "
            f"add --time {shlex.quote(name)}"
        )
    return hints


def _words(name: object) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", str(name))]


def _is_sorted(column: pd.Series) -> bool:
    return column.is_monotonic_increasing or column.is_monotonic_decreasing


def _is_series(column: pd.Series, y: pd.Series) -> bool:
    """A date or a time, along which the target resembles its recent values."""
    words = _words(column.name) if column.dtype.kind == "f" else []
    surely = column.dtype.kind == "M" or words in (["year"], ["date"], ["timestamp"], ["period"])
    if not (surely or (TIME_WORDS.intersection(words) and _is_sorted(column))):
        return False
    means = y.groupby(column).mean().to_numpy()
    if len(means) < 12 or not (centred := means - means.mean()).any():
        return False
    likeness = max(centred[lag:] @ centred[:-lag] for lag in (1, 2, 7)) / (centred @ centred)
    return bool(likeness > max(0.2, 3 / np.sqrt(len(means))))


def _is_subject(name: str, X: pd.DataFrame, y: pd.Series) -> bool:
    """Many values, several rows each; named so, or else laid out as a panel that matters."""
    column, words = X[name], _words(name)
    is_number = column.dtype.kind == "f"
    if column.dtype.kind == "M" or (is_number and (column % 1 > 0).any()):
        return False
    codes = pd.factorize(column, use_na_sentinel=False)[0]
    sizes = np.bincount(codes)
    if len(sizes) < 5 or np.median(sizes) < 2:
        return False
    if _is_named_as_subject(words):
        return True
    if len(sizes) < 10 or not TIME_WORDS.isdisjoint(words) or _share_between(codes, y) < 0.2:
        return False
    together = np.count_nonzero(np.diff(codes)) < 1.1 * len(sizes)
    if not is_number and (together or np.ptp(sizes) <= 1):
        return True
    others = (X[other] for other in X if other != name and X[other].dtype.kind == "f")
    many = len(sizes) >= 20 and sizes.mean() <= 50 and sizes.max() <= 5 * np.median(sizes)
    return (
        many and (together or not is_number) and any(_share_between(codes, x) > 0.9 for x in others)
    )


def _is_named_as_subject(words: list[str]) -> bool:
    core = words[:-1] if words[-1:] in (["no"], ["nr"], ["number"], ["code"], ["name"]) else words
    return words[-1:] == ["id"] or (len(core) == 1 and core[0] in SUBJECT_WORDS)


def _share_between(codes: np.ndarray, values: pd.Series) -> float:
    """The share of the variance that lies between the groups, beyond what chance puts there."""
    within, freedom = (
        values - values.groupby(codes).transform("mean"),
        values.count() - codes.max() - 1,
    )
    return 1 - (within**2).sum() / freedom / values.var() if freedom > 0 and values.var() > 0 else 0

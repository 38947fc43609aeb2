"""Turn typed columns into the finite matrix that an estimator takes."""

from collections.abc import Iterable
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.preprocessing import OneHotEncoder
from sklearn.utils.validation import check_is_fitted

from nsvm_cli.errors import InputError
from nsvm_cli.limits import check_limit
from nsvm_cli.spelling import loose_text, plain_text

MOST_CATEGORIES = 256  # a column's rarer values are treated as unseen
DAYS_IN = {"year": 365.2425, "week": 7.0, "day": 1.0}


class ColumnEncoder(TransformerMixin, BaseEstimator):
    """Numbers pass through unscaled, dates become days and phases, categories become one-hot.

    A missing number or date gets the training median, and a column that had gaps in training
    gets an indicator of them. A missing category is one more category; an unseen one is all
    zeros. Columns are matched by name. The fitted state is plain data, for the model file.
    """

    def fit(self, X: Any, y: Any = None) -> Self:
        table = X if isinstance(X, pd.DataFrame) else pd.DataFrame(X)
        self.kinds_ = {str(name): _kind(dtype) for name, dtype in table.dtypes.items()}
        table = self._matched(table)
        self.categories_ = {name: _categories(table[name]) for name in self._names("category")}
        self.cycles_ = {name: _cycles(_days(table[name])) for name in self._names("date")}
        numbers = self._numbers(table)
        self.medians_ = np.median(numbers, axis=0)
        self.had_gaps_ = np.isnan(self.medians_)
        if self.had_gaps_.any():
            from sklearn.impute import SimpleImputer  # slow to import

            imputer = SimpleImputer(strategy="median", keep_empty_features=True)
            self.medians_[self.had_gaps_] = imputer.fit(numbers[:, self.had_gaps_]).statistics_
        return self

    def transform(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        table = self._matched(X)
        cells = len(table) * self.width
        check_limit("cells", cells, "the encoded table", "--drop columns with many categories")
        numbers = self._numbers(table)
        gaps = np.isnan(numbers)
        if gaps.any():
            if (unfilled := gaps.any(axis=0) & np.isnan(self.medians_)).any():
                name = self._names("number")[unfilled.argmax()]
                raise InputError(f"column {name!r} has a missing value that the model cannot fill")
            numbers = np.where(gaps, self.medians_, numbers)
        parts = [numbers]
        if self.had_gaps_.any():
            parts.append(gaps[:, self.had_gaps_])
        parts += [_one_hot(table[name], known) for name, known in self.categories_.items()]
        return np.require(np.hstack(parts) if len(parts) > 1 else numbers, float, ["C", "W"])

    def unseen(self, table: pd.DataFrame) -> dict[str, str]:
        """For each column that has them, one of the categories that were not learnt."""
        examples = {}
        for name, known in self.categories_.items():
            novel = set(respelled(_distinct(table[name])[1], known)) - {"", *known}
            if novel and known != [""]:
                examples[name] = min(novel)
        return examples

    @property
    def width(self) -> int:
        """The number of encoded columns."""
        categories = sum(map(len, self.categories_.values()))
        return len(self.medians_) + int(self.had_gaps_.sum()) + categories

    def _names(self, kind: str) -> list[str]:
        return [name for name, its_kind in self.kinds_.items() if its_kind == kind]

    def _matched(self, X: Any) -> pd.DataFrame:
        names = list(self.kinds_)
        if not isinstance(X, pd.DataFrame):
            if np.ndim(X) != 2 or np.shape(X)[1] != len(names):
                raise InputError(f"expected rows of {len(names)} inputs, got shape {np.shape(X)}")
            return pd.DataFrame(X, columns=names)
        if X.columns.tolist() == names:
            return X
        table = X.rename(columns=str)
        if absent := [name for name in names if name not in table.columns]:
            raise InputError(f"the data lacks the input column {', '.join(map(repr, absent))}")
        return table[names]

    def _numbers(self, table: pd.DataFrame) -> np.ndarray:
        names = self._names("number")
        numbers = (table if len(names) == table.shape[1] else table[names]).to_numpy(float)
        if (infinite := np.isinf(numbers).any(axis=0)).any():
            raise InputError(f"column {names[infinite.argmax()]!r} has an infinite value")
        dates = []
        for name, cycles in self.cycles_.items():
            days = _days(table[name])
            angles = [2 * np.pi * (days / DAYS_IN[cycle] % 1) for cycle in cycles]
            dates += [days, *map(np.sin, angles), *map(np.cos, angles)]
        return np.column_stack([numbers, *dates]) if dates else numbers


def _kind(dtype: Any) -> str:
    return {"f": "number", "i": "number", "u": "number", "M": "date"}.get(dtype.kind, "category")


def _distinct(column: pd.Series) -> tuple[np.ndarray, np.ndarray]:
    """Each row's code, and each code's text. Code -1, a missing value, is the empty text."""
    codes, values = pd.factorize(column)
    return codes, np.array([*map(plain_text, values), ""], dtype=object)


def _categories(column: pd.Series) -> list[str]:
    codes, texts = _distinct(column)
    counts = pd.Series(np.bincount(codes % len(texts), minlength=len(texts))).groupby(texts).sum()
    # A value seen once, such as a name or an identifier, says nothing about another row.
    return sorted(counts[counts > 1].nlargest(MOST_CATEGORIES).index) or [""]


def _one_hot(column: pd.Series, known: list[str]) -> np.ndarray:
    codes, texts = _distinct(column)
    encoder = OneHotEncoder(
        categories=[known], handle_unknown="ignore", sparse_output=False, dtype=bool
    )
    return encoder.fit_transform(respelled(texts, known)[:, None])[codes]


def respelled(texts: Iterable[str], known: list[str]) -> np.ndarray:
    """The texts, with any that differs from a known one only in case or spacing replaced by it."""
    exact = set(known)
    loose = {loose_text(text): text for text in known}
    return np.array([t if t in exact else loose.get(loose_text(t), t) for t in texts], object)


def _days(column: pd.Series) -> np.ndarray:
    moments = pd.to_datetime(column, utc=True, format="ISO8601").dt.tz_localize(None)
    return (moments.to_numpy("datetime64[us]") - np.datetime64(0, "us")) / np.timedelta64(1, "D")


def _cycles(days: np.ndarray) -> list[str]:
    """The cycles that the dates go round more than once, at more than one phase."""
    days = days[~np.isnan(days)]
    return [
        cycle
        for cycle, length in DAYS_IN.items()
        if len(days) and np.ptp(days) > length and np.ptp(days % length) > 0.01 * length
    ]

"""Turn a table's columns into numbers and codes, or into the finite matrix that an SVM takes."""

import warnings
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import ClassVar, Literal, Self, TypeAlias, cast

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils import Tags
from sklearn.utils.validation import check_is_fitted

from nsvm_cli.errors import InputError
from nsvm_cli.limits import check_limit
from nsvm_cli.models.base.settings import PositiveCount, checked, setting, with_settings
from nsvm_cli.models.tables.containers import (
    TableLike,
    as_days,
    as_numbers,
    as_table,
    as_texts,
    column_kinds,
    has_names,
)
from nsvm_cli.models.tables.inputs import Inputs as Inputs
from nsvm_cli.spelling import loose_text

DAYS_IN = {"year": 365.2425, "week": 7.0, "day": 1.0}
# By default a column's indicators may fill this many cells, or else be this many.
INDICATOR_CELLS, FEWEST_INDICATORS = 25_000_000, 256
SAME_TRUTH = {"1": "true", "0": "false", "true": "1", "false": "0"}

Table: TypeAlias = pd.DataFrame | np.ndarray


@with_settings
class ColumnEncoder(TransformerMixin, BaseEstimator):
    """Numbers pass through unscaled, dates become days and phases, categories become one-hot.

    A missing number or date gets the training median, and a column that had gaps in training
    gets an indicator of them. A missing category is one more category; an unseen one is all
    zeros. A column that never varied in training keeps its value.

    It takes a DataFrame of pandas, polars or pyarrow, or a list of records, and matches their
    columns by name. The columns of an array are taken in order.

    Examples
    --------
    >>> flats = {"area": [50, None, 70, 80], "side": ["north", "south", "north", "south"]}
    >>> encoder = ColumnEncoder().fit(flats)
    >>> encoder.get_feature_names_out().tolist()
    ['area', 'area_missing', 'side_north', 'side_south']
    >>> encoder.transform([{"side": "south", "area": None}]).tolist()
    [[70.0, 1.0, 0.0, 1.0]]
    """

    most_categories: PositiveCount | Literal["auto"] | None = setting(
        "auto",
        "How many of a column's commonest categories are kept, of those seen more than once. "
        f"'auto' keeps as many as fit in {INDICATOR_CELLS:,} cells, at least {FEWEST_INDICATORS}, "
        "and warns if there are more. None keeps every category, even one seen once.",
    )

    _fitted: ClassVar = {
        "kinds_": "Each column's name, and whether it is a 'number', a 'date' or a 'category'.",
        "categories_": "Each category column's known values. The empty text is a gap.",
        "cycles_": "Which of 'year', 'week' and 'day' each date column goes round.",
        "medians_": "What fills each number's gaps.",
        "had_gaps_": "Whether each number had gaps in training.",
        "constants_": "The values of the numbers and codes that never varied, by their place.",
        "named_": "Whether the training table's columns had names.",
    }
    # Model files of format 1 lack these two.
    named_ = True
    constants_ = cast(Mapping[int, float], MappingProxyType({}))

    def fit(self, X: TableLike, y: object = None) -> Self:
        most, table = checked(self).most_categories, as_table(X)
        if not table.size:
            raise InputError(f"the table is empty: it has shape {table.shape}")
        self._learn_names(table)
        table = self._matched(table)
        self.categories_ = {n: _categories(table[n], most) for n in self._names("category")}
        self.cycles_ = {name: _cycles(as_days(table[name])) for name in self._names("date")}
        numbers = self._numbers(table)
        ordered = numbers.T.copy()
        ordered.sort()  # with the gaps last
        counts, each = len(table) - np.isnan(ordered).sum(axis=1), np.arange(len(ordered))
        middle = ordered[each, (counts - 1) // 2] / 2 + ordered[each, counts // 2] / 2
        self.medians_, self.had_gaps_ = np.nan_to_num(middle), counts < len(table)
        # By place among the numbers and then the codes. NaN is a column that was always empty.
        still = np.flatnonzero(~(ordered[:, 0] < ordered[each, counts - 1]))
        constants = dict(zip(still.tolist(), ordered[still, 0].tolist(), strict=True))
        for place, (name, known) in enumerate(self.categories_.items(), len(ordered)):
            if len(known) == 1 and np.ptp(codes := codes_among(table[name], known)) == 0:
                constants[place] = int(codes[0])
        self.constants_ = constants
        return self

    def inputs(self, X: TableLike) -> Inputs:
        """The numbers, with their gaps, and the categories' codes. `numbers` may be X itself."""
        table = self._matched(X)
        numbers = self._numbers(table)
        codes = np.empty((len(table), len(self.categories_)), np.intp)
        for place, (name, known) in enumerate(self.categories_.items()):
            codes[:, place] = codes_among(table[name], known)
        numbers = numbers.copy() if self.constants_ else numbers
        for place, value in self.constants_.items():
            if place >= numbers.shape[1]:
                codes[:, place - numbers.shape[1]] = value
            else:  # If it had gaps beside its one value, they still count.
                numbers[~(np.isnan(numbers[:, place]) & self.had_gaps_[place]), place] = value
        return Inputs(numbers, codes)

    def transform(self, X: TableLike) -> np.ndarray:
        """The numbers, then the indicators of gaps, then those of categories."""
        numbers, codes = self.inputs(X)
        cells = len(numbers) * self.width
        check_limit("cells", cells, "the encoded table", "--drop columns with many categories")
        gaps = np.isnan(numbers)
        matrix = np.zeros((len(numbers), self.width))
        matrix[:, : numbers.shape[1]] = numbers
        if gaps.any():
            if (unfilled := gaps.any(axis=0) & np.isnan(self.medians_)).any():
                name = self.number_sources[unfilled.argmax()]
                raise InputError(f"column {name!r} has a missing value that the model cannot fill")
            np.copyto(matrix[:, : numbers.shape[1]], self.medians_, where=gaps)
        start = numbers.shape[1] + int(self.had_gaps_.sum())
        matrix[:, numbers.shape[1] : start] = gaps[:, self.had_gaps_]
        for column, known in zip(codes.T, self.categories_.values(), strict=True):
            matrix[column >= 0, start + column[column >= 0]] = 1
            start += len(known)
        return matrix

    def get_feature_names_out(self, input_features: Sequence[str] | None = None) -> np.ndarray:
        """Names such as `area`, `sold_sin_year`, `area_missing` and `district_south`."""
        check_is_fitted(self)
        given = list(self.kinds_ if input_features is None else input_features)
        if self.named_ and given != list(self.kinds_) and len(given) == len(self.kinds_):
            raise InputError("input_features is not equal to feature_names_in_")
        if len(given) != len(self.kinds_):
            raise InputError(f"input_features should have length equal to {len(self.kinds_)}")
        shown = dict(zip(self.kinds_, given, strict=True))
        names = [shown[name] for name in self._names("number")]
        for name, cycles in self.cycles_.items():
            phases = [f"{wave}_{cycle}" for wave in ("sin", "cos") for cycle in cycles]
            names += [f"{shown[name]}_{part}" for part in ("days", *phases)]
        names += [f"{name}_missing" for name in np.array(names, object)[self.had_gaps_]]
        for name, known in self.categories_.items():
            names += [f"{shown[name]}_{category or 'missing'}" for category in known]
        return np.array(names, object)

    def typed(self, X: TableLike) -> pd.DataFrame:
        """The input columns in training order, as floats, dates in UTC and categories as learnt."""
        table = pd.DataFrame(self._matched(X), columns=list(self.kinds_))
        names = self._names("number")
        typed = pd.DataFrame(as_numbers(table[names]), columns=names)
        others: dict[str, object] = {}
        for name in self.cycles_:
            others[name] = as_dates(as_days(table[name]))
        for name, known in self.categories_.items():
            codes, texts = as_texts(table[name])
            others[name] = pd.Categorical([t or None for t in respelled(texts, known)])[codes]
        return pd.concat([typed, pd.DataFrame(others, typed.index)], axis=1)[list(self.kinds_)]

    def typical_row(self) -> pd.DataFrame:
        """One row that `transform` takes."""
        kinds = self.kinds_.items()
        return pd.DataFrame({name: [0.0 if kind == "number" else None] for name, kind in kinds})

    def unseen(self, table: pd.DataFrame) -> dict[str, str]:
        """For each column that has them, one of the categories that were not learnt."""
        examples = {}
        for place, (name, known) in enumerate(self.categories_.items(), len(self.medians_)):
            novel = set(respelled(as_texts(table[name])[1], known)) - {"", *known}
            if novel and known != [""] and place not in self.constants_:
                examples[name] = min(novel)
        return examples

    def new_gaps(self, table: pd.DataFrame) -> dict[str, int]:
        """The number of empty cells in each column that varied in training, and had none."""
        names = [*self.number_sources, *self.categories_]
        had_gaps = [*self.had_gaps_, *("" in known for known in self.categories_.values())]
        counts = table.isna().sum()
        counts = counts[counts > 0].to_dict()
        return {
            name: counts[name]
            for place, name in enumerate(names)
            if name in counts and not had_gaps[place] and place not in self.constants_
        }

    @property
    def width(self) -> int:
        """The number of columns that `transform` gives."""
        categories = sum(map(len, self.categories_.values()))
        return len(self.medians_) + int(self.had_gaps_.sum()) + categories

    @property
    def number_sources(self) -> list[str]:
        """The column that each of `inputs(X).numbers` comes from."""
        dates = [name for name, cycles in self.cycles_.items() for _ in range(1 + 2 * len(cycles))]
        return self._names("number") + dates

    @property
    def number_roles(self) -> list[str]:
        """What each of `inputs(X).numbers` is: "number", "days" or "phase"."""
        dates = [role for c in self.cycles_.values() for role in ["days"] + ["phase"] * 2 * len(c)]
        return ["number"] * len(self._names("number")) + dates

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags

    def _learn_names(self, table: Table) -> None:
        self.named_, self.n_features_in_ = has_names(table), table.shape[1]
        labels = list(getattr(table, "columns", ()))
        names = list(map(str, labels)) if self.named_ else [f"x{i}" for i in range(table.shape[1])]
        self.kinds_: Mapping[str, str] = dict(zip(names, column_kinds(table), strict=True))
        if len(self.kinds_) < len(names):
            twice = next(name for name in names if names.count(name) > 1)
            raise InputError(f"the table has more than one column named {twice!r}")
        self.__dict__.pop("feature_names_in_", None)
        if self.named_ and labels == names:
            self.feature_names_in_ = np.array(names, object)

    def _names(self, kind: str) -> list[str]:
        return [name for name, its_kind in self.kinds_.items() if its_kind == kind]

    def _matched(self, X: TableLike) -> Table:
        """The input columns in training order. Only a matrix of numbers stays an array."""
        if "kinds_" not in vars(self):
            check_is_fitted(self)
        table, names = as_table(X), list(self.kinds_)
        if isinstance(table, pd.DataFrame) and table.columns.tolist() == names:
            return table
        if isinstance(table, pd.DataFrame) and has_names(table):
            table = table.rename(columns=str)
            if not (absent := [name for name in names if name not in table.columns]):
                if (table := table[names]).shape[1] > len(names):
                    twice = table.columns[table.columns.duplicated()][0]
                    raise InputError(f"the table has more than one column named {twice!r}")
                return table
            if self.named_:
                raise InputError(f"the data lacks the input column {', '.join(map(repr, absent))}")
        if table.shape[1] != len(names):
            raise InputError(
                f"X has {table.shape[1]} features, but {type(self).__name__} is expecting "
                f"{len(names)} features as input"
            )
        if isinstance(table, np.ndarray) and set(self.kinds_.values()) == {"number"}:
            return table
        return pd.DataFrame(table).set_axis(names, axis=1)

    def _numbers(self, table: Table) -> np.ndarray:
        if isinstance(numbers := table, pd.DataFrame):
            names = self._names("number")
            numbers = as_numbers(table if len(names) == table.shape[1] else table[names])
        if np.isinf(numbers).any():
            name = self._names("number")[np.isinf(numbers).any(axis=0).argmax()]
            raise InputError(f"column {name!r} has an infinite value")
        dates = []
        for name, cycles in self.cycles_.items():
            days = as_days(table[name])
            angles = [2 * np.pi * (days / DAYS_IN[cycle] % 1) for cycle in cycles]
            dates += [days, *map(np.sin, angles), *map(np.cos, angles)]
        return np.column_stack([numbers, *dates]) if dates else numbers


def as_dates(days: np.ndarray) -> np.ndarray:
    """The moments that lie so many days after the start of 1970."""
    return np.round(days * 86_400e6).astype("datetime64[us]")


def respelled(texts: Iterable[str], known: list[str]) -> np.ndarray:
    """The texts, in the known spelling of any that differs only in case, spacing or True for 1."""
    exact, spelt = set(known), np.array(list(texts), object)
    if novel := [place for place, text in enumerate(spelt) if text and text not in exact]:
        loose = {loose_text(text): text for text in known}
        if set(loose) <= {"", *SAME_TRUTH}:
            loose = {SAME_TRUTH[key]: text for key, text in loose.items() if key} | loose
        spelt[novel] = [loose.get(loose_text(text), text) for text in spelt[novel]]
    return spelt


def _categories(column: pd.Series, most: int | Literal["auto"] | None) -> list[str]:
    codes, texts = as_texts(column)
    counts: Counter[str] = Counter()
    for text, count in zip(texts, np.bincount(codes % len(texts)).tolist(), strict=False):
        counts[text] += count  # 3 and "3" have one text.
    if most is None:
        return sorted(+counts)
    # A value seen once, such as a name or an identifier, says nothing about another row.
    repeated = sorted(text for text, count in counts.items() if count > 1)
    room = max(FEWEST_INDICATORS, INDICATOR_CELLS // len(column)) if most == "auto" else most
    kept = sorted(repeated, key=counts.__getitem__, reverse=True)[:room]
    if most == "auto" and len(kept) < len(repeated):
        warnings.warn(
            f"column {column.name!r} has too many categories for indicators, so only the {room:,} "
            f"commonest of {len(repeated):,} are told apart; the model auto learns them all",
            stacklevel=2,
        )
    return sorted(kept) or [""]


def codes_among(column: pd.Series, known: list[str]) -> np.ndarray:
    """Each cell's place among the known texts, or -1."""
    codes, texts = as_texts(column)
    places = dict(zip(known, range(len(known)), strict=True))
    return np.array([places.get(text, -1) for text in respelled(texts, known)], np.intp)[codes]


def _cycles(days: np.ndarray) -> list[str]:
    """The cycles that the dates go round more than once, at more than one phase."""
    days = days[~np.isnan(days)]
    return [
        cycle
        for cycle, length in DAYS_IN.items()
        if len(days) and np.ptp(days) > length and np.ptp(days % length) > 0.01 * length
    ]

"""Whatever holds a table, read it the same way: a column is numbers, dates or categories."""

import datetime
import re
from collections.abc import Mapping
from numbers import Number
from typing import Any, Literal, TypeAlias, cast

import numpy as np
import pandas as pd
from scipy.sparse import issparse
from sklearn.utils.validation import check_array

from nsvm_cli.errors import InputError
from nsvm_cli.spelling import plain_text

# A DataFrame of pandas, polars or pyarrow, an array, or a list of rows or of records.
TableLike: TypeAlias = Any
Kind = Literal["number", "date", "category"]

ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d([T ]\d\d:.*)?")
NUMERAL = re.compile(r"\s*[-+]?(?!0\d)(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*")
# What stands for a gap among numbers, and so makes `read_csv` take all of them for text.
GAP_MARKS = {"", "?", ".", "-", "--", "na", "n/a", "#n/a", "nan", "null", "none"}
TRUTHS = {"true": 1.0, "false": 0.0}


def as_table(X: TableLike) -> pd.DataFrame | np.ndarray:
    """A float matrix for an array of numbers, and else a DataFrame. Cells stay as they are."""
    if isinstance(X, pd.DataFrame):
        return X
    if type(X) is np.ndarray and X.ndim == 2 and X.size and X.dtype.kind in "fiub":
        return X.astype(float, copy=False)
    if isinstance(X, Mapping) and not issparse(X):  # columns, or one record
        return pd.DataFrame(X if all(map(pd.api.types.is_list_like, X.values())) else [X])
    if isinstance(X, list | tuple) and X and pd.api.types.is_list_like(X[0]):
        return pd.DataFrame(list(X))
    if not isinstance(X, np.ndarray) and (frame := _foreign_frame(X)) is not None:
        return frame
    if getattr(getattr(X, "dtype", None), "names", None):
        return pd.DataFrame(X)
    array = check_array(X, dtype=None, ensure_all_finite=False)
    if array.dtype.kind in "fiub":
        return array.astype(float, copy=False)
    table = pd.DataFrame(array)
    # NumPy writes numbers as text when one column of an array holds text.
    return table.apply(_parsed) if array.dtype.kind == "U" else table


def as_targets(y: TableLike) -> pd.DataFrame:
    """A column for each target, with their names if `y` has any."""
    if isinstance(y, pd.DataFrame | pd.Series):
        return pd.DataFrame(y)
    if not isinstance(y, np.ndarray | list) and (frame := _foreign_frame(y)) is not None:
        return frame
    return pd.DataFrame(np.asarray(y), columns=[y.name] if getattr(y, "name", "") else None)


def has_names(table: pd.DataFrame | np.ndarray) -> bool:
    return isinstance(table, pd.DataFrame) and not table.columns.equals(
        pd.RangeIndex(table.shape[1])
    )


def column_kinds(table: pd.DataFrame | np.ndarray) -> list[Kind]:
    if isinstance(table, np.ndarray):
        return ["number"] * table.shape[1]
    kinds = [
        "number" if dtype.kind in "fiubm" else _kind(table.iloc[:, place])
        for place, dtype in enumerate(table.dtypes)
    ]
    # Digits kept as text are codes, unless the table's measurements were left as text too.
    untyped = "measured text" in kinds and "number" not in kinds
    meanings = {"measured text": "number", "digits": "number" if untyped else "category"}
    return cast(list[Kind], [meanings.get(kind, kind) for kind in kinds])


def as_numbers(table: pd.DataFrame) -> np.ndarray:
    """Floats with NaN for gaps. True is 1, and a length of time is its seconds."""
    plain = np.array([dtype.kind in "fiub" for dtype in table.dtypes], bool)
    if plain.all():
        return table.to_numpy(float)
    numbers = np.empty(table.shape)
    numbers[:, plain] = table.iloc[:, plain].to_numpy(float)
    for place in np.flatnonzero(~plain):
        column = table.iloc[:, place]
        codes, values = _factorized(column)
        numbers[:, place] = np.array([*(_number(v, column.name) for v in values), np.nan])[codes]
    return numbers


def as_days(column: pd.Series) -> np.ndarray:
    """Days since 1970 in UTC, with NaN for gaps."""
    if isinstance(column.dtype, pd.PeriodDtype):
        column = column.dt.to_timestamp()
    moments = column
    if not (isinstance(column.dtype, np.dtype) and column.dtype.kind == "M"):
        cells = column.astype(object) if column.dtype == "category" else column
        moments = pd.to_datetime(cells, utc=True, format="ISO8601", errors="coerce")
        moments = moments.dt.tz_localize(None)
        if len(failed := cells[moments.isna().to_numpy()].dropna()) and (failed != "").any():
            cell = failed[failed != ""].iloc[0]
            raise InputError(f"column {column.name!r}: {cell!r} is not a date such as 2024-12-31")
    return (moments.to_numpy("datetime64[us]") - np.datetime64(0, "us")) / np.timedelta64(1, "D")


def as_texts(column: pd.Series) -> tuple[np.ndarray, np.ndarray]:
    """Each row's code, and each code's text. Code -1, a missing value, is the empty text."""
    codes, values = _factorized(column)
    return codes, np.array([*map(plain_text, values), ""], dtype=object)


def _foreign_frame(X: TableLike) -> pd.DataFrame | None:
    import narwhals

    frame = narwhals.from_native(X, pass_through=True)
    if isinstance(frame, narwhals.LazyFrame):
        frame = frame.collect()
    if not isinstance(frame, narwhals.DataFrame):
        return None
    # Column by column, since polars needs pyarrow to convert a whole frame.
    columns: dict[str, Any] = {}
    for name, dtype in frame.schema.items():
        if dtype.is_float() or dtype.is_integer() or dtype == narwhals.Datetime:
            columns[name] = frame[name].to_numpy()
        else:
            declared = dtype in (narwhals.Categorical, narwhals.Enum)
            columns[name] = pd.Series(frame[name].to_list(), dtype="category" if declared else "O")
    return pd.DataFrame(columns, copy=False)


def _parsed(column: pd.Series) -> pd.Series:
    numbers = pd.to_numeric(column, errors="coerce")
    return numbers if (numbers.notna() | column.isin(["", "nan"])).all() else column


def _factorized(column: pd.Series) -> tuple[np.ndarray, list[object]]:
    try:
        codes, values = pd.factorize(column)
    except TypeError:  # cells such as lists cannot be hashed
        codes, values = pd.factorize(column.map(str, na_action="ignore"))
    return codes, values.tolist()


def _kind(column: pd.Series) -> Kind | Literal["measured text", "digits"]:
    if column.dtype.kind == "M" or isinstance(column.dtype, pd.PeriodDtype):
        return "date"
    if column.dtype == "category":
        return "category"
    values = [value for value in _factorized(column)[1] if value != ""]
    if all(isinstance(value, Number | np.bool_ | datetime.timedelta) for value in values):
        return "number"
    if all(isinstance(value, datetime.date | np.datetime64) for value in values):
        return "date"
    if all(isinstance(value, str) and ISO_DATE.fullmatch(value) for value in values):
        moments = pd.to_datetime(values, utc=True, format="ISO8601", errors="coerce")
        return "category" if moments.hasnans else "date"
    if all(_is_numeral(value) or _is_gap_mark(value) for value in values):
        if all(isinstance(value, str) and value.strip().isdecimal() for value in values):
            return "digits"
        return "measured text" if any(map(_is_numeral, values)) else "category"
    return "category"


def _is_numeral(cell: object) -> bool:
    return bool(NUMERAL.fullmatch(cell)) if isinstance(cell, str) else isinstance(cell, Number)


def _is_gap_mark(cell: object) -> bool:
    return isinstance(cell, str) and cell.strip().lower() in GAP_MARKS


def _number(cell: Any, column: object) -> float:
    if isinstance(cell, datetime.timedelta):
        return cell.total_seconds()
    if _is_gap_mark(cell):
        return np.nan
    if isinstance(cell, str) and (word := cell.strip().lower()) in TRUTHS:
        return TRUTHS[word]
    if isinstance(cell, complex):
        raise InputError(f"Complex data not supported, as in column {column!r}")
    try:
        return float(cell)
    except (TypeError, ValueError):
        raise InputError(f"column {column!r}: {cell!r} is not a number") from None

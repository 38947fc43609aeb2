"""Parquet files, whose columns have declared types."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from pyarrow import types

from nsvm_cli.datasets.cells.forms import Form
from nsvm_cli.datasets.readers.input_file import InputFile
from nsvm_cli.datasets.readers.table import (
    MISSING_WORDS,
    FileColumns,
    TableReader,
    check_size,
    distinct_names,
)
from nsvm_cli.errors import InputError
from nsvm_cli.limits import check_limit

_PER_SECOND = {"s": 1, "ms": 1e3, "us": 1e6, "ns": 1e9}


class ParquetReader(TableReader):
    def __init__(self, source: InputFile) -> None:
        self.name, self.path = source.name, source.path
        with self._naming_damage():
            self.metadata = pq.read_metadata(self.path)
            schema = self.metadata.schema.to_arrow_schema()
            of_pandas = schema.pandas_metadata or {}
            index = of_pandas.get("index_columns", [])
            # Parquet itself keeps only categories that are text.
            described = of_pandas.get("columns", [])
            coded = {c["field_name"] for c in described if c["pandas_type"] == "categorical"}
            dtypes = {c["field_name"]: str(c["numpy_type"]) for c in described}
        check_limit("columns", len(schema), self.name)
        self.periods = {name: dtype for name, dtype in dtypes.items() if dtype.startswith("period")}
        schema = [f.with_type(pa.timestamp("us")) if f.name in self.periods else f for f in schema]
        notes = [
            f"Left out {field.name!r}, which holds {field.type}."
            for field in schema
            if _form(field.type) is None
        ]
        fields = [
            field for field in schema if _form(field.type) is not None and not _is_row_label(field)
        ]
        if not fields:
            raise InputError(f"{self.name} has no column of numbers, dates or text")
        # pandas stores its index last, where it would be taken for the target.
        self.fields = sorted(fields, key=lambda field: field.name not in index)
        if len({field.name for field in schema}) < len(schema):
            raise InputError(f"{self.name} has two columns of one name; rename one")
        names = distinct_names([" ".join(field.name.splitlines()).strip() for field in self.fields])
        self.columns = FileColumns(names, notes=notes)
        for name, field in zip(names, self.fields, strict=True):
            form = _form(field.type) or Form()
            is_code = field.name in coded and form == Form("number")
            self.columns.declared[name] = Form("category") if is_code else form
            if _is_text(field.type):
                self.columns.texts.append(name)

    def read(self, as_text: Collection[str] = ()) -> pd.DataFrame:
        metadata, names = self.metadata, [field.name for field in self.fields]
        check_size(metadata.num_rows, len(names), self.name)
        with self._naming_damage():
            groups = map(metadata.row_group, range(metadata.num_row_groups))
            check_limit("unpacked bytes", sum(group.total_byte_size for group in groups), self.name)
            # As dictionaries, texts that repeat take as little memory as they do in the file.
            try:
                with self._open([f.name for f in self.fields if _is_text(f.type)]) as file:
                    table = file.read(names)
            except OSError:  # pyarrow makes no dictionary of text in a DELTA encoding.
                with self._open([]) as file:
                    table = file.read(names)
            return self._cells(table, as_text, 0)

    def stream(self, as_text: Collection[str], rows: int) -> Iterator[pd.DataFrame]:
        done = 0
        with self._naming_damage(), self._open([]) as file:
            for batch in file.iter_batches(rows, columns=[field.name for field in self.fields]):
                yield self._cells(pa.Table.from_batches([batch]), as_text, done)
                done += len(batch)

    def _open(self, dictionaries: list[str]) -> pq.ParquetFile:
        return pq.ParquetFile(self.path, metadata=self.metadata, read_dictionary=dictionaries)

    def _cells(self, table: pa.Table, as_text: Collection[str], first: int) -> pd.DataFrame:
        columns = [
            _starts(table[field.name], self.periods[field.name])
            if field.name in self.periods
            else _plain(table[field.name], name in as_text)
            for name, field in zip(self.columns.names, self.fields, strict=True)
        ]
        cells = pa.table(columns, self.columns.names).to_pandas()
        cells.index += first
        return cells

    @contextmanager
    def _naming_damage(self) -> Iterator[None]:
        try:
            yield
        except (InputError, MemoryError):
            raise
        except (pa.ArrowException, OSError, ValueError, LookupError) as error:
            raise InputError(f"{self.name} is not a readable Parquet file: {error}") from error


def _is_row_label(field: pa.Field) -> bool:
    return field.name.startswith("__index_level_") and not types.is_temporal(field.type)


def _is_text(kind: pa.DataType) -> bool:
    return types.is_string(kind) or types.is_large_string(kind) or types.is_string_view(kind)


def _form(kind: pa.DataType) -> Form | None:
    """None for lists, bytes and the like. The file has its own gaps, so NA is a word."""
    if _is_text(kind):
        return Form(words=MISSING_WORDS)
    if types.is_dictionary(kind):
        return Form("category", words=MISSING_WORDS, exact=True)
    if types.is_boolean(kind):
        return Form("category")
    if types.is_duration(kind):
        return Form("number", duration=True)
    if types.is_timestamp(kind) or types.is_date(kind) or types.is_time(kind):
        return Form("date")
    numeric = (types.is_integer, types.is_floating, types.is_decimal, types.is_null)
    return Form("number") if any(test(kind) for test in numeric) else None


def _starts(periods: pa.ChunkedArray, dtype: str) -> pa.Array:
    """pandas saves a month, a quarter or the like as its number since 1970."""
    numbers = periods.cast("int64").fill_null(pd.NaT.value).to_numpy()
    starts = pd.PeriodIndex.from_ordinals(numbers, freq=pd.PeriodDtype(dtype).freq).to_timestamp()
    return pa.array(starts.as_unit("us"))


def _plain(column: pa.ChunkedArray, as_text: bool) -> pa.ChunkedArray:
    """The column as float64, as moments in UTC without a zone, or as text."""
    kind = column.type
    if types.is_dictionary(kind) or _is_text(kind):
        column.validate(full=True)  # Nothing has checked yet that it is UTF-8.
        return column
    if types.is_boolean(kind):
        return pa.chunked_array(
            [
                pa.DictionaryArray.from_arrays(part.cast("int8"), ["False", "True"])
                for part in column.chunks
            ],
            pa.dictionary(pa.int8(), pa.string()),
        )
    if types.is_duration(kind):
        from pyarrow.compute import divide

        return divide(column.cast("int64").cast("float64", safe=False), _PER_SECOND[kind.unit])
    if types.is_time(kind):
        column = column.cast(pa.time64("us"), safe=False).cast("int64")
    if types.is_temporal(kind):
        return column.cast(pa.timestamp("us"), safe=False)
    # A long id would lose digits as a float.
    whole = types.is_integer(kind) or types.is_decimal(kind)
    return column.cast("string") if as_text and whole else column.cast("float64", safe=False)

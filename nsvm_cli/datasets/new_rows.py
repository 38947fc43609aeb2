"""Stream rows through the columns that a saved model was trained on."""

import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import pandas as pd

from nsvm_cli.datasets.cells.column_types import Typist
from nsvm_cli.datasets.cells.forms import Form
from nsvm_cli.datasets.named.build import load_named
from nsvm_cli.datasets.named.catalogue import NAMES
from nsvm_cli.datasets.options import Reading
from nsvm_cli.datasets.readers.formats import open_data
from nsvm_cli.datasets.readers.images import Images, size_text
from nsvm_cli.datasets.readers.table import FileColumns, Known, TableReader
from nsvm_cli.datasets.roles import resolve
from nsvm_cli.errors import InputError, unknown
from nsvm_cli.spelling import match_names

BATCH_CELLS = 1_000_000


@dataclass(frozen=True)
class Expected:
    """A model's columns, each with its kind, and how its training data was read."""

    inputs: Mapping[str, str]
    targets: Mapping[str, str]
    recipe: Mapping[str, Any]
    width: int  # of an encoded row
    named: bool = True  # False for a model that was fitted on a bare array


class Batch(NamedTuple):
    X: pd.DataFrame
    y: pd.DataFrame | None  # if the file has the targets; some may be missing
    kept: pd.DataFrame  # the columns that the user wants copied to the output


def stream_rows(
    source: str, reading: Reading, expected: Expected, keep: Sequence[str]
) -> Iterator[Batch]:
    """Every row in order, a bounded number at a time."""
    recipe = expected.recipe
    if source in NAMES:
        yield _named_rows(source, expected, keep)
        return
    size = recipe["image_shape"] if recipe.get("resized") else None
    reading = replace(
        reading, missing=(*reading.missing, *recipe.get("missing", ())), image_size=size
    )
    known = Known(list(expected.inputs), merges=not _is_plain(recipe))
    with open_data(source, reading, known) as opened:
        if isinstance(opened, Images):
            yield from _image_rows(opened, expected, keep)
        else:
            yield from _table_rows(opened, reading, expected, keep)


def read_as_trained(
    frame: pd.DataFrame, inputs: Mapping[str, str], recipe: Mapping[str, Any], gaps: Iterable[str]
) -> pd.DataFrame:
    """The frame, with text such as "59 kg" or "Jan-16" read as it was in the training file."""
    texts = [name for name, dtype in frame.dtypes.items() if dtype.kind == "O"]
    texts = [name for name in texts if isinstance(name, str) and _is_text(frame[name])]
    found = match_names(inputs, texts)
    forms = {
        name: _form(column, inputs[column], None, recipe)
        for column, name in found.items()
        if inputs[column] != "category"
    }
    if not forms or "forms" not in recipe:
        return frame
    table = _Frame(frame.reset_index(drop=True))
    reading = Reading(missing=(*recipe["missing"], *gaps))
    typist = Typist(table, reading, recipe["date_order"])
    typed = frame.copy(deep=False)
    for name, column in typist.typed(table.read(), forms).items():
        typed[name] = column.to_numpy()
    return typed


def _is_text(column: pd.Series) -> bool:
    return pd.api.types.infer_dtype(column) == "string"


class _Frame(TableReader):
    def __init__(self, frame: pd.DataFrame) -> None:
        self.name, self.frame = "the table", frame
        self.columns = FileColumns(list(frame.columns))

    def read(self, as_text: Collection[str] = ()) -> pd.DataFrame:
        return self.frame

    def stream(self, as_text: Collection[str], rows: int) -> Iterator[pd.DataFrame]:
        return iter([self.frame])


def _find_columns(name: str, names: list[str], named: bool, expected: Expected) -> dict[str, str]:
    """The file's name for each of the model's inputs, and for each target that it has."""
    inputs, targets = list(expected.inputs), list(expected.targets)
    found = match_names([*inputs, *targets], names)
    absent = [column for column in inputs if column not in found]
    if named and (not absent or expected.named):
        if absent:
            spare = set(names) - set(found.values())
            hint = str(unknown("", absent[0], spare)).partition("; ")[2]
            raise InputError(
                f"{name} lacks the input column {', '.join(map(repr, absent[:10]))}"
                + (f"; {hint}" if hint.startswith("did") else "")
            )
        return found
    trained_on = expected.recipe.get("columns", [*inputs, *targets])
    for layout in (trained_on, [c for c in trained_on if c not in targets], inputs):
        if len(layout) == len(names):
            if expected.named:
                warnings.warn(f"{name} has no header; its columns are taken in order", stacklevel=1)
            return dict(zip(layout, names, strict=True))
    raise InputError(
        f"{name} has {len(names)} columns that cannot be matched by name, and the model has "
        f"{len(inputs)} inputs: {', '.join(inputs[:10])}{', ...' * (len(inputs) > 10)}"
    )


def _table_rows(
    table: TableReader, reading: Reading, expected: Expected, keep: Sequence[str]
) -> Iterator[Batch]:
    columns = table.columns
    found = _find_columns(table.name, columns.names, columns.named, expected)
    kept = resolve(keep, columns.names)
    for note in columns.notes:
        if note.startswith("Skipped"):
            warnings.warn(note, stacklevel=1)
    table.check_values([found[column] for column in expected.inputs])
    scored = bool(expected.targets) and all(target in found for target in expected.targets)
    kinds = {**expected.inputs, **(expected.targets if scored else {})}
    as_text = [found[column] for column, kind in kinds.items() if kind != "number"]
    forms = {
        column: _form(column, kind, columns.declared.get(found[column]), expected.recipe)
        for column, kind in kinds.items()
    }
    if columns.decimal is None and columns.doubt:
        columns.decimal = expected.recipe.get("decimal")
    typist = Typist(table, reading, expected.recipe.get("date_order"))

    def typed(cells: pd.DataFrame, wanted: Mapping[str, str]) -> pd.DataFrame:
        table = typist.typed(cells, {found[column]: forms[column] for column in wanted})
        return table.set_axis(list(wanted), axis=1)

    rows = max(64, BATCH_CELLS // max(expected.width, len(columns.names)))
    for cells in table.stream([*as_text, *kept], rows):
        y = None
        try:
            y = typed(cells, expected.targets) if scored else None
        except InputError as error:  # A placeholder for the unknown must not stop its prediction.
            warnings.warn(f"later rows are not scored: {error}", stacklevel=1)
            scored = False
        if len(cells):
            yield Batch(typed(cells, expected.inputs), y, cells[kept])
    for note in typist.notes:
        warnings.warn(note, stacklevel=1)


def _form(column: str, kind: str, declared: Form | None, recipe: Mapping[str, Any]) -> Form:
    """The column's form in training, except that this file knows best how it writes dates."""
    if _is_plain(recipe):
        return Form(kind, exact=True)
    declared = declared or Form()
    # The model matches other spellings to its own. Folded here, they would depend on the batch.
    details = recipe["forms"].get(column, {}) if "forms" in recipe else declared.details()
    form = Form(kind, **details | {"exact": True})
    return replace(form, pattern=declared.pattern) if declared.kind == "date" else form


def _is_plain(recipe: Mapping[str, Any]) -> bool:
    """Whether the model was trained on a file that was read without forms and merged cells."""
    return "date_order" in recipe and "forms" not in recipe


def _named_rows(name: str, expected: Expected, keep: Sequence[str]) -> Batch:
    data = load_named(name)
    table = pd.concat([data.X, data.y], axis=1)
    found = _find_columns(name, list(table.columns), True, expected)

    def renamed(wanted: Mapping[str, str]) -> pd.DataFrame:
        return table[[found[column] for column in wanted]].set_axis(list(wanted), axis=1)

    scored = expected.targets and all(target in found for target in expected.targets)
    y = renamed(expected.targets) if scored else None
    return Batch(renamed(expected.inputs), y, table[resolve(keep, list(table.columns))])


def _image_rows(images: Images, expected: Expected, keep: Sequence[str]) -> Iterator[Batch]:
    shape = expected.recipe.get("image_shape")
    if shape is None:
        raise InputError(f"{images.name} holds images, and the model was not trained on images")
    if images.shape != shape:
        raise InputError(
            f"{images.name}: {images.files[0]} is {size_text(images.shape)}, and the model takes "
            f"{size_text(shape)}; a model trained with --image-size resizes them"
        )
    files = pd.DataFrame({"file": images.files})[resolve(keep, ["file"])]
    labelled = expected.targets and images.labels is not None and not images.loose
    y = pd.DataFrame(dict.fromkeys(expected.targets, images.labels)) if labelled else None
    count = max(1, BATCH_CELLS // expected.width)
    for X in images.stream(count, expected.recipe.get("normalised", False)):
        yield Batch(X, y if y is None else y.loc[X.index], files.loc[X.index])

"""Open a path with the reader that its content calls for."""

import csv
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from nsvm_cli.datasets.named.catalogue import NAMES
from nsvm_cli.datasets.options import IMAGE_SUFFIXES, Reading
from nsvm_cli.datasets.readers.arrays import ArrayReader, map_array
from nsvm_cli.datasets.readers.images import Images
from nsvm_cli.datasets.readers.input_file import InputFile, open_input
from nsvm_cli.datasets.readers.table import TableReader
from nsvm_cli.datasets.readers.text.arff import arff_layout, is_arff
from nsvm_cli.datasets.readers.text.delimited import DelimitedReader
from nsvm_cli.datasets.readers.text.layout import find_layout
from nsvm_cli.datasets.readers.text.libsvm import LibsvmReader, is_libsvm
from nsvm_cli.datasets.readers.workbook import sheet_as_text
from nsvm_cli.errors import InputError, unknown

UNSUPPORTED = {
    b"\xd0\xcf\x11\xe0": "an old or encrypted Excel workbook",
    b"PAR1\x15": "a Parquet file",
    b"%PDF-": "a PDF document",
    b"\x89PNG": "an image, not a table",
    b"\xff\xd8\xff": "an image, not a table",
    b"BZh91AY": "packed with bzip2",
    b"\xfd7zXZ": "packed with xz",
    b'{"': "JSON",
    b"[{": "JSON",
}


@contextmanager
def open_data(
    given: str | Path, reading: Reading, known: Collection[str] = ()
) -> Iterator[TableReader | Images]:
    """`known` holds a saved model's inputs, when the rows are to be streamed through it."""
    if given != "-":
        given = Path(given).expanduser()
        if not given.exists():
            if given.suffix or len(given.parts) > 1:
                raise InputError(f"there is no file {str(given)!r}")
            raise unknown("dataset or file", str(given), NAMES)
        if given.is_dir() or given.suffix.lower() in IMAGE_SUFFIXES:
            yield Images(given, str(given), reading.image_size)
            return
    with open_input(given, reading.encoding, bounded=not known) as source:
        for signature, kind in UNSUPPORTED.items():
            if source.starts_with(signature):
                raise InputError(f"{source.name} is {kind}; save it as CSV, .csv.gz or .xlsx")
        if source.starts_with(b"\x93NUMPY"):
            array = map_array(source)
            flat = array.ndim < 3
            yield (
                ArrayReader(array, source.name)
                if flat
                else Images(array, source.name, reading.image_size)
            )
        elif source.starts_with(b"PK\x03\x04"):
            with TemporaryDirectory(prefix="nsvm-") as scratch:
                sheet = sheet_as_text(source, reading.sheet, Path(scratch))
                yield _text_table(sheet, replace(reading, separator=","), known)
        else:
            yield _text_table(source, reading, known)


def _text_table(source: InputFile, reading: Reading, known: Collection[str]) -> TableReader:
    lines = source.head(reading.skip_rows or 0)
    if not reading.separator and is_libsvm(lines):
        return LibsvmReader(source, known)
    try:
        if is_arff(lines):
            layout = arff_layout(lines, source.name)
        else:
            layout = find_layout(lines, reading, known, source.name)
    except csv.Error as error:
        raise InputError(f"{source.name}: {error}; is a quote left open?") from error
    return DelimitedReader(source, layout, reading.missing)

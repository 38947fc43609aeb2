"""Open a path with the reader that its content calls for."""

import csv
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nsvm_cli.datasets.named.catalogue import NAMES
from nsvm_cli.datasets.options import IMAGE_SUFFIXES, Reading
from nsvm_cli.datasets.readers.arrays import ArrayReader, map_array
from nsvm_cli.datasets.readers.images import Images
from nsvm_cli.datasets.readers.input_file import SAVE_AS, InputFile, open_input
from nsvm_cli.datasets.readers.table import Known, TableReader
from nsvm_cli.datasets.readers.text.arff import is_arff, open_arff
from nsvm_cli.datasets.readers.text.delimited import DelimitedReader
from nsvm_cli.datasets.readers.text.layout import find_layout
from nsvm_cli.datasets.readers.text.libsvm import LibsvmReader, is_libsvm
from nsvm_cli.errors import InputError, unknown

# How each binary format starts. Before Stata 13: its release, its byte order, a 1 and a 0.
SIGNATURES = {
    "npy": rb"\x93NUMPY",
    "workbook": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    "parquet": rb"PAR1[\x00-\x1f]",
    "stata": rb"<stata_dta>|[\x68\x69\x6c\x6e\x6f\x71\x72\x73][\x01\x02]\x01",
}
UNSUPPORTED = {
    "a PDF document": rb"%PDF-",
    "an image, not a table": rb"\x89PNG|\xff\xd8\xff",
    "packed with bzip2": rb"BZh\d1AY",
    "packed with xz": rb"\xfd7zXZ",
    "packed with Zstandard": rb"\x28\xb5\x2f\xfd",
    "a 7-Zip or RAR archive": rb"7z\xbc\xaf|Rar!\x1a",
    "a tar archive": rb"(?s).{257}ustar[\x00 ]",
    "JSON": rb'(\xef\xbb\xbf)?(\[\s*\{|\{\s*"|\[\s*\[\s*[-\d"])',
    "HTML or XML": rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)\b",
    "an Arrow (Feather) file": rb"ARROW1\x00|FEA1",
    "an HDF5 file": rb"\x89HDF",
    "a MATLAB file": rb"MATLAB \d\.\d MAT-file",
    "an SPSS file": rb"\$FL[23]",
    "a SAS file": rb"\x00{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}",
    "an R data file": rb"RD[AX][23]\n|X\n\x00\x00\x00[\x02\x03]",
    "an SQLite database": rb"SQLite format 3\x00",
    "a Python pickle": rb"\x80[\x02-\x05]",
}


@contextmanager
def open_data(given: str | Path, reading: Reading, known: Known) -> Iterator[TableReader | Images]:
    if given != "-":
        given = Path(given).expanduser()
        if not given.exists():
            if given.suffix or len(given.parts) > 1:
                raise InputError(f"there is no file {str(given)!r}")
            raise unknown("dataset or file", str(given), NAMES)
        if given.is_dir() or given.suffix.lower() in IMAGE_SUFFIXES:
            yield Images(given, str(given), reading.image_size)
            return
    with open_input(given, reading.encoding, bounded=not known.inputs) as source:
        if kind := _recognised(source, UNSUPPORTED):
            raise InputError(f"{source.name} is {kind}; {SAVE_AS}")
        if kind := _recognised(source, SIGNATURES):
            with source.unpacked() as unpacked:
                yield _binary_data(kind, unpacked, reading, known)
        else:
            with _text_table(source, reading, known) as table:
                yield table


def _recognised(source: InputFile, signatures: dict[str, bytes]) -> str | None:
    start = source.start()
    return next((kind for kind, pattern in signatures.items() if re.match(pattern, start)), None)


def _binary_data(
    kind: str, source: InputFile, reading: Reading, known: Known
) -> TableReader | Images:
    """Each library is imported only for its own files."""
    if kind == "workbook":
        from nsvm_cli.datasets.readers.workbook import SheetReader

        return SheetReader(source, reading, known)
    if kind == "parquet":
        from nsvm_cli.datasets.readers.parquet import ParquetReader

        return ParquetReader(source)
    if kind == "stata":
        from nsvm_cli.datasets.readers.stata import StataReader

        return StataReader(source)
    array = map_array(source)
    if array.ndim < 3:
        return ArrayReader(array, source.name)
    return Images(array, source.name, reading.image_size)


@contextmanager
def _text_table(source: InputFile, reading: Reading, known: Known) -> Iterator[TableReader]:
    lines = source.head(reading.skip_rows or 0)
    if not reading.separator and is_libsvm(source):
        yield LibsvmReader(source, known.inputs)
    elif is_arff(lines):
        with open_arff(source, reading.missing, bounded=not known.inputs) as table:
            yield table
    else:
        try:
            layout = find_layout(lines, reading, known, source.name)
        except csv.Error as error:
            raise InputError(f"{source.name}: {error}; is a quote left open?") from error
        yield DelimitedReader(source, layout, reading.missing)

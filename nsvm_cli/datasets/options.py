"""What a user can tell the readers. Free of heavy imports, for the sake of `--help`."""

from dataclasses import dataclass

TASKS = ("regression", "classification", "autoencoding")
DATE_ORDERS = ("day-first", "month-first")
IMAGE_SUFFIXES = (
    ".avif", ".bmp", ".gif", ".heic", ".jpeg", ".jpg", ".pbm", ".pgm", ".png", ".pnm", ".ppm",
    ".tif", ".tiff", ".webp",
)  # fmt: skip


@dataclass(frozen=True)
class Reading:
    """How to read a file. None means that it is worked out from the file."""

    encoding: str = "utf-8"
    separator: str | None = None
    decimal: str | None = None
    header: bool | None = None
    skip_rows: int | None = None
    sheet: str | None = None
    date_order: str | None = None
    categorical: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    image_size: tuple[int, int] | None = None  # height, width

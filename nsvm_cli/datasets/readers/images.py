"""Images as rows of pixels."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO

import numpy as np
import pandas as pd

from nsvm_cli.datasets.options import IMAGE_SUFFIXES
from nsvm_cli.errors import InputError
from nsvm_cli.limits import check_limit

CONTRAST = 0.3  # the paper's standard deviation for every image
LUMA = np.array([0.299, 0.587, 0.114])  # the weights of Pillow's mode "L"

Size = tuple[int, int]


class Images:
    """An image file, a folder of them or an array of images, in grey from 0 to 1.

    A folder's images come in order of their paths. If all lie in subfolders, these are labels.
    """

    def __init__(self, found: Path | np.ndarray, name: str, size: Size | None) -> None:
        self.name, self.size, self.found = name, size, found
        self.labels: np.ndarray | None = None
        self.loose: list[str] = []  # images that lie beside subfolders of images
        if isinstance(found, Path) and not found.is_dir():
            self.found, self.files = found.parent, [found.name]
        elif isinstance(found, Path):
            self.files = _image_files(found)
            self.loose = [file for file in self.files if "/" not in file]
            if len(self.loose) < len(self.files):
                self.labels = np.array([file.split("/")[0] for file in self.files], dtype=object)
        else:
            if found.ndim == 4 and found.shape[3] not in (1, 3, 4):
                raise InputError(f"{name} has shape {found.shape}; colour must be the last axis")
            self.files = [str(number) for number in range(1, len(found) + 1)]
        self.shape = size or self._grey(0).shape
        check_limit("columns", self.shape[0] * self.shape[1], name, "shrink with --image-size")

    def stream(self, count: int, normalise: bool) -> Iterator[pd.DataFrame]:
        for start in range(0, len(self.files), count):
            numbers = range(start, min(start + count, len(self.files)))
            images = np.stack([self._fitted(number) for number in numbers])
            yield pixel_table(normalised(images) if normalise else images).set_axis(numbers)

    def _fitted(self, number: int) -> np.ndarray:
        image = self._grey(number)
        if self.size and image.shape != self.size:
            from PIL import Image

            floats = Image.fromarray(image.astype(np.float32))
            blank = np.ptp(image) == 0  # resampling would leave rounding noise in it
            method = Image.Resampling.NEAREST if blank else Image.Resampling.BICUBIC
            image = np.asarray(floats.resize(self.size[::-1], method), dtype=float)
        if image.shape != self.shape:
            raise InputError(
                f"{self.name}: {self.files[number]} is {size_text(image.shape)}, but "
                f"{self.files[0]} is {size_text(self.shape)}; resize them with --image-size"
            )
        if not np.isfinite(image).all():
            raise InputError(f"{self.name}: image {self.files[number]} has a NaN or infinite pixel")
        return image

    def _grey(self, number: int) -> np.ndarray:
        if isinstance(self.found, Path):
            image = read_grey(self.found / self.files[number], self.found / self.files[number])
        else:
            image = self.found[number]
        grey = image / {"u1": 255, "u2": 65535}.get(image.dtype.str[1:], np.float64(1))
        if grey.ndim == 3:
            return grey[..., 0] if grey.shape[2] == 1 else grey[..., :3] @ LUMA
        return grey


def read_grey(file: Path | IO[bytes], name: object) -> np.ndarray:
    from PIL import Image, ImageOps

    try:
        with Image.open(file) as opened:
            image = ImageOps.exif_transpose(opened)
            # Converting 16 bits to "L" would clip them, not scale them.
            if image.mode.startswith("I"):
                return np.asarray(image).astype(np.uint16)
            return np.asarray(image if image.mode == "F" else image.convert("L"))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(f"{name} is not a readable image: {error}") from error


def size_text(shape: tuple[int, ...]) -> str:
    return f"{shape[1]}x{shape[0]}"


def _image_files(folder: Path) -> list[str]:
    # rglob would not enter a class folder that is a link.
    entries = [(entry, *(entry.rglob("*") if entry.is_dir() else ())) for entry in folder.iterdir()]
    files = sorted(
        path.relative_to(folder).as_posix()
        for paths in entries
        for path in paths
        if path.suffix.lower() in IMAGE_SUFFIXES and not path.is_dir()
    )
    files = [file for file in files if "/." not in f"/{file}"]
    if not files:
        raise InputError(f"the folder {folder} holds no images; for a table, name its file")
    return files


def normalised(images: np.ndarray) -> np.ndarray:
    """Each image on its own at mean 0 and standard deviation 0.3. A blank one is all zeros."""
    images = images.astype(float)
    blank = np.ptp(images, axis=(1, 2), keepdims=True) == 0
    spread = np.where(blank, np.inf, images.std(axis=(1, 2), keepdims=True))
    return CONTRAST * (images - images.mean(axis=(1, 2), keepdims=True)) / spread


def pixel_table(images: np.ndarray) -> pd.DataFrame:
    rows = images.reshape(len(images), -1)
    return pd.DataFrame(rows, columns=[f"pixel{i + 1}" for i in range(rows.shape[1])], copy=False)

"""Make `lfw-eyes` from the funneled archive of Labeled Faces in the Wild."""

import tarfile
import zlib
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Protocol, cast

import numpy as np
import pandas as pd

from nsvm_cli.datasets.dataset import DatasetUnavailable
from nsvm_cli.datasets.named.catalogue import file_of
from nsvm_cli.datasets.readers.images import read_grey
from nsvm_cli.errors import InputError
from nsvm_cli.files import atomic_path, shipped

URL = "https://ndownloader.figshare.com/files/5976015"
SHA256 = "b47c8422c8cded889dc5a13418c4bc2abbda121092b3533a83306f90d900100a"
PHOTO_SHAPE = (250, 250)
LARGEST_PHOTO_BYTES = 2**20
BOX, SIDE = 28, 20
TIMEOUT_SECONDS = 30
RETRIES = 2  # pooch waits one second, then two


class ProgressBar(Protocol):
    """The part of tqdm's interface that pooch uses."""

    total: int

    def update(self, size: int) -> None: ...
    def reset(self) -> None: ...
    def close(self) -> None: ...


def eye_centres() -> pd.DataFrame:
    return pd.read_csv(shipped("data") / "lfw_eye_centres.csv", index_col="photo")


def fetch(progress_bar: ProgressBar) -> None:
    import pooch

    folder = file_of("lfw-eyes").parent
    folder.mkdir(parents=True, exist_ok=True)
    pooch.get_logger().setLevel("WARNING")
    download = pooch.HTTPDownloader(progress_bar, chunk_size=2**18, timeout=TIMEOUT_SECONDS)

    def attempt(*arguments: object) -> None:
        progress_bar.reset()
        download(*arguments)

    with TemporaryDirectory(dir=folder) as scratch:
        store = pooch.Pooch(scratch, "", {"lfw": f"sha256:{SHA256}"}, {"lfw": URL}, RETRIES)
        try:
            archive = store.fetch("lfw", downloader=attempt)
        except (OSError, ValueError) as error:
            raise DatasetUnavailable(
                f"the download of lfw-eyes {_failure(error, folder)}, and nothing was kept; "
                f"try again, or get {URL} another way and run `nsvm data import lfw-eyes FILE`"
            ) from error
        keep(Path(archive))


def _failure(error: OSError | ValueError, folder: Path) -> str:
    if not isinstance(error, OSError):
        return "has a wrong checksum"
    if (reply := getattr(error, "response", None)) is not None and not reply.ok:
        return f"failed with HTTP status {reply.status_code} ({reply.reason})"
    if error.errno:  # The network's errors come wrapped, with none.
        return f"could not be written to {folder} ({error.strerror})"
    return f"failed or was cut off ({type(error).__name__})"


def keep(archive: Path) -> None:
    """Crop the listed photos, which are read from the archive by name and never extracted."""
    centres = eye_centres()
    crops = {}
    try:
        with tarfile.open(archive, "r|*") as members:
            for member in members:
                photo = "/".join(member.name.split("/")[-2:])
                if photo in centres.index and member.isfile():
                    file = cast(IO[bytes], members.extractfile(member))
                    grey = read_grey(BytesIO(file.read(LARGEST_PHOTO_BYTES)), photo)
                    crops[photo] = _eye(photo, grey, *centres.loc[photo])
    except (tarfile.TarError, EOFError, zlib.error) as error:
        raise InputError(f"it is not a whole tar archive: {error}") from error
    if absent := [photo for photo in centres.index if photo not in crops]:
        raise InputError(f"it lacks {len(absent)} of the photos, such as {absent[0]}")
    images = np.stack([crops[photo] for photo in centres.index])
    people = pd.factorize(centres.index.str.split("/").str[0])[0]
    with atomic_path(file_of("lfw-eyes")) as scratch:
        np.savez_compressed(scratch, images=images, person=people)


def _eye(photo: str, grey: np.ndarray, x: int, y: int) -> np.ndarray:
    from PIL import Image

    if grey.shape != PHOTO_SHAPE:
        raise InputError(f"{photo} is not 250 by 250 pixels, as the funneled photos are")
    left, top = x - BOX // 2, y - BOX // 2
    box = Image.fromarray(grey).crop((left, top, left + BOX, top + BOX))
    return np.asarray(box.resize((SIDE, SIDE), Image.Resampling.BICUBIC))

"""The named datasets: how they are cut, their credits, and where their files are."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from nsvm_cli.files import shipped


@dataclass(frozen=True)
class Cut:
    """How a public table is cut to the shape that the paper gives."""

    inputs: tuple[str, ...] | None  # None keeps them all
    rows: int
    reconstructed: bool  # the columns were chosen with the paper's errors in view
    credit: str


CUTS = {
    "baseball": Cut(
        ("Runs", "Hits", "Doubles", "HomeRuns", "Runs_batted_in", "Walks"),
        337,
        True,
        "Baseball: KEEL repository",
    ),
    "boston": Cut(
        ("INDUS", "RM", "PTRATIO", "LSTAT"),
        461,
        True,
        "Boston Housing: Harrison and Rubinfeld (1978), without the race-derived column B",
    ),
    "concrete": Cut(
        ("cement", "slag", "fly_ash", "water", "superplasticizer"),
        72,
        True,
        "Concrete slump test: I-Cheng Yeh, UCI repository",
    ),
    "diabetes": Cut(None, 43, False, "Diabetes: KEEL repository"),
    "electrical": Cut(None, 495, False, "Electrical Length (ele-1): KEEL repository"),
    "machine-cpu": Cut(
        None, 188, False, "Computer Hardware: Ein-Dor and Feldmesser, UCI repository"
    ),
    "stock": Cut(
        ("company1", "company2", "company3", "company6", "company8"),
        950,
        True,
        "Stock: StatLib, through Luis Torgo's collection",
    ),
}

CREDITS = {
    **{name + form: r.credit for name, r in CUTS.items() for form in ("", "-full")},
    "eyes": "The Database of Faces, AT&T Laboratories Cambridge",
    "lfw-eyes": "Labeled Faces in the Wild, University of Massachusetts, Amherst",
    "digits": "Handwritten digits: E. Alpaydin and C. Kaynak, UCI repository, via scikit-learn",
}
NAMES = tuple(CREDITS)
DOWNLOADED = {"stock": "stock.csv", "lfw-eyes": "lfw_eyes.npz"}


def summary_of(name: str) -> str:
    if name in CUTS:
        return f"regression, the paper's {CUTS[name].rows} rows"
    return {
        "eyes": "autoencoding, 800 eyes of 40 people",
        "lfw-eyes": "autoencoding, 1300 eyes (a download of about 240 MB)",
        "digits": "classification, 1797 handwritten digits",
    }.get(name, "regression, every row and input")


def original_of(name: str) -> str:
    return name.removesuffix("-full")


def file_of(name: str) -> Path:
    original = original_of(name)
    if original in DOWNLOADED:
        folder = os.environ.get("NSVM_DATA_DIR") or user_cache_path("nsvm")
        return Path(folder).expanduser() / DOWNLOADED[original]
    return shipped("data") / ("orl_eyes.npz" if name == "eyes" else f"{original}.csv")


def is_available(name: str) -> bool:
    """Whether the named set loads without the network."""
    return original_of(name) not in DOWNLOADED or file_of(name).is_file()

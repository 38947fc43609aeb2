"""Where a command's results go. Paths are checked before any work is done."""

import json
import os
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import click

from nsvm_cli.datasets.named.catalogue import NAMES, file_of
from nsvm_cli.datasets.options import IMAGE_SUFFIXES
from nsvm_cli.errors import InputError

FILE = click.Path(dir_okay=False, readable=False, path_type=Path)
FIGURE_SUFFIXES = (".png", ".pdf", ".svg", ".jpg", ".jpeg")


def check_outputs(outputs: Mapping[str, Path | None], inputs: Iterable[str | Path | None]) -> None:
    """`outputs` maps each option to its path. None of them may be one of the inputs."""
    sources = [source for source in inputs if source is not None]
    taken: dict[Path, str] = {}
    for option, given in outputs.items():
        if given is None:
            continue
        path = given.resolve()
        if taken.setdefault(path, option) != option:
            raise InputError(f"{taken[path]} and {option} name the same file, {given}")
        if option == "--plot" and path.suffix.lower() not in FIGURE_SUFFIXES:
            raise InputError(f"--plot {given}: the name must end in {', '.join(FIGURE_SUFFIXES)}")
        if any(_belongs_to(path, source) for source in sources):
            raise InputError(f"{option} {given} would overwrite this command's input")
        if given.exists() and not given.is_file():
            raise InputError(f"{option} {given} is not a regular file")
        folder = next(parent for parent in path.parents if parent.exists())
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise InputError(f"{option} {given}: {folder} is not a folder that can be written to")


def _belongs_to(path: Path, source: str | Path) -> bool:
    with suppress(OSError, ValueError):  # The path does not exist yet, or stdin is no file.
        if source == "-":
            return os.path.samestat(path.stat(), os.fstat(sys.stdin.fileno()))
        origin = (file_of(str(source)) if source in NAMES else Path(source)).expanduser().resolve()
        is_image = path.suffix.lower() in IMAGE_SUFFIXES
        return (is_image and origin in path.parents) or path.samefile(origin)
    return False


def emit(facts: object, lines: Iterable[str], as_json: bool) -> None:
    click.echo(json.dumps(facts, indent=2) if as_json else "\n".join(lines))

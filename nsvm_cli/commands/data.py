"""`nsvm data`: list, show, fetch and import datasets."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from nsvm_cli.commands.shared import options
from nsvm_cli.commands.shared.data_options import data_options, load_data
from nsvm_cli.commands.shared.outputs import emit
from nsvm_cli.commands.shared.progress_line import ProgressLine
from nsvm_cli.datasets.named.catalogue import (
    CREDITS,
    CUTS,
    DOWNLOADED,
    NAMES,
    file_of,
    is_available,
    original_of,
    summary_of,
)
from nsvm_cli.errors import InputError, RunError, unknown


@click.group("data")
def command() -> None:
    """List, show, fetch and import datasets."""


@command.command("list")
@options.json_option
def list_sets(as_json: bool) -> None:
    """List the named datasets, and whether each is on this machine."""
    sets = [
        {"name": name, "status": _status(name), "summary": summary_of(name), "credit": credit}
        for name, credit in CREDITS.items()
    ]
    lines = [f"{entry['name']:18}{entry['status']:13}{entry['summary']}" for entry in sets]
    emit(sets, lines, as_json)


@command.command("show")
@click.argument("source", metavar="DATA")
@data_options
@options.json_option
def show(source: str, reading: dict[str, Any], as_json: bool) -> None:
    """Say how DATA is read: its rows, its target and each column's type."""
    from nsvm_cli.reports.formats.terminal import data_lines

    data = load_data(source, reading)
    facts = data.describe() | {"credit": data.credit}
    lines = data_lines(facts) + [f"Credit: {data.credit}"] * bool(data.credit)
    if source in CUTS and CUTS[source].reconstructed:
        lines.append("Its columns were chosen with the paper's errors in view.")
    emit(facts, lines, as_json)


@command.command("fetch")
@click.argument("name")
@options.json_option
def fetch(name: str, as_json: bool) -> None:
    """Download the dataset NAME, unless it is on this machine already."""
    if _original(name) in DOWNLOADED and not _is_intact(name):
        from nsvm_cli.datasets.named import lfw, stock

        if original_of(name) == "stock":
            stock.fetch()
        else:
            with ProgressLine() as line:
                lfw.fetch(_DownloadBar(line))
    _report(name, as_json)


@command.command("import")
@click.argument("name")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@options.json_option
def import_set(name: str, file: Path, as_json: bool) -> None:
    """Take the dataset NAME from your own copy, FILE, instead of downloading it."""
    from nsvm_cli.datasets.named import lfw, stock

    if _original(name) not in DOWNLOADED:
        raise InputError(f"{name} is bundled; only {' and '.join(DOWNLOADED)} can be imported")
    try:
        if original_of(name) == "stock":
            stock.keep(load_data(str(file), {"task": "autoencoding"}).X)
        else:
            lfw.keep(file)
    except InputError as error:
        raise InputError(f"{file} is not a copy of {name}: {error}") from error
    _report(name, as_json)


@dataclass
class _DownloadBar:
    show: Callable[[str, int, int], None]
    total: int = 0
    done: int = 0

    def update(self, size: int) -> None:
        self.done += size
        self.show("Megabytes downloaded", self.done >> 20, self.total >> 20)

    def reset(self) -> None:
        self.done = 0

    close = reset


def _original(name: str) -> str:
    if name not in NAMES:
        raise unknown("dataset", name, NAMES)
    return original_of(name)


def _is_intact(name: str) -> bool:
    try:
        return is_available(name) and bool(load_data(name, {}))
    except RunError:
        return False


def _status(name: str) -> str:
    if original_of(name) not in DOWNLOADED:
        return "bundled"
    return "ready" if is_available(name) else "not fetched"


def _report(name: str, as_json: bool) -> None:
    path = str(file_of(name)) if original_of(name) in DOWNLOADED else None
    line = f"{name} is {_status(name)}" + (f", in {path}" if path else "")
    emit({"name": name, "status": _status(name), "path": path}, [line], as_json)

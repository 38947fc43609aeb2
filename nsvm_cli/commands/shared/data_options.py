"""The options that go with DATA, shared by every command that reads it."""

import re
from collections.abc import Iterable, Mapping
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from nsvm_cli.commands.shared.options import Command
from nsvm_cli.datasets.options import DATE_ORDERS, TASKS
from nsvm_cli.models.registry import AUTOENCODERS

if TYPE_CHECKING:
    from nsvm_cli.datasets.dataset import Dataset


def _height_and_width(text: str) -> tuple[int, int]:
    if not (size := re.fullmatch(r"([1-9]\d*)[xX]([1-9]\d*)", text)):
        raise ValueError(f"{text!r} is not WIDTHxHEIGHT, such as 20x20")
    return int(size[2]), int(size[1])


def _repeatable(metavar: str, meaning: str) -> dict[str, Any]:
    return {"multiple": True, "metavar": metavar, "help": f"{meaning} Repeatable."}


_COLUMNS: dict[str, dict[str, Any]] = {
    "--target": _repeatable("COL", "Column to predict (default: the last)."),
    "--drop": _repeatable("COL", "Column to leave out."),
    "--group": {"metavar": "COL", "help": "Subjects, whose rows stay together. Not an input."},
    "--time": {"metavar": "COL", "help": "Train on earlier rows and test on later ones."},
    "--task": {"type": click.Choice(TASKS), "help": "Default: told from the target."},
    "--categorical": _repeatable("COL", "Column whose values are categories."),
    "--image-size": {"type": _height_and_width, "metavar": "WxH", "help": "Resize images."},
}
_READING: dict[str, dict[str, Any]] = {
    "--encoding": {"metavar": "NAME", "help": "Text encoding (default: utf-8)."},
    "--separator": {"metavar": "CHAR", "help": "Between cells: a character, tab or space."},
    "--decimal": {"type": click.Choice([".", ","]), "help": "The decimal mark."},
    "--header/--no-header": {"default": None, "help": "Whether a row names the columns."},
    "--skip-rows": {"type": click.IntRange(0), "metavar": "N", "help": "Lines above the table."},
    "--sheet": {"metavar": "NAME", "help": "The workbook's sheet."},
    "--date-order": {"type": click.Choice(DATE_ORDERS), "help": "How to read 01/02/2024."},
    "--missing": _repeatable("WORD", "Another word for a missing value."),
}


def data_options(command: Command) -> Command:
    """Add DATA's options. The command gets those that were given as one dict, `reading`."""
    return _gathered(command, _COLUMNS | _READING)


def reading_options(command: Command) -> Command:
    """Like `data_options`, for a command whose model has already fixed the columns."""
    return _gathered(command, _READING)


def load_data(source: str, reading: Mapping[str, Any], models: Iterable[str] = ()) -> "Dataset":
    """Load DATA for the named models. For autoencoders, a table has no target."""
    from nsvm_cli.datasets.load import load_dataset

    implied = {"task": "autoencoding"} if set(models) & set(AUTOENCODERS) else {}
    return load_dataset(source, **{**implied, **reading})


def _gathered(command: Command, options: dict[str, dict[str, Any]]) -> Command:
    keys = [flag.split("/")[0].removeprefix("--").replace("-", "_") for flag in options]

    @wraps(command)
    def with_reading(*arguments: object, **values: object) -> None:
        given = {key: value for key in keys if (value := values.pop(key)) not in (None, ())}
        command(*arguments, reading=given, **values)

    decorated: Command = with_reading
    for flag, settings in reversed(options.items()):
        decorated = click.option(flag, **settings)(decorated)
    return decorated

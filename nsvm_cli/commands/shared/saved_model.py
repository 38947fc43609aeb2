"""What the commands that apply a saved model to DATA share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from nsvm_cli.commands.shared.data_options import Command, reading_options
from nsvm_cli.errors import InputError

if TYPE_CHECKING:
    from nsvm_cli.models.tables.table_model import TableModel

# Accepted so that DATA's options can be repeated from `train`. The model has settled them.
SETTLED = ("--drop", "--categorical", "--group", "--time", "--image-size")


def saved_model_options(command: Command) -> Command:
    """The command gets `target`, `task` and `reading`."""
    command = click.option("--task", hidden=True)(reading_options(command))
    for flag in SETTLED:
        command = click.option(flag, multiple=True, hidden=True, expose_value=False)(command)
    meaning = "The actual values, if renamed."
    return click.option("--target", multiple=True, metavar="COL", help=meaning)(command)


def load_for(model_file: Path, task: str | None) -> "TableModel":
    from nsvm_cli.models.model_file import load_table_model

    model = load_table_model(model_file)
    if task not in (None, model.task):
        raise InputError(f"--task {task}: {model_file} was trained for {model.task}")
    return model

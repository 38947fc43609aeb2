"""The `nsvm` command: finds subcommands lazily and reports failures in one line."""

import sys
import warnings
from functools import cache, partial
from importlib import import_module
from typing import Any

import click

from nsvm_cli import __version__
from nsvm_cli.errors import InputError, RunError, unknown
from nsvm_cli.process import collect_garbage_rarely, prepare_output, tidy_up_when_terminated

# The summaries stand here so that `--help` imports no subcommand.
COMMANDS = {
    "train": "Fit a model, score it on held-out rows and save it.",
    "tune": "Search for a model's best settings with a particle swarm.",
    "compare": "Compare models on the same splits, and across datasets.",
    "reproduce": "Run one of the papers' experiments, or your own.",
    "predict": "Apply a saved model to new rows.",
    "explain": "Show which columns a saved model relies on, and how.",
    "inspect": "Describe a saved model.",
    "data": "List, show, fetch and import datasets.",
}


def say(kind: str, message: object) -> None:
    """One line on standard error, whatever the message holds."""
    from nsvm_cli.reports.formats.text import printable

    line = " ".join(part.strip() for part in str(message).splitlines())
    click.echo(f"{kind}: {printable(line)}", err=True)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(str(unknown("command", cmd_name, COMMANDS)))
        return import_module(f"nsvm_cli.commands.{cmd_name}").command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        warn_once = cache(partial(say, "Warning"))
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: warn_once(str(message))
            try:
                return super().invoke(ctx)
            except click.exceptions.NoArgsIsHelpError:
                raise
            except click.UsageError as error:
                say("Error", error.format_message())
                ctx.exit(2)
            except InputError as error:
                say("Error", error)
                ctx.exit(2)
            except BrokenPipeError:
                raise  # click ends quietly when a reader such as `head` has had enough
            except OSError as error:
                say("Error", f"{error.filename}: {error.strerror}" if error.filename else error)
                ctx.exit(1)
            except RunError as error:
                say("Error", error)
                ctx.exit(1)
            except MemoryError:
                say("Error", "out of memory")
                ctx.exit(1)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="nsvm")
def main() -> None:
    """The Neural Support Vector Machine: reproduce the paper, then use it on your own data."""


def run() -> None:
    collect_garbage_rarely()
    tidy_up_when_terminated()
    prepare_output(stop_when_unread=sys.argv[1:2] == ["predict"])
    main()

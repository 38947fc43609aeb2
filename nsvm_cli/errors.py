"""The failures that the command line reports in one line."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """The user's data, settings or usage is at fault. Exit status 2."""


class RunError(RuntimeError):
    """Valid work could not be finished, such as a fit that diverged. Exit status 1."""


def unknown(kind: str, name: object, valid: Iterable[str]) -> InputError:
    """The error for a mistyped name, with the nearest valid one or else all of them."""
    names = sorted(valid)
    nearest = get_close_matches(str(name).lower(), [n.lower() for n in names], n=1)
    if nearest:
        hint = f"did you mean {next(n for n in names if n.lower() == nearest[0])!r}?"
    elif not names:
        hint = "there are none"
    else:
        hint = "choose from " + ", ".join(names[:40]) + (", ..." if len(names) > 40 else "")
    return InputError(f"unknown {kind} {name!r}; {hint}")

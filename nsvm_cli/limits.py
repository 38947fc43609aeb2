"""The largest input that is accepted. docs/data.md states these limits."""

from nsvm_cli.errors import InputError

LIMITS = {
    "rows": 20_000_000,
    "columns": 20_000,
    "cells": 200_000_000,
    "cells in a sheet": 100_000_000,  # calamine's own, which it applies before it allocates
    "categories": 10_000,
    "classes": 1_000,
    "unpacked bytes": 2**31,
    "characters in a line": 2**20,
}


def check_limit(kind: str, count: int, subject: str, advice: str = "") -> None:
    if count > LIMITS[kind]:
        raise InputError(
            f"{subject} has more {kind} than the limit of {LIMITS[kind]:,}"
            + (f"; {advice}" if advice else "")
        )

"""How the engine is compiled, and where the machine code is kept between runs."""

import hashlib
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import numba
import numpy as np
from numba.core import event
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

# numba notices a change only in the file of the function that it caches, not in the files of the
# functions that this one calls. A folder for each state of the whole engine closes that gap.
_SOURCE = b"".join(path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py")))
# What numba keys its files by, so that a mark in the folder speaks for this installation alone.
_INSTALLATION = f"{__file__} {sys.version} {numba.__version__}"
CACHE = (
    Path(numba.config.CACHE_DIR or user_cache_path("nsvm") / "compiled")  # type: ignore[attr-defined]
    / hashlib.sha256(_SOURCE + _INSTALLATION.encode()).hexdigest()[:16]
)

# Full fastmath would assume that NaN never occurs, and divergence could go unseen.
_OPTIONS: dict[str, Any] = {"fastmath": {"reassoc", "contract"}, "error_model": "numpy"}
# numba would compile a function a second time for a literal True.
TRUE: Any = np.True_
# An unsigned index needs no test for counting from the end.
unsigned: Any = np.uint64


class _Notice(event.Listener):
    """Explains the pause, the first time that this process has to compile part of the engine."""

    given = False

    def on_start(self, started: event.Event) -> None:
        if not self.given and started.data["dispatcher"].py_func.__module__.startswith("nsvm_cli."):
            self.given = True
            print("Compiling the engine. This happens once; later runs reuse it.", file=sys.stderr)

    def on_end(self, ended: event.Event) -> None:
        pass


event.register("numba:compile", _Notice())


def compiled(function: Function, **options: Any) -> Function:
    """Compile a function that Python calls: cached on disk, and free of the interpreter lock."""
    dispatcher: Any = numba.njit(nogil=True, **_OPTIONS, **options)(function)
    config: Any = numba.config
    callers_folder, config.CACHE_DIR = config.CACHE_DIR, str(CACHE)
    with suppress(RuntimeError):  # No folder is writable: compile on every run.
        dispatcher.enable_caching()
    config.CACHE_DIR = callers_folder
    return dispatcher


def in_place(function: Function) -> Function:
    """`compiled`, for a function that allocates nothing and so needs no reference counts."""
    return compiled(function, _nrt=False)


def inner(function: Function) -> Function:
    """Compile a function that only compiled code calls, and that allocates nothing.

    Without numba's runtime, passing it an array costs no atomic reference count. For the same
    reason it must not return one.
    """
    dispatcher: Any = numba.njit(  # type: ignore[call-overload]
        _nrt=False, forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True, **_OPTIONS
    )(function)
    return dispatcher

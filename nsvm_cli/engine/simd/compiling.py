"""How the engine is compiled. Each function is compiled when a run first needs it."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numba.core import config, event, types
from numba.core.registry import CPUDispatcher
from numba.extending import register_jitable

from nsvm_cli import progress
from nsvm_cli.engine.simd.code_cache import CodeCache

Function = TypeVar("Function", bound=Callable[..., Any])

# Full fastmath would assume that NaN never occurs, and divergence could go unseen.
_OPTIONS: dict[str, Any] = {"fastmath": {"reassoc", "contract"}, "error_model": "numpy"}
# An unsigned index needs no test for counting from the end.
unsigned: Any = np.uint64


class _Notice(event.Listener):
    """Explains the pause, and counts the functions that this process has had to compile."""

    given, count = False, 0

    def on_start(self, started: event.Event) -> None:
        if not self.given and isinstance(started.data["dispatcher"]._cache, CodeCache):
            self.given = True
            print("Compiling the engine. This happens once; later runs reuse it.", file=sys.stderr)

    def on_end(self, ended: event.Event) -> None:
        if isinstance(ended.data["dispatcher"]._cache, CodeCache):
            self.count += 1
            progress.report("Functions compiled", self.count, 0)


event.register("numba:compile", _Notice())


class _Dispatcher(CPUDispatcher):
    """numba's own compiles a function again for each constant that a caller passes to it."""

    def get_call_template(self, args: Any, kws: Any) -> Any:
        return super().get_call_template([types.unliteral(kind) for kind in args], kws)


def _jitted(function: Function, **options: Any) -> Any:
    options |= _OPTIONS | {"nopython": True, "no_cfunc_wrapper": True}
    interpreted = config.DISABLE_JIT  # type: ignore[attr-defined]
    return function if interpreted else _Dispatcher(function, {}, options)


def compiled(function: Function, **options: Any) -> Function:
    """Compile a function that Python calls: cached on disk, and free of the interpreter lock."""
    dispatcher = _jitted(function, nogil=True, **options)
    dispatcher._cache = CodeCache(function)
    return dispatcher


def merged(function: Function) -> Function:
    """`compiled`, for a function that mostly calls others. A compiled caller takes in its source.

    numba optimises a callee's code again within each caller, so every level of calls saved counts.
    """
    return compiled(function, inline="always")


def in_place(function: Function) -> Function:
    """`compiled`, for a function that allocates nothing and so needs no reference counts."""
    return compiled(function, _nrt=False)


def shared(function: Function) -> Function:
    """A small function that Python runs as it is, and that compiled code may call too."""
    return register_jitable(_nrt=False, forceinline=True)(function)


def inner(function: Function) -> Function:
    """Compile a function that only compiled code calls, and that allocates nothing.

    Without numba's runtime, passing it an array costs no atomic reference count. For the same
    reason it must not return one.
    """
    return _jitted(function, _nrt=False, forceinline=True, no_cpython_wrapper=True)

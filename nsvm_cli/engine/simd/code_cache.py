"""Where the engine's machine code is kept between runs.

numba's own cache misses changes in the files of the functions that a function calls, crashes on a
damaged file, and ignores a folder that it cannot write to. This one has a folder for each state of
all that decides the code, and in it one checksummed file for each function and signature.
"""

import hashlib
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numba.core import config, serialize
from numba.core.base import BaseContext
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.registry import cpu_target
from platformdirs import user_cache_path

from nsvm_cli.files import atomic_path

ENGINE = Path(__file__).parents[1]
CHECKSUM_BYTES = hashlib.sha256().digest_size


def fingerprint(engine: Path) -> str:
    """Of every source file under `engine`, the compiler with its options, and the processor."""
    files = sorted(engine.rglob("*.py"))
    source = [(path.relative_to(engine).as_posix(), path.read_bytes()) for path in files]
    options = [getattr(config, name) for name in ("BOUNDSCHECK", "OPT", "DISABLE_JIT")]
    compiler = sys.version, numba.__version__, np.__version__, options
    processor = cpu_target.target_context.codegen().magic_tuple()
    return hashlib.sha256(repr((source, compiler, processor)).encode()).hexdigest()[:16]


_ROOT = config.CACHE_DIR or user_cache_path("nsvm") / "compiled"  # type: ignore[attr-defined]
CACHE = Path(_ROOT) / fingerprint(ENGINE)


class CodeCache(NullCache):
    """One function's files. A missing or damaged one is compiled and written again."""

    def __init__(self, function: Callable[..., object]) -> None:
        self.name = f"{function.__module__}.{function.__name__}"

    def _path(self, signature: object) -> Path:
        return CACHE / f"{self.name}.{hashlib.sha256(str(signature).encode()).hexdigest()[:12]}"

    def load_overload(self, sig: object, target_context: BaseContext) -> CompileResult | None:
        target_context.refresh()
        with suppress(OSError):
            content = self._path(sig).read_bytes()
            checksum, payload = content[:CHECKSUM_BYTES], content[CHECKSUM_BYTES:]
            if checksum == hashlib.sha256(payload).digest():
                signature, code = pickle.loads(payload)
                if signature == sig:  # Two types can have one name.
                    return CompileResult._rebuild(target_context, *code)
        return None

    def save_overload(self, sig: object, cres: Any) -> None:
        if cres.library.has_dynamic_globals:  # Such code holds addresses in this process.
            return
        payload = serialize.dumps((sig, cres._reduce()))
        with suppress(OSError):  # Where nothing can be written, every run compiles.
            CACHE.mkdir(parents=True, exist_ok=True)
            with atomic_path(self._path(sig)) as scratch:
                scratch.write_bytes(hashlib.sha256(payload).digest() + payload)

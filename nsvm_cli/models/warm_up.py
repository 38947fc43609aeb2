"""Tiny fits that between them reach every compiled function."""

from contextlib import suppress
from typing import Any

import numpy as np

from nsvm_cli.engine.compiling import CACHE

_PATHS: list[dict[str, Any]] = [
    {"rule": "paper"},
    {"ridge": 1e-4, "C": 1e4, "epsilon": 0.0},
    {"block_rows": 8},
    {"exact_rows": 8, "landmarks": 8},
]


def compile_engine() -> None:
    marker = CACHE / "complete"
    if marker.exists():
        return
    from nsvm_cli.models.nsvm import NSVMRegressor

    table = np.random.default_rng(0).random((64, 4))
    for settings in _PATHS:
        model = NSVMRegressor(epochs=1, random_state=0, **settings)
        model.fit(table[:, 1:], table[:, 0]).predict(table[:, 1:])
    with suppress(OSError):
        marker.touch()

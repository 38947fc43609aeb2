"""Tiny fits that compile the engine in one process, before many workers would each do it."""

from collections.abc import Mapping
from contextlib import suppress
from warnings import catch_warnings

import numpy as np

from nsvm_cli.engine.simd.code_cache import CACHE
from nsvm_cli.models.registry import MODELS, build_model

# A worker that takes one of these compiles it in a second or two.
_RARER_PATHS: list[dict[str, object]] = [
    {"C": 1e4, "ridge": 1e-4, "epsilon": 0.0, "pretrain_epochs": 1},
    {"C": 1, "max_steps": 1},
    {"C": 1, "block_rows": 8, "n_networks": 1},
    {"C": 1, "exact_rows": 8, "landmarks": 8},
]


def compile_model(name: str, task: str) -> None:
    """Compile the bulk of what this model runs, unless a mark says that it is cached."""
    marker = CACHE / f"{name}.{task}"
    if not marker.exists():
        _fit(name, task, {})
        if name == "nsvm":  # C chooses its other objective.
            _fit(name, task, {"C": 1})
        with suppress(OSError):
            marker.touch()


def compile_engine() -> None:
    """Compile all of it, as tests and benchmarks want."""
    for name, model in MODELS.items():
        for task in model.classes if model.compiled else ():
            _fit(name, task, {})
    for settings in _RARER_PATHS:
        _fit("nsvm", "regression", settings)
    _fit("nsvm-paper", "regression", {"backprop": "pattern"})


def _fit(name: str, task: str, settings: Mapping[str, object]) -> None:
    table = np.random.default_rng(0).random((64, 4))
    X, y = table[:, 1:], table[:, 0] > 0.5 if task == "classification" else table[:, 0]
    with catch_warnings(action="ignore"):
        build_model(name, task, settings, 0).fit(X, y).score(X, y)

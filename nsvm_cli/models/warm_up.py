"""Tiny fits that between them reach every compiled function."""

from contextlib import suppress
from typing import Any
from warnings import catch_warnings

import numpy as np

from nsvm_cli.engine.simd.code_cache import CACHE

_PATHS: list[dict[str, Any]] = [
    {"rule": "paper", "pretrain_epochs": 1},
    {"ridge": 1e-4, "C": 1e4, "epsilon": 0.0},
    {"max_steps": 1},
    {"block_rows": 8, "n_networks": 1},
    {"exact_rows": 8, "landmarks": 8},
]


def compile_engine(autoencoders: bool = False) -> None:
    marker = CACHE / ("autoencoders" if autoencoders else "complete")
    if not marker.exists():
        take_every_path(autoencoders)
        with suppress(OSError):
            marker.touch()


def take_every_path(autoencoders: bool) -> None:
    from nsvm_cli.models.autoencoders.denoising import DenoisingAutoencoder
    from nsvm_cli.models.autoencoders.nsvm import NSVMAutoencoder
    from nsvm_cli.models.machines.nsvm import NSVMRegressor

    table = np.random.default_rng(0).random((64, 4))
    models: list[Any] = [NSVMRegressor(**settings) for settings in _PATHS]
    if autoencoders:
        models += [NSVMAutoencoder(kernel="rbf"), DenoisingAutoencoder()]
    for model in models:
        with catch_warnings(action="ignore"):
            model.set_params(epochs=1, random_state=0).fit(table[:, 1:], table[:, 0])
        model.score(table[:, 1:], table[:, 0])

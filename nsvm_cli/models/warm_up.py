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


def compile_autoencoders() -> None:
    marker = CACHE / "autoencoders"
    if marker.exists():
        return
    from nsvm_cli.models.autoencoder import NSVMAutoencoder
    from nsvm_cli.models.denoising import DenoisingAutoencoder

    table = np.random.default_rng(0).random((64, 4))
    for model in NSVMAutoencoder(kernel="rbf", epochs=1), DenoisingAutoencoder(epochs=1):
        model.set_params(random_state=0).fit(table).score(table)
    with suppress(OSError):
        marker.touch()

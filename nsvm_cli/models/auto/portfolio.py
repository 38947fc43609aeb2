"""The fixed NSVMs that the automatic model blends. docs/auto.md says how they were chosen."""

import math
from typing import Any

from nsvm_cli.engine.simd.arrays import STORED_ROWS
from nsvm_cli.engine.training.blocks import Schedule

Settings = dict[str, Any]

# Every member has Huber's loss, quadratic up to this error, in standard deviations of the target.
HUBER_WIDTH = 1.0
MOST_NETWORKS = 128

# Here gamma is for inputs of total variance 1.
_COMMON: Settings = {
    "kernel": "matern32", "gamma": 0.3, "ridge": 0.03, "epochs": 40,
    "scale_rate": 0.225, "mixing_rate": 0.0, "weight_decay": 0.0,
}  # fmt: skip
# Each network sees one input, so it can only bend that input's axis.
_WARPS: Settings = {"input_share": 0.0, "hidden_scale": 2.0}

SMALL: dict[str, Settings] = {
    "plain": {"n_hidden": 0, "kernel": "matern52", "epochs": 0},
    "scales": {"n_hidden": 0, "kernel": "matern52", "gamma": 0.1, "ridge": 0.001, "sweeps": 5},
    "warps": _WARPS | {"learning_rate": 0.015},
    "smooth warps": _WARPS
    | {"gamma": 0.04, "ridge": 0.01, "sweeps": 3, "scale_rate": 0.18, "learning_rate": 0.03},
    "networks": {"ridge": 0.1, "scale_rate": 0.15, "learning_rate": 0.015, "mixing_rate": 0.0075},
}
LARGE: dict[str, Settings] = {
    "wide networks": {
        "n_networks": 8, "n_hidden": 32, "kernel": "rbf", "gamma": 0.8, "ridge": 0.01,
        "scale_rate": 0.02, "learning_rate": 0.04, "mixing_rate": 0.01,
        "block_rows": 512, "block_sweeps": 8, "landmarks": 1500,
    },
    "rotated warps": _WARPS | {
        "kernel": "matern52", "scale_rate": 0.02, "learning_rate": 0.01, "mixing_rate": 0.003,
        "block_rows": 256, "landmarks": 700,
    },
}  # fmt: skip
# On large data a member takes a step for every so many rows, up to a limit, in whole epochs.
ROWS_PER_STEP, MOST_STEPS = 25, 1200


def portfolio(rows: int, width: int) -> list[Settings]:
    members = []
    for own in (SMALL if rows <= STORED_ROWS else LARGE).values():
        settings = _COMMON | own
        settings |= {"gamma": settings["gamma"] / width, "C": HUBER_WIDTH / settings["ridge"]}
        if not settings["mixing_rate"]:  # Its features cannot turn, so it starts with every input.
            settings["n_networks"] = min(width, MOST_NETWORKS)
        if rows > STORED_ROWS:
            steps = min(rows / ROWS_PER_STEP, MOST_STEPS)
            settings["epochs"] = math.ceil(
                steps / Schedule(rows, settings["block_rows"], rows).steps
            )
        members.append(settings)
    return members

"""An `auto` from a model file of format 1: a weighted sum of NSVMs on a matrix of numbers."""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.simd.arrays import Doubles
from nsvm_cli.models.auto.blends.intervals import conformal_quantile
from nsvm_cli.models.machines.machine import KernelMachine


class MatrixBlend(NamedTuple):
    members: list[KernelMachine]
    shares: Doubles
    absolute_errors: Doubles | None  # (rows, targets), out of fold

    def outputs(self, X: Doubles) -> Doubles:
        parts = zip(self.shares, self.members, strict=True)
        return np.add.reduce([share * member._outputs(X) for share, member in parts])

    def predict(self, X: Doubles, level: float | None) -> Doubles:
        outputs = self.outputs(X)
        if level is None or self.absolute_errors is None:
            return outputs[None]
        half_width = conformal_quantile(self.absolute_errors, level)
        return np.array([outputs, outputs - half_width, outputs + half_width])

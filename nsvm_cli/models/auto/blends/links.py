"""A member may learn a skewed target's logarithm, and must still predict its mean."""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.simd.arrays import Doubles

LEAST_SKEW = 0.5


class Link(NamedTuple):
    """Between the standardised target t and a member's output f. The default is t = f.

    Otherwise the member learns log(t − zero + shift), standardised, and
    t = zero + factor·max(exp(centre + scale·f) − shift, 0).
    """

    shift: float | None = None
    zero: float = 0.0
    centre: float = 0.0
    scale: float = 1.0
    largest: float = 0.0  # of the outputs, which the exponential would carry too far
    factor: float = 1.0

    def taught(self, target: Doubles) -> Doubles:
        if self.shift is None:
            return target[:, None]
        sizes = np.maximum(target - self.zero + self.shift, 1e-12)
        return (np.log(sizes)[:, None] - self.centre) / self.scale

    def __call__(self, outputs: Doubles) -> Doubles:
        if self.shift is None:
            return outputs[:, 0]
        sizes = np.exp(self.centre + self.scale * outputs[:, 0].clip(None, self.largest))
        return self.zero + self.factor * (sizes - self.shift).clip(0)

    def keeping(self, target: Doubles, outputs: Doubles, weights: Doubles) -> "Link":
        """The link under which these outputs add up to the targets' total."""
        if self.shift is None:
            return self
        total = weights @ (self(outputs) - self.zero)
        return (
            self._replace(factor=float(self.factor * (weights @ (target - self.zero)) / total))
            if total > 0
            else self
        )


def logarithm_link(y: Doubles, centre: float, scale: float) -> Link | None:
    """For a target that is never negative and has a long upper tail."""
    if y.min() < 0 or np.mean(((y - centre) / scale) ** 3) < LEAST_SKEW:
        return None
    sizes = y / scale
    # Zeros, and values that are next to nothing, must not become the outliers of the logarithm.
    small = np.quantile(sizes[sizes > 0], 0.1)
    shift = float(small if sizes.min() < 0.05 * small else 0)
    logs = np.log(sizes + shift)
    middle, spread = float(logs.mean()), float(logs.std())
    return Link(shift, -centre / scale, middle, spread, float(logs.max() - middle) / spread + 0.5)

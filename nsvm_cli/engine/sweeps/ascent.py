"""Gradient ascent on the dual, and the dual's gradient in the features."""

from nsvm_cli.engine.dual import Dual
from nsvm_cli.engine.kernels import LINEAR, Kernel
from nsvm_cli.engine.simd.arrays import Floats
from nsvm_cli.engine.simd.compiling import merged
from nsvm_cli.engine.sweeps.linear import sweep_linear
from nsvm_cli.engine.sweeps.rule import Multipliers, Rule, shuffle
from nsvm_cli.engine.sweeps.tiles import sweep_tiles


@merged
def ascend(
    kernel: Kernel, rule: Rule, dual: Dual, state: Multipliers, features: Floats, wanted: bool
) -> tuple[float, Floats]:
    """Sweep the rows `rule.sweeps` times.

    Returns W, summed over the rows as the last sweep met them, and ∂W/∂z if it is `wanted`.
    """
    shuffle(state.order, state.random)
    if kernel.kind == LINEAR:
        return sweep_linear(kernel, rule, dual, state, features, wanted)
    return sweep_tiles(kernel, rule, dual, state, features, wanted)

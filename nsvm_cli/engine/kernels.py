"""A kernel is a distance d between two rows of the feature layer, and a profile of s = gamma·d.

A profile gives the kernel's value K and its slope −∂K/∂s. Each function under `@profile` is a
kernel of that name for every model: its matrices, gradients and solvers all follow from it.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from nsvm_cli.engine.simd.compiling import inner, shared
from nsvm_cli.engine.simd.lanes import Lanes, exp2, maximum, minimum, spread, sqrt

# ‖a − b‖², ‖a − b‖₁, and a · b, which is no true distance but takes the place of one.
SQUARED, MANHATTAN, INNER = range(3)

LOG2_E = math.log2(math.e)
# Smaller kernel values would matter to no sum, and their products would be subnormal and slow.
LARGEST_EXPONENT = 40.0
# Sums of larger ones could overflow float32.
LARGEST_VALUE = 1e24


class Kernel(NamedTuple):
    kind: int  # a value of KINDS
    gamma: float
    degree: int = 3
    coef0: float = 0.0


Profile = Callable[[Kernel, Lanes], tuple[Lanes, Lanes]]
KINDS: dict[str, int] = {}
_PROFILES: list[tuple[int, Profile]] = []


def profile(distance: int) -> Callable[[Profile], Profile]:
    """Declare a kernel: a function of the settings and of d, which it may only use as lanes."""

    def declare(function: Profile) -> Profile:
        KINDS[function.__name__] = len(_PROFILES)
        _PROFILES.append((distance, inner(function)))
        return _PROFILES[-1][1]

    return declare


@inner
def decay(x: Lanes, rate: float) -> Lanes:
    """exp(−rate·x), for x ≥ 0."""
    return exp2(maximum(x * (-LOG2_E * rate), -LOG2_E * LARGEST_EXPONENT))


@profile(SQUARED)
def rbf(kernel: Kernel, d: Lanes) -> tuple[Lanes, Lanes]:
    """exp(−s)"""
    value = decay(d, kernel.gamma)
    return value, value


@profile(SQUARED)
def matern32(kernel: Kernel, d: Lanes) -> tuple[Lanes, Lanes]:
    """(1 + r)·exp(−r), with r = √(6s), which gives it the RBF kernel's length scale."""
    r = minimum(sqrt(d * (6.0 * kernel.gamma)), LARGEST_EXPONENT)
    tail = exp2(r * -LOG2_E)
    return tail + r * tail, 3.0 * tail


@profile(SQUARED)
def matern52(kernel: Kernel, d: Lanes) -> tuple[Lanes, Lanes]:
    """(1 + r + r²/3)·exp(−r), with r = √(10s)"""
    r = minimum(sqrt(d * (10.0 * kernel.gamma)), LARGEST_EXPONENT)
    tail = exp2(r * -LOG2_E)
    first_terms = tail + r * tail
    return first_terms + (r * r) * (tail * (1 / 3)), (5 / 3) * first_terms


@profile(MANHATTAN)
def laplacian(kernel: Kernel, d: Lanes) -> tuple[Lanes, Lanes]:
    """exp(−s)"""
    return rbf(kernel, d)


@profile(INNER)
def linear(kernel: Kernel, d: Lanes) -> tuple[Lanes, Lanes]:
    """s"""
    return d * kernel.gamma, spread(-1)


@profile(INNER)
def poly(kernel: Kernel, d: Lanes) -> tuple[Lanes, Lanes]:
    """(s + coef0)^degree"""
    base, power = d * kernel.gamma + kernel.coef0, spread(1)
    for _ in range(kernel.degree - 1):
        power = power * base
    return maximum(minimum(power * base, LARGEST_VALUE), -LARGEST_VALUE), power * -kernel.degree


# New profiles go above this line.


def _choose_from(kind: int) -> Profile:
    """The profiles from this one on, as one function that chooses by the kernel's kind."""
    own = _PROFILES[kind][1]
    if kind == len(_PROFILES) - 1:
        return own
    later = _choose_from(kind + 1)

    def choose(kernel: Kernel, d: Lanes) -> tuple[Lanes, Lanes]:
        return own(kernel, d) if kernel.kind == kind else later(kernel, d)

    choose.__qualname__ = f"choose_from_{kind}"  # numba names machine code by this.
    return inner(choose)


value_and_slope = _choose_from(0)
DISTANCES = tuple(distance for distance, _ in _PROFILES)
RBF, LINEAR = KINDS["rbf"], KINDS["linear"]


@shared
def distance_of(kernel: Kernel) -> int:
    return DISTANCES[kernel.kind]


@shared
def length_power(kernel: Kernel) -> int:
    """Stretching the features by c multiplies d by c to this power."""
    return 1 if distance_of(kernel) == MANHATTAN else 2


@shared
def ignores_shifts(kernel: Kernel) -> bool:
    """Whether moving all the rows alike changes no SVM. A linear one's bias absorbs the move."""
    return distance_of(kernel) != INNER or kernel.kind == LINEAR

"""What happens to a number outside its training range.

One that does not matter stops at the range's edge. One that matters goes on through a margin, and
past that only along a straight line, if the training rows show one.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.capacity.rows import Rows
from nsvm_cli.engine.capacity.warps import Knots, margins
from nsvm_cli.engine.simd.arrays import Doubles, Floats
from nsvm_cli.models.auto.axes import MOST_WARPED

PROBES = 16
# A column matters if it moves the outputs by this share of their error.
MATTERING_SHARE = 0.25
# A value is well outside once it is past the range by this share of its width, and by as much
# again as so many rows would take up.
FAR_SHARE, FAR_ROWS = 0.1, 5


class Reach(NamedTuple):
    """Each array has an entry for each of the axes' numbers, in their standard units."""

    low: Doubles
    high: Doubles
    swings: Doubles  # how far the outputs move over one deviation, or 0 if that does not matter
    slopes: Doubles
    far_share: float

    def within(self, rows: Rows, knots: Knots) -> tuple[Rows, Doubles]:
        """The rows as the members may see them, and what the straight lines add to that."""
        margin = margins(self.low, self.high) * ((self.swings > 0) | (len(self.low) > MOST_WARPED))
        limits = np.array([self.low - margin, self.high + margin], np.float32)[..., None]
        numbers = rows.numbers.clip(*limits)
        added = ((rows.numbers - numbers) * self.slopes[:, None]).sum(axis=0)[: rows.size]
        return Rows.among(knots, rows.size, numbers, rows.codes), added

    def beyond(self, numbers: Floats) -> Doubles:
        """(numbers, rows): how far outside its range each number that matters lies."""
        distances = np.maximum(self.low[:, None] - numbers, numbers - self.high[:, None])
        return distances.clip(0) * (self.swings > 0)[:, None]

    def well_outside(self, numbers: Floats) -> np.ndarray:
        return self.beyond(numbers) > self.far_share * (self.high - self.low)[:, None]

    def doubt(self, numbers: Floats) -> Doubles:
        """How far each row's output may be off, if the effects bend out there."""
        return np.sqrt(((self.beyond(numbers) * self.swings[:, None]) ** 2).sum(axis=0)) / 2


def measure_reach(
    rows: Rows,
    knots: Knots,
    outputs: Callable[[Rows], Doubles],
    error: float,
    random: np.random.Generator,
) -> Reach:
    """Probe each number's swing. Among very many numbers, every one is taken to matter a little."""
    numbers, count = rows.numbers[:, : rows.size], len(rows.numbers)
    low, high = numbers.min(axis=1).astype(float), numbers.max(axis=1).astype(float)
    swings = np.full(count, error / np.sqrt(count + 1))
    if count <= MOST_WARPED:
        probes = rows.take(np.tile(random.integers(rows.size, size=PROBES), count + 1))
        ends = np.quantile(numbers[:, :: 1 + rows.size // 2000], [0.02, 0.98], axis=1)
        for k, (least, most) in enumerate(ends.T):
            least, most = (low[k], high[k]) if least == most else (least, most)
            own = probes.numbers[k, k * PROBES : (k + 1) * PROBES]
            own[:] = np.where(own > (least + most) / 2, least, most)
        moved = probes.numbers[:, : probes.size].reshape(count, count + 1, PROBES)
        distances = np.sqrt(np.sum((moved - moved[:, -1:]) ** 2, axis=(0, 2)))[:-1]
        found = outputs(Rows.among(knots, probes.size, probes.numbers, probes.codes))
        found = found.reshape(count + 1, -1)
        changes = np.linalg.norm(found[:-1] - found[-1], axis=1)
        swings = changes / distances.clip(1e-9)
        swings *= changes > 2 * MATTERING_SHARE * error * np.sqrt(PROBES)
    return Reach(low, high, swings, np.zeros(count), FAR_SHARE + FAR_ROWS / rows.size)

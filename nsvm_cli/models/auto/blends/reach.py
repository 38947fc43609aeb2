"""What happens to a number outside its training range.

One that does not matter stops near the range's edge. One that matters goes on through a margin, and
past that only along a straight line, if the training rows show one.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.capacity.rows import Rows
from nsvm_cli.engine.capacity.warps import Knots, margins
from nsvm_cli.engine.simd.arrays import Doubles, Floats
from nsvm_cli.models.auto.training.axes import MOST_WARPED

PROBES = 16
# A column matters if it moves the outputs by this share of their error.
MATTERING_SHARE = 0.25
# Outside the range, an effect's slope is unsure by this share of itself.
BEND = 0.3
# A value is well outside once it is past the range by this share of its width, and by this many
# times the mean excess of the column's outermost rows, which new rows of the same kind rarely are.
FAR_SHARE, FAR_EXCESSES = 0.1, 4.0


class Reach(NamedTuple):
    """Each array has an entry for each of the axes' numbers, in their standard units."""

    low: Doubles
    high: Doubles
    swings: Doubles  # how far the outputs move over one deviation, or 0 if that does not matter
    slopes: Doubles
    drifts: Doubles  # of a clock: the variance that the level gains for each unit past its range
    slack: Doubles  # (2, numbers): how far below and above its range a value may lie unremarked

    def within(self, numbers: Floats) -> tuple[Floats, Doubles]:
        """The numbers as the members may see them, and what the straight lines add to that."""
        margin = margins(self.low, self.high)
        below, above = np.where(self.swings > 0, margin, np.minimum(margin, self.slack))
        limits = np.array([self.low - below, self.high + above], np.float32)[..., None]
        inside = numbers.clip(*limits)
        return inside, ((numbers - inside) * self.slopes[:, None]).sum(axis=0)

    def well_outside(self, numbers: Floats) -> np.ndarray:
        """For each number and row, whether it matters and lies far from its range."""
        low, high = (self.low - self.slack[0])[:, None], (self.high + self.slack[1])[:, None]
        return ((numbers < low) | (numbers > high)) & (self.swings > 0)[:, None]

    def doubt(self, numbers: Floats, guessed: np.ndarray) -> Doubles:
        """The deviation of each row's output that comes from effects that may bend outside the
        range, from numbers that are only guesses, and from the passing of time.
        """
        beyond = np.maximum(self.low[:, None] - numbers, numbers - self.high[:, None]).clip(0)
        # Columns that move together have large swings that cancel, so their sum is capped.
        swings = self.swings[:, None] / max(float(np.linalg.norm(self.swings)), 1.0)
        variances = ((BEND * beyond + guessed) * swings) ** 2 + self.drifts[:, None] * beyond
        return np.sqrt(variances.sum(axis=0))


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
    sample = np.sort(numbers[:, :: 1 + rows.size // 2000], axis=1)
    swings = np.full(count, error / np.sqrt(count + 1))
    if count <= MOST_WARPED:
        probes = rows.take(np.tile(random.integers(rows.size, size=PROBES), count + 1))
        ends = np.quantile(sample, [0.02, 0.98], axis=1)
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
    tail = min(max(5, sample.shape[1] // 30), sample.shape[1] - 1)
    below, above = (
        sample[:, tail, None] - sample[:, :tail],
        sample[:, -tail:] - sample[:, -tail - 1, None],
    )
    slack = np.maximum(FAR_EXCESSES * np.mean([below, above], axis=2), FAR_SHARE * (high - low))
    return Reach(low, high, swings, np.zeros(count), np.zeros(count), slack)

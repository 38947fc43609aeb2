"""Many numbers often share a few causes, so one member sees only their principal components."""

from typing import NamedTuple

from sklearn.utils.extmath import randomized_svd

from nsvm_cli.engine.capacity.rows import Rows
from nsvm_cli.engine.capacity.warps import Knots, place_knots
from nsvm_cli.engine.simd.arrays import Floats, as_floats
from nsvm_cli.engine.simd.products import product

MOST_COMPONENTS, ROWS_FOR_A_COMPONENT, MOST_ROWS, RAMPS = 24, 6, 2000, 8


class Components(NamedTuple):
    basis: Floats  # (components, numbers)
    knots: Knots

    def __call__(self, rows: Rows) -> Rows:
        numbers = product(as_floats(self.basis), rows.numbers)
        return Rows.among(self.knots, rows.size, numbers, rows.codes)


def fit_components(rows: Rows) -> Components:
    sample = rows.numbers[:, : rows.size : 1 + rows.size // MOST_ROWS]
    count = min(MOST_COMPONENTS, 1 + rows.size // ROWS_FOR_A_COMPONENT)
    axes, lengths, _ = randomized_svd(sample, count, n_iter=4, random_state=0)
    kept = lengths > 1e-5 * lengths[0]
    # A small component is more often noise, so it is not quite raised to a deviation of 1.
    deviations = (lengths[kept] / lengths[0]) ** 0.5
    basis = as_floats((axes[:, kept] * (deviations * sample.shape[1] ** 0.5 / lengths[kept])).T)
    return Components(basis, place_knots(product(basis, rows.numbers)[:, : rows.size], RAMPS))

"""The final solve on all rows, which also gives every row's leave-one-out prediction.

Up to EXACT_ROWS it is exact. Past that, K is kept exactly within each region of nearby rows, and
between regions it passes through landmarks (Snelson and Ghahramani's PIC approximation, 2007):

    K ≈ VᵀV + the regions' blocks of (K − VᵀV),    V = the landmarks' and the linear features.

Time and memory are then linear in the rows, and the two solves differ little where they meet.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.linalg import get_blas_funcs
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator, cg

from nsvm_cli.engine.capacity.column_map import Features
from nsvm_cli.engine.capacity.kernel_sum import SINGLE, fill
from nsvm_cli.engine.capacity.losses import Posed, SquaredLoss
from nsvm_cli.engine.capacity.machine import Machine, cut
from nsvm_cli.engine.simd.arrays import Doubles, Indices, blank, gather
from nsvm_cli.engine.simd.threads import Map
from nsvm_cli.engine.training.capacity_dual import (
    Matrix,
    Optimum,
    factored,
    inverted,
    maximise,
    precision_for,
)

EXACT_ROWS = 3200
# Up to so many rows: the most rows in a region, and the landmarks.
SIZES = {
    4400: (2200, 640),
    6400: (1600, 640),
    25_000: (800, 640),
    150_000: (480, 448),
    10**9: (240, 288),
}
# Each number's own effect takes some, so many numbers may double the landmarks.
LANDMARKS_FOR_A_NUMBER = 24
# Landmarks could not tell more categories apart, so such a column's effects are solved apart.
MOST_LANDMARK_CATEGORIES = 48
# The regions' factors are kept between the two passes while they and the features fit in this.
KEPT_BYTES = 300_000_000
JITTER = 1e-5


class Answer(NamedTuple):
    machine: Machine
    left_out: Doubles  # (rows, outputs): each row's prediction by the other rows


def solve(
    features: Features,
    rows: Indices,
    loss: SquaredLoss,
    random: np.random.Generator,
    apply: Map = map,
) -> Answer:
    """`features` are those of the loss's `rows`."""
    exact = features.size <= EXACT_ROWS
    solver = _Exact(features) if exact else _Regional(features, random, apply)
    left_out = np.empty((len(rows), len(loss.offsets)))
    for remaining in range(max(loss.updates, solver.updates), -1, -1):
        parts = []
        for posed in loss.pose(rows, features.noise):
            optimum, part = solver.solve(posed)
            if remaining and loss.updates:
                loss.update(rows, posed, optimum)
            left_out[:, posed.outputs] = posed.left_out(optimum.beta, optimum.precision)[0]
            parts.append(part)
    shared, by_output = parts[0], list(zip(*parts, strict=True))[-4:]
    machine = Machine._make([*shared[:-4], *(np.concatenate(own, axis=1) for own in by_output)])
    machine.slopes[-1] += loss.offsets
    return Answer(machine, left_out + loss.offsets)


class _Exact:
    updates = 0

    def __init__(self, features: Features) -> None:
        self.features = features
        self.K: Matrix | None = None

    def solve(self, posed: Posed) -> tuple[Optimum, Machine]:
        features = self.features
        if self.K is None:
            self.K = features.matrix(posed.noise)[0]
        optimum, outputs = maximise(self.K, posed.noise, posed.targets), posed.targets.shape[1]
        return optimum, Machine(
            features.kernel,
            cut(features, features.size)[0],
            features.layer[None],
            blank(len(features.layer), 0),
            optimum.beta.T[None].astype(np.float32),
            np.zeros((1, outputs, 0), np.float32),
            features.linear @ optimum.beta,
            np.zeros((0, outputs)),
        )


class _Region(NamedTuple):
    root: Matrix  # the inverse Cholesky factor of the region's block, with the noise
    whitened: Matrix  # root·Vᵀ


class _Regional:
    def __init__(self, features: Features, random: np.random.Generator, apply: Map) -> None:
        most_rows, count = next(sizes for rows, sizes in SIZES.items() if features.size <= rows)
        count = min(max(count, LANDMARKS_FOR_A_NUMBER * len(features.linear)), 2 * count)
        self.offsets = _Offsets(features)
        self.features, self.apply = features._replace(kernel=self.offsets.remaining), apply
        self.updates = min(self.offsets.count, 1)
        self.planes, self.regions = cut(features, most_rows)
        self.landmarks = gather(features.layer, random.choice(features.size, count, False))
        kernel = self.features.kernel
        K = fill(kernel, self.landmarks, count, self.landmarks, 1)[:, :count].T.astype(float)
        self.landmark_root = inverted(factored(K, JITTER * kernel.diagonal + 1e-30))
        self.centres = np.empty(
            (len(self.regions), *blank(len(features.layer), max(map(len, self.regions))).shape),
            "f4",
        )
        for centres, rows in zip(self.centres, self.regions, strict=True):
            centres[:] = gather(features.layer, np.resize(rows, centres.shape[1]))

    def _factor(self, posed: Posed, landmark_root: Matrix, region: int) -> _Region:
        rows, layer, kernel = self.regions[region], self.centres[region], self.features.kernel
        size, count, kind = len(rows), len(landmark_root), landmark_root.dtype
        trmm, syrk = get_blas_funcs(("trmm", "syrk"), (landmark_root,))
        V = np.empty((size, count + len(self.features.linear)), kind, "F")
        V[:, :count] = fill(kernel, self.landmarks, count, layer, 0)[:, :size].T
        V[:, :count] = trmm(
            1, landmark_root, V[:, :count], side=1, lower=1, trans_a=1, overwrite_b=1
        )
        V[:, count:] = self.features.linear[:, rows].T
        K = fill(kernel, layer, size, layer, 1)[:, :size].T.astype(kind, order="F")
        K = syrk(-1, V[:, :count], 1, K, lower=True, overwrite_c=True)
        root = inverted(factored(K, posed.noise[rows]))
        return _Region(root, trmm(1, root, V, lower=True, overwrite_b=True))

    def _in_batches(self, work: Callable[[int], tuple]) -> Iterator[tuple]:
        """Each region's result in order, with few of them waiting in memory."""
        for first in range(0, len(self.regions), 8):
            yield from self.apply(work, range(first, min(first + 8, len(self.regions))))

    def solve(self, posed: Posed) -> tuple[Optimum, Machine]:
        features, count = self.features, len(self.landmark_root)
        kind = precision_for(features.kernel.diagonal, posed.noise)
        factor = partial(self._factor, posed, self.landmark_root.astype(kind, order="F"))
        targets = (posed.targets - self.offsets.fitted(posed)).astype(kind)
        width, outputs = count + len(features.linear), targets.shape[1]

        def gather_evidence(region: int) -> tuple[_Region, Matrix, Matrix]:
            root, whitened = own = factor(region)
            return own, whitened.T @ whitened, whitened.T @ (root @ targets[self.regions[region]])

        kept: dict[int, _Region] = {}
        system, pulls = np.eye(width), np.zeros((width, outputs))
        room = KEPT_BYTES - 2 * features.layer.nbytes - features.linear.nbytes
        for region, (own, square, pull) in enumerate(self._in_batches(gather_evidence)):
            system += square
            pulls += pull
            if (room := room - own.root.nbytes - own.whitened.nbytes) > 0:
                kept[region] = own
        system_root = inverted(factored(system, 0.0))
        shared, rounded_root = (
            system_root.T @ (system_root @ pulls),
            system_root.astype(kind, order="F"),
        )

        def finish(region: int) -> tuple[Doubles, Matrix, Doubles]:
            root, whitened = kept.pop(region) if region in kept else factor(region)
            errors = root @ targets[self.regions[region]] - whitened @ shared
            own = self.landmark_root.T @ (shared[:count] - whitened[:, :count].T @ errors)
            trmm = get_blas_funcs("trmm", (root,))
            through = trmm(1, root, whitened, lower=1, trans_a=1, overwrite_b=1)
            through = trmm(1, rounded_root, through, side=1, lower=1, trans_a=1, overwrite_b=1)
            alone = np.einsum("ij,ij->j", root, root)
            precision = np.maximum(alone - np.einsum("ij,ij->i", through, through), 1e-4 * alone)
            return root.T @ errors, precision, own

        beta, precision = np.empty(targets.shape), np.empty(len(targets))
        local = np.zeros((len(self.regions), outputs, max(map(len, self.regions))), np.float32)
        landmark_beta = np.empty((len(self.regions), outputs, count), np.float32)
        for region, (own_beta, own_precision, own) in enumerate(self._in_batches(finish)):
            rows = self.regions[region]
            beta[rows], precision[rows] = own_beta, own_precision
            local[region, :, : len(rows)], landmark_beta[region] = own_beta.T, own.T
        offsets = self.offsets.values[posed.outputs.start]
        optimum = Optimum(beta, self.offsets.improve(posed, beta, precision), 0.0, system_root)
        parts = self.centres, self.landmarks, local, landmark_beta, shared[count:], offsets
        return optimum, Machine(features.kernel, self.planes, *parts)


class _Offsets:
    """The effects of the categories of wide columns, by sparse ridge regression on the errors."""

    def __init__(self, features: Features) -> None:
        kernel, size = features.kernel, features.size
        codes = features.layer[len(features.layer) - kernel.categories.shape[1] :, :size]
        wide = np.ptp(codes, axis=1) > MOST_LANDMARK_CATEGORIES
        self.remaining = kernel._replace(categories=kernel.categories.copy())
        self.remaining.categories[SINGLE, wide] = 0
        chosen = codes[wide].T.astype(np.intp)
        self.count = int(codes.max()) + 1 if wide.any() else 0
        starts = np.arange(size + 1) * chosen.shape[1]
        self.matches = csr_array((np.ones(chosen.size), chosen.ravel(), starts), (size, self.count))
        self.penalties = np.ones(self.count)
        self.penalties[chosen] = 1 / kernel.categories[SINGLE, wide].clip(1e-20)
        self.values: dict[int | None, Doubles] = {}  # by first output

    def fitted(self, posed: Posed) -> Doubles:
        if posed.outputs.start not in self.values:
            precision = 1 / (posed.noise + self.remaining.diagonal / 2)
            self.values[posed.outputs.start] = self._solve(precision, posed.targets)
        return self.matches @ self.values[posed.outputs.start]

    def improve(self, posed: Posed, beta: Doubles, precision: Doubles) -> Doubles:
        """Solve again for the next round. Returns the rows' precision with the offsets unknown."""
        errors = beta / precision[:, None] + self.matches @ self.values[posed.outputs.start]
        self.values[posed.outputs.start] = self._solve(precision, errors)
        certainty = self.matches.T @ precision + self.penalties
        return precision * (1 - precision * (self.matches @ (1 / certainty))).clip(0.05)

    def _solve(self, precision: Doubles, targets: Doubles) -> Doubles:
        matches, shape = self.matches, (self.count, self.count)
        if not self.count:
            return np.zeros((0, targets.shape[1]))
        system = LinearOperator(
            shape,
            lambda u: matches.T @ (precision * (matches @ u)) + self.penalties * u,
            dtype=float,
        )
        diagonal = matches.T @ precision + self.penalties
        scaling = LinearOperator(shape, lambda u: u / diagonal, dtype=float)
        pulls = matches.T @ (precision[:, None] * targets)
        return np.column_stack([cg(system, pull, maxiter=100, M=scaling)[0] for pull in pulls.T])

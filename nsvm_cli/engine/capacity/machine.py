"""A solved machine: f(x) = Σᵢ βᵢ·K(centreᵢ, x) + a linear term + its categories' offsets.

Large data is cut into regions by a tree of planes. Each region has its own rows as centres, and
its own coefficients for the landmarks that all regions share.
"""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.capacity.column_map import Features
from nsvm_cli.engine.capacity.kernel_sum import SINGLE, KernelSum, expand
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, as_floats, gather


class Planes(NamedTuple):
    """A complete binary tree, in which node k has the children 2k + 1 and 2k + 2."""

    normals: Doubles  # (nodes, features)
    levels: Doubles

    def regions(self, layer: Floats, size: int) -> Indices:
        nodes, points = np.zeros(size, np.intp), layer[:, :size].T
        while nodes[0] < len(self.levels):
            nodes = 2 * nodes + 1 + (_along(points, self.normals[nodes]) > self.levels[nodes])
        return nodes - len(self.levels)


class Machine(NamedTuple):
    kernel: KernelSum
    planes: Planes
    centres: Floats  # (regions, features, padded centres)
    landmarks: Floats
    beta: Floats  # (regions, outputs, centres)
    landmark_beta: Floats  # (regions, outputs, landmarks)
    slopes: Doubles  # (linear features, outputs)
    offsets: Doubles  # (categories, outputs), if they were solved apart from the kernel

    @property
    def rounding(self) -> float:
        """About how far float32 puts an output off, which counts where there is no noise."""
        length = np.linalg.norm(self.beta) / len(self.beta) ** 0.5
        return float(2 * np.finfo(np.float32).eps * self.kernel.diagonal * length)

    def __call__(self, features: Features) -> Doubles:
        """(rows, outputs). A row's result does not depend on the other rows."""
        size, layer = features.size, features.layer
        linear = np.ascontiguousarray(features.linear.T)
        outputs = np.column_stack([_along(linear, slopes) for slopes in self.slopes.T])
        if len(self.offsets):
            for codes in layer[len(layer) - self.kernel.categories.shape[1] :, :size]:
                outputs += self.offsets[codes.astype(np.intp)]
        regions = self.planes.regions(layer, size)
        for region in np.unique(regions):
            rows = np.flatnonzero(regions == region)
            queries = gather(layer, rows)
            for centres, beta in (
                (self.centres[region], self.beta),
                (self.landmarks, self.landmark_beta),
            ):
                terms = expand(self.kernel, as_floats(centres), as_floats(beta[region]), queries)
                outputs[rows] += terms[:, : len(rows)].T
        return outputs


def _along(points: np.ndarray, directions: Doubles) -> Doubles:
    """Row by row, which rounds alike in any batch, as BLAS does not."""
    return np.multiply(points, directions, order="C").sum(axis=1)


def cut(features: Features, most_rows: int) -> tuple[Planes, list[Indices]]:
    """Halve the rows across their widest direction, until no region has more than `most_rows`."""
    size, kernel, layer, _, _ = features
    # A category's code serves as a direction too, as long as a mismatch sets rows apart.
    codes = layer[len(layer) - kernel.categories.shape[1] :, :size]
    lengths = np.sqrt(kernel.categories[:SINGLE].sum(axis=0) / 2) / codes.std(axis=1).clip(0.5)
    weights = np.r_[np.ones(kernel.smooth + kernel.rough), 0 * kernel.heights, lengths]
    regions, normals, levels = [np.arange(size)], [], []
    while max(map(len, regions)) > most_rows:
        halves = []
        for rows in regions:
            sample = layer[:, rows[:: 1 + len(rows) // 300]].T * weights
            sample -= sample.mean(axis=0)
            normal = sample.std(axis=0)
            for _ in range(4):  # power iteration
                normal = (sample @ normal) @ sample
                normal /= np.linalg.norm(normal) or 1.0
            normals.append(normal * weights)
            heights, half = np.zeros(len(rows)), len(rows) // 2
            for k in np.flatnonzero(weights):
                heights += normals[-1][k] * layer[k, rows]
            order = np.argpartition(heights, half)
            levels.append((heights[order[:half]].max() + heights[order[half]]) / 2)
            halves += [np.sort(rows[order[:half]]), np.sort(rows[order[half:]])]
        regions = halves
    return Planes(np.reshape(normals, (len(levels), len(layer))), np.array(levels)), regions

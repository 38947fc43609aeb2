"""A solved machine: f(x) = Σᵢ βᵢ·K(centreᵢ, x) + a linear term + its categories' offsets.

Large data is cut into regions by a tree of planes. Each region has its own rows as centres, and
its own coefficients for the landmarks that all regions share.
"""

from typing import NamedTuple

import numpy as np

from nsvm_cli.engine.capacity.column_map import Features
from nsvm_cli.engine.capacity.kernel_sum import KernelSum, expand
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, as_floats, gather


class Planes(NamedTuple):
    """A complete binary tree, in which node k has the children 2k + 1 and 2k + 2."""

    normals: Doubles  # (nodes, features)
    levels: Doubles

    def regions(self, layer: Floats, size: int) -> Indices:
        nodes, points = np.zeros(size, np.intp), layer[: self.normals.shape[1], :size].T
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
    points = features.layer[: features.kernel.smooth + features.kernel.rough, : features.size].T
    regions, normals, levels = [np.arange(features.size)], [], []
    while max(map(len, regions)) > most_rows:
        halves = []
        for rows in regions:
            sample = points[rows[:: 1 + len(rows) // 500]].astype(float)
            sample -= sample.mean(axis=0)
            normal = sample.std(axis=0)
            for _ in range(4):  # power iteration
                normal = (sample @ normal) @ sample
                normal /= np.linalg.norm(normal) or 1.0
            heights, half = _along(points[rows], normal), len(rows) // 2
            order = np.argpartition(heights, half)
            normals.append(normal)
            levels.append((heights[order[:half]].max() + heights[order[half]]) / 2)
            halves += [rows[order[:half]], rows[order[half:]]]
        regions = halves
    return Planes(np.reshape(normals, (len(levels), points.shape[1])), np.array(levels)), regions

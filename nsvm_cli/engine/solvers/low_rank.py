"""The solve for large data: the SVM restricted to m landmark rows, in time linear in the rows.

With f = Σₘ wₘ·K(landmarkₘ, ·) + b, it minimises the primal ½ wᵀKₘₘw + Σᵢ loss(yᵢ − f(zᵢ)), whose
loss has the derivative β(e) = clip(shrink(e, ε) / ridge, −lower, upper). L-BFGS does so without
storing any n by m matrix, preconditioned by the Hessian on a sample of the rows. The linear kernel
has unit vectors as its landmarks, and then nothing is approximated.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.linalg import cholesky, lapack, solve_triangular
from scipy.optimize import OptimizeResult, minimize

from nsvm_cli.engine.dual import Dual, Solution
from nsvm_cli.engine.expansion import PIECE, evaluate, unit_centres
from nsvm_cli.engine.kernel_matrices import kernel_matrix
from nsvm_cli.engine.kernels import LINEAR, Kernel
from nsvm_cli.engine.simd.arrays import Doubles, Floats, Indices, gather, padded
from nsvm_cli.engine.simd.threads import threaded_map

# A loss with a corner is rounded over this much error, in standard deviations of the target.
CORNER_WIDTH = 0.1
SAMPLE_PER_LANDMARK = 8
SMALLEST_SAMPLE = 8192
# The Hessian is renewed after each of these numbers of steps.
ROUNDS = (8, 30, 100)
# Kₘₘ is rounded to float32; this on its diagonal keeps it positive definite.
JITTER = 2e-5


@dataclass
class Primal:
    kernel: Kernel
    features: Floats
    dual: Dual
    landmarks: Floats
    penalty: Doubles  # Kₘₘ, with a last row and column of zeros for the bias

    def assess(self, weights: Doubles) -> tuple[float, Doubles, Doubles]:
        """At (outputs, m + 1) weights: the primal, its gradient, and each row's curvature."""
        starts = range(0, len(self.dual.targets), PIECE)
        gradient = weights @ self.penalty
        value, curvatures = 0.5 * float(np.vdot(weights, gradient)), []
        with threaded_map() as apply:
            for loss, pull, curvature in apply(lambda at: self._piece(weights, at), starts):
                value += loss
                gradient -= pull
                curvatures.append(curvature)
        return value, gradient, np.concatenate(curvatures)

    def _piece(self, weights: Doubles, start: int) -> tuple[float, Doubles, Doubles]:
        rows, epsilon = slice(start, start + PIECE), self.dual.epsilon
        targets, upper, lower, ridge = (np.asarray(part)[rows].T for part in self.dual[:4])
        local, size = np.ascontiguousarray(self.features[:, rows]), len(self.penalty) - 1
        fitted = evaluate(self.kernel, self.landmarks, weights[:, :-1], local, len(ridge))
        errors = targets - (fitted + weights[:, -1:])
        free = (errors - np.clip(errors, -epsilon, epsilon)) / ridge
        beta = np.clip(free, -lower, upper)
        loss = np.sum(beta * (errors - 0.5 * ridge * beta) - epsilon * np.abs(beta))
        pull = evaluate(self.kernel, local, beta, self.landmarks, size)
        curvature = ((beta == free) & (beta != 0)).mean(axis=0) / ridge
        return loss, np.column_stack([pull, beta.sum(axis=1)]), curvature

    def hessian_factor(self, sample: Indices, curvatures: Doubles) -> Doubles:
        """The Cholesky factor of the Hessian as the sampled rows estimate it."""
        size = len(self.penalty)
        hessian, stretch = self.penalty.copy(), len(curvatures) / len(sample)
        sample = sample[curvatures[sample] > 0]
        for start in range(0, len(sample), 2 * PIECE):
            rows = sample[start : start + 2 * PIECE]
            values = kernel_matrix(
                self.kernel, self.landmarks, size - 1, gather(self.features, rows)
            )
            basis = np.ones((size, len(rows)))
            basis[:-1] = values[:, : len(rows)]
            basis *= np.sqrt(curvatures[rows] * stretch)
            hessian += basis @ basis.T
        hessian[-1, -1] += 1.0  # The bias has no curvature of its own while no row is free.
        hessian.flat[:: size + 1] *= 1 + 1e-11
        return cholesky(hessian, lower=True, overwrite_a=True, check_finite=False)


def improve(
    primal: Primal,
    weights: Doubles,
    factor: Doubles,
    stiffness: float,
    steps: int,
    tolerance: float,
) -> tuple[Doubles, Doubles, Doubles, float]:
    """L-BFGS in the coordinates that `factor` whitens.

    Returns the weights, gradient and curvatures, and the root mean square change in the fit that a
    Newton step would still make. `stiffness` is the total curvature that `factor` stands for.
    """
    best: tuple[Doubles, Doubles, Doubles, float]
    lowest = np.inf

    def assess(move: Doubles) -> tuple[float, Doubles]:
        nonlocal best, lowest
        shift = solve_triangular(
            factor, move.reshape(len(factor), -1), trans=1, lower=True, check_finite=False
        )
        value, gradient, curvatures = primal.assess(weights + shift.T)
        whitened = solve_triangular(factor, gradient.T, lower=True, check_finite=False)
        remaining = np.sqrt(stiffness * np.mean(np.sum(whitened**2, axis=0))) / (
            curvatures.sum() + 1
        )
        if not value >= lowest:
            lowest, best = value, (weights + shift.T, gradient, curvatures, float(remaining))
        return value, whitened.ravel()

    def stop_when_near(intermediate_result: OptimizeResult) -> None:
        if best[3] <= tolerance:
            raise StopIteration

    options = {"maxiter": steps, "maxfun": 2 * steps, "ftol": 0.0, "gtol": 0.0, "maxls": 10}
    minimize(
        assess,
        np.zeros(weights.size),
        jac=True,
        method="L-BFGS-B",
        callback=stop_when_near,
        options=options,
    )
    return best


def distinct(kernel: Kernel, features: Floats, rows: Indices) -> Indices:
    """Those of the rows that the others do not already span, found by a pivoted Cholesky."""
    chosen = gather(features, rows)
    values = kernel_matrix(kernel, chosen, len(rows), chosen)[:, : len(rows)].astype(np.float64)
    lengths = np.sqrt(values.diagonal().clip(1e-30))  # Rounding is relative to Kᵢᵢ.
    values /= lengths
    values /= lengths[:, None]
    _, pivots, rank, _ = lapack.dpstrf(values.T, tol=JITTER / 2, overwrite_a=True)
    return rows[np.sort(pivots[: max(rank, 1)] - 1)]


def solve_low_rank(
    kernel: Kernel,
    features: Floats,
    dual: Dual,
    rank: int,
    tolerance: float,
    seed: int,
    report: Callable[[int, int], None],
) -> Solution:
    rows, outputs = dual.targets.shape
    order = np.random.default_rng(seed).permutation(rows)
    support = order[:0] if kernel.kind == LINEAR else distinct(kernel, features, order[:rank])
    centres = features[:, support] if len(support) else unit_centres(len(features))
    size, landmarks = centres.shape[1], padded(centres)
    penalty = np.zeros((size + 1, size + 1))
    penalty[:size, :size] = kernel_matrix(kernel, landmarks, size, landmarks)[:, :size]
    penalty.flat[:: size + 2] *= 1 + (JITTER if len(support) else 0)
    bounds = np.maximum(dual.upper, dual.lower).max(axis=1)
    ridge = np.where(dual.ridge > 0, dual.ridge, CORNER_WIDTH / bounds.clip(1e-12))
    primal = Primal(kernel, features, dual._replace(ridge=ridge), landmarks, penalty)

    sample = order[: max(SAMPLE_PER_LANDMARK * size, SMALLEST_SAMPLE)]
    weights, curvatures = np.zeros((outputs, size + 1)), (bounds > 0) / ridge.astype(np.float64)
    before = np.inf
    for done, steps in enumerate(ROUNDS):
        report(done, len(ROUNDS))
        factor = primal.hessian_factor(sample, curvatures)
        weights, gradient, curvatures, remaining = improve(
            primal, weights, factor, curvatures.sum() + 1, steps, tolerance
        )
        if remaining <= tolerance or remaining > 0.95 * before:
            break
        before = remaining
    report(len(ROUNDS), len(ROUNDS))
    # The Newton decrement: how much further the primal can fall.
    gap = 0.5 * np.sum(solve_triangular(factor, gradient.T, lower=True, check_finite=False) ** 2)
    return Solution(support, centres, weights[:, :-1], weights[:, -1], remaining, float(gap))

"""A Gaussian process with a length scale for each input, whose work is bounded.

scikit-learn's keeps an n × n × inputs array of gradients, which rules out everyday tables.
"""

from typing import Literal, Self

import numpy as np
from scipy.linalg import cho_factor, cho_solve, lapack, solve_triangular
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax
from sklearn.base import BaseEstimator
from sklearn.metrics.pairwise import euclidean_distances

from nsvm_cli.models.base.settings import Positive, PositiveCount, with_settings
from nsvm_cli.models.baselines.base import Standardized

BLOCK_ROWS, MOST_BLOCKS = 800, 2  # the marginal likelihood is a sum over such blocks
EXACT_ROWS, LANDMARKS = 4000, 2000


@with_settings
class GaussianProcess(Standardized):
    """`spread` is the prior's deviation for the log length scales around their mean."""

    kernel: Literal["matern32", "matern52"] = "matern52"
    spread: Positive = 1.0
    max_iter: PositiveCount = 30

    def _peer(self, y: np.ndarray) -> BaseEstimator:
        process = Process(self.kernel, self.spread, self.max_iter, self.random_state)
        return ProcessClassifier(process) if self.task == "classification" else process


class Process(BaseEstimator):
    """Regression. `logs_` holds the logarithms of the length scales, the signal and the noise."""

    def __init__(self, kernel: str, spread: float, max_iter: int, seed: int | None) -> None:
        self.kernel, self.spread, self.max_iter, self.seed = kernel, spread, max_iter, seed

    def fit(self, X: np.ndarray, y: np.ndarray) -> Self:
        order, width = np.random.default_rng(self.seed).permutation(len(X)), X.shape[1]
        learnt = order[: BLOCK_ROWS * MOST_BLOCKS]
        parts = np.array_split(learnt, -(-len(learnt) // BLOCK_ROWS))
        self.logs_ = minimize(
            self.objective,
            np.append(np.full(width, np.log(4 * width) / 2), [0.0, np.log(0.2)]),
            args=([(X[rows], y[rows].reshape(len(rows), -1)) for rows in parts],),
            jac=True,
            bounds=[(-5, 9)] * width + [(-5, 7), (-12, 2)],
            options={"ftol": 1e-5, "maxiter": self.max_iter},
        ).x
        if len(X) <= EXACT_ROWS:
            self.centres_ = X
            inverse, _ = _inverse(self.covariance(X, X, self.logs_)[0], np.exp(self.logs_[-1]))
            self.weights_ = inverse @ y
            self.left_out_ = y - (self.weights_.T / inverse.diagonal()).T
        else:
            self.centres_ = X[order[:LANDMARKS]]
            self.weights_ = self._projected_weights(X, y)
            self.left_out_ = self.predict(X)  # with so many rows, one changes little
        return self

    def covariance(
        self, A: np.ndarray, B: np.ndarray, logs: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """The kernel, and −2 times its derivative by the squared scaled distance."""
        order = 3 if self.kernel == "matern32" else 5
        scales = order**0.5 * np.exp(-logs[:-2])
        r = euclidean_distances(A * scales, B * scales)
        decay = np.exp(logs[-2] - np.minimum(r, 300))
        rise = (1 + r) * decay
        return (rise, 3 * decay) if order == 3 else (rise + r * r / 3 * decay, 5 / 3 * rise)

    def objective(
        self, logs: np.ndarray, blocks: list[tuple[np.ndarray, np.ndarray]]
    ) -> tuple[float, np.ndarray]:
        """The negative log posterior, and its gradient."""
        deviations, noise = (logs[:-2] - logs[:-2].mean()) / self.spread, np.exp(logs[-1])
        value, gradient = deviations @ deviations / 2, np.append(deviations / self.spread, [0, 0])
        for X, Y in blocks:
            K, slope = self.covariance(X, X, logs)
            inverse, log_determinant = _inverse(K, noise)
            alpha = inverse @ Y
            surprise = Y.shape[1] * inverse - alpha @ alpha.T
            pulls, Z = surprise * slope, X * np.exp(-logs[:-2])
            value += (np.vdot(Y, alpha) + Y.shape[1] * log_determinant) / 2
            gradient[:-2] += pulls.sum(axis=1) @ Z**2 - np.sum(Z * (pulls @ Z), axis=0)
            gradient[-2:] += np.vdot(surprise, K) / 2, noise * np.trace(surprise) / 2
        return value, gradient

    def _projected_weights(self, X: np.ndarray, y: np.ndarray) -> np.ndarray:
        """The posterior mean from every row, within the span of the landmarks."""
        K = self.covariance(self.centres_, self.centres_, self.logs_)[0]
        root = np.linalg.cholesky(K + 1e-7 * K[0, 0] * np.eye(len(K)))
        gram, moments = np.exp(self.logs_[-1]) * np.eye(len(K)), 0
        for rows in _batches(len(X)):
            across = self.covariance(self.centres_, X[rows], self.logs_)[0]
            features = solve_triangular(root, across, lower=True)
            gram, moments = gram + features @ features.T, moments + features @ y[rows]
        return solve_triangular(root.T, cho_solve(cho_factor(gram), moments))

    def predict(self, X: np.ndarray) -> np.ndarray:
        kernels = (self.covariance(X[r], self.centres_, self.logs_)[0] for r in _batches(len(X)))
        return np.concatenate([K @ self.weights_ for K in kernels])


class ProcessClassifier(BaseEstimator):
    """Regression on the classes' indicators, and a softmax fitted to the leave-one-out outputs."""

    def __init__(self, process: Process) -> None:
        self.process = process

    def fit(self, X: np.ndarray, y: np.ndarray) -> Self:
        self.classes_, codes = np.unique(y, return_inverse=True)
        own = codes[:, None] == np.arange(len(self.classes_))
        centred = own - own.mean(axis=0)
        # Two classes' indicators are one piece of evidence, not two.
        targets = centred[:, 1:] if len(self.classes_) == 2 else centred
        outputs = self.process.fit(X, targets / (targets.std() or 1)).left_out_

        def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
            chances = log_softmax(self._logits(outputs, weights), axis=1)
            excess = np.exp(chances) - own
            slope = np.vdot(excess[:, -outputs.shape[1] :], outputs)
            gradient = np.append(slope, excess.sum(axis=0)) + weights / 25
            return weights @ weights / 50 - chances[own].sum(), gradient

        start, bounds = np.ones(1 + own.shape[1]), [(0, None)] + [(None, None)] * own.shape[1]
        self.weights_ = minimize(loss, start, jac=True, bounds=bounds).x
        return self

    def _logits(self, outputs: np.ndarray, weights: np.ndarray) -> np.ndarray:
        padded = np.pad(outputs, [(0, 0), (len(self.classes_) - outputs.shape[1], 0)])
        return weights[0] * padded + weights[1:]

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        return softmax(self._logits(self.process.predict(X), self.weights_), axis=1)

    def predict(self, X: np.ndarray) -> np.ndarray:
        return self.classes_[self.predict_proba(X).argmax(axis=1)]


def _inverse(K: np.ndarray, noise: float) -> tuple[np.ndarray, float]:
    """The inverse of K + noise·I, and the logarithm of that sum's determinant."""
    root, _ = cho_factor(K + noise * np.eye(len(K)), lower=True, overwrite_a=True)
    lower = np.tril(lapack.dpotri(root, lower=True)[0])
    return lower + np.tril(lower, -1).T, 2 * np.log(root.diagonal()).sum()


def _batches(rows: int) -> list[slice]:
    return [slice(first, first + 1000) for first in range(0, rows, 1000)]

"""The linear baselines of section 5.2: PLS in autoencoder mode, and plain PCA."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import eigh
from sklearn.base import BaseEstimator
from sklearn.utils.validation import validate_data

from nsvm_cli.models.autoencoders.base import Autoencoder
from nsvm_cli.models.base.settings import checked, with_settings
from nsvm_cli.models.base.validation import query_rows

Doubles = NDArray[np.float64]  # not the engine's, so that these models load no compiler


@with_settings
class LinearDecoder(Autoencoder, BaseEstimator):
    """Codes from (x − mean_)·encoder_ᵀ, and rows from codes·decoder_ + intercept_."""

    def fit(self, X: Any, y: Any = None) -> Self:
        settings, X = checked(self), validate_data(self, X, dtype=np.float64)
        count = self._count_components(settings, X.shape[1])
        # From the first row, so that a constant column comes out as exact zeros.
        self.mean_ = X[0] + (X - X[0]).mean(axis=0)
        self._fit(X - self.mean_, count, settings)
        return self

    def _fit(self, centred: Doubles, count: int, settings: Any) -> None:
        raise NotImplementedError

    def _keep_axes(self, centred: Doubles, count: int, scale: Any) -> None:
        axes = principal_axes(centred / scale, count)
        self.encoder_, self.decoder_, self.intercept_ = axes / scale, axes * scale, self.mean_

    def transform(self, X: Any) -> Doubles:
        return (query_rows(self, X) - self.mean_) @ self.encoder_.T

    def _decode(self, codes: Doubles) -> Doubles:
        return codes @ self.decoder_ + self.intercept_


class PCAAutoencoder(LinearDecoder):
    """Plain PCA: of all linear decoders, the one with the least squared error on these rows."""

    def _fit(self, centred: Doubles, count: int, settings: Any) -> None:
        self._keep_axes(centred, count, 1.0)


class PLSAutoencoder(LinearDecoder):
    """Partial least squares from the standardised inputs to themselves.

    Each PLS weight is the leading singular vector of the deflated XᵀY. With Y = X that is the next
    eigenvector of XᵀX, so one decomposition gives them all: this is PCA on standardised columns.
    """

    def _fit(self, centred: Doubles, count: int, settings: Any) -> None:
        self._keep_axes(centred, count, column_scales(centred))


def column_scales(centred: Doubles) -> Doubles:
    deviations = centred.std(axis=0)
    return np.where(deviations > 0, deviations, 1.0)


def principal_axes(centred: Doubles, count: int) -> Doubles:
    """(count, columns). Beyond the number of rows they are zero."""
    if len(centred) < centred.shape[1]:
        axes = np.linalg.svd(centred, full_matrices=False)[2][:count]
    else:
        last = centred.shape[1] - 1
        axes = eigh(centred.T @ centred, subset_by_index=(last - count + 1, last))[1].T[::-1]
    largest = np.take_along_axis(axes, np.abs(axes).argmax(axis=1, keepdims=True), axis=1)
    return np.pad(axes * np.sign(largest), [(0, count - len(axes)), (0, 0)])

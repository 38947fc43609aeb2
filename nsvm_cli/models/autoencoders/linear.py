"""The linear baselines of section 5.2: PLS in autoencoder mode, and plain PCA."""

from typing import ClassVar, Self

from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator

from nsvm_cli.engine.columns import Doubles, deviations, principal_axes, varies
from nsvm_cli.models.autoencoders.base import Autoencoder
from nsvm_cli.models.base.settings import checked, with_settings
from nsvm_cli.models.base.validation import query_rows, unlabelled_rows


class LinearDecoder(Autoencoder, BaseEstimator):
    _fitted: ClassVar = {
        "mean_": "Each input's mean.",
        "encoder_": "(codes, inputs): the weights on x − mean_.",
        "decoder_": "(codes, inputs): a row is rebuilt as codes·decoder_ + intercept_.",
        "intercept_": "The row that codes of zero stand for.",
    }

    def _centred(self, X: ArrayLike) -> Doubles:
        """The training rows less their mean. A column that never varies is exactly zero."""
        X = unlabelled_rows(self, X)
        self._count_components(checked(self).n_components, X.shape[1])
        self.mean_ = X[0] + (X - X[0]).mean(axis=0)
        return (X - self.mean_) * varies(X)

    def _keep_axes(self, centred: Doubles, scale: Doubles | float) -> Self:
        axes = principal_axes(centred / scale, self.n_components_) * centred.any(axis=0)
        self.encoder_, self.decoder_, self.intercept_ = axes / scale, axes * scale, self.mean_
        return self

    def transform(self, X: ArrayLike) -> Doubles:
        """Each row's codes."""
        return (query_rows(self, X) - self.mean_) @ self.encoder_.T

    def inverse_transform(self, X: ArrayLike) -> Doubles:
        """The rows that these codes stand for, in the inputs' own units."""
        return self._checked_codes(X) @ self.decoder_ + self.intercept_


@with_settings
class PCAAutoencoder(LinearDecoder):
    """Plain PCA: of all linear decoders, the one with the least squared error on these rows.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from nsvm_cli import PCAAutoencoder
    >>> X = load_iris().data
    >>> model = PCAAutoencoder(n_components=2).fit(X)
    >>> codes = model.transform(X)
    >>> codes.shape, model.inverse_transform(codes).shape
    ((150, 2), (150, 4))
    """

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Fit to a table of numbers. `y` is ignored."""
        return self._keep_axes(self._centred(X), 1.0)


@with_settings
class PLSAutoencoder(LinearDecoder):
    """Partial least squares from the standardised inputs to themselves.

    Each PLS weight is the leading singular vector of the deflated XᵀY. With Y = X that is the next
    eigenvector of XᵀX, so one decomposition gives them all: this is PCA on standardised columns.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from nsvm_cli import PLSAutoencoder
    >>> X = load_iris().data
    >>> model = PLSAutoencoder(n_components=2).fit(X)
    >>> codes = model.transform(X)
    >>> codes.shape, model.inverse_transform(codes).shape
    ((150, 2), (150, 4))
    """

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Fit to a table of numbers. `y` is ignored."""
        centred = self._centred(X)
        return self._keep_axes(centred, deviations(centred))

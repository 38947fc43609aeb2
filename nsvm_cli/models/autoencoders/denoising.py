"""The paper's neural baseline: a denoising autoencoder with one tanh layer (section 5.2)."""

from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from nsvm_cli import progress
from nsvm_cli.engine.autoencoding.denoising import BATCH, Weights, train_epoch
from nsvm_cli.engine.columns import deviations
from nsvm_cli.engine.simd.arrays import Doubles, blank, padded
from nsvm_cli.errors import RunError
from nsvm_cli.models.autoencoders.base import EQUAL_COLUMNS, in_mixed_units
from nsvm_cli.models.autoencoders.linear import LinearDecoder
from nsvm_cli.models.base.settings import (
    SEED,
    NonNegative,
    Positive,
    PositiveCount,
    checked,
    generator,
    setting,
    with_settings,
)

# Each epoch draws this many Gaussian numbers, and each row takes a stretch of them at random.
# Drawing one for every cell would cost more than the training.
NOISE_POOL = 4096


@with_settings
class DenoisingAutoencoder(LinearDecoder):
    """One tanh layer and a linear decoder, which learn to rebuild rows from noisy copies.

    It trains by SGD on rows whose total variance is 1, so that the settings suit any units.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from nsvm_cli import DenoisingAutoencoder
    >>> X = load_iris().data
    >>> model = DenoisingAutoencoder(n_components=2, random_state=0).fit(X)
    >>> codes = model.transform(X)
    >>> codes.shape, model.inverse_transform(codes).shape
    ((150, 2), (150, 4))
    """

    equal_columns: bool | None = setting(None, EQUAL_COLUMNS)
    epochs: PositiveCount = setting(200, "Passes over the rows.")
    learning_rate: Positive = setting(1.0, "The first step's size. It falls in a line to zero.")
    noise: NonNegative = setting(0.05, "The noise's deviation, as a share of an average column's.")
    l1: NonNegative = setting(1e-4, "The penalty on the size of the codes.")
    init_scale: Positive = setting(0.1, "The length of each unit's starting weights.")
    random_state: Any = setting(None, SEED)
    _fitted: ClassVar = {
        "hidden_bias_": "Added to the codes before their tanh.",
        "history_": "The share of the variance that is lost, at each epoch.",
    }

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Fit to a table of numbers. `y` is ignored."""
        settings, centred, count = checked(self), self._centred(X), self.n_components_
        rows, columns = centred.shape
        random = generator(settings.random_state)
        equal = (
            in_mixed_units(centred) if settings.equal_columns is None else settings.equal_columns
        )
        scale, varying = deviations(centred) if equal else 1.0, centred.any(axis=0)
        # Where nothing varies, a vanishing unit leaves the mean as every reconstruction.
        unit = scale * (np.linalg.norm(centred / scale) / rows**0.5 or 1e-30)
        data = padded(centred / unit)
        start = random.normal(0, settings.init_scale / columns**0.5, (count, columns))
        weights = Weights(padded(start), blank(1, count), padded(start), blank(1, columns))
        presented, history = -(-rows // BATCH) * BATCH, []
        for epoch in range(settings.epochs):
            noise = random.standard_normal((1, NOISE_POOL + data.shape[1]), np.float32)
            noise *= settings.noise / columns**0.5
            offsets = random.integers(NOISE_POOL, size=presented)
            order = np.resize(random.permutation(rows), presented)
            rate = settings.learning_rate * (1 - epoch / settings.epochs)
            history.append(
                train_epoch(weights, data, noise, offsets, order, rate, settings.l1, columns)
            )
            if not np.isfinite(history[-1]):
                raise RunError("the fit diverged; lower learning_rate")
            progress.report("Training the network", epoch + 1, settings.epochs)
        self.history_ = np.array(history) / presented
        self.encoder_ = weights.encoder[:, :columns].astype(np.float64) / unit * varying
        self.hidden_bias_ = weights.hidden_bias[0, :count].astype(np.float64)
        self.decoder_ = weights.decoder[:, :columns].astype(np.float64) * unit * varying
        self.intercept_ = self.mean_ + weights.output_bias[0, :columns] * unit * varying
        return self

    def transform(self, X: ArrayLike) -> Doubles:
        """Each row's codes."""
        return np.tanh(super().transform(X) + self.hidden_bias_)

"""The paper's neural baseline: a denoising autoencoder with one tanh layer (section 5.2)."""

from typing import Any

import numpy as np

from nsvm_cli import progress
from nsvm_cli.engine.autoencoding.denoising import BATCH, Weights, train_epoch
from nsvm_cli.engine.simd.arrays import Doubles, blank, padded
from nsvm_cli.errors import RunError
from nsvm_cli.models.autoencoders.linear import LinearDecoder, column_scales
from nsvm_cli.models.base.settings import (
    NonNegative,
    Positive,
    PositiveCount,
    generator,
    with_settings,
)

# Each epoch draws this many Gaussian numbers, and each row takes a stretch of them at random.
# Drawing one for every cell would cost more than the training.
NOISE_POOL = 4096


@with_settings
class DenoisingAutoencoder(LinearDecoder):
    """Trained by SGD on rows whose total variance is 1, so that the settings suit any units."""

    equal_columns: bool = False
    epochs: PositiveCount = 200
    learning_rate: Positive = 1.0
    noise: NonNegative = 0.05
    l1: NonNegative = 1e-4
    init_scale: Positive = 0.1
    random_state: Any = None

    def _fit(self, centred: Doubles, count: int, settings: Any) -> None:
        rows, columns = centred.shape
        random = generator(settings.random_state)
        scale = column_scales(centred) if settings.equal_columns else 1.0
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
        self.history_ = np.array(history) / presented  # the share of the variance that is lost
        self.encoder_ = weights.encoder[:, :columns].astype(np.float64) / unit
        self.hidden_bias_ = weights.hidden_bias[0, :count].astype(np.float64)
        self.decoder_ = weights.decoder[:, :columns].astype(np.float64) * unit
        self.intercept_ = self.mean_ + weights.output_bias[0, :columns] * unit

    def transform(self, X: Any) -> Doubles:
        return np.tanh(super().transform(X) + self.hidden_bias_)

"""What every autoencoder shares: the number of codes, checks at the door, and the score."""

from typing import Any

import numpy as np
from sklearn.base import ClassNamePrefixFeaturesOutMixin, TransformerMixin
from sklearn.utils.validation import check_array, check_is_fitted

from nsvm_cli.errors import InputError
from nsvm_cli.models.base.settings import Width, with_settings

MOST_DEFAULT_COMPONENTS = 10


@with_settings
class Autoencoder(ClassNamePrefixFeaturesOutMixin, TransformerMixin):
    n_components: Width | None = None

    def transform(self, X: Any) -> np.ndarray:
        raise NotImplementedError

    def _decode(self, codes: np.ndarray) -> np.ndarray:
        raise NotImplementedError

    def _count_components(self, settings: Any, inputs: int) -> int:
        wanted = settings.n_components
        if wanted and wanted > inputs:
            raise InputError(
                f"n_components={wanted} is more than the number of inputs (n_features={inputs})"
            )
        self.n_components_ = wanted or min(MOST_DEFAULT_COMPONENTS, max(inputs // 2, 1))
        return self.n_components_

    def inverse_transform(self, X: Any) -> np.ndarray:
        """The rows that these codes stand for, in the inputs' own units."""
        check_is_fitted(self, "intercept_")
        codes = check_array(X, dtype=np.float64, order="C", force_writeable=True)
        if codes.shape[1] != self.n_components_:
            raise InputError(
                f"the codes have {codes.shape[1]} columns, but the model has {self.n_components_}"
            )
        return self._decode(codes)

    def score(self, X: Any, y: Any = None) -> float:
        """Minus the RMSE of the reconstruction, so that higher is better."""
        errors = self.inverse_transform(self.transform(X)) - np.asarray(X, np.float64)
        return -float(np.mean(errors**2) ** 0.5)

    @property
    def _n_features_out(self) -> int:
        return self.n_components_

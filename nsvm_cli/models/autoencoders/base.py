"""What every autoencoder shares: the number of codes, checks at the door, and the score."""

from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import ClassNamePrefixFeaturesOutMixin, TransformerMixin
from sklearn.utils.validation import check_array, check_is_fitted

from nsvm_cli.engine.columns import Doubles, varies
from nsvm_cli.errors import InputError
from nsvm_cli.models.base.settings import Width, setting, with_settings

MOST_DEFAULT_COMPONENTS = 10
# Columns whose deviations lie within this factor of each other can share one scale.
ALIKE = 10.0
# So can this many or more, if half of them span this share of the widest range: pixels or spectra.
MANY_COLUMNS, COMMON_SPAN = 32, 0.25
FEWEST_SAMPLED_ROWS, SAMPLED_CELLS = 200, 50_000
EQUAL_COLUMNS = (
    "True standardises each column. False gives them all one scale, so that a column counts in "
    "proportion to its variance. None chooses True for a table in mixed units, where the "
    f"deviations differ more than {ALIKE:g} times, unless the columns look like pixels."
)


def in_mixed_units(X: Doubles) -> bool:
    X = X[:: 1 + len(X) // max(FEWEST_SAMPLED_ROWS, SAMPLED_CELLS // X.shape[1])]
    if not (varying := varies(X)).any():
        return False
    # Without its extremes, so that a few absurd values do not pass for a unit.
    trim = len(X) // 100 + (len(X) > 20)
    inner = np.sort(X[:, varying], axis=0)[trim : len(X) - trim]
    spans, deviations = inner[-1] - inner[0], inner.std(axis=0)
    if len(spans) >= MANY_COLUMNS and np.median(spans) >= COMMON_SPAN * spans.max():
        return False
    return bool(deviations.max() > ALIKE * deviations.min(where=spans > 0, initial=np.inf))


@with_settings
class Autoencoder(ClassNamePrefixFeaturesOutMixin, TransformerMixin):
    """The base of classes that have `transform` and `inverse_transform`."""

    n_components: Width | None = setting(
        None, "The number of codes, at most the inputs'. None is half the inputs, up to 10."
    )
    _fitted: ClassVar = {"n_components_": "The number of codes."}

    def _count_components(self, wanted: int | None, inputs: int) -> int:
        if wanted and wanted > inputs:
            raise InputError(
                f"n_components={wanted} is more than the number of inputs (n_features={inputs})"
            )
        self.n_components_ = wanted or min(MOST_DEFAULT_COMPONENTS, max(inputs // 2, 1))
        return self.n_components_

    def _checked_codes(self, X: ArrayLike) -> Doubles:
        check_is_fitted(self, "intercept_")
        codes = check_array(X, dtype=np.float64, order="C", force_writeable=True)
        if codes.shape[1] != self.n_components_:
            raise InputError(
                f"the codes have {codes.shape[1]} columns, but the model has {self.n_components_}"
            )
        return codes

    def score(self, X: ArrayLike, y: object = None) -> float:
        """Minus the RMSE of the reconstruction, so that higher is better."""
        errors = self.inverse_transform(self.transform(X)) - np.asarray(X, np.float64)
        return -float(np.mean(errors**2) ** 0.5)

    @property
    def _n_features_out(self) -> int:
        return self.n_components_

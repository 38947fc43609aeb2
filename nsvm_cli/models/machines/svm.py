"""The plain SVM: the NSVM with the identity in place of its networks."""

from typing import Self

from numpy.typing import ArrayLike

from nsvm_cli.engine.simd.arrays import Doubles
from nsvm_cli.models.base.settings import (
    NonNegative,
    Positive,
    checked,
    setting,
    with_settings,
)
from nsvm_cli.models.base.targets import Targets
from nsvm_cli.models.machines.features import FeatureMap, fit_units, plain_map
from nsvm_cli.models.machines.machine import Classifier, Regressor
from nsvm_cli.models.machines.settings import BOUND, TUBE, SvmSettings
from nsvm_cli.models.machines.solving import Solved, Svm, pose_dual, solve


def fit_svm(
    X: Doubles, targets: Targets, C: float, epsilon: float, settings: SvmSettings
) -> tuple[FeatureMap, Solved]:
    feature_map = plain_map(X, fit_units(X, settings), settings)
    dual = pose_dual(targets, C, epsilon, settings)
    svm = Svm(feature_map.kernel, feature_map.features(X), dual, targets.weights)
    return feature_map, solve(svm, settings, settings.random_state)


@with_settings
class GradientAscentSVR(Regressor, SvmSettings):
    """Support vector regression, to a tolerance or, with `rule="paper"`, by equations 9 and 10.

    Examples
    --------
    >>> from nsvm_cli import GradientAscentSVR, load_dataset
    >>> X, y = load_dataset("boston", return_X_y=True)
    >>> model = GradientAscentSVR(C=10, kernel="laplacian").fit(X[::2], y[::2])
    >>> model.score(X[1::2], y[1::2]) > 0.75
    True
    """

    C: Positive = setting(1.0, BOUND)
    epsilon: NonNegative = setting(0.1, TUBE)

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit to a table of numbers. A row's weight multiplies its C."""
        settings = checked(self)
        X, targets, rows = self._read(X, y, sample_weight, settings.standardize)
        self._keep(*fit_svm(X, targets, settings.C, settings.epsilon, settings), targets, rows)
        return self


@with_settings
class GradientAscentSVC(Classifier, SvmSettings):
    """The hinge-loss SVM, one class against the rest, on the same dual as the regressor.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from nsvm_cli import GradientAscentSVC
    >>> X, y = load_iris(return_X_y=True)
    >>> GradientAscentSVC(kernel="poly", degree=2, coef0=1).fit(X, y).predict(X[::50])
    array([0, 1, 2])
    """

    C: Positive = setting(1.0, BOUND)

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit to a table of numbers. A row's weight multiplies its C."""
        settings = checked(self)
        X, targets, rows = self._read(X, y, sample_weight, settings.class_weight)
        self._keep(*fit_svm(X, targets, settings.C, 0.0, settings), targets, rows)
        return self

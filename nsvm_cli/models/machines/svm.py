"""The plain SVM: the NSVM with the identity in place of its networks."""

from typing import Any

from nsvm_cli.engine.simd.arrays import Doubles, Floats
from nsvm_cli.models.base.settings import NonNegative, with_settings
from nsvm_cli.models.base.tasks import Classification, Regression, Targets
from nsvm_cli.models.machines.machine import KernelMachine


class PlainMachine(KernelMachine):
    def _fit(self, X: Doubles, targets: Targets, settings: Any) -> None:
        problem = self._fit_units(X, targets, settings)
        kernel, _ = self._input_kernel(X, settings)
        features = self._features(self._inputs(X))
        self._solve(kernel, features, problem, targets, settings, None, settings.random_state)

    def _features(self, inputs: Floats) -> Floats:
        return inputs[:-1]


@with_settings
class GradientAscentSVR(Regression, PlainMachine):
    """Support vector regression, to a tolerance or, with `rule="paper"`, by equations 9 and 10."""

    epsilon: NonNegative = 0.1


@with_settings
class GradientAscentSVC(Classification, PlainMachine):
    """The hinge-loss SVM, one class against the rest, on the same dual as the regressor."""

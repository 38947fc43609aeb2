"""The NSVM with nothing to tune: a fixed portfolio, stopped early and blended out of fold."""

import math
import warnings
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial
from itertools import product
from typing import Any, ClassVar, Self

import numpy as np
from scipy.optimize import nnls
from sklearn.base import BaseEstimator
from sklearn.exceptions import ConvergenceWarning

from nsvm_cli import progress
from nsvm_cli.engine.simd.arrays import STORED_ROWS, Doubles, Indices
from nsvm_cli.engine.simd.threads import threaded_map
from nsvm_cli.errors import InputError
from nsvm_cli.models.auto.member import Learner, Member, make_folds, shortfalls
from nsvm_cli.models.auto.portfolio import portfolio
from nsvm_cli.models.base.settings import checked, generator, with_settings
from nsvm_cli.models.base.targets import Targets, class_targets, numeric_targets, tame_rows
from nsvm_cli.models.base.validation import query_rows, weighted_rows
from nsvm_cli.models.machines.machine import Classifier, Regressor
from nsvm_cli.models.machines.nsvm import NSVMClassifier, NSVMRegressor
from nsvm_cli.models.machines.solving import draw_seed

# Noisy out-of-fold errors would favour one member too much, so the weights lean towards equal
# ones, as strongly as this many rows would push them.
EVENING_ROWS = 25.0
SMALLEST_WEIGHT = 0.03


def blend(targets: Targets, rows: Indices, outputs: list[Doubles]) -> Doubles:
    """Non-negative weights with a sum of one that minimise the out-of-fold squared error."""
    shares = np.sqrt(targets.weights[rows])[:, None]
    errors = np.column_stack([(shortfalls(targets, rows, o) * shares).ravel() for o in outputs])
    typical = np.sqrt(np.min(np.sum(errors**2, axis=0)) / len(rows)) + 1e-9
    system = np.vstack(
        [errors / typical, EVENING_ROWS**0.5 * np.eye(len(outputs)), np.ones(len(outputs))]
    )
    # The last row asks for some sum; every sum has the same best proportions.
    weights = nnls(system, np.arange(len(system)) == len(system) - 1)[0]
    weights[weights < SMALLEST_WEIGHT * weights.sum()] = 0
    return weights / weights.sum()


@with_settings
class AutoMachine(BaseEstimator):
    random_state: Any = None

    _member_class: ClassVar[Callable[..., Any]]

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        own, random = checked(self), generator(self.random_state)
        X, y, weights, rows = weighted_rows(self, X, y, sample_weight)
        if len(X) < 2:
            raise InputError("auto needs two rows or more to validate on; got 1 sample")
        if isinstance(self, Regressor):
            tame = tame_rows(X, y)
            X, y, weights, rows = X[tame], y[tame], weights[tame], rows[tame]
        targets = self._targets(y, weights, own)
        # There is no C for the user to match to the weights' size, so only their proportions count.
        targets = targets._replace(weights=targets.weights / targets.weights.mean())
        folds = make_folds(targets, random)
        members = [
            Member(self._learner(X, targets, settings, draw_seed(random)), folds)
            for settings in portfolio(*X.shape)
        ]
        held = np.concatenate([fold.held for fold in folds])
        # On large data each member uses every core, and shows its own progress.
        with (
            threaded_map() if len(X) <= STORED_ROWS else nullcontext(map) as apply,
            warnings.catch_warnings(),
        ):
            warnings.simplefilter("ignore", ConvergenceWarning)

            def each(stage: str, work: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
                done: list[Any] = []
                for result in apply(work, items):
                    done.append(result)
                    progress.report(stage, len(done), len(items))
                return done

            pairs = list(product(members, range(len(folds))))
            each("Training the members", lambda pair: pair[0].train(pair[1]), pairs)
            outputs = each("Validating the members", Member.validate, members)
            shares = blend(targets, held, outputs)
            chosen = [member for member, share in zip(members, shares, strict=True) if share]
            self.members_, self.weights_ = (
                each("Finishing", Member.final, chosen),
                shares[shares > 0],
            )
        for member in self.members_:
            member.support_ = rows[member.support_]
        self.converged_ = all(member.converged_ for member in self.members_)
        if not self.converged_:
            warnings.warn("an SVM in the blend did not converge", ConvergenceWarning, stacklevel=2)
        errors = targets.values[held] - np.tensordot(shares, outputs, 1)
        self._keep_errors(errors[targets.weights[held] > 0] * targets.scale)
        return self

    def _learner(
        self, X: Doubles, targets: Targets, settings: dict[str, Any], seed: int
    ) -> Learner:
        model = type(self)._member_class(**settings, random_state=seed)
        vars(model).update(
            {
                k: v
                for k, v in vars(self).items()
                if k in ("n_features_in_", "classes_", "target_is_vector_")
            }
        )
        return Learner(model, X, targets)

    def _keep_errors(self, errors: Doubles) -> None:
        pass

    def _outputs(self, X: Any) -> Doubles:
        X = query_rows(self, X, "members_")
        parts = zip(self.weights_, self.members_, strict=True)
        return np.add.reduce([weight * member._outputs(X) for weight, member in parts])


@with_settings
class AutoNSVMRegressor(AutoMachine, Regressor):
    """Regression in any units with no settings, and with prediction intervals."""

    _member_class = partial(NSVMRegressor, epsilon=0.0)

    def _targets(self, y: Any, weights: Doubles, settings: Any) -> Targets:
        self.target_is_vector_ = y.ndim == 1
        return numeric_targets(y, weights, True)

    def _keep_errors(self, errors: Doubles) -> None:
        self.absolute_errors_ = np.sort(np.abs(errors), axis=0)

    def predict_interval(self, X: Any, level: float = 0.9) -> tuple[Doubles, Doubles]:
        """Lower and upper bounds that hold about this share of new targets.

        The half-width is the conformal quantile of the out-of-fold errors, the same for every row.
        """
        if not 0 < level < 1:
            raise InputError(f"an interval's level must lie between 0 and 1, not {level}")
        predicted, count = self.predict(X), len(self.absolute_errors_)
        rank = math.ceil((count + 1) * level)
        if rank > count:
            raise InputError(
                f"{count} out-of-fold errors support a level of at most "
                f"{math.floor(1e4 * count / (count + 1)) / 1e4}, not {level}"
            )
        half_width = self.absolute_errors_[rank - 1]
        return predicted - half_width, predicted + half_width


@with_settings
class AutoNSVMClassifier(AutoMachine, Classifier):
    """Classification with no settings but the classes' weights."""

    _member_class = NSVMClassifier

    def _targets(self, y: Any, weights: Doubles, settings: Any) -> Targets:
        self.classes_, targets = class_targets(y, weights, settings.class_weight)
        return targets

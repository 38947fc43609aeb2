"""Any installed estimator, named by its import path."""

import inspect
import io
import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.utils import Tags, get_tags

from nsvm_cli.errors import InputError, RunError, unknown
from nsvm_cli.models.base.extras import fit_extras
from nsvm_cli.models.base.settings import with_settings
from nsvm_cli.models.baselines.base import Baseline, Inputs, allowed_threads
from nsvm_cli.models.baselines.native import NativeColumns
from nsvm_cli.models.registry import find_in_working_folder

SEED_NAMES = ("random_state", "random_seed", "seed")
AS_TABLE = "as_table"  # our one setting beside the estimator's own


@cache
def estimator_class(path: str) -> type:
    """Nothing but a class with `fit` and `predict` is returned, so nothing else is ever called."""
    module, _, name = path.rpartition(".")
    find_in_working_folder()
    try:
        with redirect_stdout(sys.stderr):
            found = getattr(import_module(module), name)
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot import {path}: {_cause(error)}") from None
    methods = (getattr(found, method, None) for method in ("fit", "predict"))
    if not (inspect.isclass(found) and all(map(callable, methods))):
        raise InputError(f"{path} is not an estimator: it must be a class with fit and predict")
    return found


@cache
def _parameters(path: str) -> tuple[frozenset[str], bool]:
    """The constructor's keywords, with those that it passes to its bases, and if it takes any."""
    names: set[str] = set()
    for base in estimator_class(path).__mro__[:-1]:
        if "__init__" in vars(base):
            own = list(inspect.signature(vars(base)["__init__"]).parameters.values())[1:]
            names |= {p.name for p in own if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)}
            if not any(p.kind == p.VAR_KEYWORD for p in own):
                return frozenset(names), False
    return frozenset(names), "__init__" in vars(estimator_class(path)) or bool(names)


def setting_names(path: str) -> set[str]:
    return {*_parameters(path)[0], AS_TABLE} - set(SEED_NAMES)


def build(path: str, task: str, settings: Mapping[str, Any], seed: int) -> "Outside":
    for key in settings:
        if key in SEED_NAMES:
            raise InputError(f"{key} is not a setting; use --seed")
        if key not in setting_names(path) and not _parameters(path)[1]:
            raise unknown(f"{path} setting", key, setting_names(path))
    if not isinstance(settings.get(AS_TABLE, False), bool):
        raise InputError(f"{AS_TABLE} must be true or false, not {settings[AS_TABLE]!r}")
    model = Outside(path=path, settings=dict(settings), task=task, random_state=seed)  # type: ignore[arg-type]
    kind = _tags(model.unfitted_peer()).estimator_type
    if kind == {"regression": "classifier", "classification": "regressor"}[task]:
        raise InputError(f"{path} is a {kind}, but the task is {task}")
    return model


@with_settings
class Outside(Baseline):
    """The estimator gets the encoded table, unscaled, unless it takes a table as it is.

    That is so if its tags say that it takes text, or if the setting `as_table` is true. One that
    has `cat_features`, as CatBoost does, is told which columns are categories.
    """

    path: str
    settings: dict[str, Any]

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        native = self._declares_categories or _tags(self.unfitted_peer()).input_tags.string
        inputs = tags.input_tags
        inputs.string = inputs.categorical = inputs.allow_nan = self.settings.get(AS_TABLE, native)
        return tags

    @property
    def _declares_categories(self) -> bool:
        return "cat_features" in _parameters(self.path)[0] and "cat_features" not in self.settings

    def unfitted_peer(self, **offered: Any) -> Any:
        """`offered` are defaults, for an estimator that has those parameters."""
        names = _parameters(self.path)[0]
        seeds = [name for name in SEED_NAMES if name in names][:1]
        offered |= dict.fromkeys(seeds, self.random_state) | {"allow_writing_files": False}
        given = {name: value for name, value in offered.items() if name in names} | self.settings
        given.pop(AS_TABLE, None)
        with _Failures(self.path, "be built"):
            return estimator_class(self.path)(**given)

    def fit(
        self,
        X: Inputs,
        y: np.ndarray,
        groups: np.ndarray | None = None,
        times: np.ndarray | None = None,
    ) -> Self:
        offered: dict[str, Any] = {}
        self.native_ = None
        if self._declares_categories:
            offered["thread_count"] = allowed_threads()
            if isinstance(X, pd.DataFrame):
                self.native_ = NativeColumns(X)
                offered["cat_features"] = list(range(len(self.native_.categories))) or None
        X, y = self._inputs(X), np.asarray(y)
        self.labels_ = np.unique(y) if self.task == "classification" else None
        self.numbered_ = self.labels_ is not None and not self._names_a_class(self.labels_)
        if self.labels_ is not None and self.numbered_:  # some libraries take only 0, 1, 2...
            y = self.labels_.searchsorted(y)
        self.peer_ = self.unfitted_peer(**offered)
        whole = y.ndim == 1 or _tags(self.peer_).target_tags.multi_output
        targets = [y] if whole else list(y.T)
        self.peers_ = [self.peer_, *(self.unfitted_peer(**offered) for _ in targets[1:])]
        extras = fit_extras(self.peer_, groups=groups, times=times)
        with _Failures(self.path, "fit"):
            for peer, target in zip(self.peers_, targets, strict=True):
                peer.fit(X, target, **extras)
        return self

    def _names_a_class(self, labels: np.ndarray) -> bool:
        """Whether a setting, such as `class_weight`, may speak of the labels themselves."""
        named = "constant" in self.settings or "class_names" in self.settings
        return named or any(isinstance(value, Mapping) for value in self.settings.values())

    def _inputs(self, X: Inputs) -> Inputs:
        return self.native_.transform(X) if self.native_ else X

    def _offers(self, method: str) -> bool:
        return self.task == "classification" and hasattr(self.unfitted_peer(), method)

    def predict(self, X: Inputs) -> np.ndarray:
        X = self._inputs(X)
        with _Failures(self.path, "predict"):
            each = [np.asarray(peer.predict(X)) for peer in self.peers_]
            outputs = np.column_stack(each) if each[1:] else each[0]
            outputs = outputs[:, 0] if outputs.shape[1:] == (1,) else outputs
            if self.labels_ is not None and self.numbered_:
                return self.labels_[outputs.astype(int)]
            return outputs

    @property
    def classes_(self) -> np.ndarray:
        if self.labels_ is None:
            raise AttributeError("a regressor has no classes")
        return self.labels_


class _Failures(redirect_stdout[io.StringIO]):
    """One line for whatever goes wrong. What the estimator prints stays out of the results."""

    def __init__(self, path: str, action: str) -> None:
        super().__init__(io.StringIO())
        self.path, self.action = path, action

    def __exit__(self, *raised: Any) -> None:
        super().__exit__(*raised)
        if isinstance(error := raised[1], Exception) and not isinstance(error, MemoryError):
            # scikit-learn's error for an invalid setting is both of these.
            invalid = isinstance(error, ValueError) and isinstance(error, TypeError)
            failure = InputError if invalid or self.action == "be built" else RunError
            raise failure(f"{self.path} could not {self.action}: {_cause(error)}") from None


def _tags(estimator: object) -> Tags:
    """An estimator that does not follow scikit-learn's conventions has the default tags."""
    try:
        return get_tags(estimator)
    except AttributeError:
        return get_tags(BaseEstimator())


def _cause(error: BaseException) -> str:
    return ": ".join([type(error).__name__, *str(error).strip().splitlines()[:1]])

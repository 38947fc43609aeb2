"""Every model, declared once. The commands, the package's exports and the model file read this.

Classes are named, not imported, so that `nsvm --help` loads no numerical library.
"""

import os
import sys
from collections.abc import Mapping
from dataclasses import fields
from importlib import import_module
from typing import Any, NamedTuple

from nsvm_cli.errors import InputError, unknown


class Model(NamedTuple):
    """What a name on the command line stands for. Its search space is configs/spaces/NAME.yaml."""

    module: str  # within this package
    classes: Mapping[str, str]  # for each task
    preset: Mapping[str, object] = {}
    compiled: bool = True
    ours: bool = True  # whether `nsvm_cli` exports its classes, and a model file can hold them


def _supervised(regressor: str, classifier: str) -> dict[str, str]:
    return {"regression": regressor, "classification": classifier}


def _baseline(module: str, regressor: str, classifier: str = "") -> Model:
    classes = _supervised(regressor, classifier or regressor)
    return Model(f"baselines.{module}", classes, compiled=False, ours=False)


# Section 3 to the letter: tanh networks from random weights, and plain gradient steps.
_PAPER_NSVM = {
    "rule": "paper",
    "init": "random",
    "init_scale": 0.5,
    "hidden_scale": 0.5,
    "output": "tanh",
    "optimizer": "sgd",
    "learning_rate": 0.1,
    "anneal": False,
    "hold": 0.0,
    "weight_decay": 0.0,
    "sweeps": 3,
    "block_rows": 1024,
}
_NSVM = _supervised("NSVMRegressor", "NSVMClassifier")

MODELS = {
    "nsvm": Model("machines.nsvm", _NSVM),
    "nsvm-paper": Model("machines.nsvm", _NSVM, _PAPER_NSVM),
    "ga-svm": Model(
        "machines.svm", _supervised("GradientAscentSVR", "GradientAscentSVC"), {"rule": "paper"}
    ),
    "libsvm": _baseline("classic", "Libsvm"),
    "mlp": _baseline("classic", "Mlp"),
    "linear": _baseline("classic", "Linear"),
    "forest": _baseline("trees", "Forest"),
    "boosting": _baseline("trees", "Boosting"),
    "gp": _baseline("gaussian_process", "GaussianProcess"),
    "catboost": _baseline("outside", "catboost.CatBoostRegressor", "catboost.CatBoostClassifier"),
    "auto": Model("auto.estimators", _supervised("AutoNSVMRegressor", "AutoNSVMClassifier")),
    "nsvm-ae": Model("autoencoders.nsvm", {"autoencoding": "NSVMAutoencoder"}),
    "nsvm-ae-rbf": Model(
        "autoencoders.nsvm", {"autoencoding": "NSVMAutoencoder"}, {"kernel": "rbf"}
    ),
    "dae": Model("autoencoders.denoising", {"autoencoding": "DenoisingAutoencoder"}),
    "pls": Model("autoencoders.linear", {"autoencoding": "PLSAutoencoder"}, compiled=False),
    "pca": Model("autoencoders.linear", {"autoencoding": "PCAAutoencoder"}, compiled=False),
}
MODEL_NAMES = tuple(MODELS)
AUTOENCODERS = tuple(name for name, model in MODELS.items() if "autoencoding" in model.classes)

# The estimators that `nsvm_cli` exports, each with its module in `nsvm_cli`.
ESTIMATORS = {"ColumnEncoder": "models.tables.columns"} | {
    name: f"models.{model.module}"
    for model in MODELS.values()
    for name in model.classes.values()
    if model.ours
}
# The only estimators that a model file can make us build.
SAVED_ESTIMATORS = ESTIMATORS | {"TableModel": "models.tables.table_model"}
# Likewise the values that a fitted estimator may keep: frozen dataclasses and named tuples.
SAVED_VALUES = {
    name: module
    for module, names in {
        "engine.kernels": ["Kernel"],
        "engine.capacity.column_map": ["ColumnMap", "Design"],
        "engine.capacity.kernel_sum": ["KernelSum"],
        "engine.capacity.machine": ["Machine", "Planes"],
        "engine.capacity.warps": ["Knots"],
        "models.auto.training.axes": ["Axes"],
        "models.auto.blends.classification": ["Classification"],
        "models.auto.training.components": ["Components"],
        "models.auto.blends.intervals": ["Intervals", "Spread"],
        "models.auto.blends.links": ["Link"],
        "models.auto.training.members": ["Member"],
        "models.auto.blends.reach": ["Reach"],
        "models.auto.blends.regression": ["Mixture", "Regression"],
        "models.auto.version_1": ["MatrixBlend"],
    }.items()
    for name in names
}


def imported(module: str, name: str) -> Any:
    """A class or function from a module in `nsvm_cli`."""
    return getattr(import_module(f"nsvm_cli.{module}"), name)


def declaration(name: object) -> Model:
    """A model by its name, or anyone's estimator by its import path, which is not imported yet."""
    parts = str(name).split(".")
    if len(parts) > 1 and all(map(str.isidentifier, parts)):
        return _baseline("outside", str(name))
    if str(name) not in MODELS:
        raise unknown("model", name, MODEL_NAMES)
    return MODELS[str(name)]


def import_paths(name: str) -> set[str]:
    """The classes that a model takes from outside this package."""
    return {path for path in declaration(name).classes.values() if "." in path}


def find_in_working_folder() -> None:
    """Let an import path name a user's own module. It comes last, to hide no installed one."""
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())


def setting_names(name: str) -> set[str]:
    """The settings that a model has for any task."""
    declared, names = declaration(name), set()
    for path in declared.classes.values():
        if "." in path:
            names |= imported("models.baselines.outside", "setting_names")(path)
        else:
            names |= {field.name for field in fields(imported(f"models.{declared.module}", path))}
    return names


def build_model(name: str, task: str, settings: Mapping[str, Any], seed: int) -> Any:
    """An unfitted estimator. Raises InputError for any name or value that is not valid."""
    from nsvm_cli.models.base.settings import checked

    declared = declaration(name)
    if task not in declared.classes:
        able = ", ".join(other for other, its in MODELS.items() if task in its.classes)
        raise InputError(f"model {name!r} is not for {task}; choose from {able}")
    if "." in (path := declared.classes[task]):
        return imported("models.baselines.outside", "build")(path, task, settings, seed)
    estimator = imported(f"models.{declared.module}", path)
    names = {field.name for field in fields(estimator)}
    given = {key: value for key, value in [("random_state", seed), ("task", task)] if key in names}
    for key in settings:
        if key == "random_state":
            raise InputError("random_state is not a setting; use --seed")
        if key not in names or key in given:
            if name == "auto":
                raise InputError(f"auto has no setting {key!r}; to choose it, add --model nsvm")
            raise unknown(f"{name} setting", key, names - set(given))
    model = estimator(**{**declared.preset, **settings, **given})
    checked(model)
    return model


def warm_up(name: str, task: str) -> None:
    """Compile what the model runs in this process, so that workers find it cached."""
    if declaration(name).compiled:
        from nsvm_cli.models.warm_up import compile_model

        compile_model(name, task)

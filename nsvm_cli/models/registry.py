"""From a model's name and settings to an estimator."""

from collections.abc import Mapping
from dataclasses import fields
from importlib import import_module
from typing import Any, NamedTuple

from nsvm_cli.errors import InputError, unknown
from nsvm_cli.models.base.settings import checked
from nsvm_cli.models.names import MODEL_NAMES


class Entry(NamedTuple):
    module: str
    classes: Mapping[str, str]  # for each task
    preset: Mapping[str, Any] = {}
    compiled: bool = True


def _supervised(regressor: str, classifier: str) -> dict[str, str]:
    return {"regression": regressor, "classification": classifier}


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

_ENTRIES = {
    "nsvm": Entry("machines.nsvm", _NSVM),
    "nsvm-paper": Entry("machines.nsvm", _NSVM, _PAPER_NSVM),
    "ga-svm": Entry(
        "machines.svm", _supervised("GradientAscentSVR", "GradientAscentSVC"), {"rule": "paper"}
    ),
    "libsvm": Entry("baselines", _supervised("Libsvm", "Libsvm"), compiled=False),
    "mlp": Entry("baselines", _supervised("Mlp", "Mlp"), compiled=False),
    "auto": Entry("auto.estimators", _supervised("AutoNSVMRegressor", "AutoNSVMClassifier")),
    "nsvm-ae": Entry("autoencoders.nsvm", {"autoencoding": "NSVMAutoencoder"}),
    "nsvm-ae-rbf": Entry(
        "autoencoders.nsvm", {"autoencoding": "NSVMAutoencoder"}, {"kernel": "rbf"}
    ),
    "dae": Entry("autoencoders.denoising", {"autoencoding": "DenoisingAutoencoder"}),
    "pls": Entry("autoencoders.linear", {"autoencoding": "PLSAutoencoder"}, compiled=False),
    "pca": Entry("autoencoders.linear", {"autoencoding": "PCAAutoencoder"}, compiled=False),
}


def build_model(name: str, task: str, settings: Mapping[str, Any], seed: int) -> Any:
    """An unfitted estimator. Raises InputError for any name or value that is not valid."""
    if name not in _ENTRIES:
        raise unknown("model", name, MODEL_NAMES)
    entry = _ENTRIES[name]
    if task not in entry.classes:
        able = ", ".join(other for other, its in _ENTRIES.items() if task in its.classes)
        raise InputError(f"model {name!r} is not for {task}; choose from {able}")
    estimator = getattr(import_module(f"nsvm_cli.models.{entry.module}"), entry.classes[task])
    names = {field.name for field in fields(estimator)}
    given = {key: value for key, value in [("random_state", seed), ("task", task)] if key in names}
    for key in settings:
        if key == "random_state":
            raise InputError("random_state is not a setting; use --seed")
        if key not in names or key in given:
            if name == "auto":
                raise InputError(f"auto has no setting {key!r}; to choose it, add --model nsvm")
            raise unknown(f"{name} setting", key, names - set(given))
    model = estimator(**{**entry.preset, **settings, **given})
    checked(model)
    return model


def warm_up(name: str, task: str) -> None:
    """Compile the engine in this process, so that workers find it cached."""
    if _ENTRIES[name].compiled:
        from nsvm_cli.models.warm_up import compile_engine

        compile_engine(autoencoders=task == "autoencoding")

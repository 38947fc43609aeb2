"""The NSVM autoencoder's settings that depend on its loss, its kernel and its start."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from nsvm_cli.models.machines.settings import NetworkSettings, network_settings

# A bound that no multiplier reaches. With a ridge, the loss is then the squared error.
UNBOUNDED = 1e15

_LINEAR = {
    "gamma": 1.0,
    "ridge": 1e-6,
    "n_hidden": 1,
    "epochs": 10,
    "init_scale": 0.01,
    "hidden_scale": 0.3,
    "learning_rate": 0.001,
    "mixing_rate": 0.0003,
}
_NONLINEAR = {
    "gamma": 0.5,
    "ridge": 0.5,
    "n_hidden": 8,
    "epochs": 30,
    "init_scale": 0.3,
    "hidden_scale": 1.0,
    "learning_rate": 0.01,
    "mixing_rate": 0.003,
}
# Small first weights keep tanh near its linear range, and leave little noise to unlearn.
_FROM_RANDOM = {"epochs": 150, "init_scale": 0.5, "hidden_scale": 0.01, "learning_rate": 0.0003}


class Completed(NamedTuple):
    """The settings as the NSVM's stages take them, with no gaps."""

    training: NetworkSettings
    final: NetworkSettings
    codes: int
    C: float
    epsilon: float
    standardize: bool  # the user's. In the stages' settings it says whether each column is.
    squared: bool  # whether the loss is the squared error
    closed_form: bool  # whether training solves the dual exactly, with no sweeps


def completed(given: Mapping[str, Any], count: int, separate: bool) -> Completed:
    linear, papers_loss = given["kernel"] == "linear", given["C"] or given["regularization"]
    defaults = {"C": UNBOUNDED, "training_ridge": 0.3} | (_LINEAR if linear else _NONLINEAR)
    defaults |= _FROM_RANDOM if given["init"] == "random" else {}
    if papers_loss:
        defaults |= {"ridge": 0.0, "training_ridge": given["ridge"] or 0.0}
    own = {**given} | {name: value for name, value in defaults.items() if given[name] is None}
    if linear or (own["standardize"] and own["gamma"] == "scale"):
        own["gamma"] = defaults["gamma"]
    if linear:
        own["exact_rows"] = 1  # The primal solver needs no n by n matrix.
    own |= {"n_networks": count, "standardize": separate, "equal_columns": separate}
    final = network_settings(own)
    squared = not papers_loss and own["epsilon"] == 0 and own["rule"] == "convergent"
    training, loss = replace(final, ridge=own["training_ridge"]), (own["C"], own["epsilon"])
    closed_form = linear and squared and given["training_ridge"] is None
    return Completed(training, final, count, *loss, given["standardize"], squared, closed_form)


def usual(name: str) -> str:
    """What None stands for in a setting, for its description."""
    text = (
        f" None is {_LINEAR[name]:g} under the linear kernel and {_NONLINEAR[name]:g} under others"
    )
    return text + (
        f", or {_FROM_RANDOM[name]:g} from random weights." if name in _FROM_RANDOM else "."
    )

"""The NSVM autoencoder's settings that depend on its loss, its kernel and its start."""

from typing import Any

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


def completed(settings: Any, count: int) -> Any:
    """The settings as the NSVM takes them, with no gaps."""
    linear = settings.kernel == "linear"
    defaults: dict[str, Any] = {"C": UNBOUNDED, "training_ridge": 0.3}
    defaults |= _LINEAR if linear else _NONLINEAR
    defaults |= _FROM_RANDOM if settings.init == "random" else {}
    if settings.C is not None or settings.regularization is not None:  # the paper's loss
        defaults |= {"ridge": 0.0, "training_ridge": settings.ridge or 0.0}
    changes = {key: value for key, value in defaults.items() if getattr(settings, key) is None}
    if linear or (settings.standardize and settings.gamma == "scale"):
        changes["gamma"] = defaults["gamma"]
    if linear and settings.rule == "convergent":
        changes["exact_rows"] = 1  # The primal solver needs no n by n matrix.
    return settings.model_copy(
        update=changes | {"n_networks": count, "standardize": settings.equal_columns}
    )


def is_squared(settings: Any) -> bool:
    unbounded = settings.C >= UNBOUNDED and settings.regularization is None
    return unbounded and settings.epsilon == 0 and settings.rule == "convergent"

"""The settings that the stages read. The estimators inherit them, with their descriptions."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from nsvm_cli.engine.kernels import KINDS
from nsvm_cli.errors import InputError
from nsvm_cli.models.base.settings import (
    SEED,
    Count,
    NonNegative,
    Positive,
    PositiveCount,
    Share,
    Width,
    setting,
    with_settings,
)

if TYPE_CHECKING:
    KernelName = str
else:
    KernelName = Literal[*KINDS]
HiddenUnits = Annotated[int, Field(ge=0, le=4096)]

KERNELS = (
    "As in scikit-learn: rbf is exp(−gamma·‖a − b‖²), laplacian is exp(−gamma·‖a − b‖₁), poly is "
    "(gamma·a·b + coef0)^degree and linear is a·b. The Matérn kernels are rougher than rbf, with "
    "the same length scale."
)
BOUND = "The bound on each multiplier. A larger one fits the training rows more closely."
TUBE = "Half the width of the tube within which an error costs nothing."


@with_settings
class SvmSettings:
    regularization: Positive | None = setting(
        None, "The poster's λ. If given, it replaces C by 1 / (2·λ·rows)."
    )
    ridge: NonNegative = setting(
        0.0, "Added to the kernel matrix's diagonal, which rounds the loss into Huber's."
    )
    kernel: KernelName = setting("rbf", KERNELS)
    gamma: Positive | Literal["scale"] = setting(
        "scale",
        "The kernel's inverse width. 'scale' is 1 / (inputs · their variance), with the deviation "
        "in place of the variance for laplacian.",
    )
    degree: Annotated[int, Field(ge=1, le=32)] = setting(3, "The poly kernel's power.")
    coef0: Annotated[float, Field(ge=-1e6, le=1e6)] = setting(0.0, "The poly kernel's constant.")
    mean_bias: bool = setting(False, "Replace the solved bias by the mean error, as in the paper.")
    standardize: bool = setting(
        True,
        "Standardise the inputs and targets inside the model, so that any units work. With False, "
        "every row and column counts, and C, epsilon and gamma mean what they do in sklearn.svm.",
    )
    equal_columns: bool = setting(
        True, "False standardises all the inputs by one common factor, which suits pixels."
    )
    rule: Literal["convergent", "paper"] = setting(
        "convergent", "Solve the SVM to tol, or stop after the paper's gradient ascent."
    )
    sweeps: PositiveCount = setting(
        100, "Passes of gradient ascent over the rows: in all, or for an NSVM in each epoch."
    )
    ascent_rate: Positive = setting(
        0.5,
        "The paper's step λ on a multiplier. It settles only if λ·(1 + ridge + 2·p1) < 2. Where "
        "a row's K(z, z) is above 1, the step stops at that row's maximum.",
    )
    p1: NonNegative = setting(0.03, "The paper's penalty P1 on the sum of the multipliers.")
    p2: NonNegative = setting(0.5, "The paper's penalty P2 on α*·α. Only its rule uses it.")
    tol: Positive = setting(1e-4, "The largest KKT violation to accept, in target deviations.")
    max_steps: PositiveCount = setting(
        10**7, "The solver's steps for each output, before a ConvergenceWarning."
    )
    exact_rows: PositiveCount = setting(
        50_000, "Past so many rows, the convergent rule restricts the SVM to landmark rows."
    )
    landmarks: Annotated[int, Field(ge=1, le=10_000)] = setting(2000, "The number of those rows.")
    random_state: Any = setting(None, SEED)


@with_settings
class NetworkSettings(SvmSettings):
    sweeps: PositiveCount = 1
    tol: Positive = 2e-3
    exact_rows: PositiveCount = 4096
    landmarks: Annotated[int, Field(ge=1, le=10_000)] = 1000
    n_networks: Width | None = setting(
        None, "The paper's d: each gives one feature. None is the number of inputs, up to 32."
    )
    n_hidden: HiddenUnits = setting(
        8, "Hidden units in each network, at most 20,000 in all. 0 leaves a linear map."
    )
    output: Literal["linear", "tanh"] = setting("linear", "The networks' output function.")
    init: Literal["identity", "random"] = setting(
        "identity",
        "'identity' adds a skip connection and a learned scale for each input, and starts near "
        "the plain SVM. 'random' gives the paper's networks.",
    )
    init_scale: NonNegative = setting(0.03, "The size of the output layer's starting weights.")
    hidden_scale: NonNegative = setting(1.2, "The size of the hidden layer's starting weights.")
    input_share: Share = setting(1.0, "Network k sees input k, and this share of the others.")
    row_share: Share = setting(1.0, "Each network learns from this random share of the rows.")
    epochs: Count = setting(50, "Passes over the rows while the networks train.")
    pretrain_epochs: Count = setting(
        0, "Epochs that first fit the networks to the target through a linear readout."
    )
    optimizer: Literal["adam", "sgd"] = setting("adam", "The step on the networks' weights.")
    backprop: Literal["mean", "pattern"] = setting(
        "mean",
        "One step an epoch for the rows' mean error, or one for each row at learning_rate / rows. "
        "'pattern' needs rule='paper', init='random' and optimizer='sgd'.",
    )
    restart: bool = setting(
        False, "Under the plain dual, start the SVM from zero in each epoch, and for the final one."
    )
    capacity: bool | None = setting(
        None,
        "Whether the networks descend the dual with its capacity term. None does unless C, "
        "epsilon, regularization or rule='paper' is set. True with one of those keeps them, and "
        "gamma and ridge, for the final SVM.",
    )
    learning_rate: NonNegative | None = setting(
        None,
        "For the networks. Few rows support only small moves, so None is rows / 100,000 under the "
        "plain dual and rows / 1,000,000 with the capacity term, up to 0.03.",
    )
    scale_rate: NonNegative = setting(0.08, "The learning rate of the inputs' log scales.")
    mixing_rate: NonNegative | None = setting(
        None, "That of the skip connection. None is 0.1·√r, where r is learning_rate's default."
    )
    weight_decay: NonNegative = setting(
        10.0,
        "Divided by the rows, it pulls the weights towards their start. With the "
        "capacity term it is the strength of a Gaussian prior.",
    )
    anneal: bool = setting(True, "Let the learning rates fall in a line to zero.")
    hold: Share = setting(
        1.0, "Under the plain dual, 1 holds the features' total variance and 0 frees it."
    )
    block_rows: Annotated[int, Field(ge=8, le=4096)] = setting(
        256, "On large data the networks train on random blocks of so many rows, four to a step."
    )
    block_sweeps: PositiveCount = setting(3, "Sweeps of the plain dual on each such block.")


def network_settings(values: Mapping[str, Any]) -> NetworkSettings:
    """From checked values, which may have more keys."""
    own = NetworkSettings(**{name: values[name] for name in NetworkSettings.__dataclass_fields__})
    papers = (own.rule, own.init, own.optimizer) == ("paper", "random", "sgd") and not own.capacity
    if own.backprop == "pattern" and not papers:
        raise InputError(
            "backprop='pattern' is for the paper's training: rule='paper', init='random', "
            "optimizer='sgd' and no capacity term"
        )
    return own

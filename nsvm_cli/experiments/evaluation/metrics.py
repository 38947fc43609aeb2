"""What --metric may name. Free of heavy imports, for the sake of `--help`."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from nsvm_cli.errors import InputError, unknown

if TYPE_CHECKING:
    import numpy as np

Value = TypeVar("Value", float, "np.ndarray")


class Metric(NamedTuple):
    measure: str  # its key among the scores, and its column in runs.csv
    title: str
    for_classes: bool = False
    higher_is_better: bool = False

    @property
    def error_title(self) -> str:
        return f"1 − {self.title}" if self.higher_is_better else self.title

    def error(self, value: Value) -> Value:
        """What is tuned and tested: lower is always better."""
        return 1 - value if self.higher_is_better else value


METRICS = {
    "mse": Metric("mse", "MSE"),
    "rmse": Metric("rmse", "RMSE"),
    "mae": Metric("mae", "MAE"),
    "r2": Metric("r2", "R²", higher_is_better=True),
    "error": Metric("error_rate", "error rate", for_classes=True),
    "balanced-accuracy": Metric("balanced_accuracy", "balanced accuracy", True, True),
    "auc": Metric("auc", "AUC", for_classes=True, higher_is_better=True),
    "log-loss": Metric("log_loss", "log loss", for_classes=True),
}
DEFAULTS = {"regression": "mse", "classification": "error", "autoencoding": "rmse"}


def applies(name: str, task: str) -> bool:
    """`error` stands for each task's default."""
    return name == "error" or METRICS[name].for_classes == (task == "classification")


def check_metric(name: str, tasks: Collection[str]) -> None:
    """Refuse a metric that suits none of the tasks."""
    if name not in METRICS:
        raise unknown("metric", name, METRICS)
    if tasks and not any(applies(name, task) for task in tasks):
        task = next(iter(tasks))
        others = ", ".join(other for other in METRICS if applies(other, task))
        raise InputError(f"the metric {name} is not for {task}; choose from {others}")


def metric_for(name: str, task: str) -> Metric:
    """The task's default stands in for a metric that does not apply to it."""
    return METRICS[name if name != "error" and applies(name, task) else DEFAULTS[task]]

"""The Neural Support Vector Machine as scikit-learn estimators."""

from typing import TYPE_CHECKING, Any

from nsvm_cli.models import registry as _registry

__version__ = "0.2.0"

if TYPE_CHECKING:  # For editors and type checkers. A test holds it to the registry.
    from nsvm_cli.datasets.load import load_dataset as load_dataset
    from nsvm_cli.models.auto.estimators import AutoNSVMClassifier as AutoNSVMClassifier
    from nsvm_cli.models.auto.estimators import AutoNSVMRegressor as AutoNSVMRegressor
    from nsvm_cli.models.autoencoders.denoising import DenoisingAutoencoder as DenoisingAutoencoder
    from nsvm_cli.models.autoencoders.linear import PCAAutoencoder as PCAAutoencoder
    from nsvm_cli.models.autoencoders.linear import PLSAutoencoder as PLSAutoencoder
    from nsvm_cli.models.autoencoders.nsvm import NSVMAutoencoder as NSVMAutoencoder
    from nsvm_cli.models.explaining.explanation import explain as explain
    from nsvm_cli.models.machines.nsvm import NSVMClassifier as NSVMClassifier
    from nsvm_cli.models.machines.nsvm import NSVMRegressor as NSVMRegressor
    from nsvm_cli.models.machines.svm import GradientAscentSVC as GradientAscentSVC
    from nsvm_cli.models.machines.svm import GradientAscentSVR as GradientAscentSVR
    from nsvm_cli.models.model_file import load_model as load_model
    from nsvm_cli.models.model_file import save_model as save_model
    from nsvm_cli.models.tables.columns import ColumnEncoder as ColumnEncoder

# Imported on first use, so that `nsvm --help` loads no numerical library.
_HOMES = _registry.ESTIMATORS | {
    "explain": "models.explaining.explanation",
    "load_dataset": "datasets.load",
    "load_model": "models.model_file",
    "save_model": "models.model_file",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _registry.imported(_HOMES[name], name)

"""The Neural Support Vector Machine as scikit-learn estimators."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from nsvm_cli.datasets.load import load_dataset as load_dataset
    from nsvm_cli.models.auto import AutoNSVMClassifier as AutoNSVMClassifier
    from nsvm_cli.models.auto import AutoNSVMRegressor as AutoNSVMRegressor
    from nsvm_cli.models.autoencoder import NSVMAutoencoder as NSVMAutoencoder
    from nsvm_cli.models.columns import ColumnEncoder as ColumnEncoder
    from nsvm_cli.models.denoising import DenoisingAutoencoder as DenoisingAutoencoder
    from nsvm_cli.models.linear_encoders import PCAAutoencoder as PCAAutoencoder
    from nsvm_cli.models.linear_encoders import PLSAutoencoder as PLSAutoencoder
    from nsvm_cli.models.model_file import load_model as load_model
    from nsvm_cli.models.model_file import save_model as save_model
    from nsvm_cli.models.nsvm import NSVMClassifier as NSVMClassifier
    from nsvm_cli.models.nsvm import NSVMRegressor as NSVMRegressor
    from nsvm_cli.models.svm import GradientAscentSVC as GradientAscentSVC
    from nsvm_cli.models.svm import GradientAscentSVR as GradientAscentSVR

# Imported on first use, so that `nsvm --help` loads no numerical library.
_HOMES = {
    "AutoNSVMClassifier": "models.auto",
    "AutoNSVMRegressor": "models.auto",
    "GradientAscentSVC": "models.svm",
    "GradientAscentSVR": "models.svm",
    "NSVMClassifier": "models.nsvm",
    "NSVMRegressor": "models.nsvm",
    "NSVMAutoencoder": "models.autoencoder",
    "DenoisingAutoencoder": "models.denoising",
    "PCAAutoencoder": "models.linear_encoders",
    "PLSAutoencoder": "models.linear_encoders",
    "ColumnEncoder": "models.columns",
    "load_dataset": "datasets.load",
    "load_model": "models.model_file",
    "save_model": "models.model_file",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

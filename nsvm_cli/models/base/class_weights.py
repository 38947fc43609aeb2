"""Class weights as users give them: on the command line every label arrives as text."""

from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from nsvm_cli.errors import unknown

ClassWeight = Literal["balanced"] | dict[Any, Annotated[float, Field(ge=0, le=1e20)]] | None


def by_label(given: ClassWeight, y: Any) -> ClassWeight:
    """The same weights under the labels of `y` themselves."""
    if not isinstance(given, dict):
        return given
    labels = np.unique(y).tolist()
    known = {label: label for label in labels} | {str(label): label for label in labels}
    known |= {f"{label:g}": label for label in labels if isinstance(label, float)}
    # As in scikit-learn, a weight for an absent class is a mistake only if another has none.
    weights = {known[key]: weight for key, weight in given.items() if key in known}
    if len(weights) < min(len(given), len(labels)):
        raise unknown("class", next(key for key in given if key not in known), map(str, labels))
    return weights

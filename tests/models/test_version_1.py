"""Files that release 0.1.0 wrote, with what they then gave. Never write them again."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from nsvm_cli import load_model

FOLDER = Path(__file__).with_name("version-1")
OUTPUTS = json.loads((FOLDER / "outputs.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", OUTPUTS)
def test_an_old_file_gives_what_it_gave(name):
    """The column `fixed` never varied in training, and differs here."""
    model = load_model(FOLDER / f"{name}.nsvm")
    rows = pd.read_csv(FOLDER / "rows.csv", parse_dates=["day"])
    rows = rows if name == "auto-table" else rows[["a", "b", "c", "fixed"]]
    for method, expected in OUTPUTS[name].items():
        given = model.transform(rows) if method == "inverse_transform" else rows
        found = np.asarray(getattr(model, method)(given))
        if found.dtype.kind == "f":
            np.testing.assert_allclose(found, expected, rtol=1e-3, atol=1e-3)
        else:
            assert found.tolist() == expected

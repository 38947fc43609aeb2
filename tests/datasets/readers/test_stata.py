import numpy as np
import pandas as pd
import pytest

from nsvm_cli import load_dataset


@pytest.mark.parametrize("version", [114, 117, 118, 119])
def test_labels_gaps_and_dates(tmp_path, version):
    table = pd.DataFrame(
        {
            "sex": [1, 2, np.nan, 1],
            "age": [30, 99, 41, 25],
            "month": pd.to_datetime(["2016-01", None, "2016-03", "2016-04"]),
            "land": ["NA", "", "EU", "NA"],
            "y": [3, 1, 8, 4],
        }
    )
    labels = {"sex": {1: "man", 2: "woman"}, "age": {99: "refused"}}
    options = {"convert_dates": {"month": "tm"}, "value_labels": labels, "write_index": False}
    table.to_stata(tmp_path / "table", version=version, **options)
    data = load_dataset(tmp_path / "table")
    assert data.X["sex"].tolist() == ["man", "woman", np.nan, "man"]
    assert data.X["land"].tolist() == ["NA", np.nan, "EU", "NA"]
    assert data.X["month"].tolist() == table["month"].tolist()
    assert data.X["age"].tolist() == [30, 99, 41, 25] and "99 is 'refused'" in data.notes[0]

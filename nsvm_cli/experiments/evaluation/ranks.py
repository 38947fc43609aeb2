"""Models across datasets, after Demšar (2006): ranks, Friedman's test and Wilcoxon's."""

import math

import numpy as np
import pandas as pd
from scipy import stats

from nsvm_cli.experiments.evaluation.significance import holm
from nsvm_cli.results import LEVEL, Rank, Ranking


def ranking(errors: pd.DataFrame, title: str = "") -> Ranking:
    """`errors` has a row for each dataset and a column for each model, the reference first."""
    (datasets, models), values = errors.shape, errors.to_numpy(float)
    ranks = stats.rankdata(values, axis=1)
    ratios = [error_ratios(own, values[:, 0]) for own in values.T]
    p_values = [wilcoxon(own) for own in ratios]
    rows = [
        Rank(label, float(rank), median(own), int((own < 1).sum()), int((own > 1).sum()), p, p_holm,
             _leans_lower(own))
        for label, rank, own, p, p_holm in zip(
            errors, ranks.mean(axis=0), ratios, p_values, [1.0, *holm(p_values[1:])], strict=True
        )
    ]  # fmt: skip
    p_friedman = None
    if models > 2:
        p_friedman = float(stats.friedmanchisquare(*values.T).pvalue) if np.ptp(ranks) else 1.0
    # Nemenyi's: two mean ranks that differ by more are significantly different.
    reach = stats.studentized_range.ppf(1 - LEVEL, models, np.inf)
    difference = float(reach * math.sqrt(models * (models + 1) / (12 * datasets)))
    return Ranking(title, datasets, rows, p_friedman, difference)


def error_ratios(errors: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """Equal errors have the ratio 1, even at zero. Any other error over zero is infinite."""
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(errors == reference, 1.0, errors / reference)


def median(ratios: np.ndarray) -> float | None:
    return middle if math.isfinite(middle := float(np.median(ratios))) else None


def wilcoxon(ratios: np.ndarray) -> float:
    """The two-sided signed-rank test on the ratios' logarithms."""
    return float(stats.wilcoxon(_logs(ratios)).pvalue) if (ratios != 1).any() else 1.0


def _leans_lower(ratios: np.ndarray) -> bool:
    """Which way that test points."""
    logs = _logs(ratios[ratios != 1])
    return bool(np.sign(logs) @ stats.rankdata(np.abs(logs)) < 0)


def _logs(ratios: np.ndarray) -> np.ndarray:
    return np.log(ratios.clip(2.0**-1000, 2.0**1000))

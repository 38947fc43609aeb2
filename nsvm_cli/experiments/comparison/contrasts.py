"""A table's margins, tested across its datasets: is there a gain, and what does it grow with?"""

from collections.abc import Callable

import numpy as np
from scipy import stats

from nsvm_cli.experiments.evaluation.ranks import wilcoxon
from nsvm_cli.experiments.evaluation.significance import holm
from nsvm_cli.results import Contrast, DatasetRow, Ratios, TableResult, Trend

FEWEST_FOR_A_TREND = 8
TRAITS: dict[str, Callable[[DatasetRow], float | None]] = {
    "R²": lambda row: row.median_r2,
    "rows": lambda row: row.rows,
    "inputs": lambda row: row.inputs,
}


def contrasts(result: TableResult) -> list[Contrast]:
    """Holm's adjustment is over the margins, and for the trends over each margin's traits."""
    p_values = [wilcoxon(np.array(list(margin.ratios.values()))) for margin in result.margins]
    return [
        Contrast(**vars(margin), p_wilcoxon=p, p_holm=adjusted, trends=_trends(result, margin))
        for margin, p, adjusted in zip(result.margins, p_values, holm(p_values), strict=True)
    ]


def _trends(result: TableResult, margin: Ratios) -> dict[str, Trend]:
    tests = {}
    for name, trait in TRAITS.items():
        pairs = [(trait(result.datasets[key]), ratio) for key, ratio in margin.ratios.items()]
        known = np.array([pair for pair in pairs if pair[0] is not None])
        if len(known) >= FEWEST_FOR_A_TREND and np.ptp(known, axis=0).all():
            tests[name] = stats.spearmanr(known)
    adjusted = holm([float(test.pvalue) for test in tests.values()])
    return {
        name: Trend(float(test.statistic), p)
        for (name, test), p in zip(tests.items(), adjusted, strict=True)
    }

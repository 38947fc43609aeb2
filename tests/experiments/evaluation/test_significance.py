import numpy as np
import pytest
from scipy import stats

from nsvm_cli.experiments.evaluation.significance import corrected_test, holm, paper_test
from nsvm_cli.experiments.evaluation.splits import plain_holdouts


def test_the_corrected_test_on_a_worked_example():
    test = corrected_test(np.arange(1.0, 6), 1 / 9)
    assert test.p == pytest.approx(0.0272351397)
    assert test.interval() == pytest.approx(stats.t.interval(0.95, 4, 3, 3 / 3.4016802571))


def test_the_paper_test_is_welchs():
    rng = np.random.default_rng(0)
    a, b = rng.normal(0, 1, 40), rng.normal(0.5, 2, 15)
    assert paper_test(a, b) == pytest.approx(stats.ttest_ind(a, b, equal_var=False).pvalue)


def test_identical_errors_give_one():
    assert corrected_test(np.zeros(5), 0.1).p == 1
    assert paper_test(np.zeros(5), np.zeros(5)) == paper_test(np.arange(5), np.arange(5)) == 1


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])


def ridge_errors(x, y, train, test):
    slopes = (x[train] * y[train]).sum(1) / ((x[train] ** 2).sum(1) + 1)
    return ((slopes[:, None] * x[test] - y[test]) ** 2).mean(1)


@pytest.mark.parametrize(("second_weight", "lowest", "highest"), [(1, 0, 0.08), (0.2, 0.8, 1)])
def test_the_corrected_test_is_calibrated(second_weight, lowest, highest):
    """Ridge on each of two inputs: equally good models when the inputs weigh the same."""
    corrected = paper = 0
    for seed in range(200):
        first, second, noise = np.random.default_rng(seed).normal(size=(3, 100))
        y = first + second_weight * second + noise
        train, test = map(np.array, zip(*plain_holdouts(100, 0.1, seed, range(200)), strict=True))
        a, b = (ridge_errors(x, y, train, test) for x in (first, second))
        corrected += corrected_test(a - b, 1 / 9).p < 0.05
        paper += paper_test(a, b) < 0.05
    assert lowest <= corrected / 200 <= highest
    assert paper / 200 > 0.5

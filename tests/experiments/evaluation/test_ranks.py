import numpy as np
import pandas as pd
import pytest
from scipy import stats

from nsvm_cli.experiments.evaluation.ranks import ranking


def test_ranks_and_tests_equal_scipys():
    errors = np.random.default_rng(0).lognormal(size=(12, 4)) * [1, 1, 9, 0.05]
    found = ranking(pd.DataFrame(errors))
    assert found.p_friedman == pytest.approx(stats.friedmanchisquare(*errors.T).pvalue)
    places = errors.argsort(axis=1).argsort(axis=1) + 1
    for own, column, rank in list(zip(found.ranks, errors.T, places.mean(axis=0), strict=True))[1:]:
        assert own.mean_rank == pytest.approx(rank)
        assert own.median_ratio == pytest.approx(np.median(column / errors[:, 0]))
        assert own.wins == np.sum(column < errors[:, 0])
        p = stats.wilcoxon(np.log(column), np.log(errors[:, 0])).pvalue
        assert own.p_wilcoxon == pytest.approx(p)
    assert [own.verdict for own in found.ranks[1:]] == ["not significant", "worse", "better"]


def test_errors_of_zero_and_identical_models():
    found = ranking(pd.DataFrame({"a": [0, 0, 0.1], "same": [0, 0, 0.1], "c": [0.1, 0.2, 0]}))
    assert (found.ranks[1].median_ratio, found.ranks[1].p_wilcoxon) == (1, 1)
    assert (found.ranks[2].median_ratio, found.ranks[2].wins, found.ranks[2].losses) == (None, 1, 2)
    assert ranking(pd.DataFrame(np.zeros((3, 3)))).p_friedman == 1


def test_equally_good_models_are_seldom_told_apart():
    rng, rejected = np.random.default_rng(0), np.zeros(2)
    for _ in range(400):
        errors = rng.lognormal(0, 3, (20, 1)) * rng.lognormal(0, rng.random((20, 1)), (20, 4))
        found = ranking(pd.DataFrame(errors))
        rejected += found.p_friedman < 0.05, min(own.p_holm for own in found.ranks) < 0.05
    assert (rejected / 400 > 0.01).all() and (rejected / 400 <= 0.08).all()


def test_demsars_worked_example():
    """The AUC of C4.5 and three variants on 14 sets, with the figures that Demšar (2006) gives."""
    # 975.1 stands for a 0.975 that his mean ranks put above the other one.
    thousandths = [
        [763, 599, 954, 628, 882, 936, 661, 583, 775, 1000, 940, 619, 972, 957],
        [768, 591, 971, 661, 888, 931, 668, 583, 838, 1000, 962, 666, 981, 978],
        [771, 590, 968, 654, 886, 916, 609, 563, 866, 1000, 965, 614, 975.1, 946],
        [798, 569, 967, 657, 898, 931, 685, 625, 875, 1000, 962, 669, 975, 970],
    ]
    found = ranking(1 - pd.DataFrame(thousandths).T / 1000)
    ranks = np.array([own.mean_rank for own in found.ranks])
    assert ranks == pytest.approx([3.143, 2.000, 2.893, 1.964], abs=1e-3)
    assert 12 * 14 / 20 * (ranks @ ranks - 25) == pytest.approx(9.28, abs=0.01)
    assert found.p_friedman == pytest.approx(stats.chi2.sf(10.228346, 3))  # corrected for ties
    assert found.critical_difference == pytest.approx(1.25, abs=0.005)

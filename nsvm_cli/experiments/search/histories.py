"""What past searches tell about a model's settings: which matter, and where the best ones lie."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn.inspection import permutation_importance

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.config.layers import Tree
from nsvm_cli.experiments.running.jobs import Record
from nsvm_cli.experiments.search.space import Space
from nsvm_cli.models.registry import build_model

# Settings act through products, such as gamma times the networks, which lie across the axes. An
# NSVM that may mix its inputs follows those, where a forest explains about half as much.
SURROGATE = "nsvm", "regression", {"mixing_rate": 0.03, "weight_decay": 0.5}
BEST_SHARE = 0.1  # of a search's candidates, whose settings count as good


class History(NamedTuple):
    """One search's candidates."""

    positions: np.ndarray  # (candidates, settings): the place in each range, from 0 to 1
    ranks: np.ndarray  # by error, from 0 to 1, so that a few ruined fits do not decide everything

    @classmethod
    def of(cls, table: pd.DataFrame, space: Space) -> "History":
        for name, span in space.items():
            if not table[name].map(span.holds).all():
                raise InputError(f"{name} was searched in another range; use --retune")
        positions = [table[name].map(span.position) for name, span in space.items()]
        return cls(np.column_stack(positions), table["error"].rank(pct=True).to_numpy())


def importance(searches: Sequence[History]) -> Record:
    """A surrogate's R², and each setting's share of what it loses when one is shuffled.

    It predicts one search's ranks from the other searches. Within a search it would credit every
    setting, because a swarm gathers along all of them as it improves.
    """
    losses, fits = [], []
    for held in searches:
        others = [search for search in searches if search is not held]
        surrogate = build_model(*SURROGATE, 0).fit(*map(np.concatenate, zip(*others, strict=True)))
        fits.append(surrogate.score(*held))
        losses.append(permutation_importance(surrogate, *held, random_state=0).importances_mean)
    lost = np.mean(losses, axis=0).clip(0)
    return {"r2": float(np.mean(fits)), "shares": (lost / (lost.sum() or 1)).tolist()}


def constants(searches: Sequence[History], space: Space) -> Tree:
    """Each setting's median among the best candidates of all these searches."""
    best = [own.positions[own.ranks <= np.quantile(own.ranks, BEST_SHARE)] for own in searches]
    middle = np.median(np.concatenate(best), axis=0).tolist()
    return {name: space[name].value(at) for name, at in zip(space, middle, strict=True)}

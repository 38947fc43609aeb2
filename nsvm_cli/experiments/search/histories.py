"""What past searches tell about a model's settings: which matter, and where the best ones lie."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn.inspection import permutation_importance

from nsvm_cli.experiments.config.layers import Tree
from nsvm_cli.experiments.search.space import Space
from nsvm_cli.models.registry import build_model

# Settings act through products, such as gamma times the networks, which lie across the axes. An
# NSVM that may mix its inputs follows those, where a forest explains half as much.
SURROGATE = {"mixing_rate": 0.03, "weight_decay": 0.5}
BEST_SHARE = 0.1  # of a search's candidates, whose settings count as good


class History(NamedTuple):
    """One search's candidates."""

    positions: pd.DataFrame  # of each setting in its range, from 0 to 1
    ranks: pd.Series  # by error, from 0 to 1, so that a few ruined fits do not decide everything

    @classmethod
    def of(cls, table: pd.DataFrame, space: Space) -> "History":
        positions = pd.DataFrame({name: table[name].map(space[name].position) for name in space})
        return cls(positions, table["error"].rank(pct=True))


def importance(searches: Sequence[History]) -> tuple[pd.Series, float]:
    """How much R² a surrogate loses when a setting is shuffled, and the R² that it had.

    It predicts one search's ranks from the other searches. Within a search it would credit
    every setting, because a swarm gathers along all of them as it improves.
    """
    losses, fits = [], []
    for held in searches:
        others = [search for search in searches if search is not held]
        surrogate = build_model("nsvm", "regression", SURROGATE, 0)
        surrogate.fit(*(pd.concat(part) for part in zip(*others, strict=True)))
        fits.append(surrogate.score(*held))
        losses.append(permutation_importance(surrogate, *held, random_state=0).importances_mean)
    return pd.Series(np.mean(losses, axis=0), searches[0].positions.columns), float(np.mean(fits))


def shares(losses: pd.Series) -> pd.Series:
    """Importances that sum to 1, so that each dataset counts alike."""
    gains = losses.clip(lower=0)
    return gains / (gains.sum() or 1)


def constants(searches: Sequence[History], space: Space) -> Tree:
    """Each setting's median among the best candidates of all these searches."""
    best = [own.positions[own.ranks <= own.ranks.quantile(BEST_SHARE)] for own in searches]
    middle = pd.concat(best).median()
    return {name: span.value(float(middle[name])) for name, span in space.items()}

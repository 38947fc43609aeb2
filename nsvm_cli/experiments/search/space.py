"""Search spaces: the unit cube, mapped to a model's settings."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.config.layers import Tree, blaming
from nsvm_cli.experiments.config.schema import Schema, extended, validated
from nsvm_cli.files import shipped
from nsvm_cli.models.registry import MODEL_NAMES, build_model

SCALES = ("linear", "log", "integer", "log_integer", "choice")
EDGE = 0.02  # of a range's length


class Range(Schema):
    """One of the five scales, with `[low, high]` or the choices."""

    linear: tuple[float, float] | None = None
    log: tuple[float, float] | None = None
    integer: tuple[int, int] | None = None
    log_integer: tuple[int, int] | None = None
    choice: list[Any] | None = Field(None, min_length=1)
    start: Any = None  # where the first particle begins; the middle if absent
    late: bool = False  # held at its start for the first half of the search
    tasks: list[Literal["regression", "classification", "autoencoding"]] | None = None

    @model_validator(mode="after")
    def _sound(self) -> Self:
        if sum(getattr(self, scale) is not None for scale in SCALES) != 1:
            raise ValueError(f"give exactly one of {', '.join(SCALES)}")
        if self.choice is None:
            low, high = self.values
            if low > high or (self.is_log and low <= 0):
                raise ValueError(f"a {self.scale} range cannot run from {low} to {high}")
        if not (self.start is None or self.holds(self.start)):
            raise ValueError(f"the start {self.start!r} is outside the range")
        return self

    @property
    def scale(self) -> str:
        return next(scale for scale in SCALES if getattr(self, scale) is not None)

    @property
    def values(self) -> Any:
        return getattr(self, self.scale)

    @property
    def is_log(self) -> bool:
        return self.scale.startswith("log")

    def holds(self, value: object) -> bool:
        if self.choice is not None:
            return value in self.choice
        return isinstance(value, int | float) and self.values[0] <= value <= self.values[1]

    def value(self, position: float) -> Any:
        if self.choice is not None:
            return self.choice[min(int(position * len(self.choice)), len(self.choice) - 1)]
        low, high = self._ends()
        value = low + position * (high - low)
        value = math.exp(value) if self.is_log else value
        value = round(value) if "integer" in self.scale else float(f"{value:.4g}")
        return min(max(value, self.values[0]), self.values[1])

    def start_position(self) -> float:
        return 0.5 if self.start is None else self.position(self.start)

    def position(self, value: Any) -> float:
        if self.choice is not None:
            return (self.choice.index(value) + 0.5) / len(self.choice)
        low, high = self._ends()
        value = math.log(value) if self.is_log else value
        return (value - low) / (high - low) if high > low else 0.5

    def edge(self, value: object) -> str | None:
        """The end that a tuned value lies at, if the range could reach further there.

        It could not below 0 or a count of 1, above a share of 1, or past a late range's start.
        """
        if self.choice is not None or not self.holds(value) or len(set(self.values)) == 1:
            return None
        (low, high), off = self.values, self.start if self.late else None
        if value == low or self.position(value) < EDGE:
            return None if low in (off, 0, int("integer" in self.scale)) else "lower"
        if value == high or self.position(value) > 1 - EDGE:
            return None if high in (off, self.linear and 1) else "upper"
        return None

    def _ends(self) -> tuple[float, float]:
        """Integer ranges reach half a step further, so that their ends get a full share."""
        margin = 0.5 if "integer" in self.scale else 0
        low, high = self.values[0] - margin, self.values[1] + margin
        return (math.log(low), math.log(high)) if self.is_log else (low, high)


Space = dict[str, Range]


def at_edges(space: Space, found: Sequence[Mapping[str, object]]) -> dict[str, str]:
    """The settings that most of these searches left at one end of their range, with that end."""
    ends = Counter((name, space[name].edge(own.get(name))) for name in space for own in found)
    return {name: end for (name, end), count in ends.items() if end and 2 * count > len(found)}


def merged_ranges(*trees: Mapping[str, Any]) -> Tree:
    """Like `merged`, but a range that names a scale replaces the old scale and start."""
    result: Tree = {}
    for tree in trees:
        for key, new in tree.items():
            old = result.get(key)
            if isinstance(old, dict) and isinstance(new, dict):
                kept = ["tasks", "late"] if new.keys() & SCALES else list(old)
                new = {name: old[name] for name in kept if name in old} | new
            result[key] = new
    return result


def read_ranges(given: object, folder: Path) -> Tree:
    """A space's name, its path, or its ranges, with everything that it extends filled in."""
    tree = given if isinstance(given, dict) else {"extends": given}
    return extended(tree, folder, shipped("configs") / "spaces", merged_ranges)


def own_ranges(model: str) -> Tree:
    """The space that comes with a model. An estimator named by its import path has none."""
    return read_ranges(model, Path()) if model in MODEL_NAMES else {}


def changed_ranges(old: Tree, given: object) -> Tree:
    """Single ranges change the old space. A name, a path or `extends` replaces it."""
    changes = isinstance(given, dict) and "extends" not in given
    return merged_ranges(old if changes else {}, read_ranges(given, Path()))


def build_space(ranges: Tree, model: str, task: str, fixed: Mapping[str, object]) -> Space:
    """The ranges that are left to search. The model has accepted both ends of each."""
    space = {}
    for name in sorted(ranges):
        if ranges[name] is None or name in fixed:
            continue
        with blaming(f"the range of {name}"):
            span = validated(Range, ranges[name])
            if name == "random_state":
                raise InputError("a random seed is never a metaparameter")
            if span.tasks is None or task in span.tasks:
                space[name] = span
                for value in span.values:
                    build_model(model, task, {**fixed, name: value}, 0)
    return space

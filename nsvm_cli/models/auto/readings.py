"""What a fitted blend can tell a person, by the table's own columns."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from nsvm_cli.engine.simd.arrays import Doubles
from nsvm_cli.models.auto.blends.classification import Classification
from nsvm_cli.models.auto.blends.regression import Regression
from nsvm_cli.models.auto.training.axes import Axes
from nsvm_cli.models.auto.training.members import Member
from nsvm_cli.models.auto.version_1 import MatrixBlend
from nsvm_cli.models.tables.columns import ColumnEncoder, as_dates

Blends = Sequence[Regression | Classification]


def member_weights(blends: Blends | MatrixBlend) -> dict[str, float]:
    if isinstance(blends, MatrixBlend):
        return {f"member {k + 1}": float(blends.shares[k]) for k in np.argsort(-blends.shares)}
    weights: Counter[str] = Counter()
    for share, member in _members(blends):
        weights.update({member.name: share})
    return dict(weights.most_common())


def training_curves(blends: Blends | MatrixBlend) -> dict[str, Doubles]:
    if isinstance(blends, MatrixBlend):
        curves = {
            f"member {k + 1}": getattr(m, "history_", []) for k, m in enumerate(blends.members)
        }
        return {name: np.asarray(curve) for name, curve in curves.items() if len(curve)}
    return {member.name: member.history for member in blends[0].members if len(member.history)}


def column_scales(columns: ColumnEncoder, axes: Axes, blends: Blends) -> dict[str, float]:
    """The root mean square over a column's features, of which a date has several."""
    numbers, categories = np.array(columns.number_sources), np.array(list(columns.categories_))
    sources = [*numbers[axes.numbers], *categories[axes.categories], *numbers[axes.gaps]]
    squares = sum(share * _square_scales(member) for share, member in _members(blends))
    scales = dict.fromkeys(columns.kinds_, 0.0)
    for name, square in zip(sources, np.asarray(squares).tolist(), strict=False):
        scales[name] += square
    return {name: square**0.5 for name, square in scales.items()}


def column_warps(
    columns: ColumnEncoder, axes: Axes, blends: Blends
) -> dict[str, tuple[np.ndarray, Doubles]]:
    widths = np.diff(axes.knots.values)

    def square_rises(member: Member) -> Doubles:
        if member.components:  # To it, each number's axis is straight.
            return _square_scales(member)[: len(widths), None] * widths**2
        return member.column_map.square_rises()

    rises = np.sqrt(sum(share * square_rises(member) for share, member in _members(blends)))
    warps, sources, roles = {}, columns.number_sources, columns.number_roles
    for k, place in enumerate(axes.numbers):
        knots = np.unique(axes.knots.values[k])[1:-1]  # those within the training range
        values = axes.centre[k] + axes.scale[k] * knots
        heights = np.append(0, np.cumsum(rises[k, 1 : len(knots)]))
        if roles[place] != "phase":
            warps[sources[place]] = as_dates(values) if roles[place] == "days" else values, heights
    return warps


def outside_message(outside: dict[str, int], rows: int) -> str:
    listed = [f"{name!r} in {count:,}" for name, count in Counter(outside).most_common(5)]
    more = f", and {len(outside) - 5:,} more columns" if len(outside) > 5 else ""
    return (
        "inputs that matter lie well outside their training range, so those predictions are less "
        f"sure: {', '.join(listed)} of the {rows:,} rows{more}"
    )


def _square_scales(member: Member) -> Doubles:
    squares = member.column_map.square_scales()
    if not member.components:
        return squares
    basis = member.components.basis
    return np.append(squares[: len(basis)] @ basis**2, squares[len(basis) :])


def _members(blends: Blends) -> Iterator[tuple[float, Member]]:
    for blend in blends:
        yield from zip((blend.shares / len(blends)).tolist(), blend.members, strict=True)

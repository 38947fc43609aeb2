"""What `nsvm inspect` shows of a fitted estimator."""

from typing import Any, NamedTuple

import numpy as np

from nsvm_cli.engine.simd.arrays import padded
from nsvm_cli.models.tables.table_model import TableModel

MOST_POINTS = 3000


class FeatureLayer(NamedTuple):
    points: np.ndarray  # the support vectors on their first two principal axes
    values: np.ndarray  # the model's first output at each, or the number of its class there


def facts_of(model: TableModel) -> dict[str, Any]:
    """As JSON can hold them."""
    estimator = model.estimators[0]
    own, defaults = settings(estimator), settings(type(estimator)())
    scales = estimator.column_scales() if model.tells_scales else {}
    return {
        "model": model.name,
        "task": model.task,
        "training": dict(model.training_),
        "notes": model.notes_,
        "inputs": list(model.columns_.kinds_),
        "types": model.columns_.kinds_,
        "scales": dict(sorted(scales.items(), key=lambda pair: -pair[1])),
        "image_shape": (model.recipe or {}).get("image_shape"),
        "targets": model.targets_,
        "classes": model.labels,
        "settings": own,
        "changed_settings": [k for k in own if own[k] != defaults[k] and k != "random_state"],
        **solution_facts([machine for one in model.estimators for machine in machines(one)]),
        "members": member_facts(estimator),
        "training_curves": [curve.tolist() for curve in training_curves(estimator).values()],
    }


def machines(estimator: Any) -> list[Any]:
    """The estimator, or the members of an `auto` of format 1, the heaviest first."""
    blend = getattr(estimator, "matrix_blend_", None)
    return [blend.members[i] for i in np.argsort(-blend.shares)] if blend else [estimator]


def solution_facts(parts: list[Any]) -> dict[str, Any]:
    """Of several machines: the rows that support any, and the worst of the other figures."""
    solved = [machine for machine in parts if hasattr(machine, "kkt_violation_")]
    if not solved:
        return {}
    # A linear kernel that was solved in the primal keeps its weights, and no support rows.
    primal = any(len(machine.support_) < machine.dual_coef_.shape[1] for machine in solved)
    rows = np.unique(np.concatenate([machine.support_ for machine in solved]))
    return {
        "support_vectors": None if primal else len(rows),
        "kkt_violation": max(float(np.max(machine.kkt_violation_)) for machine in solved),
        "duality_gap": max(float(np.max(machine.duality_gap_)) for machine in solved),
        "converged": all(machine.converged_ for machine in solved),
    }


def member_facts(estimator: Any) -> list[dict[str, Any]]:
    weights = estimator.member_weights() if hasattr(estimator, "member_weights") else {}
    members = [{"name": name, "weight": weight} for name, weight in weights.items()]
    for member, machine in zip(members, machines(estimator), strict=False):
        if machine is not estimator:
            member |= {**solution_facts([machine]), "settings": settings(machine)}
    return members


def members_text(estimator: Any) -> str:
    """Such as "smooth 60%, sum 40%". It is empty unless the model is a blend."""
    return ", ".join(f"{one['name']} {one['weight']:.0%}" for one in member_facts(estimator))


def settings(estimator: Any) -> dict[str, Any]:
    """The estimator's parameters, as JSON can hold them."""
    plain = {
        k: v.item() if isinstance(v, np.generic) else v
        for k, v in estimator.get_params(deep=False).items()
    }
    return {k: v if isinstance(v, int | float | str | None) else str(v) for k, v in plain.items()}


def training_curves(estimator: Any) -> dict[str, np.ndarray]:
    """By the members' names. A single model's curve has the empty name."""
    if hasattr(estimator, "training_curves"):
        curves = estimator.training_curves()
    else:
        curves = {"": getattr(estimator, "history_", ())}
    return {name: np.asarray(curve) for name, curve in curves.items() if len(curve)}


def feature_layer(estimator: Any) -> FeatureLayer | None:
    machine = machines(estimator)[0]
    if len(getattr(machine, "support_", ())) < 2:
        return None
    vectors = machine.support_vectors_[: machine.dual_coef_.shape[1]]
    vectors = vectors[:: 1 + len(vectors) // MOST_POINTS]
    scaled = machine._decoder()(padded(vectors.T))[:, : len(vectors)].T
    outputs = scaled * machine.target_scale_ + machine.intercept_
    values = outputs[:, 0]
    if hasattr(machine, "classes_"):
        values = outputs.argmax(axis=1) if outputs.shape[1] > 1 else (values > 0).astype(int)
    left, lengths, _ = np.linalg.svd(vectors - vectors.mean(axis=0), full_matrices=False)
    points = np.pad(left * lengths, [(0, 0), (0, 1)])[:, :2]
    return FeatureLayer(points, values)

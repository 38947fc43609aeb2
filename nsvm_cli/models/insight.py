"""What `nsvm inspect` shows of a fitted estimator."""

from typing import Any, NamedTuple

import numpy as np

from nsvm_cli.engine.simd.arrays import padded

MOST_POINTS = 3000


class FeatureLayer(NamedTuple):
    points: np.ndarray  # the support vectors on their first two principal axes
    values: np.ndarray  # the model's first output at each, or the number of its class there


def machines(estimator: Any) -> list[Any]:
    """The estimator, or the members of a blend, the heaviest first."""
    if not hasattr(estimator, "members_"):
        return [estimator]
    return [estimator.members_[i] for i in np.argsort(-np.asarray(estimator.weights_))]


def solution_facts(estimator: Any) -> dict[str, Any]:
    """Of a blend: the rows that support any member, and the worst of the other figures."""
    solved = [machine for machine in machines(estimator) if hasattr(machine, "kkt_violation_")]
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
    if not hasattr(estimator, "members_"):
        return []
    weights = sorted(estimator.weights_, reverse=True)
    return [
        {"weight": float(weight), **solution_facts(member), "settings": settings(member)}
        for weight, member in zip(weights, machines(estimator), strict=True)
    ]


def settings(estimator: Any) -> dict[str, Any]:
    """The estimator's parameters, as JSON can hold them."""
    plain = {
        k: v.item() if isinstance(v, np.generic) else v
        for k, v in estimator.get_params(deep=False).items()
    }
    return {k: v if isinstance(v, int | float | str | None) else str(v) for k, v in plain.items()}


def training_curves(estimator: Any) -> list[np.ndarray]:
    histories = (getattr(machine, "history_", ()) for machine in machines(estimator))
    return [np.asarray(history) for history in histories if len(history)]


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

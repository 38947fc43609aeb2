"""What `nsvm inspect` prints."""

from collections import Counter
from collections.abc import Mapping, Sequence
from textwrap import wrap
from typing import Any

import numpy as np
import pandas as pd

from nsvm_cli.models.insight import FeatureLayer
from nsvm_cli.reports.explanation.labels import shortened
from nsvm_cli.reports.formats.terminal import aligned, counted, measures_text, number, scatter_lines

MOST_LISTED = 12
PLURALS = {"number": "numbers", "category": "categories", "date": "dates"}


def description_lines(facts: Mapping[str, Any], members: str) -> list[str]:
    training, targets = facts["training"], facts["targets"]
    of = f" of {_some([shortened(name, 40) for name in targets])}" if targets else ""
    lines = [f"Model: {number(facts['model'])}, for {facts['task']}{of}"]
    if training:
        lines[0] += f", fitted to {counted(training['rows'], 'row')} of {number(training['data'])}"
    for key, title in [("test", "Test"), ("cross_validation", "Cross-validated")]:
        if scores := training.get(key):
            lines.insert(0, f"{title} ({counted(scores['rows'], 'row')}): {measures_text(scores)}")
    lines += [f"Note: {number(note)}" for note in facts["notes"]]
    if classes := facts["classes"]:
        lines.append(f"Classes: {_some([shortened(label, 30) for label in classes])}")
    if members:
        lines.append(f"Members: {members}")
    if changed := facts["changed_settings"]:
        lines.append(
            "Settings: " + ", ".join(f"{k}={number(facts['settings'][k])}" for k in changed)
        )
    lines += _solver(facts)
    wrapped = (wrap(line, 100, subsequent_indent="  ", break_on_hyphens=False) for line in lines)
    return [*(part for parts in wrapped for part in parts), *_inputs(facts)]


def sketch_lines(
    curves: Mapping[str, np.ndarray], layer: FeatureLayer | None, classifies: bool
) -> list[str]:
    lines = []
    for name, curve in list(curves.items())[:1]:
        title = f"Training curve{f' of {name}' if name else ''}, the objective over {len(curve)}"
        lines.append(f"{title} steps, smoothed:" if name else f"{title} epochs:")
        lines += scatter_lines(np.arange(len(curve)), smoothed(curve) if name else curve)
    if layer is not None:
        digits = layer.values % 10
        if not classifies:
            digits = 10 * layer.values.argsort().argsort() // len(layer.values)
        legend = "by class, counted from 0" if classifies else "from 0 (low prediction) to 9 (high)"
        lines.append(f"Support vectors on the feature layer's principal axes, marked {legend}:")
        lines += scatter_lines(layer.points[:, 0], layer.points[:, 1], list(map(str, digits)))
    return lines


def smoothed(curve: np.ndarray) -> np.ndarray:
    """A running mean. Each step of a member sees other rows, which hides its progress."""
    return pd.Series(curve).rolling(1 + len(curve) // 8, 1, center=True).mean().to_numpy()


def _some(names: Sequence[str]) -> str:
    rest = len(names) - MOST_LISTED
    return ", ".join(names[:MOST_LISTED]) + f" and {rest:,} more" * (rest > 0)


def _solver(facts: Mapping[str, Any]) -> list[str]:
    if "support_vectors" not in facts:
        return []
    count = facts["support_vectors"]
    kept = f"Support vectors: {'none kept, only linear weights' if count is None else f'{count:,}'}"
    violation = f"KKT violation {facts['kkt_violation']:.2g}"
    if facts["converged"]:
        return [f"{kept}; converged, with {violation}"]
    return [
        kept,
        f"The solver did not converge: {violation}, duality gap {facts['duality_gap']:.2g}",
    ]


def _inputs(facts: Mapping[str, Any]) -> list[str]:
    if shape := facts["image_shape"]:
        return [f"Inputs: images of {shape[1]}x{shape[0]} pixels"]
    types, scales = facts["types"], facts["scales"]
    counts = Counter(types.values()).most_common()
    kinds = ", ".join(f"{n:,} {kind if n == 1 else PLURALS[kind]}" for kind, n in counts)
    names = list(scales or types)
    rows = [
        [shortened(name, 60), types[name], f"{scales[name]:.2g}" if scales else ""]
        for name in names[:MOST_LISTED]
    ]
    rest = [f"  and {len(names) - len(rows):,} more, which --json lists"] * (len(names) > len(rows))
    return [f"Inputs: {kinds}" + ", by their learnt scale" * bool(scales), *aligned(rows), *rest]

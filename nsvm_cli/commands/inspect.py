"""`nsvm inspect`: describe a saved model."""

from pathlib import Path
from typing import Any

import click

from nsvm_cli.commands.shared import options
from nsvm_cli.commands.shared.outputs import FILE, check_outputs, emit
from nsvm_cli.errors import InputError


@click.command("inspect")
@click.argument("model_file", type=FILE)
@click.option("--plot", type=FILE, help="Save the training curve and feature layer as a figure.")
@options.json_option
def command(model_file: Path, plot: Path | None, as_json: bool) -> None:
    """Show a model's columns, settings and solution, its training curve and its feature layer."""
    from nsvm_cli.models import insight
    from nsvm_cli.models.model_file import load_table_model

    check_outputs({"--plot": plot}, [model_file])
    model = load_table_model(model_file)
    estimator = model.estimator
    curves, layer = insight.training_curves(estimator), insight.feature_layer(estimator)
    facts = {
        "model": model.name,
        "task": model.task,
        "inputs": list(model.columns_.kinds_),
        "types": model.columns_.kinds_,
        "image_shape": model.recipe.get("image_shape"),
        "targets": model.targets_,
        "classes": model.labels,
        "settings": insight.settings(estimator),
        **insight.solution_facts(estimator),
        "members": insight.member_facts(estimator),
        "training_curves": [curve.tolist() for curve in curves],
    }
    lines = _text(facts) + _sketches(curves, layer, bool(model.labels))
    if plot:
        from nsvm_cli.reports import model_figures as figures
        from nsvm_cli.reports.figures import save

        if not curves and layer is None:
            raise InputError(f"this {model.name} model has no training curve or layer to draw")
        target = [*model.targets_, "first input"][0]
        title = f"{model_file.name} ({model.name})"
        weights = [member["weight"] for member in facts["members"] if member["settings"]["epochs"]]
        save(figures.model_overview(curves, weights, layer, model.labels, target, title), plot)
    emit(facts, lines, as_json)


def _text(facts: dict[str, Any]) -> list[str]:
    from textwrap import wrap

    from nsvm_cli.reports.formats.terminal import MOST_LISTED_COLUMNS, aligned, number

    def listed(title: str, items: list[Any]) -> list[str]:
        shown = [*map(number, items[:MOST_LISTED_COLUMNS]), "..."][: len(items)]
        text = f"{title}: {', '.join(shown)}"
        return wrap(text, 100, subsequent_indent="  ", break_on_hyphens=False) if items else []

    inputs = [f"{name} ({kind})" for name, kind in facts["types"].items()]
    if shape := facts["image_shape"]:
        inputs = [f"images of {shape[1]}x{shape[0]} pixels"]
    lines = [
        f"Model: {number(facts['model'])}, for {facts['task']}",
        *listed("Inputs", inputs),
        *listed("Targets", facts["targets"]),
        *listed("Classes", facts["classes"]),
        *listed("Settings", [f"{key}={number(value)}" for key, value in facts["settings"].items()]),
    ]
    if "support_vectors" in facts:
        count = facts["support_vectors"]
        lines += [
            f"Support vectors: {'none kept, only linear weights' if count is None else count}",
            f"KKT violation: {number(facts['kkt_violation'])}"
            f" ({'converged' if facts['converged'] else 'not converged'})",
            f"Duality gap: {number(facts['duality_gap'])}",
        ]
    if members := facts["members"]:
        keys = ["weight", "support_vectors", "kkt_violation"]
        shared = members[0]["settings"]
        differing = [k for k in shared if any(m["settings"].get(k) != shared[k] for m in members)]
        rows = [[m[k] for k in keys] + [m["settings"].get(k) for k in differing] for m in members]
        lines += ["Members:", *aligned([keys + differing, *rows])]
    return lines


def _sketches(curves: list[Any], layer: Any, classifies: bool) -> list[str]:
    import numpy as np

    from nsvm_cli.reports.formats.terminal import scatter_lines

    lines = []
    if curves:
        lines.append(f"Training curve, the objective over {len(curves[0])} epochs:")
        lines += scatter_lines(np.arange(len(curves[0])), curves[0])
    if layer is not None:
        digits = layer.values % 10
        if not classifies:
            digits = 10 * layer.values.argsort().argsort() // len(layer.values)
        legend = "by class, counted from 0" if classifies else "from 0 (low prediction) to 9 (high)"
        lines.append(f"Support vectors on the feature layer's principal axes, marked {legend}:")
        lines += scatter_lines(
            layer.points[:, 0], layer.points[:, 1], [str(digit) for digit in digits]
        )
    return lines

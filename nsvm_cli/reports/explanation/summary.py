"""What `nsvm explain` prints."""

from typing import Any

import numpy as np

from nsvm_cli.models.explaining.checks import calibration, coverage
from nsvm_cli.models.explaining.effects import Effect
from nsvm_cli.models.explaining.explanation import LEVEL, Explanation
from nsvm_cli.reports.explanation.labels import shortened
from nsvm_cli.reports.formats.terminal import aligned, counted, measures_text
from nsvm_cli.scores import scorer

MOST_LISTED = 10
TURN = 0.2  # A curve turns if it comes back by this share of its range.


def facts_of(found: Explanation) -> dict[str, Any]:
    facts = {
        "rows_used": len(found.outputs),
        "measure": found.measure,
        "importance": found.importance.to_dict("records"),
        "scales": found.learnt.scales,
        "test": None,
    }
    if (truth := found.truth) is None:
        return facts
    if found.task == "regression":
        scores = scorer(found.names, [])
        scores.add(truth, found.outputs)
    else:
        names = np.array(found.names, object)
        ranks = {"probabilities": found.outputs} if found.probabilities else {}
        ranks |= {} if found.decisions is None else {"decisions": found.decisions}
        scores = scorer([], found.names)
        scores.add(names[truth.argmax(axis=1)], names[found.outputs.argmax(axis=1)], **ranks)
    if found.probabilities:
        facts["calibration_error"] = calibration(truth, found.outputs).error
    if found.bounds is not None:
        facts["coverage"] = {
            name: coverage(truth[:, i], found.outputs[:, i], found.bounds[:, :, i])._asdict()
            for i, name in enumerate(found.names)
        }
    return facts | {"test": scores.summary()}


def summary_lines(found: Explanation, facts: dict[str, Any]) -> list[str]:
    effects = {effect.column: effect for effect in found.effects if not effect.part}
    for effect in found.effects:  # Of a date's trend and its cycles, the one that moves most.
        effects[effect.column] = max(effects[effect.column], effect, key=lambda e: _ranges(e).max())
    table, rest = found.importance[:MOST_LISTED], found.importance[MOST_LISTED:]
    largest = table["importance"].abs().max()
    decimals = max(3, 2 - int(np.floor(np.log10(largest or 1))))
    rows = [
        [
            shortened(name, 40),
            f"{rise:z{decimals + 3}.{decimals}f} ± {error:.{decimals}f}",
            _in_words(effects[name], found) if name in effects else "",
        ]
        for name, rise, error in table.itertuples(index=False)
    ]
    lines = [f"Importance, by shuffling each column ({found.measure}):", *aligned(rows)]
    if len(rest):
        lines.append(f"  and {len(rest):,} more")
    used = counted(facts["rows_used"], "row")
    used += f" of {facts['rows']:,}" if facts["rows"] > facts["rows_used"] else ""
    if facts["test"]:
        lines.append(f"On {used}: {measures_text(facts['test'])}")
    elif found.task == "autoencoding":
        lines.append(f"On {used}.")
    else:
        lines.append(f"On {used}, with no target: this is what moves the model, right or wrong.")
    for name, own in facts.get("coverage", {}).items():
        lines.append(
            f"The {LEVEL:.0%} intervals of {shortened(name, 40)} cover {own['overall']:.1%}, and "
            f"{min(own['by_fifth']):.0%} in the worst fifth of the predictions."
        )
    if "calibration_error" in facts:
        error = facts["calibration_error"]
        lines.append(
            f"The probabilities differ from the observed shares by {error:.3f} on average."
        )
    return lines


def _ranges(effect: Effect) -> np.ndarray:
    return np.ptp(effect.mean, axis=0)


def _in_words(effect: Effect, found: Explanation) -> str:
    """Of the output that the column moves most."""
    sizes = _ranges(effect)
    if found.task == "regression":
        sizes = sizes / np.maximum(found.outputs.std(axis=0), np.finfo(float).tiny)
    binary = found.task == "classification" and len(sizes) == 2
    output = 1 if binary else int(sizes.argmax())
    curve, name = effect.mean[:, output], shortened(found.names[output], 20)
    if found.task == "classification":
        name = f"P({name})" if found.probabilities else f"the share of {name}"
    if not np.ptp(curve):
        return "" if effect.at_gap is None else "only whether it is empty counts"

    def at(place: int | np.intp) -> str:
        value = effect.values[place]
        if effect.values.dtype.kind == "M":
            return np.datetime_as_string(value, "D")
        return shortened(value, 20) if isinstance(value, str) else _size(value, 5)

    low, high = curve.argmin(), curve.argmax()
    if effect.values.dtype != object and not effect.part:
        for verb, rising in (("rises", curve), ("falls", -curve)):
            if np.max(np.maximum.accumulate(rising) - rising) < TURN * np.ptp(curve):
                return f"{name} {verb} by {_size(np.ptp(curve))} from {at(0)} to {at(-1)}"
    where = "at hour" if effect.part == "hour" else "at"
    return f"{name} is {_size(np.ptp(curve))} higher {where} {at(high)} than {where} {at(low)}"


def _size(value: float, digits: int = 3) -> str:
    rounded = float(f"{value:.{digits}g}")
    return format(rounded, ",.12g" if abs(rounded) >= 10_000 else "g")

"""What `nsvm train` says of the model that it scored."""

from nsvm_cli.reports.formats.terminal import counted, measures_text, number, score_lines
from nsvm_cli.reports.formats.text import printable
from nsvm_cli.results import LEVEL, Assessment

MOST_NAMED_CLASSES = 5


def result_lines(test: Assessment, repeated: Assessment | None) -> list[str]:
    """`repeated` is the cross-validation of a small table. It is the surer, so it comes first."""
    headline, *details = score_lines("Test", test.scores)
    surer = repeated or test
    lines = [headline, *_interval(surer), *_guess(surer)]
    if repeated:
        size = f"{repeated.fits} fits, {counted(repeated.scores['rows'], 'row')}"
        lines[0] = f"Cross-validated ({size}): {measures_text(repeated.scores)}"
        lines += [headline, "  This scores the model that is kept, but on too little to rely on."]
    guess = "the commonest class" if "accuracy" in test.scores else "the mean"
    by = " by its accuracy" if "accuracy" in test.scores else ""
    if surer.against_guess == "no better":
        lines.append(f"The model does no better{by} than always guessing {guess}.")
    elif surer.against_guess == "unclear":
        lines.append(f"The model's gain{by} over always guessing {guess} may be chance.")
    if missed := surer.never_predicted:
        names = ", ".join(printable(repr(label)) for label in missed[:MOST_NAMED_CLASSES])
        more = len(missed) - MOST_NAMED_CLASSES
        rest = f" and {more} more" if more > 0 else ""
        lines.append(f"The model never predicts the class{'es' * (len(missed) > 1)} {names}{rest}.")
    return lines + details


def _interval(own: Assessment) -> list[str]:
    if own.interval is None:
        return []
    name = "accuracy" if "accuracy" in own.scores else "RMSE"
    low, high = (number(float(f"{end:.4g}")) for end in own.interval)
    return [f"  {1 - LEVEL:.0%} interval of the {name}: {low} to {high}"]


def _guess(own: Assessment) -> list[str]:
    if own.guess is None:
        return []
    if (wrong := own.guess.get("error_rate")) is None:
        return [f"  Always guessing the mean: {measures_text(own.guess)}"]
    shown = {**own.guess, "accuracy": 1 - wrong, "auc": 0.5}
    shown = {key: value for key, value in shown.items() if own.scores[key] is not None}
    return [f"  Always guessing the commonest class: {measures_text(shown)}"]

"""As many digits as a figure can bear."""

import math


def with_standard_error(mean: float, stderr: float) -> str:
    """Both to the second digit of the standard error."""
    if stderr <= 1e-9 * abs(mean):
        return f"{mean:.4g} ± 0"
    if not 1e-4 <= abs(mean) < 1e7:
        digits = _place(mean) - _place(stderr) + 1 if mean else 1
        return f"{mean:.{min(max(digits, 1), 6)}e} ± {stderr:.1e}"
    decimals = 1 - _place(stderr)
    return " ± ".join(f"{round(x, decimals):.{max(decimals, 0)}f}" for x in (mean, stderr))


def _place(value: float) -> int:
    return math.floor(math.log10(abs(value)))


def p_value(p: float, level: float) -> str:
    """Two digits, or as many as show on which side of `level` it lies."""
    texts = (f"{p:.{digits}g}" for digits in range(2, 18))
    return next(text for text in texts if (float(text) < level) == (p < level))


def ratio(value: float | None, decimals: int = 3) -> str:
    return "undefined" if value is None else f"{value:.{decimals}f}"

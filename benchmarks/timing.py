"""What the benchmarks share: timing side by side, and Markdown rows."""

import time

import numpy as np


def timed(action, *arguments):
    """The action's result and its wall time."""
    start = time.perf_counter()
    return action(*arguments), time.perf_counter() - start


def quickest(*actions, seconds=1.0, most=30):
    """Each action's least wall time. They take turns, so that drift meets all of them alike."""
    best, deadline = [np.inf] * len(actions), time.perf_counter() + seconds
    for turn in range(most):
        for number, action in enumerate(actions):
            best[number] = min(best[number], timed(action)[1])
        if time.perf_counter() > deadline and (turn or sum(best) > 5):
            break
    return best


def geometric_mean(values):
    return np.exp(np.mean(np.log(values), axis=0))


def heading(title, *columns):
    print(f"\n### {title}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells):
    """Numbers get three significant digits."""
    texts = (f"{float(f'{c:.3g}'):g}" if isinstance(c, float) else str(c) for c in cells)
    print("| " + " | ".join(texts) + " |", flush=True)

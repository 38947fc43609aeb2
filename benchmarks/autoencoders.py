"""How soon nsvm-ae and dae reach their test error, beside the same models in PyTorch.

    python benchmarks/autoencoders.py [--data eyes] [--sizes 10 20 50]    (on an idle machine)

The goal is 1% above the error of our model with its defaults. Every contender gets the fewest
epochs on one ladder that reach it, with the best of its variants, and only that fit is timed.
From PCA the goal is met before training, so there both sides train for the default 10 epochs.
Times are processor seconds on one thread.
"""

import argparse
import math
import time
from functools import partial

import numpy as np
import torch
import torch_autoencoders as peers
from threadpoolctl import threadpool_limits

from nsvm_cli import DenoisingAutoencoder, NSVMAutoencoder, load_dataset
from nsvm_cli.experiments.evaluation.splits import holdout

LADDER = [round(5 * 1.4**rung) for rung in range(14)]
SLACK = 1.01
DAE_RATES = [1.0, 2.0, 4.0]


def ours(kind, X, count, epochs=None, **settings):
    settings |= {"epochs": epochs} if epochs else {}
    model = kind(n_components=count, random_state=0, **settings).fit(X)
    return lambda rows: model.inverse_transform(model.transform(rows))


def timed(fit):
    start = time.process_time()
    return fit(), time.process_time() - start


def rmse(reconstruct, rows):
    return float(np.sqrt(np.mean((reconstruct(rows) - rows) ** 2)))


def soonest(variants, ladder, goal, train, test, count):
    """The seconds, epochs and error of the quickest fit that reaches the goal."""
    best = (math.inf, None, math.nan)
    for variant in variants:
        for epochs in ladder:
            fit = partial(variant, train, count, epochs)
            model, seconds = timed(fit)
            if (error := rmse(model, test)) <= goal:
                best = min(best, (min(timed(fit)[1] for _ in range(3)), epochs, error))
            if error <= goal or seconds > best[0]:
                break
    return best


def contests():
    """Each one's name and ladder, our default model, our variants, and PyTorch's by name."""
    from_pca = partial(ours, NSVMAutoencoder)
    from_random = partial(from_pca, init="random")
    dae = partial(ours, DenoisingAutoencoder)
    ascending = [partial(peers.nsvm, ascent_steps=steps) for steps in (5, 20)]
    closed = {"closed form": [peers.nsvm]}
    yield "nsvm-ae, random", LADDER, from_random, [from_random], {"ascent": ascending} | closed
    peer = {"closed form": [partial(peers.nsvm, from_pca=True)]}
    yield "nsvm-ae, PCA", [10], from_pca, [from_pca], peer
    batched = [
        partial(peers.denoising, rate=rate, batch=batch)
        for batch in (8, 32, 128)
        for rate in DAE_RATES[::-1]
    ]
    own = [partial(dae, learning_rate=rate) for rate in DAE_RATES[::-1]]
    yield "dae", LADDER, dae, own, {"best batch": batched}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", default="eyes")
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 20, 50])
    arguments = parser.parse_args()
    data = load_dataset(arguments.data, task="autoencoding")
    X = data.X.to_numpy()
    train, test = (X[rows] for rows in holdout(len(X), 1 / 3, 0, groups=data.groups))
    torch.set_num_threads(1)
    print("| Model | Size | Goal | Ours | PyTorch | Its variant | Speed-up |\n" + "|---" * 7 + "|")
    for name, ladder, default, own, theirs in contests():
        for count in arguments.sizes:
            goal = SLACK * rmse(default(train, count), test)
            seconds, epochs, _ = soonest(own, ladder, goal, train, test, count)
            for variant, fits in theirs.items():
                slower, needed, _ = soonest(fits, ladder, goal, train, test, count)
                peer = f"{slower * 1e3:.0f} ms, {needed} epochs" if needed else "not reached"
                print(
                    f"| {name} | {count} | {goal:.4f} | {seconds * 1e3:.0f} ms, {epochs} epochs "
                    f"| {peer} | {variant} | {slower / seconds:.1f} |",
                    flush=True,
                )


if __name__ == "__main__":
    with threadpool_limits(1):
        main()

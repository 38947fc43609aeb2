"""The NSVM of `speed.py` in PyTorch: the same networks, dual, held scale, Adam steps and blocks.

Row-by-row sweeps would crawl in PyTorch, so the dual takes whole-vector proximal steps instead, and
the gradient in the features is written by hand, which is quicker than autograd through K. It is
given no finishing solver, which only saves it time.
"""

import math

import numpy as np
import torch

BLOCK_ROWS, BLOCKS = 256, 4


def kernel(A, B, gamma):
    squares = (A * A).sum(1, keepdim=True), (B * B).sum(1)
    return torch.addmm(squares[0] + squares[1], A, B.T, beta=-gamma, alpha=2 * gamma).exp_()


def ascend(K, y, beta, C, epsilon, steps):
    """Proximal gradient steps. With the mean error as bias, the centred K bounds their size."""
    size = 2 / (len(K) - K.sum() / len(K) + 1)
    for _ in range(steps):
        errors = torch.addmv(y, K, beta, alpha=-1)
        moved = beta - beta.mean() + size * (errors - errors.mean())
        beta = (moved - moved.clamp(-size * epsilon, size * epsilon)).clamp_(-C, C)
    return beta


def fit(X, y, C, gamma, epsilon, epochs=50, networks=4, hidden=8):
    torch.manual_seed(0)
    centre, unit, mean, scale = X.mean(0), np.sqrt(X.var(0).mean()), y.mean(), y.std()
    inputs = torch.tensor((X - centre) / unit, dtype=torch.float32)
    targets = torch.tensor((y - mean) / scale, dtype=torch.float32)
    C, epsilon, gamma, (rows, width) = C / scale, epsilon / scale, gamma * unit**2, X.shape

    stacked = torch.vstack([inputs / rows**0.5, 10 / rows * (targets @ inputs)])
    skip = torch.zeros(width, networks)
    skip[:, : min(width, networks)] = torch.linalg.eigh(stacked.T @ stacked)[1].flip(1)[
        :, :networks
    ]
    first = 1.2 * torch.randn(width, networks * hidden) / width**0.5
    biases, second = 1.2 * torch.randn(networks * hidden), 0.01 * torch.randn(networks, hidden)
    log_scales, rate = torch.zeros(width), 1e-5 * rows
    groups = [([first, biases, second], rate), ([skip], 0.1 * rate**0.5), ([log_scales], 0.08)]
    optimizer = torch.optim.Adam(
        [{"params": [p.requires_grad_() for p in group], "lr": lr} for group, lr in groups],
        betas=(0.8, 0.99),
        fused=True,
    )

    def features(batch):
        scaled = batch * log_scales.exp()
        units = torch.addmm(biases, scaled, first).tanh().view(-1, networks, hidden)
        return torch.addmm((units * second).sum(2), scaled, skip)

    variance = features(inputs).detach().var(0).sum()

    def held(Z):
        return Z * (variance / Z.var(0).sum()).sqrt()

    def descend(batch, wanted, beta, steps):
        layer = held(features(batch))
        with torch.no_grad():
            K = kernel(layer, layer, gamma)
            beta = ascend(K, wanted, beta, C, epsilon, steps)
            weighted = beta[:, None] * layer
            gradient = weighted * (K @ beta)[:, None] - beta[:, None] * (K @ weighted)
        layer.backward(2 * gamma / len(batch) * gradient)
        return beta

    beta, steps = torch.zeros(rows), math.ceil(rows / (BLOCK_ROWS * BLOCKS))
    for _ in range(epochs):
        for part in torch.randperm(rows).tensor_split(steps):
            optimizer.zero_grad()
            if steps == 1:
                beta = descend(inputs, targets, beta, 1)
            else:
                for block in part.tensor_split(BLOCKS):
                    descend(inputs[block], targets[block], torch.zeros(len(block)), 3)
            optimizer.step()
    with torch.no_grad():
        layer = held(features(inputs))
        return ascend(kernel(layer, layer, gamma), targets, beta, C, epsilon, 1)

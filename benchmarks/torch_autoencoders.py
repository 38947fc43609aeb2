"""The NSVM autoencoder and the denoising autoencoder in PyTorch.

Each takes training rows and returns a function from rows to their reconstructions.
"""

import torch


def _scaled(X):
    """Rows with a mean column variance of 1, and a wrapper that undoes that for a model."""
    mean = X.mean(axis=0)
    unit = (X - mean).std()

    def in_own_units(model):
        def reconstruct(rows):
            with torch.no_grad():
                scaled = torch.tensor((rows - mean) / unit, dtype=torch.float32)
                return model(scaled).numpy() * unit + mean

        return reconstruct

    return torch.tensor((X - mean) / unit, dtype=torch.float32), in_own_units


def _ridge(Z, X, ridge):
    return torch.linalg.solve(Z.T @ Z + ridge * torch.eye(Z.shape[1]), Z.T @ X)


def nsvm(X, count, epochs, from_pca=False, ascent_steps=0, ridge=0.3):
    """One hidden unit in each network, Adam, and codes held at a total variance of 1.

    With `ascent_steps` the dual is climbed by projected gradient steps on all rows at once, which
    serves any loss. Without, it is solved in closed form, which serves only the squared loss.
    """
    torch.manual_seed(0)
    X, in_own_units = _scaled(X)
    (rows, width), size = X.shape, 0.3 if from_pca else 0.01
    first = (torch.randn(width, count) * size / width**0.5).requires_grad_()
    bias = (torch.randn(count) * size).requires_grad_()
    second = (torch.randn(count) * (0.01 if from_pca else 0.5)).requires_grad_()
    groups = [{"params": [first, bias, second], "lr": 0.001 if from_pca else 0.0003}]
    if from_pca:
        skip = torch.linalg.eigh(X.T @ X)[1][:, -count:].contiguous().requires_grad_()
        groups.append({"params": [skip], "lr": 0.0003})
    optimizer = torch.optim.Adam(groups, betas=(0.8, 0.99), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda epoch: 1 - epoch / epochs)

    def features(inputs):
        Z = torch.tanh(torch.addmm(bias, inputs, first)) * second
        return Z + inputs @ skip if from_pca else Z

    beta = torch.zeros_like(X)
    for _ in range(epochs):
        Z = features(X)
        Z = Z - Z.mean(dim=0)
        Z = Z * (rows**0.5 / Z.norm())
        with torch.no_grad():
            if ascent_steps:
                step = 1 / (torch.linalg.eigvalsh(Z.T @ Z)[-1].item() + ridge)
                for _ in range(ascent_steps):
                    w = Z.T @ beta
                    beta.lerp_(X / ridge, step * ridge).addmm_(Z, w, alpha=-step).clamp_(-1e9, 1e9)
                gradient = -beta @ (Z.T @ beta).T
            else:
                w = _ridge(Z, X, ridge)
                gradient = (Z @ (w @ w.T) - X @ w.T) / ridge  # equation 14, without forming β
        optimizer.zero_grad()
        Z.backward(gradient / rows)
        optimizer.step()
        schedule.step()
    with torch.no_grad():
        Z = features(X)
        centre, scale = Z.mean(dim=0), Z.var(dim=0).sum().sqrt()
        w = _ridge((Z - centre) / scale, X, 1e-4)
    return in_own_units(lambda inputs: (features(inputs) - centre) / scale @ w)


@torch.no_grad()
def denoising(X, count, epochs, rate, batch, noise=0.05, l1=1e-4):
    """The gradients are written out, which on batches this small is much quicker than autograd."""
    torch.manual_seed(0)
    X, in_own_units = _scaled(X)
    rows, width = X.shape
    X = X / width**0.5
    encoder = torch.randn(count, width) * 0.1 / width**0.5
    decoder, a, b = encoder.clone(), torch.zeros(count), torch.zeros(width)
    pool = (torch.randn(4096 + width) * noise / width**0.5).unfold(0, width, 1)
    for epoch in range(epochs):
        clean = X[torch.randperm(rows)]
        noisy = clean + pool[torch.randint(4096, (rows,))]
        step = rate * (1 - epoch / epochs) / batch
        for wanted, given in zip(clean.split(batch), noisy.split(batch), strict=True):
            hidden = torch.addmm(a, given, encoder.T).tanh_()
            errors = torch.addmm(b - wanted, hidden, decoder)
            deltas = torch.addmm(hidden.sign(), errors, decoder.T, beta=l1) * (1 - hidden * hidden)
            decoder.addmm_(hidden.T, errors, alpha=-step)
            encoder.addmm_(deltas.T, given, alpha=-step)
            a.add_(deltas.sum(dim=0), alpha=-0.1 * step)
            b.add_(errors.sum(dim=0), alpha=-0.1 * step)
    return in_own_units(
        lambda inputs: (torch.tanh(inputs / width**0.5 @ encoder.T + a) @ decoder + b) * width**0.5
    )

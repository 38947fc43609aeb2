"""What a user would run instead of the NSVM. Each takes X and y and returns a predicting function.

The kernel methods are given standardised data by the caller.
"""

import numpy as np
from sklearn.model_selection import GridSearchCV, KFold, StratifiedKFold
from sklearn.svm import SVC, SVR

C_GRID = [0.25, 1.0, 3.0, 10.0, 30.0, 100.0]
GAMMA_GRID = [0.02, 0.08, 0.25, 0.7, 2.0, 6.0]  # times 1 / inputs
EPSILON_GRID = [0.02, 0.15]


def best_libsvm_settings(X, y, classify=False):
    grid = {"C": C_GRID, "gamma": [gamma / X.shape[1] for gamma in GAMMA_GRID]}
    if classify:
        machine, folds, scoring = SVC(), StratifiedKFold, "accuracy"
    else:
        machine, folds, scoring, grid["epsilon"] = (
            SVR(),
            KFold,
            "neg_mean_squared_error",
            EPSILON_GRID,
        )
    splits = folds(5, shuffle=True, random_state=0)
    search = GridSearchCV(machine, grid, scoring=scoring, n_jobs=-1, refit=False, cv=splits)
    return search.fit(X, y).best_params_


def grid_libsvm(X, y, classify=False):
    return (SVC if classify else SVR)(**best_libsvm_settings(X, y, classify)).fit(X, y).predict


def catboost(X, y):
    from catboost import CatBoostRegressor

    return CatBoostRegressor(verbose=False, allow_writing_files=False).fit(X, y).predict


def gaussian_process(X, y):
    """Matérn 5/2 with a length scale for each input, by exact marginal likelihood and L-BFGS."""
    from scipy.linalg import cho_factor, cho_solve, lapack
    from scipy.optimize import minimize
    from scipy.spatial.distance import cdist

    width = X.shape[1]

    def covariance(A, logs):
        scales = np.exp(-logs[:width])
        r = 5**0.5 * cdist(A * scales, X * scales)
        decay = np.exp(logs[width] - r)
        return (1 + r + r * r / 3) * decay, (1 + r) * decay

    def fit(logs):
        K, slope = covariance(X, logs)
        factor = cho_factor(K + np.exp(logs[-1]) * np.eye(len(X)), lower=True)
        return K, slope, factor[0], cho_solve(factor, y)

    def negative_log_likelihood(logs):
        K, slope, factor, alpha = fit(logs)
        inverse = np.tril(lapack.dpotri(factor, lower=True)[0])
        surprise = inverse + np.tril(inverse, -1).T - np.outer(alpha, alpha)
        pulls, Z = surprise * slope, X * np.exp(-logs[:width])
        lengths = 5 / 3 * (pulls.sum(axis=1) @ Z**2 - np.sum(Z * (pulls @ Z), axis=0))
        variances = [np.vdot(surprise, K) / 2, np.exp(logs[-1]) * np.trace(surprise) / 2]
        return y @ alpha / 2 + np.log(np.diag(factor)).sum(), np.append(lengths, variances)

    start = np.append(np.full(width, np.log(width) / 2), [0.0, np.log(0.1)])
    bounds = [(-5, 9)] * width + [(-5, 9), (-13, 1)]
    logs = minimize(
        negative_log_likelihood, start, jac=True, bounds=bounds, options={"ftol": 1e-6}
    ).x
    alpha = fit(logs)[3]
    return lambda A: covariance(A, logs)[0] @ alpha


def deep_kernel(X, y, steps=100):
    """GPyTorch's deep kernel learning: a ReLU network under an exact RBF Gaussian process."""
    import gpytorch
    import torch

    class Model(gpytorch.models.ExactGP):
        def __init__(self, *data):
            super().__init__(*data, gpytorch.likelihoods.GaussianLikelihood())
            layers = [torch.nn.Linear(X.shape[1], 64), torch.nn.ReLU(), torch.nn.Linear(64, 32)]
            self.network = torch.nn.Sequential(*layers, torch.nn.ReLU(), torch.nn.Linear(32, 4))
            self.mean = gpytorch.means.ConstantMean()
            self.kernel = gpytorch.kernels.ScaleKernel(gpytorch.kernels.RBFKernel(ard_num_dims=4))

        def forward(self, inputs):
            features = self.network(inputs)
            return gpytorch.distributions.MultivariateNormal(
                self.mean(features), self.kernel(features)
            )

    torch.manual_seed(0)
    inputs, targets = (torch.tensor(part, dtype=torch.float32) for part in (X, y))
    model = Model(inputs, targets)
    likelihood = gpytorch.mlls.ExactMarginalLogLikelihood(model.likelihood, model)
    process = [p for name, p in model.named_parameters() if not name.startswith("network")]
    groups = [{"params": model.network.parameters(), "lr": 0.01}, {"params": process, "lr": 0.1}]
    optimizer = torch.optim.Adam(groups)
    with gpytorch.settings.max_cholesky_size(10_000):
        for _ in range(steps):
            optimizer.zero_grad()
            (-likelihood(model(inputs), targets)).backward()
            optimizer.step()

    def predict(A):
        with torch.no_grad(), gpytorch.settings.max_cholesky_size(10_000):
            return model.eval()(torch.tensor(A, dtype=torch.float32)).mean.numpy()

    return predict

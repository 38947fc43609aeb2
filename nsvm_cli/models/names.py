"""The models' names, apart from their code so that `--help` can list them quickly."""

SUPERVISED = ("nsvm", "nsvm-paper", "ga-svm", "libsvm", "mlp", "auto")
AUTOENCODERS = ("nsvm-ae", "nsvm-ae-rbf", "dae", "pls", "pca")
MODEL_NAMES = SUPERVISED + AUTOENCODERS

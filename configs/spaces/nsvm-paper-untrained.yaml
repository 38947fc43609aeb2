# With no epochs, the SVM has only its final sweeps, as ga-svm does.
extends: nsvm-paper
learning_rate: null
sweeps: {log_integer: [5, 1000], start: 100}

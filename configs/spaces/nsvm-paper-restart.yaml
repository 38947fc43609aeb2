# An SVM that starts from zero in every epoch needs all its sweeps in each.
extends: nsvm-paper
epochs: {log_integer: [1, 40], start: 5}
sweeps: {log_integer: [3, 400], start: 40}

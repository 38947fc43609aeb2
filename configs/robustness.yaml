kind: robustness
title: "Robustness: how far can moved rows pull a fit?"
seed: 0
runs: 10
rows: 200
regression: {noise: 0.3}
distances:
  target: [1, 3, 10, 30, 100, 300, 1000]
  # Every curve is level by here. At 1000 some linear fits no longer converge.
  input: [1, 3, 10, 30, 100, 300]
shares: [0.02, 0.05, 0.1, 0.2, 0.4]

# tol is relative to the deviation of the targets, which the moved rows inflate several hundredfold.
columns:
  rbf:
    model: ga-svm
    title: ε-insensitive, RBF
    settings: {rule: convergent, standardize: false, regularization: 0.002, gamma: 3, tol: 1e-6}
  linear:
    model: ga-svm
    title: ε-insensitive, linear
    settings: {rule: convergent, standardize: false, regularization: 0.002, kernel: linear, tol: 1e-6}
  squares-rbf:
    model: ga-svm
    title: Least squares, RBF
    least_squares: true
    settings: {standardize: false, regularization: 0.002, gamma: 3}
  squares-linear:
    model: ga-svm
    title: Least squares, linear
    least_squares: true
    settings: {standardize: false, regularization: 0.002, kernel: linear}
  nsvm:
    model: nsvm
    title: NSVM, given units
    settings: {standardize: false, regularization: 0.002, gamma: 3, epsilon: 0.1, tol: 1e-6}
  nsvm-default:
    model: nsvm
    title: NSVM, defaults

notes:
  - >-
    All but "NSVM, defaults" have standardize=False and the same λ, and train on every row, so they
    show what the loss and the kernel do. Least squares is scikit-learn's KernelRidge, which has no
    bias term.
  - >-
    "NSVM, defaults" standardises, and has the squared loss. It leaves out, with a warning, up to 15%
    of the rows if their targets are wild, and scales an input without up to 10% of distant values.
    Those are safeguards, not properties of the loss. Larger shares count as data and set the scale.

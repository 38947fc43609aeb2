seed: 0
kind: robustness
name: robustness
title: 'Robustness: how far can moved rows pull a fit?'
notes:
- All but "NSVM, defaults" have standardize=False and the same λ, and train on every row, so they show
  what the loss and the kernel do. Least squares is scikit-learn's KernelRidge, which has no bias term.
- '"NSVM, defaults" standardises, and has the squared loss. It leaves out, with a warning, up to 15% of
  the rows if their targets are wild, and scales an input without up to 10% of distant values. Those are
  safeguards, not properties of the loss. Larger shares count as data and set the scale.'
columns:
  rbf:
    model: ga-svm
    title: ε-insensitive, RBF
    settings:
      rule: convergent
      standardize: false
      regularization: 0.002
      gamma: 3
      tol: 1.0e-06
  linear:
    model: ga-svm
    title: ε-insensitive, linear
    settings:
      rule: convergent
      standardize: false
      regularization: 0.002
      kernel: linear
      tol: 1.0e-06
  squares-rbf:
    model: ga-svm
    title: Least squares, RBF
    settings:
      standardize: false
      regularization: 0.002
      gamma: 3
    least_squares: true
  squares-linear:
    model: ga-svm
    title: Least squares, linear
    settings:
      standardize: false
      regularization: 0.002
      kernel: linear
    least_squares: true
  nsvm:
    model: nsvm
    title: NSVM, given units
    settings:
      standardize: false
      regularization: 0.002
      gamma: 3
      epsilon: 0.1
      tol: 1.0e-06
  nsvm-default:
    model: nsvm
    title: NSVM, defaults
runs: 10
regression:
  noise: 0.3
rows: 200
distances:
  target:
  - 1.0
  - 3.0
  - 10.0
  - 30.0
  - 100.0
  - 300.0
  - 1000.0
  input:
  - 1.0
  - 3.0
  - 10.0
  - 30.0
  - 100.0
  - 300.0
shares:
- 0.02
- 0.05
- 0.1
- 0.2
- 0.4

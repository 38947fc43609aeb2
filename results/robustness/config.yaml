kind: robustness
name: robustness
title: 'Robustness: how far can moved rows pull a fit?'
seed: 0
notes:
- All but "NSVM, defaults" have standardize=False and the same λ, and train on every row, so they show
  what the loss and the kernel do. Least squares is scikit-learn's KernelRidge, which has no bias term.
- '"NSVM, defaults" standardises, and leaves out with a warning any row whose target lies absurdly far
  from the central 96%. That is a safeguard, not a property of the loss. More than 2% of the rows pass
  it and inflate the target''s scale, and C and ε with it, so there this model is not robust.'
runs: 10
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
rows: 200
regression:
  noise: 0.3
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

extends: shared/models.yaml
title: Table 1 on the full sets
search: {particles: 10, iterations: 8}
searches: 1

datasets:
  baseball-full: {title: Baseball, runs: 200, search: {splits: 10}}
  boston-full: {title: Boston Housing, runs: 200, search: {splits: 10}}
  concrete-full: {title: Concrete Strength, runs: 1000, search: {splits: 40}}
  machine-cpu-full: {title: Machine-CPU, runs: 500, search: {splits: 20}}
  stock-full: {title: Stock, runs: 200, search: {splits: 10}}

parts:
  - title: The paper's own comparison
    columns: [nsvm-paper, ga-svm, libsvm, mlp]
    claim: The paper says that the NSVM in general outperforms the gradient ascent SVM.
  - title: Our variant
    columns: [nsvm, ga-svm, libsvm, mlp]

notes:
  - >-
    Each set has every row and input, so nothing in it was chosen with the paper in view.
    Diabetes and Electrical Length are whole in Table 1 already.

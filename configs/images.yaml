kind: table
title: "Images: handwritten digits"
seed: 0
test_size: 0.2
tuning_one_in: 3
search: {particles: 12, iterations: 8, folds: 5, splits: 5}

datasets:
  digits: {title: Digits, runs: 30}

columns:
  nsvm:
    settings: {n_networks: 64}
    space: digits-nsvm
  libsvm:
    space: digits-svm
  mlp:
    space:
      extends: mlp
      standardize: {start: false}
      n_hidden: {log_integer: [16, 128], start: 64}
      alpha: {log: [0.001, 10], start: 0.3}
      max_iter: {log_integer: [20, 200], start: 100}

notes:
  - >-
    Each model had the same number of candidates. The test rows are drawn at random from the two
    thirds that no search saw. Writers are on both sides of a split.
  - >-
    nsvm has one network for each pixel, and ten SVMs, each digit against the rest, on that one
    feature layer. libsvm has 45 SVMs, one for each pair of digits.
  - >-
    The images are scikit-learn's copy of the UCI set Optical Recognition of Handwritten Digits
    (Alpaydin and Kaynak): 8 by 8 pixels.

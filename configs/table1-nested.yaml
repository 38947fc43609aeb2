extends: [shared/models.yaml, shared/paper-sets.yaml]
title: How much of Table 1's margin survives nested tuning

nested: {particles: 8, iterations: 6, folds: 5, splits: 5}
datasets:
  concrete: {nested: {splits: 15}}
  diabetes: {nested: {splits: 15}}
  machine-cpu: {nested: {splits: 10}}

columns:
  nsvm-nested: {model: nsvm, space: nsvm-with-capacity, tuning: nested, runs: 20}
  ga-svm-nested: {model: ga-svm, tuning: nested, runs: 20}
  libsvm-nested: {model: libsvm, tuning: nested, runs: 20}
  auto: {runs: 20}
only_columns: [nsvm, ga-svm, libsvm, nsvm-nested, ga-svm-nested, libsvm-nested, auto]

margins:
  - {title: Table 1, column: nsvm, rivals: [ga-svm, libsvm]}
  - title: Table 1 on the nested splits
    column: nsvm
    rivals: [ga-svm, libsvm]
    splits_of: nsvm-nested
  - {title: Nested, column: nsvm-nested, rivals: [ga-svm-nested, libsvm-nested]}
  - {title: auto, column: auto, rivals: [ga-svm-nested, libsvm-nested]}

parts:
  - title: Tuned inside each split
    columns: [nsvm-nested, ga-svm-nested, libsvm-nested, auto]
  - title: Tuned on the whole set, as in Table 1
    columns: [nsvm, ga-svm, libsvm]

notes:
  - >-
    The nested searches never see their test rows, but they also have a smaller budget, which
    costs most where there are most metaparameters.

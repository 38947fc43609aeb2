extends: [shared/models.yaml, shared/paper-sets.yaml]
title: "Ablation: is training through the dual what helps?"
runs: 400

columns:
  frozen:
    model: nsvm
    settings: {init: random, epochs: 0}
    space: nsvm-frozen
  two-stage:
    model: nsvm
    settings: {epochs: 0}
    space: nsvm-two-stage
  no-networks:
    model: nsvm
    settings: {n_hidden: 0, epochs: 0}
    space: kernel-machine
only_columns: [nsvm, nsvm-paper, frozen, two-stage, no-networks]

margins:
  - {title: nsvm, column: nsvm, rivals: [no-networks]}
  - {title: nsvm-paper, column: nsvm-paper, rivals: [no-networks]}
  - {title: frozen, column: frozen, rivals: [no-networks]}
  - {title: two-stage, column: two-stage, rivals: [no-networks]}

parts:
  - title: Errors
    columns: [nsvm, two-stage, frozen, no-networks, nsvm-paper]
    claim: If training through the dual is what helps, it beats training the networks first.

notes:
  - >-
    nsvm and nsvm-paper are Table 1's. frozen keeps its networks' random weights. two-stage
    trains the networks on the target and then fits the SVM. no-networks is the plain SVM, with the
    same choice of kernels and losses as nsvm.
  - >-
    These margins come from tuning on the whole set. The table1-nested experiment shows how much
    of the margin of nsvm survives tuning inside each split.

extends: [shared/models.yaml, shared/paper-sets.yaml]
title: "Table 1: regression"

parts:
  - title: The paper's own comparison
    columns: [nsvm-paper, ga-svm, libsvm, mlp]
    claim: The paper says that the NSVM in general outperforms the gradient ascent SVM.
  - title: Our variant
    columns: [nsvm, ga-svm, libsvm, mlp]

notes:
  - >-
    nsvm-paper trains from random weights by the paper's rule; the verdict experiment tries its
    other readings. For the margin of nsvm over the SVMs, beside the margin that survives tuning
    inside each split, see the table1-nested experiment.
  - >-
    Besides its networks, nsvm may choose a Matérn or Laplacian kernel and Huber's loss, which the
    two SVMs do not have. The ablation experiment separates their gain from that of the networks.
  - >-
    Rows marked "as published" are copied from Table 1 of Wiering et al., who quote their SVM and
    MLP from Graczyk et al. (10-fold, no standard errors). libsvm and mlp stand in for those two.
  - >-
    The paper's files are not public. These sets are rebuilt to its shapes, and the columns of
    Baseball, Boston, Concrete and Stock were chosen with its errors in view. Compare models
    within a row: that an error lies near the published one is no evidence. The table1-full
    experiment uses every row and input.

published:
  nsvm-paper:
    baseball: 0.02343 ± 0.00010
    boston: 0.006782 ± 0.000091
    concrete: 0.00782 ± 0.00006
    diabetes: 0.02655 ± 0.00023
    electrical: 0.006492 ± 0.000064
    machine-cpu: 0.00740 ± 0.00014
    stock: 0.000825 ± 0.000005
  ga-svm:
    baseball: 0.02413 ± 0.00011 −
    boston: 0.006838 ± 0.000095
    concrete: 0.00706 ± 0.00007 +
    diabetes: 0.02719 ± 0.00026
    electrical: 0.006382 ± 0.000066
    machine-cpu: 0.00805 ± 0.00018 −
    stock: 0.000862 ± 0.000006 −
    wins: 1 - 3
  libsvm:
    baseball: 0.02588 −
    boston: 0.007861 −
    concrete: 0.00851 −
    diabetes: 0.02515 +
    electrical: "0.006352"
    machine-cpu: "0.00777"
    stock: 0.002385 −
    wins: 1 - 4
  mlp:
    baseball: 0.02825 −
    boston: 0.007809 −
    concrete: 0.00837 −
    diabetes: 0.04008 −
    electrical: "0.006417"
    machine-cpu: 0.00800 −
    stock: 0.002406 −
    wins: 0 - 6

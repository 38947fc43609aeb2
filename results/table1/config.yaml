seed: 0
kind: table
name: table1
title: 'Table 1: regression'
notes:
- nsvm-paper trains from random weights by the paper's rule. For the margin of nsvm over the SVMs, beside
  the margin that survives tuning inside each split, see the table1-nested experiment.
- Besides its networks, nsvm may choose a Matérn kernel and Huber's loss, which the two SVMs do not have.
  The ablation experiment separates their gain from that of the networks.
- Rows marked "as published" are copied from Table 1 of Wiering et al., who quote their SVM and MLP from
  Graczyk et al. (10-fold, no standard errors). libsvm and mlp stand in for those two.
- 'The paper''s files are not public. These sets are rebuilt to its shapes, and the columns of Baseball,
  Boston, Concrete and Stock were chosen with its errors in view. Compare models within a row: that an
  error lies near the published one is no evidence. The table1-full experiment uses every row and input.'
columns:
  nsvm:
    tuning: once
    space:
      equal_columns:
        choice:
        - true
        - false
        start: true
      C:
        log:
        - 0.3
        - 2000
        start: 3
      gamma:
        log:
        - 0.002
        - 3
        start: 0.03
      epsilon:
        linear:
        - 0
        - 1.1
        start: 0.05
        tasks:
        - regression
      ridge:
        log:
        - 0.0005
        - 0.5
        start: 0.0005
        late: true
      kernel:
        choice:
        - matern32
        - rbf
        - matern52
        start: rbf
        late: true
      mean_bias:
        choice:
        - false
        - true
        start: false
        late: true
        tasks:
        - regression
      epochs:
        log_integer:
        - 3
        - 40
        start: 3
        late: true
      learning_rate:
        log:
        - 0.0005
        - 0.1
        start: 0.0005
        late: true
      scale_rate:
        log:
        - 0.001
        - 0.3
        start: 0.001
        late: true
      init_scale:
        log:
        - 0.002
        - 0.05
        start: 0.002
        late: true
      hidden_scale:
        log:
        - 0.4
        - 4
        start: 1.2
        late: true
      input_share:
        choice:
        - 0
      mixing_rate:
        choice:
        - 0
  nsvm-paper:
    tuning: once
    space:
      standardize:
        choice:
        - true
        - false
        start: true
      ascent_rate:
        log:
        - 0.01
        - 1.5
        start: 0.5
      p1:
        log:
        - 0.0001
        - 1
        start: 0.05
      p2:
        log:
        - 0.001
        - 3
        start: 0.5
      n_networks:
        log_integer:
        - 1
        - 48
        start: 12
      n_hidden:
        log_integer:
        - 1
        - 48
        start: 8
      init_scale:
        log:
        - 0.05
        - 3
        start: 0.5
      hidden_scale:
        log:
        - 0.02
        - 3
        start: 0.3
      C:
        log:
        - 0.03
        - 1000
        start: 3
      epsilon:
        log:
        - 0.003
        - 1
        start: 0.05
        tasks:
        - regression
      gamma:
        log:
        - 0.02
        - 50
        start: 1
      epochs:
        log_integer:
        - 1
        - 120
        start: 20
      sweeps:
        log_integer:
        - 1
        - 100
        start: 10
      learning_rate:
        log:
        - 0.001
        - 3
        start: 0.1
  ga-svm:
    tuning: once
    space:
      standardize:
        choice:
        - true
        - false
        start: true
      C:
        log:
        - 0.03
        - 300
        start: 1
      gamma:
        log:
        - 0.0003
        - 100
        start: 0.1
      epsilon:
        log:
        - 0.003
        - 1
        start: 0.1
        tasks:
        - regression
      ascent_rate:
        log:
        - 0.01
        - 1.5
        start: 0.5
      p1:
        log:
        - 0.0001
        - 1
        start: 0.05
      p2:
        log:
        - 0.001
        - 3
        start: 0.5
      sweeps:
        log_integer:
        - 5
        - 1000
        start: 100
  libsvm:
    tuning: once
    space:
      standardize:
        choice:
        - true
        - false
        start: true
      C:
        log:
        - 0.03
        - 300
        start: 1
      gamma:
        log:
        - 0.0003
        - 100
        start: 0.1
      epsilon:
        log:
        - 0.003
        - 1
        start: 0.1
        tasks:
        - regression
  mlp:
    tuning: once
    space:
      standardize:
        choice:
        - true
        - false
        start: true
      n_hidden:
        log_integer:
        - 1
        - 64
        start: 16
      alpha:
        log:
        - 0.0001
        - 100
        start: 1
      max_iter:
        log_integer:
        - 10
        - 400
        start: 200
      activation:
        choice:
        - tanh
        - relu
        - logistic
        start: tanh
    runs: 200
datasets:
  baseball:
    title: Baseball
    runs: 4000
    search:
      splits: 20
    tuned:
      nsvm:
        C: 6.674
        epochs: 3
        epsilon: 0.4177
        equal_columns: false
        gamma: 0.003086
        hidden_scale: 1.2
        init_scale: 0.002
        input_share: 0
        kernel: rbf
        learning_rate: 0.0005
        mean_bias: false
        mixing_rate: 0
        ridge: 0.0005
        scale_rate: 0.001
      nsvm-paper:
        C: 16.05
        ascent_rate: 0.5426
        epochs: 2
        epsilon: 0.4959
        gamma: 1.002
        hidden_scale: 0.06137
        init_scale: 0.3945
        learning_rate: 0.004153
        n_hidden: 3
        n_networks: 3
        p1: 0.03264
        p2: 0.004128
        sweeps: 19
      ga-svm:
        C: 173.5
        ascent_rate: 0.01127
        epsilon: 0.006514
        gamma: 0.001119
        p1: 0.7937
        p2: 0.004584
        standardize: true
        sweeps: 127
      libsvm:
        C: 6.057
        epsilon: 0.1002
        gamma: 0.005866
        standardize: false
      mlp:
        activation: logistic
        alpha: 7.418
        max_iter: 104
        n_hidden: 32
  boston:
    title: Boston Housing
    runs: 1000
    search:
      splits: 20
    tuned:
      nsvm:
        C: 188.3
        epochs: 39
        epsilon: 0.02089
        equal_columns: true
        gamma: 0.02328
        hidden_scale: 3.951
        init_scale: 0.02677
        input_share: 0
        kernel: matern52
        learning_rate: 0.01145
        mean_bias: true
        mixing_rate: 0
        ridge: 0.03499
        scale_rate: 0.06504
      nsvm-paper:
        C: 3.675
        ascent_rate: 0.4349
        epochs: 11
        epsilon: 0.02183
        gamma: 0.6921
        hidden_scale: 0.2903
        init_scale: 0.623
        learning_rate: 0.005994
        n_hidden: 24
        n_networks: 14
        p1: 0.04125
        p2: 0.9581
        sweeps: 12
      ga-svm:
        C: 1.991
        ascent_rate: 0.695
        epsilon: 0.149
        gamma: 0.08766
        p1: 0.01336
        p2: 1.967
        standardize: true
        sweeps: 352
      libsvm:
        C: 31.63
        epsilon: 0.04223
        gamma: 0.3865
        standardize: false
      mlp:
        activation: relu
        alpha: 2.143
        max_iter: 110
        n_hidden: 38
  concrete:
    title: Concrete Strength
    runs: 4000
    search:
      splits: 60
    tuned:
      nsvm:
        C: 27.79
        epochs: 3
        epsilon: 0.08534
        equal_columns: false
        gamma: 0.02684
        hidden_scale: 1.2
        init_scale: 0.002
        input_share: 0
        kernel: rbf
        learning_rate: 0.0005
        mean_bias: false
        mixing_rate: 0
        ridge: 0.0005
        scale_rate: 0.001
      nsvm-paper:
        C: 3.874
        ascent_rate: 0.9966
        epochs: 4
        epsilon: 0.07703
        gamma: 1.58
        hidden_scale: 0.2524
        init_scale: 0.6458
        learning_rate: 0.02082
        n_hidden: 10
        n_networks: 10
        p1: 0.006535
        p2: 0.5872
        sweeps: 8
      ga-svm:
        C: 29.15
        ascent_rate: 0.1119
        epsilon: 0.009365
        gamma: 0.4049
        p1: 0.07751
        p2: 0.03729
        standardize: false
        sweeps: 419
      libsvm:
        C: 29.44
        epsilon: 0.04895
        gamma: 0.02485
        standardize: true
      mlp:
        activation: relu
        alpha: 0.001161
        max_iter: 11
        n_hidden: 64
  diabetes:
    title: Diabetes
    runs: 4000
    search:
      splits: 60
    tuned:
      nsvm:
        C: 142.2
        epochs: 38
        epsilon: 0.9309
        equal_columns: false
        gamma: 0.05785
        hidden_scale: 0.7809
        init_scale: 0.003538
        input_share: 0
        kernel: rbf
        learning_rate: 0.0008349
        mean_bias: false
        mixing_rate: 0
        ridge: 0.0006245
        scale_rate: 0.03843
      nsvm-paper:
        C: 7.153
        ascent_rate: 0.7024
        epochs: 14
        epsilon: 0.945
        gamma: 9.356
        hidden_scale: 0.1487
        init_scale: 0.8088
        learning_rate: 0.001532
        n_hidden: 10
        n_networks: 5
        p1: 0.2241
        p2: 0.006517
        sweeps: 9
      ga-svm:
        C: 1.697
        ascent_rate: 0.1354
        epsilon: 0.1803
        gamma: 2.297
        p1: 0.0008227
        p2: 0.1934
        standardize: false
        sweeps: 818
      libsvm:
        C: 245.0
        epsilon: 0.1847
        gamma: 0.4008
        standardize: false
      mlp:
        activation: tanh
        alpha: 0.733
        max_iter: 97
        n_hidden: 2
  electrical:
    title: Electrical Length
    runs: 1000
    search:
      splits: 20
    tuned:
      nsvm:
        C: 4.086
        epochs: 3
        epsilon: 0.07065
        equal_columns: true
        gamma: 0.02097
        hidden_scale: 0.7471
        init_scale: 0.02985
        input_share: 0
        kernel: rbf
        learning_rate: 0.05589
        mean_bias: true
        mixing_rate: 0
        ridge: 0.003605
        scale_rate: 0.003666
      nsvm-paper:
        C: 4.235
        ascent_rate: 1.156
        epochs: 12
        epsilon: 0.001045
        gamma: 0.5407
        hidden_scale: 0.0538
        init_scale: 0.8299
        learning_rate: 0.01499
        n_hidden: 13
        n_networks: 24
        p1: 0.04228
        p2: 0.001355
        sweeps: 13
      ga-svm:
        C: 0.8767
        ascent_rate: 0.03509
        epsilon: 0.007303
        gamma: 14.74
        p1: 0.004522
        p2: 0.02829
        standardize: false
        sweeps: 90
      libsvm:
        C: 5.494
        epsilon: 0.06151
        gamma: 0.01581
        standardize: true
      mlp:
        activation: tanh
        alpha: 0.004915
        max_iter: 13
        n_hidden: 12
  machine-cpu:
    title: Machine-CPU
    runs: 1000
    search:
      splits: 30
    tuned:
      nsvm:
        C: 18.73
        epochs: 6
        epsilon: 0.3751
        equal_columns: false
        gamma: 0.01917
        hidden_scale: 1.3
        init_scale: 0.004304
        input_share: 0
        kernel: rbf
        learning_rate: 0.003584
        mean_bias: true
        mixing_rate: 0
        ridge: 0.01743
        scale_rate: 0.01607
      nsvm-paper:
        C: 34.52
        ascent_rate: 0.3776
        epochs: 2
        epsilon: 0.194
        gamma: 3.536
        hidden_scale: 0.07102
        init_scale: 0.3442
        learning_rate: 0.002984
        n_hidden: 3
        n_networks: 5
        p1: 0.02917
        p2: 0.01089
        sweeps: 25
      ga-svm:
        C: 5.434
        ascent_rate: 0.1745
        epsilon: 0.04562
        gamma: 0.3673
        p1: 0.05673
        p2: 0.2784
        standardize: false
        sweeps: 287
      libsvm:
        C: 12.45
        epsilon: 0.1179
        gamma: 0.1383
        standardize: false
      mlp:
        activation: relu
        alpha: 1.685
        max_iter: 351
        n_hidden: 36
  stock:
    title: Stock
    runs: 1000
    search:
      splits: 10
    tuned:
      nsvm:
        C: 74.84
        epochs: 3
        epsilon: 0.0111
        equal_columns: false
        gamma: 1.261
        hidden_scale: 0.8745
        init_scale: 0.02476
        input_share: 0
        kernel: matern32
        learning_rate: 0.09965
        mean_bias: true
        mixing_rate: 0
        ridge: 0.006721
        scale_rate: 0.008455
      nsvm-paper:
        C: 449.8
        ascent_rate: 0.07418
        epochs: 10
        epsilon: 0.003396
        gamma: 31.61
        hidden_scale: 0.4992
        init_scale: 0.4781
        learning_rate: 0.02164
        n_hidden: 13
        n_networks: 15
        p1: 0.06854
        p2: 0.9878
        sweeps: 30
      ga-svm:
        standardize: false
        C: 1.406
        ascent_rate: 0.9562
        epsilon: 0.009959
        gamma: 25.67
        p1: 0.06219
        p2: 0.009558
        sweeps: 251
      libsvm:
        standardize: false
        C: 1.636
        epsilon: 0.01134
        gamma: 26.95
      mlp:
        activation: relu
        alpha: 0.01986
        max_iter: 387
        n_hidden: 60
parts:
- title: The paper's own comparison
  columns:
  - nsvm-paper
  - ga-svm
  - libsvm
  - mlp
  claim: The paper says that the NSVM in general outperforms the gradient ascent SVM.
- title: Our variant
  columns:
  - nsvm
  - ga-svm
  - libsvm
  - mlp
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
    electrical: '0.006352'
    machine-cpu: '0.00777'
    stock: 0.002385 −
    wins: 1 - 4
  mlp:
    baseball: 0.02825 −
    boston: 0.007809 −
    concrete: 0.00837 −
    diabetes: 0.04008 −
    electrical: '0.006417'
    machine-cpu: 0.00800 −
    stock: 0.002406 −
    wins: 0 - 6
test_size: 0.1
search:
  particles: 16
  iterations: 20
  folds: 10
  units_apart: true
searches: 3

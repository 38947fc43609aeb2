seed: 0
kind: table
name: table1-full
title: Table 1 on the full sets
notes:
- Each set has every row and input, so nothing in it was chosen with the paper in view. Diabetes and Electrical
  Length are whole in Table 1 already.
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
  baseball-full:
    title: Baseball
    runs: 200
    search:
      splits: 10
    tuned:
      nsvm:
        C: 5.428
        epochs: 29
        epsilon: 0.06008
        equal_columns: false
        gamma: 0.009888
        hidden_scale: 1.794
        init_scale: 0.01676
        input_share: 0
        kernel: matern52
        learning_rate: 0.0009721
        mean_bias: true
        mixing_rate: 0
        ridge: 0.1144
        scale_rate: 0.1081
      nsvm-paper:
        C: 1.274
        ascent_rate: 0.2224
        epochs: 28
        epsilon: 0.5044
        gamma: 0.4669
        hidden_scale: 0.1545
        init_scale: 0.8223
        learning_rate: 0.1028
        n_hidden: 12
        n_networks: 2
        p1: 0.1924
        p2: 0.7731
        sweeps: 1
      ga-svm:
        C: 24.66
        ascent_rate: 0.09397
        epsilon: 0.008035
        gamma: 0.0819
        p1: 0.0006388
        p2: 0.863
        standardize: false
        sweeps: 89
      libsvm:
        C: 36.12
        epsilon: 0.2967
        gamma: 0.001941
        standardize: true
      mlp:
        activation: tanh
        alpha: 0.01465
        max_iter: 55
        n_hidden: 1
  boston-full:
    title: Boston Housing
    runs: 200
    search:
      splits: 10
    tuned:
      nsvm:
        C: 17.06
        epochs: 9
        epsilon: 0.02946
        equal_columns: true
        gamma: 0.03311
        hidden_scale: 0.9823
        init_scale: 0.003597
        input_share: 0
        kernel: matern32
        learning_rate: 0.06349
        mean_bias: false
        mixing_rate: 0
        ridge: 0.01102
        scale_rate: 0.001407
      nsvm-paper:
        C: 30.5
        ascent_rate: 0.06818
        epochs: 10
        epsilon: 0.06325
        gamma: 2.066
        hidden_scale: 0.6007
        init_scale: 0.3286
        learning_rate: 0.1405
        n_hidden: 9
        n_networks: 19
        p1: 0.001216
        p2: 0.1632
        sweeps: 7
      ga-svm:
        C: 26.66
        ascent_rate: 0.1424
        epsilon: 0.01628
        gamma: 0.05058
        p1: 0.1213
        p2: 0.7144
        standardize: true
        sweeps: 135
      libsvm:
        C: 97.02
        epsilon: 0.05232
        gamma: 0.02109
        standardize: true
      mlp:
        activation: tanh
        alpha: 1.237
        max_iter: 210
        n_hidden: 14
  concrete-full:
    title: Concrete Strength
    runs: 1000
    search:
      splits: 40
    tuned:
      nsvm:
        C: 194.7
        epochs: 34
        epsilon: 0.03454
        equal_columns: true
        gamma: 0.0423
        hidden_scale: 1.335
        init_scale: 0.01564
        input_share: 0
        kernel: rbf
        learning_rate: 0.0009901
        mean_bias: true
        mixing_rate: 0
        ridge: 0.001206
        scale_rate: 0.04472
      nsvm-paper:
        C: 3.566
        ascent_rate: 0.439
        epochs: 29
        epsilon: 0.01156
        gamma: 0.4179
        hidden_scale: 0.2536
        init_scale: 0.6471
        learning_rate: 0.04321
        n_hidden: 11
        n_networks: 14
        p1: 0.06946
        p2: 1.019
        sweeps: 14
      ga-svm:
        C: 101.4
        ascent_rate: 0.6904
        epsilon: 0.03932
        gamma: 0.02273
        p1: 0.0002427
        p2: 1.495
        standardize: true
        sweeps: 583
      libsvm:
        C: 11.83
        epsilon: 0.003326
        gamma: 0.5924
        standardize: false
      mlp:
        activation: tanh
        alpha: 0.01268
        max_iter: 312
        n_hidden: 14
  machine-cpu-full:
    title: Machine-CPU
    runs: 500
    search:
      splits: 20
    tuned:
      nsvm:
        C: 59.13
        epochs: 3
        epsilon: 0.00694
        equal_columns: false
        gamma: 0.006555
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
        C: 5.457
        ascent_rate: 0.06904
        epochs: 28
        epsilon: 0.0149
        gamma: 0.1131
        hidden_scale: 0.1792
        init_scale: 1.502
        learning_rate: 0.0405
        n_hidden: 5
        n_networks: 22
        p1: 0.0004371
        p2: 1.622
        sweeps: 3
      ga-svm:
        C: 28.62
        ascent_rate: 1.052
        epsilon: 0.004052
        gamma: 0.08865
        p1: 0.02854
        p2: 0.4374
        standardize: false
        sweeps: 168
      libsvm:
        C: 216.0
        epsilon: 0.01752
        gamma: 0.001888
        standardize: true
      mlp:
        activation: relu
        alpha: 2.149
        max_iter: 379
        n_hidden: 41
  stock-full:
    title: Stock
    runs: 200
    search:
      splits: 10
    tuned:
      nsvm:
        C: 43.35
        epochs: 22
        epsilon: 0.01612
        equal_columns: true
        gamma: 0.5488
        hidden_scale: 1.356
        init_scale: 0.007276
        input_share: 0
        kernel: matern32
        learning_rate: 0.001805
        mean_bias: false
        mixing_rate: 0
        ridge: 0.0005582
        scale_rate: 0.08335
      nsvm-paper:
        C: 36.79
        ascent_rate: 0.3121
        epochs: 15
        epsilon: 0.0414
        gamma: 5.613
        hidden_scale: 0.429
        init_scale: 0.6615
        learning_rate: 0.3741
        n_hidden: 15
        n_networks: 12
        p1: 0.02728
        p2: 2.609
        sweeps: 10
      ga-svm:
        C: 261.8
        ascent_rate: 0.22
        epsilon: 0.022
        gamma: 0.5076
        p1: 0.003261
        p2: 0.1577
        standardize: true
        sweeps: 124
      libsvm:
        C: 9.187
        epsilon: 0.02652
        gamma: 0.6011
        standardize: true
      mlp:
        activation: relu
        alpha: 0.1231
        max_iter: 396
        n_hidden: 63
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
test_size: 0.1
search:
  particles: 10
  iterations: 8
  folds: 10
  units_apart: true
searches: 3

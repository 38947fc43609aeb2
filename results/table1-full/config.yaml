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
        - 0.0003
        - 3
        start: 0.03
      epsilon:
        linear:
        - 0
        - 1.2
        start: 0.05
        tasks:
        - regression
      kernel:
        choice:
        - laplacian
        - matern32
        - matern52
        - rbf
        start: rbf
      ridge:
        log:
        - 0.0005
        - 1
        start: 0.0005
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
        - 50
        start: 3
        late: true
      learning_rate:
        log:
        - 0.0005
        - 0.2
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
        - 0.1
        start: 0.002
        late: true
      hidden_scale:
        log:
        - 0.4
        - 6
        start: 1.2
        late: true
      input_share:
        choice:
        - 0
      mixing_rate:
        choice:
        - 0
      capacity:
        choice:
        - false
        - true
        start: false
        late: true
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
        - 1.5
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
        - 1000
        start: 1
      gamma:
        log:
        - 0.0003
        - 100
        start: 0.1
      epsilon:
        log:
        - 0.003
        - 1.5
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
        - 1000
        start: 1
      gamma:
        log:
        - 0.0003
        - 100
        start: 0.1
      epsilon:
        log:
        - 0.003
        - 1.5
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
        - 5
        - 400
        start: 200
      activation:
        choice:
        - tanh
        - relu
        - logistic
        start: tanh
datasets:
  baseball-full:
    title: Baseball
    runs: 200
    search:
      splits: 10
    tuned:
      nsvm:
        C: 3.926
        capacity: true
        epochs: 21
        epsilon: 0.02658
        equal_columns: false
        gamma: 0.01674
        hidden_scale: 2.784
        init_scale: 0.0234
        input_share: 0
        kernel: rbf
        learning_rate: 0.002392
        mean_bias: true
        mixing_rate: 0
        ridge: 0.1912
        scale_rate: 0.1362
      nsvm-paper:
        C: 0.4707
        ascent_rate: 1.013
        epochs: 25
        epsilon: 0.03872
        gamma: 0.8568
        hidden_scale: 0.2779
        init_scale: 0.675
        learning_rate: 0.2891
        n_hidden: 18
        n_networks: 1
        p1: 0.5116
        p2: 1.59
        standardize: true
        sweeps: 2
      ga-svm:
        C: 5.192
        ascent_rate: 0.07563
        epsilon: 0.00393
        gamma: 0.09429
        p1: 0.1711
        p2: 0.6957
        standardize: false
        sweeps: 107
      libsvm:
        C: 8.142
        epsilon: 0.003305
        gamma: 0.03423
        standardize: false
      mlp:
        activation: tanh
        alpha: 0.0006351
        max_iter: 172
        n_hidden: 3
        standardize: false
  boston-full:
    title: Boston Housing
    runs: 200
    search:
      splits: 10
    tuned:
      nsvm:
        C: 8.47
        capacity: false
        epochs: 29
        epsilon: 0.03926
        equal_columns: false
        gamma: 0.06879
        hidden_scale: 1.872
        init_scale: 0.02945
        input_share: 0
        kernel: matern52
        learning_rate: 0.01278
        mean_bias: false
        mixing_rate: 0
        ridge: 0.02226
        scale_rate: 0.04211
      nsvm-paper:
        C: 3.558
        ascent_rate: 0.4994
        epochs: 20
        epsilon: 0.03647
        gamma: 0.9733
        hidden_scale: 0.3832
        init_scale: 0.4495
        learning_rate: 0.06449
        n_hidden: 6
        n_networks: 8
        p1: 0.03306
        p2: 0.3124
        standardize: false
        sweeps: 13
      ga-svm:
        C: 609.5
        ascent_rate: 0.0555
        epsilon: 0.06308
        gamma: 0.04325
        p1: 0.0001498
        p2: 0.04891
        standardize: true
        sweeps: 783
      libsvm:
        C: 11.31
        epsilon: 0.0341
        gamma: 1.122
        standardize: false
      mlp:
        activation: tanh
        alpha: 1.132
        max_iter: 172
        n_hidden: 14
        standardize: true
  concrete-full:
    title: Concrete Strength
    runs: 1000
    search:
      splits: 40
    tuned:
      nsvm:
        C: 23.43
        capacity: true
        epochs: 6
        epsilon: 8.584e-05
        equal_columns: true
        gamma: 0.01408
        hidden_scale: 1.12
        init_scale: 0.01271
        input_share: 0
        kernel: rbf
        learning_rate: 0.00756
        mean_bias: false
        mixing_rate: 0
        ridge: 0.0006773
        scale_rate: 0.08332
      nsvm-paper:
        C: 22.12
        ascent_rate: 1.292
        epochs: 21
        epsilon: 0.01542
        gamma: 0.5584
        hidden_scale: 0.0691
        init_scale: 0.4564
        learning_rate: 0.01592
        n_hidden: 13
        n_networks: 32
        p1: 0.01908
        p2: 0.06178
        standardize: true
        sweeps: 30
      ga-svm:
        C: 52.3
        ascent_rate: 0.3471
        epsilon: 0.003054
        gamma: 0.5099
        p1: 0.00293
        p2: 0.002669
        standardize: false
        sweeps: 762
      libsvm:
        C: 205.6
        epsilon: 0.006552
        gamma: 0.01847
        standardize: true
      mlp:
        activation: tanh
        alpha: 0.0001004
        max_iter: 379
        n_hidden: 9
        standardize: false
  machine-cpu-full:
    title: Machine-CPU
    runs: 500
    search:
      splits: 20
    tuned:
      nsvm:
        C: 496.3
        capacity: false
        epochs: 3
        epsilon: 0.1231
        equal_columns: true
        gamma: 0.002017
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
        C: 2.52
        ascent_rate: 0.07561
        epochs: 10
        epsilon: 0.02475
        gamma: 1.149
        hidden_scale: 0.3561
        init_scale: 0.05308
        learning_rate: 0.07863
        n_hidden: 5
        n_networks: 10
        p1: 0.03469
        p2: 0.07125
        standardize: false
        sweeps: 17
      ga-svm:
        C: 8.061
        ascent_rate: 0.503
        epsilon: 0.00383
        gamma: 0.1568
        p1: 0.0001472
        p2: 0.004312
        standardize: false
        sweeps: 455
      libsvm:
        C: 108.6
        epsilon: 0.004474
        gamma: 0.03974
        standardize: false
      mlp:
        activation: relu
        alpha: 0.8871
        max_iter: 244
        n_hidden: 30
        standardize: true
  stock-full:
    title: Stock
    runs: 200
    search:
      splits: 10
    tuned:
      nsvm:
        C: 43.59
        capacity: false
        epochs: 13
        epsilon: 0.0001667
        equal_columns: false
        gamma: 0.0561
        hidden_scale: 0.6157
        init_scale: 0.01938
        input_share: 0
        kernel: matern32
        learning_rate: 0.006562
        mean_bias: false
        mixing_rate: 0
        ridge: 0.002473
        scale_rate: 0.1523
      nsvm-paper:
        C: 11.63
        ascent_rate: 0.2575
        epochs: 8
        epsilon: 0.00623
        gamma: 4.815
        hidden_scale: 0.4005
        init_scale: 1.344
        learning_rate: 0.04213
        n_hidden: 22
        n_networks: 12
        p1: 0.01431
        p2: 1.067
        standardize: false
        sweeps: 21
      ga-svm:
        C: 6.661
        ascent_rate: 0.06
        epsilon: 0.006965
        gamma: 0.5005
        p1: 0.03287
        p2: 0.2451
        standardize: true
        sweeps: 728
      libsvm:
        C: 1.476
        epsilon: 0.005686
        gamma: 13.29
        standardize: false
      mlp:
        activation: relu
        alpha: 0.07648
        max_iter: 378
        n_hidden: 54
        standardize: true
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
searches: 1

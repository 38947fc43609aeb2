seed: 0
kind: table
name: ablation
title: 'Ablation: is training through the dual what helps?'
notes:
- nsvm and nsvm-paper are Table 1's. frozen keeps its networks' random weights. two-stage trains the networks
  on the target and then fits the SVM. no-networks is the plain SVM, with the same choice of kernels and
  losses as nsvm.
- These margins come from tuning on the whole set. The table1-nested experiment shows how much of the
  margin of nsvm survives tuning inside each split.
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
  libsvm:
    tuning: once
  mlp:
    tuning: once
    runs: 200
  frozen:
    model: nsvm
    settings:
      init: random
      epochs: 0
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
      n_networks:
        log_integer:
        - 2
        - 32
        start: 16
      n_hidden:
        log_integer:
        - 2
        - 24
        start: 8
      init_scale:
        log:
        - 0.05
        - 3
        start: 0.5
      hidden_scale:
        log:
        - 0.05
        - 3
        start: 0.5
      output:
        choice:
        - linear
        - tanh
        start: linear
  two-stage:
    model: nsvm
    settings:
      epochs: 0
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
      epochs: null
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
      pretrain_epochs:
        log_integer:
        - 3
        - 100
        start: 3
        late: true
  no-networks:
    model: nsvm
    settings:
      n_hidden: 0
      epochs: 0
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
only_columns:
- nsvm
- nsvm-paper
- frozen
- two-stage
- no-networks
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
      frozen:
        init: random
        epochs: 0
        C: 144.5
        epsilon: 0.3892
        gamma: 0.02355
        hidden_scale: 0.1368
        init_scale: 0.3216
        kernel: rbf
        mean_bias: false
        n_hidden: 6
        n_networks: 9
        output: linear
        ridge: 0.0005
      two-stage:
        epochs: 0
        C: 4.261
        epsilon: 0.4948
        equal_columns: false
        gamma: 0.002141
        hidden_scale: 1.2
        init_scale: 0.002
        input_share: 0
        kernel: rbf
        learning_rate: 0.0005
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 3
        ridge: 0.0005
        scale_rate: 0.001
      no-networks:
        n_hidden: 0
        epochs: 0
        C: 5.572
        epsilon: 0.4222
        equal_columns: false
        gamma: 0.003007
        kernel: rbf
        mean_bias: false
        ridge: 0.0005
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
      frozen:
        init: random
        epochs: 0
        C: 84.34
        epsilon: 0.2167
        gamma: 1.704
        hidden_scale: 0.4298
        init_scale: 0.156
        kernel: matern52
        mean_bias: true
        n_hidden: 5
        n_networks: 12
        output: linear
        ridge: 0.0005927
      two-stage:
        epochs: 0
        C: 3.673
        epsilon: 0.04005
        equal_columns: true
        gamma: 0.07302
        hidden_scale: 0.6861
        init_scale: 0.03224
        input_share: 0
        kernel: matern52
        learning_rate: 0.003322
        mean_bias: true
        mixing_rate: 0
        pretrain_epochs: 99
        ridge: 0.000743
        scale_rate: 0.02064
      no-networks:
        n_hidden: 0
        epochs: 0
        C: 14.72
        epsilon: 0.1596
        equal_columns: false
        gamma: 0.01988
        kernel: matern52
        mean_bias: true
        ridge: 0.0005296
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
      frozen:
        init: random
        epochs: 0
        C: 914.6
        epsilon: 0.07822
        gamma: 1.372
        hidden_scale: 0.1907
        init_scale: 0.1389
        kernel: matern52
        mean_bias: true
        n_hidden: 14
        n_networks: 30
        output: tanh
        ridge: 0.001041
      two-stage:
        epochs: 0
        C: 15.77
        epsilon: 0.1598
        equal_columns: true
        gamma: 0.04228
        hidden_scale: 1.2
        init_scale: 0.002
        input_share: 0
        kernel: rbf
        learning_rate: 0.0005
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 3
        ridge: 0.0005
        scale_rate: 0.001
      no-networks:
        n_hidden: 0
        epochs: 0
        C: 42.45
        epsilon: 0.03903
        equal_columns: false
        gamma: 0.02235
        kernel: rbf
        mean_bias: false
        ridge: 0.0005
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
      frozen:
        init: random
        epochs: 0
        C: 662.7
        epsilon: 0.9545
        gamma: 0.4707
        hidden_scale: 0.1442
        init_scale: 1.192
        kernel: rbf
        mean_bias: false
        n_hidden: 12
        n_networks: 4
        output: linear
        ridge: 0.0005
      two-stage:
        epochs: 0
        C: 178.9
        epsilon: 0.9247
        equal_columns: false
        gamma: 0.04165
        hidden_scale: 1.2
        init_scale: 0.002
        input_share: 0
        kernel: rbf
        learning_rate: 0.0005
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 3
        ridge: 0.0005
        scale_rate: 0.001
      no-networks:
        n_hidden: 0
        epochs: 0
        C: 135.0
        epsilon: 0.9329
        equal_columns: false
        gamma: 0.05613
        kernel: rbf
        mean_bias: false
        ridge: 0.0005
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
      frozen:
        init: random
        epochs: 0
        C: 18.75
        epsilon: 0.07237
        gamma: 0.4128
        hidden_scale: 0.3271
        init_scale: 0.2572
        kernel: matern52
        mean_bias: true
        n_hidden: 5
        n_networks: 6
        output: linear
        ridge: 0.0009927
      two-stage:
        epochs: 0
        C: 3.214
        epsilon: 0.09568
        equal_columns: false
        gamma: 0.02761
        hidden_scale: 1.2
        init_scale: 0.002
        input_share: 0
        kernel: rbf
        learning_rate: 0.0005
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 3
        ridge: 0.0005
        scale_rate: 0.001
      no-networks:
        n_hidden: 0
        epochs: 0
        C: 4.279
        epsilon: 0.07497
        equal_columns: false
        gamma: 0.02484
        kernel: rbf
        mean_bias: false
        ridge: 0.0005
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
      frozen:
        init: random
        epochs: 0
        C: 471.1
        epsilon: 0.004678
        gamma: 0.9403
        hidden_scale: 0.3535
        init_scale: 0.126
        kernel: matern32
        mean_bias: true
        n_hidden: 5
        n_networks: 9
        output: linear
        ridge: 0.0009952
      two-stage:
        epochs: 0
        C: 15.19
        epsilon: 0.2597
        equal_columns: false
        gamma: 0.02123
        hidden_scale: 1.541
        init_scale: 0.007985
        input_share: 0
        kernel: rbf
        learning_rate: 0.0009171
        mean_bias: true
        mixing_rate: 0
        pretrain_epochs: 4
        ridge: 0.03043
        scale_rate: 0.01127
      no-networks:
        n_hidden: 0
        epochs: 0
        C: 1176.0
        epsilon: 0.1993
        equal_columns: false
        gamma: 0.002229
        kernel: rbf
        mean_bias: false
        ridge: 0.0005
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
      frozen:
        init: random
        epochs: 0
        C: 1313.0
        epsilon: 0.0007894
        gamma: 2.858
        hidden_scale: 1.885
        init_scale: 0.1391
        kernel: matern52
        mean_bias: true
        n_hidden: 10
        n_networks: 27
        output: linear
        ridge: 0.0008942
      two-stage:
        epochs: 0
        C: 8.595
        epsilon: 0.004775
        equal_columns: false
        gamma: 1.544
        hidden_scale: 2.293
        init_scale: 0.008038
        input_share: 0
        kernel: matern32
        learning_rate: 0.003453
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 7
        ridge: 0.01813
        scale_rate: 0.2979
      no-networks:
        n_hidden: 0
        epochs: 0
        C: 28.14
        epsilon: 0.015
        equal_columns: false
        gamma: 0.262
        kernel: matern32
        mean_bias: false
        ridge: 0.003665
parts:
- title: Errors
  columns:
  - nsvm
  - two-stage
  - frozen
  - no-networks
  - nsvm-paper
  claim: If training through the dual is what helps, it beats training the networks first.
margins:
- title: nsvm
  column: nsvm
  rivals:
  - no-networks
- title: nsvm-paper
  column: nsvm-paper
  rivals:
  - no-networks
- title: frozen
  column: frozen
  rivals:
  - no-networks
- title: two-stage
  column: two-stage
  rivals:
  - no-networks
test_size: 0.1
runs: 400
search:
  particles: 16
  iterations: 20
  folds: 10
  units_apart: true
searches: 3

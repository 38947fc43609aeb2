kind: table
name: ablation
title: 'Ablation: is training through the dual what helps?'
seed: 0
notes:
- nsvm and nsvm-paper are Table 1's. frozen keeps its networks' random weights. two-stage trains the networks
  on the target and then fits the SVM. no-networks is the plain SVM, with the same choice of kernels and
  losses as nsvm.
- These margins come from tuning on the whole set. The table1-nested experiment shows how much of the
  margin of nsvm survives tuning inside each split.
datasets:
  baseball:
    title: Baseball
    runs: 4000
    search:
      splits: 20
    tuned:
      nsvm:
        C: 5.448
        epochs: 3
        epsilon: 0.4151
        equal_columns: false
        gamma: 0.002852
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
        C: 3.697
        ascent_rate: 0.6633
        epochs: 3
        epsilon: 0.1688
        gamma: 3.254
        hidden_scale: 0.07713
        init_scale: 0.1935
        learning_rate: 0.007569
        n_hidden: 3
        n_networks: 3
        p1: 0.007046
        p2: 0.001772
        sweeps: 21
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
        C: 8.366
        epsilon: 0.4256
        equal_columns: false
        gamma: 0.002491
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
        C: 1995.0
        epochs: 3
        epsilon: 0.001242
        equal_columns: true
        gamma: 0.005706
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
        C: 7.429
        ascent_rate: 0.2151
        epochs: 3
        epsilon: 0.0821
        gamma: 3.518
        hidden_scale: 0.1907
        init_scale: 0.3792
        learning_rate: 0.01113
        n_hidden: 19
        n_networks: 15
        p1: 0.03198
        p2: 0.203
        sweeps: 11
      frozen:
        init: random
        epochs: 0
        C: 128.9
        epsilon: 0.2262
        gamma: 2.734
        hidden_scale: 0.3553
        init_scale: 0.2423
        kernel: rbf
        mean_bias: false
        n_hidden: 5
        n_networks: 11
        output: linear
        ridge: 0.0005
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
        C: 12.21
        ascent_rate: 0.4734
        epochs: 5
        epsilon: 0.06982
        gamma: 1.178
        hidden_scale: 0.1863
        init_scale: 0.4707
        learning_rate: 0.01915
        n_hidden: 7
        n_networks: 24
        p1: 0.003831
        p2: 0.2145
        sweeps: 5
      frozen:
        init: random
        epochs: 0
        C: 893.9
        epsilon: 0.08732
        gamma: 1.285
        hidden_scale: 0.1905
        init_scale: 0.142
        kernel: matern52
        mean_bias: true
        n_hidden: 14
        n_networks: 30
        output: tanh
        ridge: 0.001057
      two-stage:
        epochs: 0
        C: 18.53
        epsilon: 0.1543
        equal_columns: true
        gamma: 0.03587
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
        C: 14.25
        ascent_rate: 0.84
        epochs: 12
        epsilon: 0.9651
        gamma: 6.088
        hidden_scale: 0.0524
        init_scale: 0.9843
        learning_rate: 0.002065
        n_hidden: 16
        n_networks: 9
        p1: 0.008628
        p2: 0.008255
        sweeps: 19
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
        C: 3.978
        epochs: 3
        epsilon: 0.0662
        equal_columns: true
        gamma: 0.01969
        hidden_scale: 0.766
        init_scale: 0.03837
        input_share: 0
        kernel: rbf
        learning_rate: 0.04899
        mean_bias: true
        mixing_rate: 0
        ridge: 0.00264
        scale_rate: 0.004086
      nsvm-paper:
        C: 4.623
        ascent_rate: 0.2592
        epochs: 24
        epsilon: 0.06849
        gamma: 0.4189
        hidden_scale: 0.07089
        init_scale: 0.6362
        learning_rate: 0.02193
        n_hidden: 11
        n_networks: 20
        p1: 0.03659
        p2: 0.031
        sweeps: 8
      frozen:
        init: random
        epochs: 0
        C: 36.25
        epsilon: 0.06245
        gamma: 0.419
        hidden_scale: 0.3499
        init_scale: 0.2026
        kernel: matern52
        mean_bias: true
        n_hidden: 5
        n_networks: 6
        output: linear
        ridge: 0.0007755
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
        C: 47.38
        ascent_rate: 0.7267
        epochs: 2
        epsilon: 0.1774
        gamma: 3.836
        hidden_scale: 0.1378
        init_scale: 0.5408
        learning_rate: 0.00533
        n_hidden: 3
        n_networks: 4
        p1: 0.05641
        p2: 0.002927
        sweeps: 28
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
    settings:
      libsvm:
        standardize: false
      ga-svm:
        standardize: false
    tuned:
      nsvm:
        C: 12.89
        epochs: 9
        epsilon: 0.01016
        equal_columns: false
        gamma: 1.09
        hidden_scale: 0.5176
        init_scale: 0.0251
        input_share: 0
        kernel: matern32
        learning_rate: 0.08619
        mean_bias: true
        mixing_rate: 0
        ridge: 0.007436
        scale_rate: 0.008282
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
        C: 511.8
        epsilon: 0.01342
        gamma: 2.449
        hidden_scale: 1.86
        init_scale: 0.1326
        kernel: matern52
        mean_bias: true
        n_hidden: 12
        n_networks: 28
        output: linear
        ridge: 0.0008624
      two-stage:
        epochs: 0
        C: 8.953
        epsilon: 0.004282
        equal_columns: false
        gamma: 1.716
        hidden_scale: 3.593
        init_scale: 0.00846
        input_share: 0
        kernel: matern32
        learning_rate: 0.00591
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 9
        ridge: 0.0183
        scale_rate: 0.2641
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
      ascent_rate:
        log:
        - 0.03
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
        - 2
        - 24
        start: 12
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
        - 2
        start: 0.3
      C:
        log:
        - 0.1
        - 1000
        start: 3
      epsilon:
        linear:
        - 0
        - 1.1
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
        - 2
        - 60
        start: 20
      sweeps:
        log_integer:
        - 1
        - 50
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
      equal_columns: null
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
only_columns:
- nsvm
- nsvm-paper
- frozen
- two-stage
- no-networks

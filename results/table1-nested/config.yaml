kind: table
name: table1-nested
title: How much of Table 1's margin survives nested tuning
seed: 0
notes:
- The nested searches never see their test rows, but they also have a smaller budget, which costs most
  where there are most metaparameters.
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
      ga-svm:
        C: 240.6
        ascent_rate: 0.02591
        epsilon: 0.006669
        gamma: 0.0004609
        p1: 0.5535
        p2: 0.09312
        standardize: true
        sweeps: 130
      libsvm:
        C: 6.057
        epsilon: 0.1002
        gamma: 0.005866
        standardize: false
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
      ga-svm:
        C: 1.662
        ascent_rate: 0.5498
        epsilon: 0.1389
        gamma: 0.09627
        p1: 0.07371
        p2: 1.652
        standardize: true
        sweeps: 65
      libsvm:
        C: 31.63
        epsilon: 0.04223
        gamma: 0.3865
        standardize: false
  concrete:
    title: Concrete Strength
    runs: 4000
    search:
      splits: 60
    nested:
      splits: 15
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
      ga-svm:
        C: 3.396
        ascent_rate: 0.1243
        epsilon: 0.004319
        gamma: 0.4568
        p1: 0.01113
        p2: 0.06683
        standardize: false
        sweeps: 694
      libsvm:
        C: 29.44
        epsilon: 0.04895
        gamma: 0.02485
        standardize: true
  diabetes:
    title: Diabetes
    runs: 4000
    search:
      splits: 60
    nested:
      splits: 15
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
      ga-svm:
        C: 40.36
        ascent_rate: 0.01325
        epsilon: 0.003852
        gamma: 20.35
        p1: 0.2018
        p2: 0.644
        standardize: false
        sweeps: 178
      libsvm:
        C: 5.494
        epsilon: 0.06151
        gamma: 0.01581
        standardize: true
  machine-cpu:
    title: Machine-CPU
    runs: 1000
    search:
      splits: 30
    nested:
      splits: 10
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
      ga-svm:
        C: 6.153
        ascent_rate: 0.1462
        epsilon: 0.04556
        gamma: 0.3268
        p1: 0.06078
        p2: 0.1823
        standardize: false
        sweeps: 369
      libsvm:
        C: 12.45
        epsilon: 0.1179
        gamma: 0.1383
        standardize: false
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
      libsvm-nested:
        standardize: false
      ga-svm-nested:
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
      ga-svm:
        standardize: false
        C: 1.219
        ascent_rate: 0.4592
        epsilon: 0.005686
        gamma: 26.24
        p1: 0.01212
        p2: 0.05486
        sweeps: 73
      libsvm:
        standardize: false
        C: 1.636
        epsilon: 0.01134
        gamma: 26.95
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
    runs: 200
  nsvm-nested:
    model: nsvm
    tuning: nested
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
    runs: 20
  ga-svm-nested:
    model: ga-svm
    tuning: nested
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
    runs: 20
  libsvm-nested:
    model: libsvm
    tuning: nested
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
    runs: 20
parts:
- title: Tuned inside each split
  columns:
  - nsvm-nested
  - ga-svm-nested
  - libsvm-nested
- title: Tuned on the whole set, as in Table 1
  columns:
  - nsvm
  - ga-svm
  - libsvm
margins:
- title: Table 1
  column: nsvm
  rivals:
  - ga-svm
  - libsvm
- title: Table 1 on the nested splits
  column: nsvm
  rivals:
  - ga-svm
  - libsvm
  splits_of: nsvm-nested
- title: Nested
  column: nsvm-nested
  rivals:
  - ga-svm-nested
  - libsvm-nested
test_size: 0.1
search:
  particles: 16
  iterations: 20
  folds: 10
nested:
  particles: 8
  iterations: 6
  folds: 5
  splits: 5
only_columns:
- nsvm
- ga-svm
- libsvm
- nsvm-nested
- ga-svm-nested
- libsvm-nested

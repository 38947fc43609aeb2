seed: 0
kind: table
name: table1-nested
title: How much of Table 1's margin survives nested tuning
notes:
- The nested searches never see their test rows, but they also have a smaller budget, which costs most
  where there are most metaparameters.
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
only_columns:
- nsvm
- ga-svm
- libsvm
- nsvm-nested
- ga-svm-nested
- libsvm-nested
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
  units_apart: true
searches: 3
nested:
  particles: 8
  iterations: 6
  folds: 5
  splits: 5

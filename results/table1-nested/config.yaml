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
    runs: 20
  auto:
    runs: 20
only_columns:
- nsvm
- ga-svm
- libsvm
- nsvm-nested
- ga-svm-nested
- libsvm-nested
- auto
datasets:
  baseball:
    title: Baseball
    runs: 4000
    search:
      splits: 20
    tuned:
      nsvm:
      - C: 4.379
        capacity: true
        epochs: 20
        epsilon: 0.4744
        equal_columns: false
        gamma: 0.001968
        hidden_scale: 0.4847
        init_scale: 0.07082
        input_share: 0
        kernel: rbf
        learning_rate: 0.1801
        mean_bias: false
        mixing_rate: 0
        ridge: 0.002105
        scale_rate: 0.003306
      - C: 5.32
        capacity: false
        epochs: 3
        epsilon: 0.4769
        equal_columns: false
        gamma: 0.001989
        hidden_scale: 1.2
        init_scale: 0.002
        input_share: 0
        kernel: rbf
        learning_rate: 0.0005
        mean_bias: false
        mixing_rate: 0
        ridge: 0.0005
        scale_rate: 0.001
      - C: 6.874
        capacity: false
        epochs: 3
        epsilon: 0.5174
        equal_columns: false
        gamma: 0.002649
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
      - C: 1.722
        ascent_rate: 0.8657
        epsilon: 0.09897
        gamma: 0.02419
        p1: 0.04678
        p2: 0.5502
        standardize: false
        sweeps: 158
      - C: 26.29
        ascent_rate: 0.09088
        epsilon: 0.004443
        gamma: 0.02106
        p1: 0.2694
        p2: 0.008507
        standardize: false
        sweeps: 19
      - C: 3.99
        ascent_rate: 0.6674
        epsilon: 0.08049
        gamma: 0.009474
        p1: 1.0
        p2: 2.027
        standardize: false
        sweeps: 60
      libsvm:
      - C: 10.9
        epsilon: 0.4965
        gamma: 0.001149
        standardize: true
      - C: 3.137
        epsilon: 0.09916
        gamma: 0.01776
        standardize: false
      - C: 1.312
        epsilon: 0.09859
        gamma: 0.03333
        standardize: false
  boston:
    title: Boston Housing
    runs: 1000
    search:
      splits: 20
    tuned:
      nsvm:
      - C: 2.156
        capacity: false
        epochs: 35
        epsilon: 0.1173
        equal_columns: false
        gamma: 0.172
        hidden_scale: 1.434
        init_scale: 0.006239
        input_share: 0
        kernel: laplacian
        learning_rate: 0.1696
        mean_bias: true
        mixing_rate: 0
        ridge: 0.001188
        scale_rate: 0.002045
      - C: 25.1
        capacity: true
        epochs: 7
        epsilon: 0.1602
        equal_columns: true
        gamma: 0.03833
        hidden_scale: 2.258
        init_scale: 0.005638
        input_share: 0
        kernel: laplacian
        learning_rate: 0.0005381
        mean_bias: false
        mixing_rate: 0
        ridge: 0.001022
        scale_rate: 0.01002
      - C: 12.92
        capacity: false
        epochs: 3
        epsilon: 0.1249
        equal_columns: false
        gamma: 0.05362
        hidden_scale: 1.2
        init_scale: 0.002
        input_share: 0
        kernel: laplacian
        learning_rate: 0.0005
        mean_bias: false
        mixing_rate: 0
        ridge: 0.0005
        scale_rate: 0.001
      ga-svm:
      - C: 5.15
        ascent_rate: 0.184
        epsilon: 0.01188
        gamma: 0.05504
        p1: 0.005733
        p2: 0.005889
        standardize: true
        sweeps: 566
      - C: 10.02
        ascent_rate: 1.012
        epsilon: 0.004516
        gamma: 0.04108
        p1: 0.004641
        p2: 0.06543
        standardize: true
        sweeps: 884
      - C: 3.449
        ascent_rate: 0.05453
        epsilon: 0.1289
        gamma: 0.06915
        p1: 0.005955
        p2: 1.901
        standardize: true
        sweeps: 109
      libsvm:
      - C: 17.96
        epsilon: 0.008476
        gamma: 0.03295
        standardize: true
      - C: 13.69
        epsilon: 0.01334
        gamma: 0.03381
        standardize: true
      - C: 14.43
        epsilon: 0.003084
        gamma: 0.0387
        standardize: true
  concrete:
    title: Concrete Strength
    runs: 4000
    search:
      splits: 60
    nested:
      splits: 15
    tuned:
      nsvm:
      - C: 21.04
        capacity: true
        epochs: 9
        epsilon: 0.0469
        equal_columns: true
        gamma: 0.019
        hidden_scale: 0.4182
        init_scale: 0.0773
        input_share: 0
        kernel: rbf
        learning_rate: 0.001153
        mean_bias: true
        mixing_rate: 0
        ridge: 0.0006364
        scale_rate: 0.02803
      - C: 9.148
        capacity: false
        epochs: 4
        epsilon: 0.09005
        equal_columns: false
        gamma: 0.05753
        hidden_scale: 0.5769
        init_scale: 0.07563
        input_share: 0
        kernel: rbf
        learning_rate: 0.08078
        mean_bias: true
        mixing_rate: 0
        ridge: 0.001018
        scale_rate: 0.003648
      - C: 10.02
        capacity: false
        epochs: 7
        epsilon: 0.0779
        equal_columns: false
        gamma: 0.05142
        hidden_scale: 1.339
        init_scale: 0.004629
        input_share: 0
        kernel: rbf
        learning_rate: 0.0005543
        mean_bias: false
        mixing_rate: 0
        ridge: 0.0008013
        scale_rate: 0.2482
      ga-svm:
      - C: 15.36
        ascent_rate: 0.1213
        epsilon: 0.01392
        gamma: 0.0327
        p1: 0.03361
        p2: 0.01355
        standardize: true
        sweeps: 961
      - C: 17.84
        ascent_rate: 0.2347
        epsilon: 0.00904
        gamma: 0.04611
        p1: 0.009591
        p2: 0.6443
        standardize: true
        sweeps: 135
      - C: 17.62
        ascent_rate: 0.2226
        epsilon: 0.08467
        gamma: 0.03734
        p1: 0.003408
        p2: 1.072
        standardize: true
        sweeps: 322
      libsvm:
      - C: 52.31
        epsilon: 0.05334
        gamma: 0.01912
        standardize: true
      - C: 38.75
        epsilon: 0.04453
        gamma: 0.01853
        standardize: true
      - C: 10.09
        epsilon: 0.173
        gamma: 0.04391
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
      - C: 6.016
        capacity: false
        epochs: 4
        epsilon: 0.8263
        equal_columns: true
        gamma: 0.1536
        hidden_scale: 0.9108
        init_scale: 0.01814
        input_share: 0
        kernel: laplacian
        learning_rate: 0.05679
        mean_bias: false
        mixing_rate: 0
        ridge: 0.0038
        scale_rate: 0.001412
      - C: 41.03
        capacity: true
        epochs: 3
        epsilon: 0.9544
        equal_columns: true
        gamma: 0.07841
        hidden_scale: 4.074
        init_scale: 0.002977
        input_share: 0
        kernel: rbf
        learning_rate: 0.02378
        mean_bias: false
        mixing_rate: 0
        ridge: 0.0005167
        scale_rate: 0.08096
      - C: 33.33
        capacity: true
        epochs: 5
        epsilon: 0.9714
        equal_columns: true
        gamma: 0.02869
        hidden_scale: 0.6493
        init_scale: 0.003331
        input_share: 0
        kernel: matern52
        learning_rate: 0.004931
        mean_bias: false
        mixing_rate: 0
        ridge: 0.0005597
        scale_rate: 0.04597
      ga-svm:
      - C: 64.19
        ascent_rate: 0.5803
        epsilon: 0.1755
        gamma: 0.9368
        p1: 0.1939
        p2: 0.01745
        standardize: false
        sweeps: 673
      - C: 3.479
        ascent_rate: 1.397
        epsilon: 0.1833
        gamma: 1.925
        p1: 0.002576
        p2: 0.001348
        standardize: false
        sweeps: 565
      - C: 2.938
        ascent_rate: 0.7444
        epsilon: 0.1776
        gamma: 1.88
        p1: 0.03325
        p2: 0.002848
        standardize: false
        sweeps: 389
      libsvm:
      - C: 17.95
        epsilon: 0.1846
        gamma: 0.8556
        standardize: false
      - C: 43.62
        epsilon: 0.184
        gamma: 0.7499
        standardize: false
      - C: 653.0
        epsilon: 1.039
        gamma: 0.01333
        standardize: true
  electrical:
    title: Electrical Length
    runs: 1000
    search:
      splits: 20
    tuned:
      nsvm:
      - C: 4.358
        capacity: false
        epochs: 15
        epsilon: 0.05353
        equal_columns: true
        gamma: 0.01699
        hidden_scale: 2.887
        init_scale: 0.009731
        input_share: 0
        kernel: rbf
        learning_rate: 0.001451
        mean_bias: true
        mixing_rate: 0
        ridge: 0.0009672
        scale_rate: 0.04112
      - C: 6.431
        capacity: true
        epochs: 3
        epsilon: 0.006483
        equal_columns: false
        gamma: 0.01681
        hidden_scale: 0.8687
        init_scale: 0.09353
        input_share: 0
        kernel: rbf
        learning_rate: 0.002891
        mean_bias: true
        mixing_rate: 0
        ridge: 0.001727
        scale_rate: 0.01908
      - C: 4.337
        capacity: false
        epochs: 3
        epsilon: 0.02005
        equal_columns: false
        gamma: 0.02722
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
      - C: 64.39
        ascent_rate: 0.0257
        epsilon: 0.007307
        gamma: 10.91
        p1: 0.0001652
        p2: 0.02766
        standardize: false
        sweeps: 101
      - C: 24.38
        ascent_rate: 0.0128
        epsilon: 0.01229
        gamma: 2.275
        p1: 0.0002624
        p2: 1.11
        standardize: false
        sweeps: 121
      - C: 598.3
        ascent_rate: 0.1013
        epsilon: 0.007876
        gamma: 12.0
        p1: 0.9821
        p2: 0.3709
        standardize: false
        sweeps: 13
      libsvm:
      - C: 0.6085
        epsilon: 0.01243
        gamma: 1.551
        standardize: false
      - C: 1.498
        epsilon: 0.008951
        gamma: 0.7982
        standardize: false
      - C: 0.5256
        epsilon: 0.00981
        gamma: 1.351
        standardize: false
  machine-cpu:
    title: Machine-CPU
    runs: 1000
    search:
      splits: 30
    nested:
      splits: 10
    tuned:
      nsvm:
      - C: 5.456
        capacity: true
        epochs: 5
        epsilon: 0.208
        equal_columns: false
        gamma: 0.07031
        hidden_scale: 1.598
        init_scale: 0.05082
        input_share: 0
        kernel: laplacian
        learning_rate: 0.01109
        mean_bias: false
        mixing_rate: 0
        ridge: 0.02311
        scale_rate: 0.04538
      - C: 5.478
        capacity: true
        epochs: 6
        epsilon: 0.2588
        equal_columns: false
        gamma: 0.07497
        hidden_scale: 0.5694
        init_scale: 0.005442
        input_share: 0
        kernel: laplacian
        learning_rate: 0.005215
        mean_bias: true
        mixing_rate: 0
        ridge: 0.002406
        scale_rate: 0.01253
      - C: 7.196
        capacity: false
        epochs: 3
        epsilon: 0.2511
        equal_columns: false
        gamma: 0.06011
        hidden_scale: 2.946
        init_scale: 0.002249
        input_share: 0
        kernel: laplacian
        learning_rate: 0.005363
        mean_bias: true
        mixing_rate: 0
        ridge: 0.01472
        scale_rate: 0.009896
      ga-svm:
      - C: 6.876
        ascent_rate: 0.5651
        epsilon: 0.09614
        gamma: 0.2433
        p1: 0.7149
        p2: 0.03871
        standardize: false
        sweeps: 208
      - C: 51.6
        ascent_rate: 0.8796
        epsilon: 0.1048
        gamma: 0.07217
        p1: 0.0004941
        p2: 0.05768
        standardize: false
        sweeps: 511
      - C: 33.91
        ascent_rate: 0.4043
        epsilon: 0.05685
        gamma: 0.243
        p1: 0.1053
        p2: 0.00149
        standardize: false
        sweeps: 65
      libsvm:
      - C: 14.4
        epsilon: 0.05666
        gamma: 0.2926
        standardize: false
      - C: 36.73
        epsilon: 0.004543
        gamma: 1.749
        standardize: false
      - C: 18.68
        epsilon: 0.1128
        gamma: 0.1255
        standardize: false
  stock:
    title: Stock
    runs: 1000
    search:
      splits: 10
    ranges:
      nsvm:
        scale_rate:
          log:
          - 0.001
          - 1.5
          start: 0.001
      mlp:
        max_iter:
          log_integer:
          - 5
          - 1200
          start: 200
    tuned:
      nsvm:
      - C: 215.5
        capacity: true
        epochs: 6
        epsilon: 0.007417
        equal_columns: false
        gamma: 0.224
        hidden_scale: 0.5218
        init_scale: 0.01511
        input_share: 0
        kernel: matern32
        learning_rate: 0.0007727
        mean_bias: true
        mixing_rate: 0
        ridge: 0.001282
        scale_rate: 0.1846
      - C: 310.6
        capacity: true
        epochs: 24
        epsilon: 0.00936
        equal_columns: true
        gamma: 0.2342
        hidden_scale: 1.659
        init_scale: 0.07292
        input_share: 0
        kernel: matern32
        learning_rate: 0.0212
        mean_bias: false
        mixing_rate: 0
        ridge: 0.0009306
        scale_rate: 0.05606
      - C: 90.1
        capacity: false
        epochs: 12
        epsilon: 0.01109
        equal_columns: false
        gamma: 0.3784
        hidden_scale: 0.6651
        init_scale: 0.02311
        input_share: 0
        kernel: matern32
        learning_rate: 0.05549
        mean_bias: false
        mixing_rate: 0
        ridge: 0.001628
        scale_rate: 0.9911
      ga-svm:
      - C: 534.0
        ascent_rate: 0.07671
        epsilon: 0.004306
        gamma: 27.15
        p1: 0.003822
        p2: 0.004599
        standardize: false
        sweeps: 556
      - C: 7.583
        ascent_rate: 0.05731
        epsilon: 0.003926
        gamma: 26.26
        p1: 0.0001818
        p2: 0.009589
        standardize: false
        sweeps: 761
      - C: 80.81
        ascent_rate: 0.3115
        epsilon: 0.005306
        gamma: 27.73
        p1: 0.01162
        p2: 2.367
        standardize: false
        sweeps: 71
      libsvm:
      - C: 1.655
        epsilon: 0.01155
        gamma: 26.87
        standardize: false
      - C: 4.66
        epsilon: 0.01671
        gamma: 19.69
        standardize: false
      - C: 0.9886
        epsilon: 0.007575
        gamma: 24.8
        standardize: false
parts:
- title: Tuned inside each split
  columns:
  - nsvm-nested
  - ga-svm-nested
  - libsvm-nested
  - auto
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
- title: auto
  column: auto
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

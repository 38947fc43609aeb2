seed: 0
kind: metaparameters
name: metaparameters
title: Which of the paper's metaparameters matter?
notes:
- Every column is nsvm-paper on standardised data. search-13 searches all its settings. survey is the
  wide and short search whose histories give the ranks and the constants. The rest search only the highest
  ranks, with smaller searches to match. constants.csv has what each set was given.
- A searched setting is tuned on the rows that it is scored on, and a constant is not. So these costs
  lean high.
columns:
  nsvm:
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
  libsvm:
    tuning: once
  mlp:
    tuning: once
  search-13:
    model: nsvm-paper
    settings:
      standardize: true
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
  search-6:
    model: nsvm-paper
    settings:
      standardize: true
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
    search:
      particles: 12
      iterations: 12
  search-3:
    model: nsvm-paper
    settings:
      standardize: true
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
    search:
      particles: 8
      iterations: 8
  search-0:
    model: nsvm-paper
    settings:
      standardize: true
  survey:
    model: nsvm-paper
    settings:
      standardize: true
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
    search:
      particles: 150
      iterations: 3
      splits: 6
only_columns:
- search-13
- search-6
- search-3
- search-0
- survey
datasets:
  baseball:
    title: Baseball
    runs: 4000
    search:
      splits: 20
    tuned:
      search-13:
      - standardize: true
        C: 23.8
        ascent_rate: 0.6944
        epochs: 4
        epsilon: 0.1013
        gamma: 0.7885
        hidden_scale: 0.1175
        init_scale: 0.2174
        learning_rate: 0.001752
        n_hidden: 4
        n_networks: 1
        p1: 0.06176
        p2: 0.001894
        sweeps: 60
      - standardize: true
        C: 8.261
        ascent_rate: 0.2174
        epochs: 7
        epsilon: 0.3148
        gamma: 0.08271
        hidden_scale: 0.07849
        init_scale: 0.4641
        learning_rate: 0.0145
        n_hidden: 5
        n_networks: 24
        p1: 0.002065
        p2: 0.1083
        sweeps: 1
      - standardize: true
        C: 4.663
        ascent_rate: 0.1702
        epochs: 15
        epsilon: 0.02568
        gamma: 0.9557
        hidden_scale: 0.03765
        init_scale: 0.1495
        learning_rate: 0.006205
        n_hidden: 7
        n_networks: 7
        p1: 0.005675
        p2: 0.174
        sweeps: 1
      search-6:
      - standardize: true
        ascent_rate: 0.1387
        epsilon: 0.04291
        hidden_scale: 0.2662
        learning_rate: 0.07409
        n_hidden: 6
        p1: 0.008395
        p2: 0.1122
        C: 3.022
        epochs: 9
        gamma: 0.2169
        init_scale: 0.09086
        n_networks: 18
        sweeps: 3
      - standardize: true
        ascent_rate: 0.1387
        epsilon: 0.04291
        hidden_scale: 0.2662
        learning_rate: 0.07409
        n_hidden: 6
        p1: 0.008395
        p2: 0.1122
        C: 17.73
        epochs: 2
        gamma: 0.02932
        init_scale: 0.1465
        n_networks: 17
        sweeps: 7
      - standardize: true
        ascent_rate: 0.1387
        epsilon: 0.04291
        hidden_scale: 0.2662
        learning_rate: 0.07409
        n_hidden: 6
        p1: 0.008395
        p2: 0.1122
        C: 5.165
        epochs: 3
        gamma: 0.2946
        init_scale: 0.1331
        n_networks: 31
        sweeps: 1
      search-3:
      - standardize: true
        ascent_rate: 0.1387
        epochs: 8
        epsilon: 0.04291
        hidden_scale: 0.2662
        init_scale: 0.3983
        learning_rate: 0.07409
        n_hidden: 6
        p1: 0.008395
        p2: 0.1122
        sweeps: 12
        C: 869.0
        gamma: 0.02463
        n_networks: 19
      - standardize: true
        ascent_rate: 0.1387
        epochs: 8
        epsilon: 0.04291
        hidden_scale: 0.2662
        init_scale: 0.3983
        learning_rate: 0.07409
        n_hidden: 6
        p1: 0.008395
        p2: 0.1122
        sweeps: 12
        C: 2.739
        gamma: 0.1009
        n_networks: 7
      - standardize: true
        ascent_rate: 0.1387
        epochs: 8
        epsilon: 0.04291
        hidden_scale: 0.2662
        init_scale: 0.3983
        learning_rate: 0.07409
        n_hidden: 6
        p1: 0.008395
        p2: 0.1122
        sweeps: 12
        C: 2.892
        gamma: 0.02703
        n_networks: 31
      survey:
      - standardize: true
        C: 8.045
        ascent_rate: 0.1052
        epochs: 3
        epsilon: 0.06191
        gamma: 0.5165
        hidden_scale: 0.07641
        init_scale: 0.3741
        learning_rate: 0.02718
        n_hidden: 16
        n_networks: 2
        p1: 0.00242
        p2: 0.244
        sweeps: 4
      - standardize: true
        C: 2.841
        ascent_rate: 0.09225
        epochs: 41
        epsilon: 0.444
        gamma: 3.191
        hidden_scale: 0.1367
        init_scale: 0.05473
        learning_rate: 0.001492
        n_hidden: 5
        n_networks: 17
        p1: 0.008794
        p2: 1.091
        sweeps: 2
      - standardize: true
        C: 906.0
        ascent_rate: 0.3952
        epochs: 2
        epsilon: 0.003114
        gamma: 12.81
        hidden_scale: 0.8211
        init_scale: 0.2536
        learning_rate: 0.5254
        n_hidden: 1
        n_networks: 1
        p1: 0.0007447
        p2: 0.001511
        sweeps: 7
  boston:
    title: Boston Housing
    runs: 1000
    search:
      splits: 20
    tuned:
      search-13:
      - standardize: true
        C: 9.97
        ascent_rate: 0.2852
        epochs: 26
        epsilon: 0.01945
        gamma: 1.499
        hidden_scale: 0.1799
        init_scale: 0.6363
        learning_rate: 0.003483
        n_hidden: 20
        n_networks: 7
        p1: 0.1018
        p2: 0.01702
        sweeps: 91
      - standardize: true
        C: 3.957
        ascent_rate: 0.7321
        epochs: 55
        epsilon: 0.04679
        gamma: 0.3944
        hidden_scale: 0.3123
        init_scale: 0.5706
        learning_rate: 0.09572
        n_hidden: 6
        n_networks: 4
        p1: 0.02312
        p2: 0.01044
        sweeps: 17
      - standardize: true
        C: 2.365
        ascent_rate: 0.7039
        epochs: 13
        epsilon: 0.04443
        gamma: 9.06
        hidden_scale: 0.0705
        init_scale: 0.3669
        learning_rate: 0.003161
        n_hidden: 3
        n_networks: 36
        p1: 0.04774
        p2: 0.3367
        sweeps: 9
      search-6:
      - standardize: true
        ascent_rate: 0.1168
        epsilon: 0.04175
        hidden_scale: 0.2302
        learning_rate: 0.05481
        n_hidden: 6
        p1: 0.006164
        p2: 0.1534
        C: 2.404
        epochs: 17
        gamma: 1.016
        init_scale: 0.4088
        n_networks: 22
        sweeps: 8
      - standardize: true
        ascent_rate: 0.1168
        epsilon: 0.04175
        hidden_scale: 0.2302
        learning_rate: 0.05481
        n_hidden: 6
        p1: 0.006164
        p2: 0.1534
        C: 3.426
        epochs: 24
        gamma: 0.5742
        init_scale: 0.404
        n_networks: 23
        sweeps: 51
      - standardize: true
        ascent_rate: 0.1168
        epsilon: 0.04175
        hidden_scale: 0.2302
        learning_rate: 0.05481
        n_hidden: 6
        p1: 0.006164
        p2: 0.1534
        C: 13.8
        epochs: 6
        gamma: 0.5525
        init_scale: 0.7825
        n_networks: 14
        sweeps: 11
      search-3:
      - standardize: true
        ascent_rate: 0.1168
        epsilon: 0.04175
        hidden_scale: 0.2302
        init_scale: 0.3752
        learning_rate: 0.05481
        n_hidden: 6
        n_networks: 15
        p1: 0.006164
        p2: 0.1534
        sweeps: 10
        C: 2.689
        epochs: 13
        gamma: 1.596
      - standardize: true
        ascent_rate: 0.1168
        epsilon: 0.04175
        hidden_scale: 0.2302
        init_scale: 0.3752
        learning_rate: 0.05481
        n_hidden: 6
        n_networks: 15
        p1: 0.006164
        p2: 0.1534
        sweeps: 10
        C: 2.516
        epochs: 18
        gamma: 1.652
      - standardize: true
        ascent_rate: 0.1168
        epsilon: 0.04175
        hidden_scale: 0.2302
        init_scale: 0.3752
        learning_rate: 0.05481
        n_hidden: 6
        n_networks: 15
        p1: 0.006164
        p2: 0.1534
        sweeps: 10
        C: 3.0
        epochs: 20
        gamma: 1.0
      survey:
      - standardize: true
        C: 2.14
        ascent_rate: 0.1503
        epochs: 21
        epsilon: 0.3678
        gamma: 0.05506
        hidden_scale: 0.8978
        init_scale: 0.2795
        learning_rate: 0.837
        n_hidden: 8
        n_networks: 10
        p1: 0.1718
        p2: 0.006098
        sweeps: 5
      - standardize: true
        C: 8.36
        ascent_rate: 0.1149
        epochs: 24
        epsilon: 0.01443
        gamma: 1.161
        hidden_scale: 0.1962
        init_scale: 1.141
        learning_rate: 0.00293
        n_hidden: 19
        n_networks: 8
        p1: 0.06554
        p2: 0.332
        sweeps: 6
      - standardize: true
        C: 1.064
        ascent_rate: 0.1508
        epochs: 31
        epsilon: 0.2051
        gamma: 15.95
        hidden_scale: 0.252
        init_scale: 0.05591
        learning_rate: 0.04592
        n_hidden: 1
        n_networks: 45
        p1: 0.01126
        p2: 0.06398
        sweeps: 1
  concrete:
    title: Concrete Strength
    runs: 4000
    search:
      splits: 60
    tuned:
      search-13:
      - standardize: true
        C: 15.16
        ascent_rate: 0.9633
        epochs: 13
        epsilon: 0.0139
        gamma: 0.1819
        hidden_scale: 0.4052
        init_scale: 0.4095
        learning_rate: 0.003622
        n_hidden: 18
        n_networks: 38
        p1: 0.08402
        p2: 1.315
        sweeps: 13
      - standardize: true
        C: 64.92
        ascent_rate: 0.2943
        epochs: 1
        epsilon: 0.07568
        gamma: 1.415
        hidden_scale: 0.265
        init_scale: 0.2069
        learning_rate: 0.009238
        n_hidden: 31
        n_networks: 44
        p1: 0.004348
        p2: 1.39
        sweeps: 73
      - standardize: true
        C: 44.3
        ascent_rate: 0.2901
        epochs: 8
        epsilon: 0.04807
        gamma: 0.7575
        hidden_scale: 0.1497
        init_scale: 0.7178
        learning_rate: 0.001748
        n_hidden: 44
        n_networks: 18
        p1: 0.1179
        p2: 0.6761
        sweeps: 15
      search-6:
      - standardize: true
        ascent_rate: 0.1262
        epsilon: 0.04979
        hidden_scale: 0.241
        n_hidden: 5
        p1: 0.006962
        p2: 0.1199
        sweeps: 8
        C: 413.6
        epochs: 36
        gamma: 0.06858
        init_scale: 1.101
        learning_rate: 0.003344
        n_networks: 46
      - standardize: true
        ascent_rate: 0.1262
        epsilon: 0.04979
        hidden_scale: 0.241
        n_hidden: 5
        p1: 0.006962
        p2: 0.1199
        sweeps: 8
        C: 123.4
        epochs: 25
        gamma: 2.679
        init_scale: 0.1438
        learning_rate: 0.003351
        n_networks: 43
      - standardize: true
        ascent_rate: 0.1262
        epsilon: 0.04979
        hidden_scale: 0.241
        n_hidden: 5
        p1: 0.006962
        p2: 0.1199
        sweeps: 8
        C: 763.9
        epochs: 27
        gamma: 1.638
        init_scale: 0.2028
        learning_rate: 0.001097
        n_networks: 46
      search-3:
      - standardize: true
        ascent_rate: 0.1262
        epsilon: 0.04979
        hidden_scale: 0.241
        init_scale: 0.3412
        learning_rate: 0.07442
        n_hidden: 5
        n_networks: 14
        p1: 0.006962
        p2: 0.1199
        sweeps: 8
        C: 397.1
        epochs: 4
        gamma: 2.765
      - standardize: true
        ascent_rate: 0.1262
        epsilon: 0.04979
        hidden_scale: 0.241
        init_scale: 0.3412
        learning_rate: 0.07442
        n_hidden: 5
        n_networks: 14
        p1: 0.006962
        p2: 0.1199
        sweeps: 8
        C: 677.0
        epochs: 4
        gamma: 2.21
      - standardize: true
        ascent_rate: 0.1262
        epsilon: 0.04979
        hidden_scale: 0.241
        init_scale: 0.3412
        learning_rate: 0.07442
        n_hidden: 5
        n_networks: 14
        p1: 0.006962
        p2: 0.1199
        sweeps: 8
        C: 593.5
        epochs: 4
        gamma: 4.573
      survey:
      - standardize: true
        C: 114.3
        ascent_rate: 1.12
        epochs: 8
        epsilon: 0.2495
        gamma: 1.886
        hidden_scale: 0.3431
        init_scale: 0.1294
        learning_rate: 0.006428
        n_hidden: 12
        n_networks: 21
        p1: 0.003387
        p2: 0.9413
        sweeps: 10
      - standardize: true
        C: 47.65
        ascent_rate: 0.8337
        epochs: 10
        epsilon: 0.03748
        gamma: 0.2696
        hidden_scale: 0.2261
        init_scale: 0.5583
        learning_rate: 0.001449
        n_hidden: 1
        n_networks: 42
        p1: 0.1999
        p2: 0.003101
        sweeps: 38
      - standardize: true
        C: 18.6
        ascent_rate: 0.298
        epochs: 1
        epsilon: 0.04886
        gamma: 0.5455
        hidden_scale: 0.2496
        init_scale: 0.7241
        learning_rate: 0.01849
        n_hidden: 30
        n_networks: 11
        p1: 0.001644
        p2: 0.2555
        sweeps: 95
  diabetes:
    title: Diabetes
    runs: 4000
    search:
      splits: 60
    tuned:
      search-13:
      - standardize: true
        C: 10.83
        ascent_rate: 0.3305
        epochs: 4
        epsilon: 0.5492
        gamma: 0.9795
        hidden_scale: 0.269
        init_scale: 0.7715
        learning_rate: 0.01023
        n_hidden: 12
        n_networks: 4
        p1: 0.1154
        p2: 0.07141
        sweeps: 11
      - standardize: true
        C: 6.681
        ascent_rate: 0.0682
        epochs: 18
        epsilon: 0.675
        gamma: 1.208
        hidden_scale: 0.2985
        init_scale: 0.2118
        learning_rate: 0.0068
        n_hidden: 2
        n_networks: 38
        p1: 0.004282
        p2: 0.01471
        sweeps: 32
      - standardize: true
        C: 4.448
        ascent_rate: 0.1814
        epochs: 1
        epsilon: 0.7694
        gamma: 1.292
        hidden_scale: 0.8801
        init_scale: 0.6383
        learning_rate: 0.002073
        n_hidden: 13
        n_networks: 5
        p1: 0.006761
        p2: 0.02026
        sweeps: 32
      search-6:
      - standardize: true
        ascent_rate: 0.142
        epsilon: 0.04397
        hidden_scale: 0.2497
        learning_rate: 0.05716
        n_hidden: 6
        p1: 0.007314
        p2: 0.111
        C: 108.2
        epochs: 1
        gamma: 0.4535
        init_scale: 0.6187
        n_networks: 13
        sweeps: 17
      - standardize: true
        ascent_rate: 0.142
        epsilon: 0.04397
        hidden_scale: 0.2497
        learning_rate: 0.05716
        n_hidden: 6
        p1: 0.007314
        p2: 0.111
        C: 34.74
        epochs: 1
        gamma: 0.9814
        init_scale: 0.3753
        n_networks: 21
        sweeps: 11
      - standardize: true
        ascent_rate: 0.142
        epsilon: 0.04397
        hidden_scale: 0.2497
        learning_rate: 0.05716
        n_hidden: 6
        p1: 0.007314
        p2: 0.111
        C: 612.3
        epochs: 1
        gamma: 0.397
        init_scale: 0.5935
        n_networks: 35
        sweeps: 26
      search-3:
      - standardize: true
        ascent_rate: 0.142
        epochs: 8
        epsilon: 0.04397
        hidden_scale: 0.2497
        init_scale: 0.3295
        learning_rate: 0.05716
        n_hidden: 6
        p1: 0.007314
        p2: 0.111
        sweeps: 10
        C: 128.4
        gamma: 0.1517
        n_networks: 47
      - standardize: true
        ascent_rate: 0.142
        epochs: 8
        epsilon: 0.04397
        hidden_scale: 0.2497
        init_scale: 0.3295
        learning_rate: 0.05716
        n_hidden: 6
        p1: 0.007314
        p2: 0.111
        sweeps: 10
        C: 298.4
        gamma: 0.1026
        n_networks: 48
      - standardize: true
        ascent_rate: 0.142
        epochs: 8
        epsilon: 0.04397
        hidden_scale: 0.2497
        init_scale: 0.3295
        learning_rate: 0.05716
        n_hidden: 6
        p1: 0.007314
        p2: 0.111
        sweeps: 10
        C: 776.9
        gamma: 0.1669
        n_networks: 45
      survey:
      - standardize: true
        C: 206.8
        ascent_rate: 0.01849
        epochs: 15
        epsilon: 0.02367
        gamma: 10.42
        hidden_scale: 0.05478
        init_scale: 2.697
        learning_rate: 0.1275
        n_hidden: 16
        n_networks: 13
        p1: 0.001243
        p2: 0.6414
        sweeps: 3
      - standardize: true
        C: 0.3624
        ascent_rate: 0.1633
        epochs: 11
        epsilon: 0.1088
        gamma: 0.974
        hidden_scale: 0.329
        init_scale: 0.704
        learning_rate: 0.9147
        n_hidden: 39
        n_networks: 1
        p1: 0.05564
        p2: 0.0436
        sweeps: 43
      - standardize: true
        C: 22.13
        ascent_rate: 1.222
        epochs: 28
        epsilon: 0.05164
        gamma: 0.07768
        hidden_scale: 0.07228
        init_scale: 0.7976
        learning_rate: 0.02678
        n_hidden: 14
        n_networks: 12
        p1: 0.164
        p2: 1.09
        sweeps: 5
  electrical:
    title: Electrical Length
    runs: 1000
    search:
      splits: 20
    tuned:
      search-13:
      - standardize: true
        C: 29.61
        ascent_rate: 1.354
        epochs: 6
        epsilon: 0.03176
        gamma: 0.3231
        hidden_scale: 0.1398
        init_scale: 0.5602
        learning_rate: 0.01061
        n_hidden: 7
        n_networks: 6
        p1: 0.07629
        p2: 0.07006
        sweeps: 23
      - standardize: true
        C: 16.28
        ascent_rate: 0.0547
        epochs: 2
        epsilon: 0.04335
        gamma: 4.949
        hidden_scale: 0.2325
        init_scale: 0.3606
        learning_rate: 0.1233
        n_hidden: 18
        n_networks: 12
        p1: 0.06484
        p2: 0.04477
        sweeps: 14
      - standardize: true
        C: 2.726
        ascent_rate: 1.245
        epochs: 9
        epsilon: 0.08565
        gamma: 7.224
        hidden_scale: 0.02912
        init_scale: 0.2278
        learning_rate: 0.09799
        n_hidden: 7
        n_networks: 19
        p1: 0.003003
        p2: 0.5155
        sweeps: 27
      search-6:
      - standardize: true
        ascent_rate: 0.1543
        epsilon: 0.05349
        hidden_scale: 0.2652
        n_hidden: 6
        p1: 0.007414
        p2: 0.1461
        sweeps: 10
        C: 20.64
        epochs: 112
        gamma: 0.5258
        init_scale: 0.09871
        learning_rate: 0.001076
        n_networks: 26
      - standardize: true
        ascent_rate: 0.1543
        epsilon: 0.05349
        hidden_scale: 0.2652
        n_hidden: 6
        p1: 0.007414
        p2: 0.1461
        sweeps: 10
        C: 15.17
        epochs: 90
        gamma: 0.08801
        init_scale: 0.25
        learning_rate: 0.01056
        n_networks: 39
      - standardize: true
        ascent_rate: 0.1543
        epsilon: 0.05349
        hidden_scale: 0.2652
        n_hidden: 6
        p1: 0.007414
        p2: 0.1461
        sweeps: 10
        C: 114.9
        epochs: 2
        gamma: 0.06131
        init_scale: 0.8552
        learning_rate: 0.6073
        n_networks: 27
      search-3:
      - standardize: true
        ascent_rate: 0.1543
        epochs: 9
        epsilon: 0.05349
        hidden_scale: 0.2652
        init_scale: 0.3516
        learning_rate: 0.06127
        n_hidden: 6
        p1: 0.007414
        p2: 0.1461
        sweeps: 10
        C: 48.91
        gamma: 0.08209
        n_networks: 46
      - standardize: true
        ascent_rate: 0.1543
        epochs: 9
        epsilon: 0.05349
        hidden_scale: 0.2652
        init_scale: 0.3516
        learning_rate: 0.06127
        n_hidden: 6
        p1: 0.007414
        p2: 0.1461
        sweeps: 10
        C: 5.095
        gamma: 0.5799
        n_networks: 16
      - standardize: true
        ascent_rate: 0.1543
        epochs: 9
        epsilon: 0.05349
        hidden_scale: 0.2652
        init_scale: 0.3516
        learning_rate: 0.06127
        n_hidden: 6
        p1: 0.007414
        p2: 0.1461
        sweeps: 10
        C: 6.468
        gamma: 0.915
        n_networks: 15
      survey:
      - standardize: true
        C: 388.2
        ascent_rate: 0.03044
        epochs: 1
        epsilon: 0.08826
        gamma: 0.0649
        hidden_scale: 0.5759
        init_scale: 2.132
        learning_rate: 1.119
        n_hidden: 1
        n_networks: 48
        p1: 0.001059
        p2: 2.187
        sweeps: 95
      - standardize: true
        C: 942.5
        ascent_rate: 0.1869
        epochs: 32
        epsilon: 0.003757
        gamma: 12.35
        hidden_scale: 0.1731
        init_scale: 0.1124
        learning_rate: 0.001727
        n_hidden: 11
        n_networks: 9
        p1: 0.01793
        p2: 0.009326
        sweeps: 1
      - standardize: true
        C: 39.6
        ascent_rate: 0.1141
        epochs: 2
        epsilon: 0.004491
        gamma: 38.85
        hidden_scale: 0.1336
        init_scale: 0.3455
        learning_rate: 0.1569
        n_hidden: 5
        n_networks: 3
        p1: 0.03002
        p2: 0.08163
        sweeps: 6
  machine-cpu:
    title: Machine-CPU
    runs: 1000
    search:
      splits: 30
    tuned:
      search-13:
      - standardize: true
        C: 143.5
        ascent_rate: 0.2063
        epochs: 2
        epsilon: 0.02108
        gamma: 0.2766
        hidden_scale: 0.1539
        init_scale: 0.3733
        learning_rate: 0.003243
        n_hidden: 7
        n_networks: 38
        p1: 0.1599
        p2: 0.2133
        sweeps: 88
      - standardize: true
        C: 653.6
        ascent_rate: 0.1372
        epochs: 1
        epsilon: 0.1392
        gamma: 1.066
        hidden_scale: 2.687
        init_scale: 0.06814
        learning_rate: 0.00341
        n_hidden: 42
        n_networks: 24
        p1: 0.0001196
        p2: 0.3796
        sweeps: 91
      - standardize: true
        C: 28.86
        ascent_rate: 0.7781
        epochs: 9
        epsilon: 0.1833
        gamma: 0.1932
        hidden_scale: 0.8276
        init_scale: 0.5386
        learning_rate: 0.05036
        n_hidden: 7
        n_networks: 30
        p1: 0.03436
        p2: 0.05489
        sweeps: 25
      search-6:
      - standardize: true
        ascent_rate: 0.1241
        epsilon: 0.05508
        hidden_scale: 0.2543
        learning_rate: 0.06442
        n_hidden: 6
        p1: 0.006713
        p2: 0.1108
        C: 3.466
        epochs: 13
        gamma: 0.4919
        init_scale: 0.1126
        n_networks: 5
        sweeps: 15
      - standardize: true
        ascent_rate: 0.1241
        epsilon: 0.05508
        hidden_scale: 0.2543
        learning_rate: 0.06442
        n_hidden: 6
        p1: 0.006713
        p2: 0.1108
        C: 423.5
        epochs: 10
        gamma: 0.2231
        init_scale: 2.371
        n_networks: 26
        sweeps: 1
      - standardize: true
        ascent_rate: 0.1241
        epsilon: 0.05508
        hidden_scale: 0.2543
        learning_rate: 0.06442
        n_hidden: 6
        p1: 0.006713
        p2: 0.1108
        C: 294.5
        epochs: 1
        gamma: 0.3152
        init_scale: 1.086
        n_networks: 7
        sweeps: 40
      search-3:
      - standardize: true
        ascent_rate: 0.1241
        epochs: 8
        epsilon: 0.05508
        hidden_scale: 0.2543
        init_scale: 0.3437
        learning_rate: 0.06442
        n_hidden: 6
        p1: 0.006713
        p2: 0.1108
        sweeps: 9
        C: 132.8
        gamma: 0.1198
        n_networks: 26
      - standardize: true
        ascent_rate: 0.1241
        epochs: 8
        epsilon: 0.05508
        hidden_scale: 0.2543
        init_scale: 0.3437
        learning_rate: 0.06442
        n_hidden: 6
        p1: 0.006713
        p2: 0.1108
        sweeps: 9
        C: 1.989
        gamma: 0.635
        n_networks: 10
      - standardize: true
        ascent_rate: 0.1241
        epochs: 8
        epsilon: 0.05508
        hidden_scale: 0.2543
        init_scale: 0.3437
        learning_rate: 0.06442
        n_hidden: 6
        p1: 0.006713
        p2: 0.1108
        sweeps: 9
        C: 353.2
        gamma: 0.2556
        n_networks: 32
      survey:
      - standardize: true
        C: 289.6
        ascent_rate: 0.2228
        epochs: 23
        epsilon: 0.004828
        gamma: 0.2245
        hidden_scale: 1.294
        init_scale: 0.6957
        learning_rate: 0.07845
        n_hidden: 1
        n_networks: 11
        p1: 0.002771
        p2: 0.07545
        sweeps: 3
      - standardize: true
        C: 153.5
        ascent_rate: 0.08148
        epochs: 42
        epsilon: 0.1714
        gamma: 1.085
        hidden_scale: 0.04484
        init_scale: 0.08758
        learning_rate: 0.002295
        n_hidden: 24
        n_networks: 8
        p1: 0.00592
        p2: 1.807
        sweeps: 38
      - standardize: true
        C: 5.35
        ascent_rate: 1.153
        epochs: 4
        epsilon: 0.03595
        gamma: 0.6825
        hidden_scale: 0.3703
        init_scale: 1.497
        learning_rate: 0.7293
        n_hidden: 9
        n_networks: 10
        p1: 0.09239
        p2: 0.0323
        sweeps: 37
  stock:
    title: Stock
    runs: 300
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
      search-13:
      - standardize: true
        C: 1.377
        ascent_rate: 1.041
        epochs: 51
        epsilon: 0.03799
        gamma: 18.22
        hidden_scale: 1.969
        init_scale: 0.0627
        learning_rate: 0.4738
        n_hidden: 27
        n_networks: 36
        p1: 0.001072
        p2: 0.002357
        sweeps: 20
      - standardize: true
        C: 1.68
        ascent_rate: 1.206
        epochs: 84
        epsilon: 0.01955
        gamma: 6.023
        hidden_scale: 0.1429
        init_scale: 0.6665
        learning_rate: 0.4708
        n_hidden: 4
        n_networks: 11
        p1: 0.004002
        p2: 0.851
        sweeps: 15
      - standardize: true
        C: 1.316
        ascent_rate: 0.01156
        epochs: 117
        epsilon: 0.01706
        gamma: 4.426
        hidden_scale: 0.124
        init_scale: 2.472
        learning_rate: 0.144
        n_hidden: 4
        n_networks: 9
        p1: 0.0005807
        p2: 0.001335
        sweeps: 68
      search-6:
      - standardize: true
        ascent_rate: 0.1382
        epsilon: 0.06479
        hidden_scale: 0.2316
        learning_rate: 0.0427
        n_hidden: 6
        p1: 0.01097
        p2: 0.1534
        C: 283.5
        epochs: 118
        gamma: 27.79
        init_scale: 0.6903
        n_networks: 21
        sweeps: 1
      - standardize: true
        ascent_rate: 0.1382
        epsilon: 0.06479
        hidden_scale: 0.2316
        learning_rate: 0.0427
        n_hidden: 6
        p1: 0.01097
        p2: 0.1534
        C: 4.141
        epochs: 65
        gamma: 4.849
        init_scale: 1.408
        n_networks: 15
        sweeps: 90
      - standardize: true
        ascent_rate: 0.1382
        epsilon: 0.06479
        hidden_scale: 0.2316
        learning_rate: 0.0427
        n_hidden: 6
        p1: 0.01097
        p2: 0.1534
        C: 40.93
        epochs: 7
        gamma: 5.522
        init_scale: 2.129
        n_networks: 12
        sweeps: 46
      search-3:
      - standardize: true
        ascent_rate: 0.1382
        epsilon: 0.06479
        hidden_scale: 0.2316
        init_scale: 0.3898
        learning_rate: 0.0427
        n_hidden: 6
        n_networks: 15
        p1: 0.01097
        p2: 0.1534
        sweeps: 9
        C: 211.9
        epochs: 33
        gamma: 45.86
      - standardize: true
        ascent_rate: 0.1382
        epsilon: 0.06479
        hidden_scale: 0.2316
        init_scale: 0.3898
        learning_rate: 0.0427
        n_hidden: 6
        n_networks: 15
        p1: 0.01097
        p2: 0.1534
        sweeps: 9
        C: 573.9
        epochs: 16
        gamma: 49.79
      - standardize: true
        ascent_rate: 0.1382
        epsilon: 0.06479
        hidden_scale: 0.2316
        init_scale: 0.3898
        learning_rate: 0.0427
        n_hidden: 6
        n_networks: 15
        p1: 0.01097
        p2: 0.1534
        sweeps: 9
        C: 29.69
        epochs: 18
        gamma: 49.41
      survey:
      - standardize: true
        C: 30.93
        ascent_rate: 0.3391
        epochs: 17
        epsilon: 0.03233
        gamma: 6.451
        hidden_scale: 1.336
        init_scale: 0.4027
        learning_rate: 1.573
        n_hidden: 4
        n_networks: 28
        p1: 0.003369
        p2: 2.647
        sweeps: 2
      - standardize: true
        C: 962.4
        ascent_rate: 0.02438
        epochs: 10
        epsilon: 0.003895
        gamma: 21.31
        hidden_scale: 0.7775
        init_scale: 0.2182
        learning_rate: 0.2538
        n_hidden: 6
        n_networks: 42
        p1: 0.01434
        p2: 0.03259
        sweeps: 55
      - standardize: true
        C: 2.714
        ascent_rate: 0.2943
        epochs: 11
        epsilon: 0.01327
        gamma: 46.78
        hidden_scale: 0.125
        init_scale: 0.2457
        learning_rate: 0.415
        n_hidden: 15
        n_networks: 23
        p1: 0.0002368
        p2: 0.00323
        sweeps: 14
margins:
- title: 6 searched
  column: search-6
  rivals:
  - search-13
- title: 3 searched
  column: search-3
  rivals:
  - search-13
- title: none searched
  column: search-0
  rivals:
  - search-13
test_size: 0.1
search:
  particles: 16
  iterations: 20
  folds: 10
  units_apart: true
searches: 3
studied: survey
searched:
  search-6: 6
  search-3: 3
  search-0: 0

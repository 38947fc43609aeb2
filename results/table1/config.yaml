seed: 0
kind: table
name: table1
title: 'Table 1: regression'
notes:
- nsvm-paper trains from random weights by the paper's rule; the verdict experiment tries its other readings.
  For the margin of nsvm over the SVMs, beside the margin that survives tuning inside each split, see
  the table1-nested experiment.
- Besides its networks, nsvm may choose a Matérn or Laplacian kernel and Huber's loss, which the two SVMs
  do not have. The ablation experiment separates their gain from that of the networks.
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
      nsvm-paper:
      - C: 1.235
        ascent_rate: 0.7454
        epochs: 5
        epsilon: 0.004951
        gamma: 0.3661
        hidden_scale: 0.08434
        init_scale: 0.4073
        learning_rate: 0.008156
        n_hidden: 3
        n_networks: 3
        p1: 0.0197
        p2: 0.009942
        standardize: false
        sweeps: 31
      - C: 6.093
        ascent_rate: 0.02013
        epochs: 3
        epsilon: 0.003245
        gamma: 5.796
        hidden_scale: 0.07465
        init_scale: 0.1893
        learning_rate: 0.03785
        n_hidden: 19
        n_networks: 9
        p1: 0.001345
        p2: 0.001314
        standardize: false
        sweeps: 9
      - C: 4.663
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
        standardize: true
        sweeps: 1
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
      mlp:
      - activation: tanh
        alpha: 1.115
        max_iter: 45
        n_hidden: 39
        standardize: false
      - activation: logistic
        alpha: 0.1242
        max_iter: 6
        n_hidden: 50
        standardize: true
      - activation: relu
        alpha: 1.017
        max_iter: 234
        n_hidden: 8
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
      nsvm-paper:
      - C: 0.6581
        ascent_rate: 0.1773
        epochs: 2
        epsilon: 0.004217
        gamma: 0.9351
        hidden_scale: 0.1426
        init_scale: 0.7783
        learning_rate: 0.005872
        n_hidden: 22
        n_networks: 29
        p1: 0.01425
        p2: 2.181
        standardize: false
        sweeps: 26
      - C: 0.8385
        ascent_rate: 1.153
        epochs: 82
        epsilon: 0.02327
        gamma: 0.2418
        hidden_scale: 0.6973
        init_scale: 0.4543
        learning_rate: 0.06162
        n_hidden: 6
        n_networks: 5
        p1: 0.0003826
        p2: 0.02111
        standardize: false
        sweeps: 14
      - C: 2.365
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
        standardize: true
        sweeps: 9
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
      mlp:
      - activation: relu
        alpha: 0.06045
        max_iter: 310
        n_hidden: 50
        standardize: false
      - activation: tanh
        alpha: 0.9539
        max_iter: 232
        n_hidden: 32
        standardize: true
      - activation: relu
        alpha: 0.9976
        max_iter: 190
        n_hidden: 12
        standardize: true
  concrete:
    title: Concrete Strength
    runs: 4000
    search:
      splits: 60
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
      nsvm-paper:
      - C: 15.16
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
        standardize: true
        sweeps: 13
      - C: 64.92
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
        standardize: true
        sweeps: 73
      - C: 44.3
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
        standardize: true
        sweeps: 15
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
      mlp:
      - activation: relu
        alpha: 0.3675
        max_iter: 19
        n_hidden: 44
        standardize: true
      - activation: relu
        alpha: 0.02559
        max_iter: 217
        n_hidden: 60
        standardize: false
      - activation: tanh
        alpha: 0.0002095
        max_iter: 74
        n_hidden: 50
        standardize: false
  diabetes:
    title: Diabetes
    runs: 4000
    search:
      splits: 60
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
      nsvm-paper:
      - C: 1.749
        ascent_rate: 0.1266
        epochs: 5
        epsilon: 0.1496
        gamma: 2.132
        hidden_scale: 0.1746
        init_scale: 0.4122
        learning_rate: 0.003626
        n_hidden: 20
        n_networks: 36
        p1: 0.02637
        p2: 0.001518
        standardize: false
        sweeps: 27
      - C: 199.0
        ascent_rate: 0.1108
        epochs: 1
        epsilon: 0.1603
        gamma: 1.239
        hidden_scale: 0.189
        init_scale: 0.4332
        learning_rate: 0.003459
        n_hidden: 5
        n_networks: 46
        p1: 0.005465
        p2: 2.873
        standardize: false
        sweeps: 96
      - C: 4.448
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
        standardize: true
        sweeps: 32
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
      mlp:
      - activation: tanh
        alpha: 0.7315
        max_iter: 111
        n_hidden: 2
        standardize: true
      - activation: logistic
        alpha: 0.208
        max_iter: 105
        n_hidden: 2
        standardize: true
      - activation: tanh
        alpha: 0.8375
        max_iter: 35
        n_hidden: 2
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
      nsvm-paper:
      - C: 12.9
        ascent_rate: 0.01113
        epochs: 5
        epsilon: 0.01042
        gamma: 28.54
        hidden_scale: 0.1369
        init_scale: 0.1869
        learning_rate: 0.01333
        n_hidden: 11
        n_networks: 30
        p1: 0.4385
        p2: 0.003973
        standardize: false
        sweeps: 49
      - C: 19.89
        ascent_rate: 0.03804
        epochs: 3
        epsilon: 0.02758
        gamma: 2.897
        hidden_scale: 0.1582
        init_scale: 0.6306
        learning_rate: 0.02496
        n_hidden: 12
        n_networks: 16
        p1: 0.01039
        p2: 0.002726
        standardize: false
        sweeps: 15
      - C: 26.72
        ascent_rate: 0.07606
        epochs: 34
        epsilon: 0.005386
        gamma: 0.365
        hidden_scale: 1.137
        init_scale: 0.1945
        learning_rate: 0.001773
        n_hidden: 3
        n_networks: 8
        p1: 0.00672
        p2: 0.3255
        standardize: false
        sweeps: 6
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
      mlp:
      - activation: logistic
        alpha: 0.9225
        max_iter: 258
        n_hidden: 5
        standardize: true
      - activation: tanh
        alpha: 0.0007362
        max_iter: 61
        n_hidden: 18
        standardize: false
      - activation: tanh
        alpha: 0.02855
        max_iter: 16
        n_hidden: 5
        standardize: true
  machine-cpu:
    title: Machine-CPU
    runs: 1000
    search:
      splits: 30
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
      nsvm-paper:
      - C: 2.734
        ascent_rate: 0.02491
        epochs: 1
        epsilon: 0.01119
        gamma: 3.545
        hidden_scale: 0.4191
        init_scale: 0.3304
        learning_rate: 0.04067
        n_hidden: 15
        n_networks: 11
        p1: 0.8615
        p2: 0.2747
        standardize: false
        sweeps: 88
      - C: 1.132
        ascent_rate: 0.444
        epochs: 7
        epsilon: 0.003544
        gamma: 0.479
        hidden_scale: 0.8436
        init_scale: 0.3595
        learning_rate: 0.08355
        n_hidden: 16
        n_networks: 37
        p1: 0.004939
        p2: 2.769
        standardize: false
        sweeps: 35
      - C: 1.127
        ascent_rate: 0.7008
        epochs: 53
        epsilon: 0.01659
        gamma: 0.3268
        hidden_scale: 0.5199
        init_scale: 0.5105
        learning_rate: 0.1132
        n_hidden: 6
        n_networks: 11
        p1: 0.2941
        p2: 0.8862
        standardize: false
        sweeps: 16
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
      mlp:
      - activation: logistic
        alpha: 0.002765
        max_iter: 199
        n_hidden: 10
        standardize: false
      - activation: relu
        alpha: 0.3703
        max_iter: 179
        n_hidden: 42
        standardize: true
      - activation: relu
        alpha: 2.348
        max_iter: 53
        n_hidden: 52
        standardize: true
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
      nsvm-paper:
      - C: 1.377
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
        standardize: true
        sweeps: 20
      - C: 0.7054
        ascent_rate: 1.371
        epochs: 110
        epsilon: 0.007252
        gamma: 0.4557
        hidden_scale: 0.2438
        init_scale: 0.4964
        learning_rate: 1.042
        n_hidden: 45
        n_networks: 48
        p1: 0.0178
        p2: 1.495
        standardize: false
        sweeps: 28
      - C: 1.071
        ascent_rate: 0.1274
        epochs: 96
        epsilon: 0.01096
        gamma: 1.471
        hidden_scale: 0.0202
        init_scale: 0.8693
        learning_rate: 0.154
        n_hidden: 37
        n_networks: 27
        p1: 0.007593
        p2: 0.07501
        standardize: false
        sweeps: 41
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
      mlp:
      - activation: relu
        alpha: 0.05534
        max_iter: 1101
        n_hidden: 50
        standardize: true
      - activation: logistic
        alpha: 0.0002495
        max_iter: 1200
        n_hidden: 32
        standardize: true
      - activation: relu
        alpha: 0.001592
        max_iter: 1072
        n_hidden: 53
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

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
  libsvm:
    tuning: once
  mlp:
    tuning: once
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
      epochs: null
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
      frozen:
      - init: random
        epochs: 0
        C: 373.4
        epsilon: 0.1029
        equal_columns: true
        gamma: 0.2107
        hidden_scale: 0.05001
        init_scale: 0.08365
        kernel: matern32
        mean_bias: false
        n_hidden: 24
        n_networks: 18
        output: linear
        ridge: 0.002082
      - init: random
        epochs: 0
        C: 101.7
        epsilon: 0.08822
        equal_columns: false
        gamma: 0.05803
        hidden_scale: 0.1679
        init_scale: 0.1757
        kernel: rbf
        mean_bias: false
        n_hidden: 12
        n_networks: 20
        output: tanh
        ridge: 0.0005
      - init: random
        epochs: 0
        C: 32.21
        epsilon: 0.007979
        equal_columns: false
        gamma: 0.07957
        hidden_scale: 0.1044
        init_scale: 0.5595
        kernel: rbf
        mean_bias: true
        n_hidden: 12
        n_networks: 6
        output: linear
        ridge: 0.006226
      two-stage:
      - epochs: 0
        C: 6.169
        epsilon: 0.4942
        equal_columns: true
        gamma: 0.002465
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
      - epochs: 0
        C: 3.931
        epsilon: 0.1114
        equal_columns: false
        gamma: 0.001648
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
      - epochs: 0
        C: 17.94
        epsilon: 0.5126
        equal_columns: true
        gamma: 0.001077
        hidden_scale: 5.58
        init_scale: 0.08589
        input_share: 0
        kernel: rbf
        learning_rate: 0.004981
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 16
        ridge: 0.0007753
        scale_rate: 0.001453
      no-networks:
      - n_hidden: 0
        epochs: 0
        C: 18.38
        epsilon: 0.4903
        equal_columns: false
        gamma: 0.0003573
        kernel: matern52
        mean_bias: false
        ridge: 0.0005
      - n_hidden: 0
        epochs: 0
        C: 6.403
        epsilon: 0.481
        equal_columns: false
        gamma: 0.001994
        kernel: rbf
        mean_bias: true
        ridge: 0.000546
      - n_hidden: 0
        epochs: 0
        C: 15.39
        epsilon: 0.5143
        equal_columns: false
        gamma: 0.001401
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
      frozen:
      - init: random
        epochs: 0
        C: 437.9
        epsilon: 0.02967
        equal_columns: false
        gamma: 2.755
        hidden_scale: 0.1052
        init_scale: 0.1002
        kernel: matern32
        mean_bias: false
        n_hidden: 9
        n_networks: 26
        output: linear
        ridge: 0.0005
      - init: random
        epochs: 0
        C: 1012.0
        epsilon: 0.01648
        equal_columns: false
        gamma: 1.753
        hidden_scale: 0.2089
        init_scale: 0.06597
        kernel: matern52
        mean_bias: false
        n_hidden: 10
        n_networks: 21
        output: linear
        ridge: 0.0005
      - init: random
        epochs: 0
        C: 53.38
        epsilon: 0.01428
        equal_columns: false
        gamma: 2.237
        hidden_scale: 0.1187
        init_scale: 0.2068
        kernel: matern52
        mean_bias: true
        n_hidden: 18
        n_networks: 32
        output: tanh
        ridge: 0.000545
      two-stage:
      - epochs: 0
        C: 33.14
        epsilon: 0.08459
        equal_columns: true
        gamma: 0.0324
        hidden_scale: 3.368
        init_scale: 0.003522
        input_share: 0
        kernel: rbf
        learning_rate: 0.006786
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 100
        ridge: 0.003735
        scale_rate: 0.1412
      - epochs: 0
        C: 18.24
        epsilon: 0.1082
        equal_columns: true
        gamma: 0.04995
        hidden_scale: 0.6635
        init_scale: 0.01095
        input_share: 0
        kernel: laplacian
        learning_rate: 0.01456
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 33
        ridge: 0.008564
        scale_rate: 0.1622
      - epochs: 0
        C: 8.73
        epsilon: 0.01414
        equal_columns: false
        gamma: 0.03902
        hidden_scale: 1.403
        init_scale: 0.01985
        input_share: 0
        kernel: matern52
        learning_rate: 0.01323
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 24
        ridge: 0.003331
        scale_rate: 0.04013
      no-networks:
      - n_hidden: 0
        epochs: 0
        C: 25.49
        epsilon: 0.08443
        equal_columns: false
        gamma: 0.03353
        kernel: laplacian
        mean_bias: false
        ridge: 0.0005
      - n_hidden: 0
        epochs: 0
        C: 38.83
        epsilon: 0.17
        equal_columns: true
        gamma: 0.02756
        kernel: laplacian
        mean_bias: false
        ridge: 0.0006042
      - n_hidden: 0
        epochs: 0
        C: 10.03
        epsilon: 0.1336
        equal_columns: false
        gamma: 0.07524
        kernel: laplacian
        mean_bias: false
        ridge: 0.0005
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
      frozen:
      - init: random
        epochs: 0
        C: 265.3
        epsilon: 0.09594
        equal_columns: true
        gamma: 2.427
        hidden_scale: 0.2793
        init_scale: 0.092
        kernel: matern52
        mean_bias: true
        n_hidden: 4
        n_networks: 23
        output: linear
        ridge: 0.001264
      - init: random
        epochs: 0
        C: 1473.0
        epsilon: 0.1508
        equal_columns: true
        gamma: 1.84
        hidden_scale: 0.05456
        init_scale: 0.4752
        kernel: matern52
        mean_bias: false
        n_hidden: 7
        n_networks: 30
        output: linear
        ridge: 0.0005
      - init: random
        epochs: 0
        C: 1566.0
        epsilon: 0.1218
        equal_columns: true
        gamma: 0.09572
        hidden_scale: 0.1438
        init_scale: 0.4869
        kernel: matern52
        mean_bias: false
        n_hidden: 12
        n_networks: 31
        output: tanh
        ridge: 0.0005
      two-stage:
      - epochs: 0
        C: 40.77
        epsilon: 0.03717
        equal_columns: true
        gamma: 0.01593
        hidden_scale: 0.9215
        init_scale: 0.02342
        input_share: 0
        kernel: rbf
        learning_rate: 0.002623
        mean_bias: true
        mixing_rate: 0
        pretrain_epochs: 59
        ridge: 0.0005684
        scale_rate: 0.004395
      - epochs: 0
        C: 9.961
        epsilon: 0.04113
        equal_columns: false
        gamma: 0.04029
        hidden_scale: 0.7364
        init_scale: 0.00709
        input_share: 0
        kernel: rbf
        learning_rate: 0.0005553
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 28
        ridge: 0.005408
        scale_rate: 0.1238
      - epochs: 0
        C: 15.74
        epsilon: 0.04859
        equal_columns: false
        gamma: 0.02741
        hidden_scale: 0.4762
        init_scale: 0.007291
        input_share: 0
        kernel: rbf
        learning_rate: 0.01118
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 31
        ridge: 0.0008955
        scale_rate: 0.001581
      no-networks:
      - n_hidden: 0
        epochs: 0
        C: 24.13
        epsilon: 0.04379
        equal_columns: true
        gamma: 0.02713
        kernel: rbf
        mean_bias: false
        ridge: 0.0005938
      - n_hidden: 0
        epochs: 0
        C: 6.838
        epsilon: 0.1866
        equal_columns: true
        gamma: 0.04701
        kernel: rbf
        mean_bias: false
        ridge: 0.0005
      - n_hidden: 0
        epochs: 0
        C: 21.05
        epsilon: 0.04429
        equal_columns: true
        gamma: 0.02599
        kernel: rbf
        mean_bias: false
        ridge: 0.000904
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
      frozen:
      - init: random
        epochs: 0
        C: 593.6
        epsilon: 0.845
        equal_columns: false
        gamma: 1.342
        hidden_scale: 0.29
        init_scale: 0.1201
        kernel: rbf
        mean_bias: false
        n_hidden: 24
        n_networks: 32
        output: linear
        ridge: 0.0005
      - init: random
        epochs: 0
        C: 26.64
        epsilon: 0.9527
        equal_columns: false
        gamma: 0.04962
        hidden_scale: 0.5241
        init_scale: 1.033
        kernel: rbf
        mean_bias: false
        n_hidden: 10
        n_networks: 22
        output: linear
        ridge: 0.0005
      - init: random
        epochs: 0
        C: 26.68
        epsilon: 0.9252
        equal_columns: false
        gamma: 0.04507
        hidden_scale: 0.406
        init_scale: 0.7168
        kernel: matern32
        mean_bias: false
        n_hidden: 10
        n_networks: 24
        output: tanh
        ridge: 0.0005
      two-stage:
      - epochs: 0
        C: 95.43
        epsilon: 0.9349
        equal_columns: false
        gamma: 0.04526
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
      - epochs: 0
        C: 284.1
        epsilon: 0.9652
        equal_columns: true
        gamma: 0.02035
        hidden_scale: 1.51
        init_scale: 0.002169
        input_share: 0
        kernel: rbf
        learning_rate: 0.0006636
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 3
        ridge: 0.0005342
        scale_rate: 0.006665
      - epochs: 0
        C: 22.55
        epsilon: 0.9662
        equal_columns: false
        gamma: 0.08287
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
      - n_hidden: 0
        epochs: 0
        C: 1502.0
        epsilon: 0.4715
        equal_columns: false
        gamma: 0.8498
        kernel: laplacian
        mean_bias: false
        ridge: 0.0005
      - n_hidden: 0
        epochs: 0
        C: 57.89
        epsilon: 0.961
        equal_columns: false
        gamma: 0.06342
        kernel: rbf
        mean_bias: false
        ridge: 0.0006079
      - n_hidden: 0
        epochs: 0
        C: 59.49
        epsilon: 0.9736
        equal_columns: false
        gamma: 0.02269
        kernel: matern52
        mean_bias: false
        ridge: 0.0005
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
      frozen:
      - init: random
        epochs: 0
        C: 1561.0
        epsilon: 0.07872
        equal_columns: false
        gamma: 0.005382
        hidden_scale: 0.5523
        init_scale: 0.544
        kernel: rbf
        mean_bias: false
        n_hidden: 18
        n_networks: 17
        output: linear
        ridge: 0.01362
      - init: random
        epochs: 0
        C: 49.61
        epsilon: 0.01078
        equal_columns: true
        gamma: 1.85
        hidden_scale: 0.1869
        init_scale: 0.1082
        kernel: rbf
        mean_bias: false
        n_hidden: 20
        n_networks: 28
        output: tanh
        ridge: 0.0005
      - init: random
        epochs: 0
        C: 6.553
        epsilon: 0.09711
        equal_columns: false
        gamma: 0.4062
        hidden_scale: 0.05647
        init_scale: 1.321
        kernel: rbf
        mean_bias: false
        n_hidden: 12
        n_networks: 25
        output: tanh
        ridge: 0.001474
      two-stage:
      - epochs: 0
        C: 5.245
        epsilon: 0.0095
        equal_columns: true
        gamma: 0.02151
        hidden_scale: 0.689
        init_scale: 0.01972
        input_share: 0
        kernel: rbf
        learning_rate: 0.002841
        mean_bias: true
        mixing_rate: 0
        pretrain_epochs: 41
        ridge: 0.01021
        scale_rate: 0.05748
      - epochs: 0
        C: 13.69
        epsilon: 0.005503
        equal_columns: true
        gamma: 0.01283
        hidden_scale: 2.384
        init_scale: 0.06328
        input_share: 0
        kernel: rbf
        learning_rate: 0.001802
        mean_bias: true
        mixing_rate: 0
        pretrain_epochs: 53
        ridge: 0.002266
        scale_rate: 0.008386
      - epochs: 0
        C: 4.061
        epsilon: 0.02027
        equal_columns: false
        gamma: 0.02726
        hidden_scale: 0.5935
        init_scale: 0.09098
        input_share: 0
        kernel: rbf
        learning_rate: 0.004272
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 13
        ridge: 0.001349
        scale_rate: 0.05262
      no-networks:
      - n_hidden: 0
        epochs: 0
        C: 5.209
        epsilon: 0.07761
        equal_columns: false
        gamma: 0.02252
        kernel: rbf
        mean_bias: false
        ridge: 0.0005
      - n_hidden: 0
        epochs: 0
        C: 11.62
        epsilon: 0.06418
        equal_columns: false
        gamma: 0.01283
        kernel: rbf
        mean_bias: false
        ridge: 0.0005
      - n_hidden: 0
        epochs: 0
        C: 4.278
        epsilon: 0.0473
        equal_columns: false
        gamma: 0.02692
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
      frozen:
      - init: random
        epochs: 0
        C: 212.7
        epsilon: 0.2034
        equal_columns: false
        gamma: 2.744
        hidden_scale: 0.2477
        init_scale: 0.1383
        kernel: matern32
        mean_bias: true
        n_hidden: 5
        n_networks: 9
        output: tanh
        ridge: 0.0009019
      - init: random
        epochs: 0
        C: 1515.0
        epsilon: 0.09743
        equal_columns: false
        gamma: 0.002158
        hidden_scale: 0.4595
        init_scale: 1.254
        kernel: rbf
        mean_bias: false
        n_hidden: 4
        n_networks: 26
        output: linear
        ridge: 0.0005
      - init: random
        epochs: 0
        C: 11.6
        epsilon: 0.2139
        equal_columns: false
        gamma: 0.03335
        hidden_scale: 1.305
        init_scale: 0.8576
        kernel: matern52
        mean_bias: true
        n_hidden: 2
        n_networks: 25
        output: linear
        ridge: 0.01284
      two-stage:
      - epochs: 0
        C: 5.944
        epsilon: 0.101
        equal_columns: false
        gamma: 0.07735
        hidden_scale: 2.643
        init_scale: 0.02951
        input_share: 0
        kernel: laplacian
        learning_rate: 0.003895
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 3
        ridge: 0.0581
        scale_rate: 0.2437
      - epochs: 0
        C: 6.363
        epsilon: 0.1842
        equal_columns: false
        gamma: 0.07785
        hidden_scale: 2.017
        init_scale: 0.02304
        input_share: 0
        kernel: laplacian
        learning_rate: 0.006195
        mean_bias: true
        mixing_rate: 0
        pretrain_epochs: 13
        ridge: 0.0249
        scale_rate: 0.01765
      - epochs: 0
        C: 8.745
        epsilon: 0.2629
        equal_columns: false
        gamma: 0.05917
        hidden_scale: 2.523
        init_scale: 0.05657
        input_share: 0
        kernel: laplacian
        learning_rate: 0.001133
        mean_bias: true
        mixing_rate: 0
        pretrain_epochs: 10
        ridge: 0.00155
        scale_rate: 0.001972
      no-networks:
      - n_hidden: 0
        epochs: 0
        C: 7.844
        epsilon: 0.1791
        equal_columns: false
        gamma: 0.05561
        kernel: laplacian
        mean_bias: true
        ridge: 0.02462
      - n_hidden: 0
        epochs: 0
        C: 7.081
        epsilon: 0.2596
        equal_columns: false
        gamma: 0.06295
        kernel: laplacian
        mean_bias: true
        ridge: 0.003629
      - n_hidden: 0
        epochs: 0
        C: 12.36
        epsilon: 0.2482
        equal_columns: true
        gamma: 0.04373
        kernel: laplacian
        mean_bias: true
        ridge: 0.003214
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
      frozen:
      - init: random
        epochs: 0
        C: 245.0
        epsilon: 0.006308
        equal_columns: false
        gamma: 0.6276
        hidden_scale: 0.3193
        init_scale: 0.5802
        kernel: matern32
        mean_bias: true
        n_hidden: 2
        n_networks: 20
        output: linear
        ridge: 0.0005535
      - init: random
        epochs: 0
        C: 679.0
        epsilon: 0.00449
        equal_columns: false
        gamma: 0.1579
        hidden_scale: 2.407
        init_scale: 1.394
        kernel: matern52
        mean_bias: true
        n_hidden: 16
        n_networks: 18
        output: linear
        ridge: 0.007328
      - init: random
        epochs: 0
        C: 68.99
        epsilon: 0.001001
        equal_columns: false
        gamma: 1.386
        hidden_scale: 0.2581
        init_scale: 0.8185
        kernel: matern32
        mean_bias: false
        n_hidden: 2
        n_networks: 32
        output: linear
        ridge: 0.00476
      two-stage:
      - epochs: 0
        C: 214.0
        epsilon: 0.008724
        equal_columns: true
        gamma: 0.1251
        hidden_scale: 0.678
        init_scale: 0.08149
        input_share: 0
        kernel: matern32
        learning_rate: 0.001182
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 6
        ridge: 0.001617
        scale_rate: 0.186
      - epochs: 0
        C: 156.2
        epsilon: 0.01383
        equal_columns: false
        gamma: 0.1826
        hidden_scale: 3.319
        init_scale: 0.002639
        input_share: 0
        kernel: matern32
        learning_rate: 0.0005892
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 9
        ridge: 0.001392
        scale_rate: 0.2037
      - epochs: 0
        C: 4.52
        epsilon: 0.02408
        equal_columns: false
        gamma: 0.6244
        hidden_scale: 2.025
        init_scale: 0.004368
        input_share: 0
        kernel: matern32
        learning_rate: 0.007475
        mean_bias: false
        mixing_rate: 0
        pretrain_epochs: 6
        ridge: 0.003369
        scale_rate: 0.1361
      no-networks:
      - n_hidden: 0
        epochs: 0
        C: 252.8
        epsilon: 0.004591
        equal_columns: false
        gamma: 0.05336
        kernel: matern32
        mean_bias: false
        ridge: 0.0005
      - n_hidden: 0
        epochs: 0
        C: 1717.0
        epsilon: 0.01894
        equal_columns: false
        gamma: 0.05634
        kernel: matern32
        mean_bias: false
        ridge: 0.0005
      - n_hidden: 0
        epochs: 0
        C: 111.6
        epsilon: 0.002921
        equal_columns: false
        gamma: 0.3664
        kernel: matern32
        mean_bias: false
        ridge: 0.008084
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

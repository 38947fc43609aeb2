seed: 0
kind: reconstruction
name: table2
title: 'Table 2: dimensionality reduction of eye images'
notes:
- The splits hold out people, so nobody is on both sides. No model got augmented images. The paper's two
  tuned models, nsvm-ae-paper and dae, have more and larger searches than ours.
- 'nsvm-ae-paper is the paper''s autoencoder: random weights, the ε-insensitive loss and gradient ascent.
  The others use the squared loss. nsvm-ae and nsvm-ae-rbf start their networks from PCA, and nsvm-ae-random
  and dae from random weights.'
- nsvm-ae-rbf is not in the paper. Its decoder is a linear map plus RBF or Matérn SVMs, and it refines
  each image's code to lower that image's reconstruction error.
- pls is PCA on standardised pixels, which the paper calls PCA. A linear decoder cannot beat plain pca
  on the training images, so a margin of nsvm-ae over pls shows the cost of standardising, not a gain
  over PCA.
- 'Rows marked "as published" are copied from Table 2 of Wiering et al., whose crops are not public. The
  box around the lfw-eyes crops was chosen with the published PCA errors in view. Compare models within
  a row: that an error lies near the published one is no evidence.'
- 'eyes: the Database of Faces, AT&T Laboratories Cambridge. lfw-eyes: Labeled Faces in the Wild, University
  of Massachusetts, Amherst. The eye centres in both are model-labelled.'
columns:
  nsvm-ae:
    tuning: once
    space:
      ridge:
        log:
        - 1.0e-06
        - 0.3
        start: 1.0e-06
      training_ridge:
        log:
        - 0.03
        - 3
        start: 0.3
      epochs:
        log_integer:
        - 3
        - 40
        start: 10
      init_scale:
        log:
        - 0.003
        - 0.3
        start: 0.01
      learning_rate:
        log:
        - 0.0001
        - 0.01
        start: 0.001
      mixing_rate:
        log:
        - 3.0e-05
        - 0.005
        start: 0.0003
    searches: 1
  nsvm-ae-random:
    model: nsvm-ae
    settings:
      init: random
    tuning: once
    space:
      training_ridge:
        log:
        - 0.08
        - 1.5
        start: 0.3
      p1:
        log:
        - 0.003
        - 0.3
        start: 0.03
      epochs:
        log_integer:
        - 60
        - 250
        start: 150
      init_scale:
        log:
        - 0.1
        - 2
        start: 0.5
      hidden_scale:
        log:
        - 0.001
        - 0.05
        start: 0.01
      learning_rate:
        log:
        - 3.0e-05
        - 0.002
        start: 0.0003
    searches: 1
  nsvm-ae-paper:
    model: nsvm-ae
    settings:
      init: random
      rule: paper
      hold: 0
    tuning: once
    space:
      C:
        log:
        - 0.001
        - 0.1
        start: 0.01
      epsilon:
        log:
        - 0.005
        - 0.5
        start: 0.05
      ascent_rate:
        log:
        - 0.03
        - 1.5
        start: 0.5
      p1:
        log:
        - 0.003
        - 0.3
        start: 0.03
      epochs:
        log_integer:
        - 60
        - 300
        start: 150
      init_scale:
        log:
        - 0.1
        - 3
        start: 0.5
      hidden_scale:
        log:
        - 0.001
        - 0.5
        start: 0.01
      learning_rate:
        log:
        - 3.0e-05
        - 0.002
        start: 0.0003
      n_hidden:
        log_integer:
        - 1
        - 16
        start: 1
        late: true
      sweeps:
        log_integer:
        - 1
        - 10
        start: 1
        late: true
    search:
      particles: 12
      iterations: 10
  nsvm-ae-rbf:
    tuning: once
    space:
      capacity:
        choice:
        - false
        - true
        start: true
      kernel:
        choice:
        - matern32
        - rbf
        start: matern32
      gamma:
        log:
        - 0.03
        - 1.5
        start: 0.15
      ridge:
        log:
        - 0.02
        - 1.5
        start: 0.15
      training_ridge:
        log:
        - 0.01
        - 2
        start: 0.1
      n_hidden:
        log_integer:
        - 2
        - 24
        start: 6
      epochs:
        log_integer:
        - 12
        - 120
        start: 50
      init_scale:
        log:
        - 0.05
        - 3
        start: 0.3
      hidden_scale:
        log:
        - 0.4
        - 4
        start: 1
      learning_rate:
        log:
        - 0.002
        - 0.06
        start: 0.01
      mixing_rate:
        log:
        - 0.0005
        - 0.04
        start: 0.01
    searches: 1
  dae:
    tuning: once
    space:
      epochs:
        log_integer:
        - 80
        - 800
        start: 200
      learning_rate:
        log:
        - 0.3
        - 4
        start: 1
      noise:
        log:
        - 0.01
        - 0.8
        start: 0.05
      l1:
        log:
        - 1.0e-05
        - 0.01
        start: 0.0001
      init_scale:
        log:
        - 0.03
        - 1
        start: 0.1
    search:
      particles: 12
      iterations: 10
  pls: {}
  pca: {}
datasets:
  eyes-10:
    source: eyes
    title: eyes, 10 dimensions
    dimensions: 10
    tuned:
      nsvm-ae:
        n_components: 10
        epochs: 4
        init_scale: 0.003222
        learning_rate: 0.008275
        mixing_rate: 0.0001853
        ridge: 0.002368
        training_ridge: 2.99
      nsvm-ae-random:
        init: random
        n_components: 10
        epochs: 190
        hidden_scale: 0.002587
        init_scale: 1.776
        learning_rate: 0.0001226
        p1: 0.01738
        training_ridge: 0.08472
      nsvm-ae-paper:
      - init: random
        rule: paper
        hold: 0
        n_components: 10
        C: 0.002324
        ascent_rate: 0.4681
        epochs: 122
        epsilon: 0.1642
        hidden_scale: 0.002444
        init_scale: 0.1172
        learning_rate: 0.0001995
        n_hidden: 1
        p1: 0.01713
        sweeps: 1
      - init: random
        rule: paper
        hold: 0
        n_components: 10
        C: 0.01014
        ascent_rate: 1.012
        epochs: 185
        epsilon: 0.07357
        hidden_scale: 0.006967
        init_scale: 0.2918
        learning_rate: 0.0001142
        n_hidden: 4
        p1: 0.1301
        sweeps: 1
      - init: random
        rule: paper
        hold: 0
        n_components: 10
        C: 0.02638
        ascent_rate: 0.08349
        epochs: 126
        epsilon: 0.2762
        hidden_scale: 0.008383
        init_scale: 1.399
        learning_rate: 0.000105
        n_hidden: 1
        p1: 0.01104
        sweeps: 1
      nsvm-ae-rbf:
        n_components: 10
        capacity: true
        epochs: 57
        gamma: 0.1538
        hidden_scale: 1.494
        init_scale: 0.1144
        kernel: matern32
        learning_rate: 0.01592
        mixing_rate: 0.01083
        n_hidden: 3
        ridge: 0.1581
        training_ridge: 0.1489
      dae:
      - n_components: 10
        epochs: 429
        init_scale: 0.05328
        l1: 0.0004643
        learning_rate: 2.609
        noise: 0.01106
      - n_components: 10
        epochs: 124
        init_scale: 0.06405
        l1: 0.004214
        learning_rate: 0.3043
        noise: 0.1697
      - n_components: 10
        epochs: 175
        init_scale: 0.03075
        l1: 0.002636
        learning_rate: 0.3597
        noise: 0.5572
  eyes-20:
    source: eyes
    title: eyes, 20 dimensions
    dimensions: 20
    tuned:
      nsvm-ae:
        n_components: 20
        epochs: 29
        init_scale: 0.2849
        learning_rate: 0.003269
        mixing_rate: 0.0003675
        ridge: 0.0002975
        training_ridge: 0.06644
      nsvm-ae-random:
        init: random
        n_components: 20
        epochs: 230
        hidden_scale: 0.002206
        init_scale: 1.722
        learning_rate: 7.003e-05
        p1: 0.05232
        training_ridge: 0.2232
      nsvm-ae-paper:
      - init: random
        rule: paper
        hold: 0
        n_components: 20
        C: 0.01625
        ascent_rate: 0.3978
        epochs: 142
        epsilon: 0.1873
        hidden_scale: 0.02329
        init_scale: 0.725
        learning_rate: 0.0001588
        n_hidden: 14
        p1: 0.02904
        sweeps: 5
      - init: random
        rule: paper
        hold: 0
        n_components: 20
        C: 0.009895
        ascent_rate: 1.484
        epochs: 189
        epsilon: 0.08485
        hidden_scale: 0.01534
        init_scale: 0.3033
        learning_rate: 0.0001028
        n_hidden: 8
        p1: 0.006239
        sweeps: 6
      - init: random
        rule: paper
        hold: 0
        n_components: 20
        C: 0.004962
        ascent_rate: 0.5222
        epochs: 101
        epsilon: 0.249
        hidden_scale: 0.01088
        init_scale: 0.3443
        learning_rate: 0.0003608
        n_hidden: 3
        p1: 0.01122
        sweeps: 8
      nsvm-ae-rbf:
        n_components: 20
        capacity: false
        epochs: 40
        gamma: 0.3135
        hidden_scale: 3.992
        init_scale: 1.423
        kernel: rbf
        learning_rate: 0.006113
        mixing_rate: 0.003874
        n_hidden: 8
        ridge: 0.1545
        training_ridge: 0.04439
      dae:
      - n_components: 20
        epochs: 323
        init_scale: 0.07318
        l1: 0.00273
        learning_rate: 0.7639
        noise: 0.2035
      - n_components: 20
        epochs: 150
        init_scale: 0.04243
        l1: 0.0003147
        learning_rate: 3.347
        noise: 0.4572
      - n_components: 20
        epochs: 737
        init_scale: 0.06976
        l1: 1.915e-05
        learning_rate: 0.3936
        noise: 0.01196
  eyes-50:
    source: eyes
    title: eyes, 50 dimensions
    dimensions: 50
    tuned:
      nsvm-ae:
        n_components: 50
        epochs: 39
        init_scale: 0.06947
        learning_rate: 0.0002435
        mixing_rate: 0.002754
        ridge: 3.908e-05
        training_ridge: 0.03001
      nsvm-ae-random:
        init: random
        n_components: 50
        epochs: 227
        hidden_scale: 0.001234
        init_scale: 0.6022
        learning_rate: 4.325e-05
        p1: 0.04086
        training_ridge: 0.09414
      nsvm-ae-paper:
      - init: random
        rule: paper
        hold: 0
        n_components: 50
        C: 0.002268
        ascent_rate: 0.5067
        epochs: 239
        epsilon: 0.1006
        hidden_scale: 0.004551
        init_scale: 0.4454
        learning_rate: 8.431e-05
        n_hidden: 12
        p1: 0.1513
        sweeps: 3
      - init: random
        rule: paper
        hold: 0
        n_components: 50
        C: 0.001975
        ascent_rate: 0.7764
        epochs: 181
        epsilon: 0.07461
        hidden_scale: 0.001942
        init_scale: 0.7514
        learning_rate: 0.0001298
        n_hidden: 3
        p1: 0.01395
        sweeps: 5
      - init: random
        rule: paper
        hold: 0
        n_components: 50
        C: 0.004379
        ascent_rate: 0.04698
        epochs: 193
        epsilon: 0.1035
        hidden_scale: 0.005821
        init_scale: 1.394
        learning_rate: 0.0001207
        n_hidden: 9
        p1: 0.003215
        sweeps: 3
      nsvm-ae-rbf:
        n_components: 50
        capacity: true
        epochs: 27
        gamma: 0.3976
        hidden_scale: 2.291
        init_scale: 0.1819
        kernel: rbf
        learning_rate: 0.01837
        mixing_rate: 0.009323
        n_hidden: 3
        ridge: 0.04355
        training_ridge: 0.01178
      dae:
      - n_components: 50
        epochs: 651
        init_scale: 0.08657
        l1: 0.00135
        learning_rate: 3.141
        noise: 0.1103
      - n_components: 50
        epochs: 542
        init_scale: 0.05839
        l1: 0.0001086
        learning_rate: 2.258
        noise: 0.0996
      - n_components: 50
        epochs: 459
        init_scale: 0.05259
        l1: 0.0007596
        learning_rate: 3.366
        noise: 0.01452
  lfw-eyes-10:
    source: lfw-eyes
    title: lfw-eyes, 10 dimensions
    dimensions: 10
    tuned:
      nsvm-ae:
        n_components: 10
        epochs: 18
        init_scale: 0.03123
        learning_rate: 0.0006067
        mixing_rate: 0.0001824
        ridge: 0.02304
        training_ridge: 0.08432
      nsvm-ae-random:
        init: random
        n_components: 10
        epochs: 240
        hidden_scale: 0.003566
        init_scale: 0.6239
        learning_rate: 7.096e-05
        p1: 0.04864
        training_ridge: 0.4399
      nsvm-ae-paper:
      - init: random
        rule: paper
        hold: 0
        n_components: 10
        C: 0.002634
        ascent_rate: 0.8894
        epochs: 214
        epsilon: 0.3304
        hidden_scale: 0.002032
        init_scale: 0.7352
        learning_rate: 4.095e-05
        n_hidden: 4
        p1: 0.05001
        sweeps: 3
      - init: random
        rule: paper
        hold: 0
        n_components: 10
        C: 0.03643
        ascent_rate: 0.5091
        epochs: 163
        epsilon: 0.005882
        hidden_scale: 0.01768
        init_scale: 0.1071
        learning_rate: 4.641e-05
        n_hidden: 10
        p1: 0.003341
        sweeps: 10
      - init: random
        rule: paper
        hold: 0
        n_components: 10
        C: 0.002753
        ascent_rate: 0.615
        epochs: 142
        epsilon: 0.4185
        hidden_scale: 0.001158
        init_scale: 0.2328
        learning_rate: 3.757e-05
        n_hidden: 2
        p1: 0.01189
        sweeps: 9
      nsvm-ae-rbf:
        n_components: 10
        capacity: true
        epochs: 106
        gamma: 0.3405
        hidden_scale: 1.509
        init_scale: 0.4476
        kernel: matern32
        learning_rate: 0.006359
        mixing_rate: 0.00501
        n_hidden: 11
        ridge: 0.1093
        training_ridge: 0.04328
      dae:
      - n_components: 10
        epochs: 343
        init_scale: 0.03698
        l1: 4.71e-05
        learning_rate: 0.6859
        noise: 0.1223
      - n_components: 10
        epochs: 775
        init_scale: 0.3876
        l1: 0.003905
        learning_rate: 3.859
        noise: 0.1126
      - n_components: 10
        epochs: 486
        init_scale: 0.09127
        l1: 0.0004068
        learning_rate: 2.059
        noise: 0.1452
  lfw-eyes-20:
    source: lfw-eyes
    title: lfw-eyes, 20 dimensions
    dimensions: 20
    tuned:
      nsvm-ae:
        n_components: 20
        epochs: 33
        init_scale: 0.003957
        learning_rate: 0.003922
        mixing_rate: 0.0002412
        ridge: 0.009366
        training_ridge: 0.03744
      nsvm-ae-random:
        init: random
        n_components: 20
        epochs: 182
        hidden_scale: 0.007554
        init_scale: 0.4699
        learning_rate: 0.0002418
        p1: 0.01609
        training_ridge: 0.4062
      nsvm-ae-paper:
      - init: random
        rule: paper
        hold: 0
        n_components: 20
        C: 0.009363
        ascent_rate: 0.5301
        epochs: 161
        epsilon: 0.1616
        hidden_scale: 0.006881
        init_scale: 0.9732
        learning_rate: 9.738e-05
        n_hidden: 8
        p1: 0.03127
        sweeps: 7
      - init: random
        rule: paper
        hold: 0
        n_components: 20
        C: 0.01738
        ascent_rate: 1.386
        epochs: 204
        epsilon: 0.1692
        hidden_scale: 0.01376
        init_scale: 0.145
        learning_rate: 7.435e-05
        n_hidden: 14
        p1: 0.05059
        sweeps: 9
      - init: random
        rule: paper
        hold: 0
        n_components: 20
        C: 0.004247
        ascent_rate: 0.5211
        epochs: 171
        epsilon: 0.1997
        hidden_scale: 0.006226
        init_scale: 0.3856
        learning_rate: 0.0001825
        n_hidden: 5
        p1: 0.008018
        sweeps: 7
      nsvm-ae-rbf:
        n_components: 20
        capacity: true
        epochs: 88
        gamma: 0.1882
        hidden_scale: 3.242
        init_scale: 1.361
        kernel: matern32
        learning_rate: 0.005289
        mixing_rate: 0.03586
        n_hidden: 3
        ridge: 0.04088
        training_ridge: 0.01259
      dae:
      - n_components: 20
        epochs: 793
        init_scale: 0.03876
        l1: 0.005232
        learning_rate: 2.666
        noise: 0.09247
      - n_components: 20
        epochs: 780
        init_scale: 0.04561
        l1: 0.005657
        learning_rate: 1.552
        noise: 0.0551
      - n_components: 20
        epochs: 532
        init_scale: 0.04433
        l1: 0.0005365
        learning_rate: 2.296
        noise: 0.09093
  lfw-eyes-50:
    source: lfw-eyes
    title: lfw-eyes, 50 dimensions
    dimensions: 50
    tuned:
      nsvm-ae:
        n_components: 50
        epochs: 35
        init_scale: 0.007449
        learning_rate: 0.001534
        mixing_rate: 0.000327
        ridge: 0.0001646
        training_ridge: 0.03392
      nsvm-ae-random:
        init: random
        n_components: 50
        epochs: 247
        hidden_scale: 0.01315
        init_scale: 0.3587
        learning_rate: 0.0004412
        p1: 0.0158
        training_ridge: 0.3139
      nsvm-ae-paper:
      - init: random
        rule: paper
        hold: 0
        n_components: 50
        C: 0.01339
        ascent_rate: 0.825
        epochs: 261
        epsilon: 0.06798
        hidden_scale: 0.003583
        init_scale: 0.3495
        learning_rate: 8.362e-05
        n_hidden: 4
        p1: 0.03244
        sweeps: 10
      - init: random
        rule: paper
        hold: 0
        n_components: 50
        C: 0.01223
        ascent_rate: 0.5441
        epochs: 243
        epsilon: 0.08376
        hidden_scale: 0.01098
        init_scale: 0.1366
        learning_rate: 0.0001995
        n_hidden: 10
        p1: 0.01062
        sweeps: 10
      - init: random
        rule: paper
        hold: 0
        n_components: 50
        C: 0.01183
        ascent_rate: 0.5057
        epochs: 271
        epsilon: 0.05844
        hidden_scale: 0.02066
        init_scale: 0.2508
        learning_rate: 0.0002995
        n_hidden: 15
        p1: 0.06521
        sweeps: 10
      nsvm-ae-rbf:
        n_components: 50
        capacity: true
        epochs: 116
        gamma: 0.4447
        hidden_scale: 2.501
        init_scale: 0.2026
        kernel: rbf
        learning_rate: 0.002142
        mixing_rate: 0.001188
        n_hidden: 14
        ridge: 0.02681
        training_ridge: 0.01913
      dae:
      - n_components: 50
        epochs: 733
        init_scale: 0.2105
        l1: 3.113e-05
        learning_rate: 3.313
        noise: 0.06831
      - n_components: 50
        epochs: 760
        init_scale: 0.08225
        l1: 9.7e-05
        learning_rate: 2.446
        noise: 0.02635
      - n_components: 50
        epochs: 790
        init_scale: 0.07676
        l1: 0.0001225
        learning_rate: 2.452
        noise: 0.06781
parts:
- title: The paper's comparison on eyes
  columns:
  - nsvm-ae-paper
  - pls
  - dae
  dataset: eyes
  claim: The paper says that the NSVM autoencoder outperforms PLS at every size.
- title: The paper's comparison on lfw-eyes
  columns:
  - nsvm-ae-paper
  - pls
  - dae
  dataset: lfw-eyes
  claim: The paper says that the NSVM autoencoder outperforms PLS at every size.
- title: Against plain PCA
  columns:
  - pca
  - nsvm-ae
  - nsvm-ae-random
  - nsvm-ae-rbf
  - dae
margins:
- title: nsvm-ae-paper / pls
  column: nsvm-ae-paper
  rivals:
  - pls
- title: nsvm-ae-paper / pca
  column: nsvm-ae-paper
  rivals:
  - pca
- title: nsvm-ae / pls
  column: nsvm-ae
  rivals:
  - pls
- title: nsvm-ae / pca
  column: nsvm-ae
  rivals:
  - pca
- title: nsvm-ae-random / pca
  column: nsvm-ae-random
  rivals:
  - pca
- title: nsvm-ae-rbf / pca
  column: nsvm-ae-rbf
  rivals:
  - pca
- title: dae / pca
  column: dae
  rivals:
  - pca
published:
  nsvm-ae-paper:
    eyes-10: 0.1218 ± 0.0004
    eyes-20: 0.0882 ± 0.0004
    eyes-50: 0.0503 ± 0.0002
    lfw-eyes-10: 0.1218 ± 0.0004
    lfw-eyes-20: 0.0882 ± 0.0004
    lfw-eyes-50: 0.0503 ± 0.0002
  dae:
    eyes-10: 0.1211 ± 0.0002
    eyes-20: 0.0890 ± 0.0002
    eyes-50: 0.0537 ± 0.0001 −
    lfw-eyes-10: 0.1211 ± 0.0002
    lfw-eyes-20: 0.0890 ± 0.0002
    lfw-eyes-50: 0.0537 ± 0.0001 −
    wins: 0 - 1
  pls:
    eyes-10: 0.1242 ± 0.0004 −
    eyes-20: 0.0903 ± 0.0003 −
    eyes-50: 0.0519 ± 0.0002 −
    lfw-eyes-10: 0.1242 ± 0.0004 −
    lfw-eyes-20: 0.0903 ± 0.0003 −
    lfw-eyes-50: 0.0519 ± 0.0002 −
    wins: 0 - 3
test_size: 0.3333
runs: 10
tuning_one_in: 3
search:
  particles: 8
  iterations: 5
  folds: 4
  splits: 4
searches: 3
unpictured:
- lfw-eyes

seed: 0
kind: reconstruction
name: table2
title: 'Table 2: dimensionality reduction of eye images'
notes:
- The splits hold out people, so nobody is on both sides. Each tuned model had the same number of candidates,
  for each set and size. No model got augmented images.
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
        - 0.05
        start: 0.01
      learning_rate:
        log:
        - 3.0e-05
        - 0.002
        start: 0.0003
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
  dae:
    tuning: once
    space:
      epochs:
        log_integer:
        - 80
        - 400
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
        init: random
        rule: paper
        hold: 0
        n_components: 10
        C: 0.001611
        ascent_rate: 1.28
        epochs: 278
        epsilon: 0.1447
        hidden_scale: 0.001204
        init_scale: 0.1167
        learning_rate: 6.2e-05
        p1: 0.08593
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
        n_components: 10
        epochs: 110
        init_scale: 0.03714
        l1: 0.002648
        learning_rate: 1.251
        noise: 0.2638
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
        init: random
        rule: paper
        hold: 0
        n_components: 20
        C: 0.01
        ascent_rate: 0.5
        epochs: 150
        epsilon: 0.05
        hidden_scale: 0.01
        init_scale: 0.5
        learning_rate: 0.0003
        p1: 0.03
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
        n_components: 20
        epochs: 98
        init_scale: 0.03649
        l1: 7.697e-05
        learning_rate: 1.335
        noise: 0.07142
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
        init: random
        rule: paper
        hold: 0
        n_components: 50
        C: 0.005028
        ascent_rate: 0.311
        epochs: 214
        epsilon: 0.03374
        hidden_scale: 0.004405
        init_scale: 0.2764
        learning_rate: 0.0002335
        p1: 0.05998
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
        n_components: 50
        epochs: 388
        init_scale: 0.2587
        l1: 0.0002047
        learning_rate: 3.124
        noise: 0.1606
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
        init: random
        rule: paper
        hold: 0
        n_components: 10
        C: 0.007916
        ascent_rate: 0.4075
        epochs: 124
        epsilon: 0.038
        hidden_scale: 0.01275
        init_scale: 0.6706
        learning_rate: 0.0003479
        p1: 0.04286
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
        n_components: 10
        epochs: 314
        init_scale: 0.5692
        l1: 0.0008299
        learning_rate: 3.642
        noise: 0.1849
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
        init: random
        rule: paper
        hold: 0
        n_components: 20
        C: 0.01009
        ascent_rate: 0.3353
        epochs: 172
        epsilon: 0.04701
        hidden_scale: 0.0082
        init_scale: 0.4369
        learning_rate: 0.0002394
        p1: 0.03098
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
        n_components: 20
        epochs: 252
        init_scale: 0.06121
        l1: 3.595e-05
        learning_rate: 3.491
        noise: 0.1031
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
        init: random
        rule: paper
        hold: 0
        n_components: 50
        C: 0.005028
        ascent_rate: 0.311
        epochs: 214
        epsilon: 0.03374
        hidden_scale: 0.004405
        init_scale: 0.2764
        learning_rate: 0.0002335
        p1: 0.05998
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
        n_components: 50
        epochs: 384
        init_scale: 0.1708
        l1: 6.75e-05
        learning_rate: 3.192
        noise: 0.0489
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
unpictured:
- lfw-eyes

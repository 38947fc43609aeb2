seed: 0
kind: reconstruction
name: table2
title: 'Table 2: dimensionality reduction of eye images'
notes:
- The splits hold out people, so nobody is on both sides. Each tuned model had the same number of candidates,
  for each set and size. No model got augmented images.
- nsvm-ae and nsvm-ae-rbf start their networks from PCA. nsvm-ae-random and dae start from random weights,
  as in the paper. All use the squared loss, where the paper's NSVM has the ε-insensitive one.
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
  nsvm-ae-rbf:
    tuning: once
    space:
      kernel:
        choice:
        - matern32
        - rbf
        start: matern32
      gamma:
        log:
        - 0.05
        - 1.5
        start: 0.25
      ridge:
        log:
        - 0.03
        - 1.5
        start: 0.2
      training_ridge:
        log:
        - 0.03
        - 2
        start: 0.3
      n_hidden:
        log_integer:
        - 2
        - 16
        start: 8
      epochs:
        log_integer:
        - 12
        - 50
        start: 30
      init_scale:
        log:
        - 0.05
        - 3
        start: 0.3
      hidden_scale:
        log:
        - 0.4
        - 3
        start: 1
      learning_rate:
        log:
        - 0.002
        - 0.06
        start: 0.01
      mixing_rate:
        log:
        - 0.0005
        - 0.015
        start: 0.003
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
      nsvm-ae-rbf:
        n_components: 10
        epochs: 19
        gamma: 0.4659
        hidden_scale: 1.034
        init_scale: 0.2346
        kernel: matern32
        learning_rate: 0.01134
        mixing_rate: 0.00125
        n_hidden: 12
        ridge: 0.3954
        training_ridge: 0.0693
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
      nsvm-ae-rbf:
        n_components: 20
        epochs: 50
        gamma: 0.2036
        hidden_scale: 1.373
        init_scale: 2.546
        kernel: matern32
        learning_rate: 0.004546
        mixing_rate: 0.002377
        n_hidden: 16
        ridge: 0.1952
        training_ridge: 0.03138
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
      nsvm-ae-rbf:
        n_components: 50
        epochs: 29
        gamma: 0.3211
        hidden_scale: 0.4585
        init_scale: 0.0898
        kernel: rbf
        learning_rate: 0.0137
        mixing_rate: 0.002723
        n_hidden: 8
        ridge: 0.04785
        training_ridge: 0.04128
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
      nsvm-ae-rbf:
        n_components: 10
        epochs: 25
        gamma: 0.2012
        hidden_scale: 1.278
        init_scale: 2.469
        kernel: matern32
        learning_rate: 0.01101
        mixing_rate: 0.004893
        n_hidden: 7
        ridge: 0.2518
        training_ridge: 0.1802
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
      nsvm-ae-rbf:
        n_components: 20
        epochs: 45
        gamma: 0.1928
        hidden_scale: 1.237
        init_scale: 0.6458
        kernel: matern32
        learning_rate: 0.0132
        mixing_rate: 0.003481
        n_hidden: 6
        ridge: 0.3058
        training_ridge: 0.2052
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
      nsvm-ae-rbf:
        n_components: 50
        epochs: 45
        gamma: 0.2066
        hidden_scale: 2.403
        init_scale: 0.6849
        kernel: matern32
        learning_rate: 0.004803
        mixing_rate: 0.002609
        n_hidden: 6
        ridge: 0.2558
        training_ridge: 0.03178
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
  - nsvm-ae
  - pls
  - dae
  - nsvm-ae-random
  dataset: eyes
  claim: The paper says that the NSVM autoencoder outperforms PLS at every size.
- title: The paper's comparison on lfw-eyes
  columns:
  - nsvm-ae
  - pls
  - dae
  - nsvm-ae-random
  dataset: lfw-eyes
  claim: The paper says that the NSVM autoencoder outperforms PLS at every size.
- title: Against plain PCA
  columns:
  - pca
  - nsvm-ae
  - nsvm-ae-rbf
  - dae
margins:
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
  nsvm-ae:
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

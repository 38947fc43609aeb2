seed: 0
kind: table
name: images
title: 'Images: handwritten digits'
notes:
- Each model had the same number of candidates. The test rows are drawn at random from the two thirds
  that no search saw. Writers are on both sides of a split.
- nsvm has one network for each pixel, and ten SVMs, each digit against the rest, on that one feature
  layer. libsvm has 45 SVMs, one for each pair of digits.
- 'The images are scikit-learn''s copy of the UCI set Optical Recognition of Handwritten Digits (Alpaydin
  and Kaynak): 8 by 8 pixels.'
columns:
  nsvm:
    settings:
      n_networks: 64
    tuning: once
    space:
      standardize:
        choice:
        - false
        - true
        start: false
      C:
        log:
        - 0.3
        - 300
        start: 10
      gamma:
        log:
        - 0.001
        - 2
        start: 0.1
      ridge:
        log:
        - 0.0001
        - 2
        start: 0.0001
        late: true
      kernel:
        choice:
        - matern32
        - rbf
        - matern52
        start: rbf
        late: true
      epochs:
        log_integer:
        - 3
        - 50
        start: 3
        late: true
      learning_rate:
        log:
        - 0.0001
        - 0.1
        start: 0.0001
        late: true
      scale_rate:
        log:
        - 0.0003
        - 0.3
        start: 0.0003
        late: true
      mixing_rate:
        log:
        - 3.0e-05
        - 0.01
        start: 3.0e-05
        late: true
      init_scale:
        log:
        - 0.001
        - 0.1
        start: 0.001
        late: true
      hidden_scale:
        log:
        - 0.4
        - 4
        start: 1.2
        late: true
      weight_decay:
        log:
        - 3
        - 1000
        start: 50
        late: true
      input_share:
        choice:
        - 0
        - 1
        start: 0
        late: true
  libsvm:
    tuning: once
    space:
      standardize:
        choice:
        - false
        - true
        start: false
      C:
        log:
        - 0.3
        - 300
        start: 10
      gamma:
        log:
        - 0.001
        - 2
        start: 0.1
  mlp:
    tuning: once
    space:
      standardize:
        choice:
        - true
        - false
        start: false
      n_hidden:
        log_integer:
        - 16
        - 128
        start: 64
      alpha:
        log:
        - 0.001
        - 10
        start: 0.3
      max_iter:
        log_integer:
        - 20
        - 200
        start: 100
      activation:
        choice:
        - tanh
        - relu
        - logistic
        start: tanh
datasets:
  digits:
    title: Digits
    runs: 30
    tuned:
      nsvm:
        n_networks: 64
        C: 155.4
        epochs: 3
        gamma: 0.5768
        hidden_scale: 1.2
        init_scale: 0.001
        input_share: 0
        kernel: rbf
        learning_rate: 0.0001
        mixing_rate: 3.0e-05
        ridge: 0.0001
        scale_rate: 0.0003
        standardize: false
        weight_decay: 50.0
      libsvm:
        C: 224.6
        gamma: 0.1491
        standardize: false
      mlp:
        activation: relu
        alpha: 0.1553
        max_iter: 26
        n_hidden: 103
        standardize: true
test_size: 0.2
tuning_one_in: 3
search:
  particles: 12
  iterations: 8
  folds: 5
  splits: 5

# Found by: nsvm reproduce verdict --retune --only PhDPublications --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.25877
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 0.9982
  epsilon: 0.4919
  gamma: 0.02398
  hidden_scale: 0.8362
  init_scale: 0.04397
  input_share: 0
  kernel: rbf
  learning_rate: 0.007857
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 4
  ridge: 0.001708
  scale_rate: 0.0266

# Found by: nsvm reproduce verdict --retune --only PhDPublications --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.27096
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 1.258
  epsilon: 0.6428
  gamma: 0.009792
  hidden_scale: 2.081
  init_scale: 0.0325
  input_share: 0
  kernel: rbf
  learning_rate: 0.004621
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 34
  ridge: 0.0122
  scale_rate: 0.002412

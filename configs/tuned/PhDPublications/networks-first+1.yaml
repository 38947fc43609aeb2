# Found by: nsvm reproduce verdict --retune --only PhDPublications --column networks-first --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.18279
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 1.02
  epsilon: 0.671
  gamma: 0.03193
  hidden_scale: 0.4565
  init_scale: 0.08254
  input_share: 0
  kernel: rbf
  learning_rate: 0.0007811
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 68
  ridge: 0.000814
  scale_rate: 0.003565

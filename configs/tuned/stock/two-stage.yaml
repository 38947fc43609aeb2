# Found by: nsvm reproduce ablation --retune --only stock --column two-stage --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000673686
model: nsvm
settings:
  epochs: 0
  C: 8.953
  epsilon: 0.004282
  equal_columns: false
  gamma: 1.716
  hidden_scale: 3.593
  init_scale: 0.00846
  input_share: 0
  kernel: matern32
  learning_rate: 0.00591
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 9
  ridge: 0.0183
  scale_rate: 0.2641

# Found by: nsvm reproduce ablation --retune --only stock --column two-stage --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000665721
model: nsvm
settings:
  epochs: 0
  C: 8.595
  epsilon: 0.004775
  equal_columns: false
  gamma: 1.544
  hidden_scale: 2.293
  init_scale: 0.008038
  input_share: 0
  kernel: matern32
  learning_rate: 0.003453
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 7
  ridge: 0.01813
  scale_rate: 0.2979

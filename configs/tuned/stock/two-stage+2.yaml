# Found by: nsvm reproduce ablation --retune --only stock --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000716918
model: nsvm
settings:
  epochs: 0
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

# Found by: nsvm reproduce ablation --retune --only stock --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000660162
model: nsvm
settings:
  epochs: 0
  C: 156.2
  epsilon: 0.01383
  equal_columns: false
  gamma: 0.1826
  hidden_scale: 3.319
  init_scale: 0.002639
  input_share: 0
  kernel: matern32
  learning_rate: 0.0005892
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 9
  ridge: 0.001392
  scale_rate: 0.2037

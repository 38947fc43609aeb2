# Found by: nsvm reproduce ablation --retune --only boston --column two-stage --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00527186
model: nsvm
settings:
  epochs: 0
  C: 8.73
  epsilon: 0.01414
  equal_columns: false
  gamma: 0.03902
  hidden_scale: 1.403
  init_scale: 0.01985
  input_share: 0
  kernel: matern52
  learning_rate: 0.01323
  mean_bias: false
  mixing_rate: 0
  pretrain_epochs: 24
  ridge: 0.003331
  scale_rate: 0.04013

# Found by: nsvm reproduce verdict --retune --only stackoverflow --column networks-first --seed 0
# 16 particles, 15 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 5.67685e+08
model: nsvm
settings:
  equal_columns: true
  epochs: 0
  C: 20.53
  epsilon: 0.07492
  gamma: 0.001596
  hidden_scale: 0.4391
  init_scale: 0.002295
  input_share: 0
  kernel: rbf
  learning_rate: 0.1164
  mean_bias: true
  mixing_rate: 0
  pretrain_epochs: 6
  ridge: 0.0005663
  scale_rate: 0.001042

# Found by: nsvm reproduce ablation --retune --only stock --column no-networks --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000710943
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 28.14
  epsilon: 0.015
  equal_columns: false
  gamma: 0.262
  kernel: matern32
  mean_bias: false
  ridge: 0.003665

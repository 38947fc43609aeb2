# Found by: nsvm reproduce ablation --retune --only boston --column no-networks --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00556247
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 14.72
  epsilon: 0.1596
  equal_columns: false
  gamma: 0.01988
  kernel: matern52
  mean_bias: true
  ridge: 0.0005296

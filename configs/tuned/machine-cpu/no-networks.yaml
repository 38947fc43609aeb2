# Found by: nsvm reproduce ablation --retune --only machine-cpu --column no-networks --seed 0
# 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00654279
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 1176.0
  epsilon: 0.1993
  equal_columns: false
  gamma: 0.002229
  kernel: rbf
  mean_bias: false
  ridge: 0.0005

# Found by: nsvm reproduce ablation --retune --only machine-cpu --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00556902
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 7.844
  epsilon: 0.1791
  equal_columns: false
  gamma: 0.05561
  kernel: laplacian
  mean_bias: true
  ridge: 0.02462

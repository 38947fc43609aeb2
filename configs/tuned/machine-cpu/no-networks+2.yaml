# Found by: nsvm reproduce ablation --retune --only machine-cpu --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00569912
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 12.36
  epsilon: 0.2482
  equal_columns: true
  gamma: 0.04373
  kernel: laplacian
  mean_bias: true
  ridge: 0.003214

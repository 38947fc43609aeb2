# Found by: nsvm reproduce ablation --retune --only boston --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00506994
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 38.83
  epsilon: 0.17
  equal_columns: true
  gamma: 0.02756
  kernel: laplacian
  mean_bias: false
  ridge: 0.0006042

# Found by: nsvm reproduce ablation --retune --only boston --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00504749
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 10.03
  epsilon: 0.1336
  equal_columns: false
  gamma: 0.07524
  kernel: laplacian
  mean_bias: false
  ridge: 0.0005

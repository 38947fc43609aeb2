# Found by: nsvm reproduce ablation --retune --only boston --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0050912
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 25.49
  epsilon: 0.08443
  equal_columns: false
  gamma: 0.03353
  kernel: laplacian
  mean_bias: false
  ridge: 0.0005

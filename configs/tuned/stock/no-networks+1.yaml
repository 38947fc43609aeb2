# Found by: nsvm reproduce ablation --retune --only stock --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000714463
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 1717.0
  epsilon: 0.01894
  equal_columns: false
  gamma: 0.05634
  kernel: matern32
  mean_bias: false
  ridge: 0.0005

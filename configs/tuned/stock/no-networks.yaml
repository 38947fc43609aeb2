# Found by: nsvm reproduce ablation --retune --only stock --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00071684
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 252.8
  epsilon: 0.004591
  equal_columns: false
  gamma: 0.05336
  kernel: matern32
  mean_bias: false
  ridge: 0.0005

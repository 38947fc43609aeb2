# Found by: nsvm reproduce ablation --retune --only electrical --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00639151
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 5.209
  epsilon: 0.07761
  equal_columns: false
  gamma: 0.02252
  kernel: rbf
  mean_bias: false
  ridge: 0.0005

# Found by: nsvm reproduce ablation --retune --only electrical --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0063787
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 4.278
  epsilon: 0.0473
  equal_columns: false
  gamma: 0.02692
  kernel: rbf
  mean_bias: false
  ridge: 0.0005

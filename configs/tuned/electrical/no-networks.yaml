# Found by: nsvm reproduce ablation --retune --only electrical --column no-networks --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00639586
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 4.279
  epsilon: 0.07497
  equal_columns: false
  gamma: 0.02484
  kernel: rbf
  mean_bias: false
  ridge: 0.0005

# Found by: nsvm reproduce ablation --retune --only diabetes --column no-networks --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.02316
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 135.0
  epsilon: 0.9329
  equal_columns: false
  gamma: 0.05613
  kernel: rbf
  mean_bias: false
  ridge: 0.0005

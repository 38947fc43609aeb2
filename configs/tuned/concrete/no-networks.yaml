# Found by: nsvm reproduce ablation --retune --only concrete --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00481459
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 24.13
  epsilon: 0.04379
  equal_columns: true
  gamma: 0.02713
  kernel: rbf
  mean_bias: false
  ridge: 0.0005938

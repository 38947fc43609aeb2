# Found by: nsvm reproduce ablation --retune --only concrete --column no-networks --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00492944
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 42.45
  epsilon: 0.03903
  equal_columns: false
  gamma: 0.02235
  kernel: rbf
  mean_bias: false
  ridge: 0.0005

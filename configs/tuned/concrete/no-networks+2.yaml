# Found by: nsvm reproduce ablation --retune --only concrete --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00494496
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 21.05
  epsilon: 0.04429
  equal_columns: true
  gamma: 0.02599
  kernel: rbf
  mean_bias: false
  ridge: 0.000904

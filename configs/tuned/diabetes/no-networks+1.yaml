# Found by: nsvm reproduce ablation --retune --only diabetes --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0219485
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 57.89
  epsilon: 0.961
  equal_columns: false
  gamma: 0.06342
  kernel: rbf
  mean_bias: false
  ridge: 0.0006079

# Found by: nsvm reproduce ablation --retune --only baseball --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0231816
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 6.403
  epsilon: 0.481
  equal_columns: false
  gamma: 0.001994
  kernel: rbf
  mean_bias: true
  ridge: 0.000546

# Found by: nsvm reproduce ablation --retune --only concrete --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00501113
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 6.838
  epsilon: 0.1866
  equal_columns: true
  gamma: 0.04701
  kernel: rbf
  mean_bias: false
  ridge: 0.0005

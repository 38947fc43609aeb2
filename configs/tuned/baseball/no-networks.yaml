# Found by: nsvm reproduce ablation --retune --only baseball --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0232951
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 18.38
  epsilon: 0.4903
  equal_columns: false
  gamma: 0.0003573
  kernel: matern52
  mean_bias: false
  ridge: 0.0005

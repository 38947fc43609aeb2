# Found by: nsvm reproduce ablation --retune --only baseball --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0234071
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 15.39
  epsilon: 0.5143
  equal_columns: false
  gamma: 0.001401
  kernel: rbf
  mean_bias: false
  ridge: 0.0005

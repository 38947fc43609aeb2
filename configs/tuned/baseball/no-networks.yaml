# Found by: nsvm reproduce ablation --retune --only baseball --column no-networks --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0233455
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 5.572
  epsilon: 0.4222
  equal_columns: false
  gamma: 0.003007
  kernel: rbf
  mean_bias: false
  ridge: 0.0005

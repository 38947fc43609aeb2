# Found by: nsvm reproduce ablation --retune --only electrical --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00642715
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 11.62
  epsilon: 0.06418
  equal_columns: false
  gamma: 0.01283
  kernel: rbf
  mean_bias: false
  ridge: 0.0005

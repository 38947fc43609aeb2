# Found by: nsvm reproduce ablation --retune --only diabetes --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0229798
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 59.49
  epsilon: 0.9736
  equal_columns: false
  gamma: 0.02269
  kernel: matern52
  mean_bias: false
  ridge: 0.0005

# Found by: nsvm reproduce table1 --retune --only baseball --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0234077
model: mlp
settings:
  activation: tanh
  alpha: 1.115
  max_iter: 45
  n_hidden: 39
  standardize: false

# Found by: nsvm reproduce table1 --retune --only diabetes --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0261055
model: mlp
settings:
  activation: tanh
  alpha: 0.8375
  max_iter: 35
  n_hidden: 2
  standardize: true

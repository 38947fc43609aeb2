# Found by: nsvm reproduce table1 --retune --only diabetes --column mlp --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0252237
model: mlp
settings:
  activation: tanh
  alpha: 0.733
  max_iter: 97
  n_hidden: 2

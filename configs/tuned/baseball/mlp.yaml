# Found by: nsvm reproduce table1 --retune --only baseball --column mlp --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0234561
model: mlp
settings:
  activation: logistic
  alpha: 7.418
  max_iter: 104
  n_hidden: 32

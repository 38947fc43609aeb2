# Found by: nsvm reproduce table1 --retune --only baseball --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0232429
model: mlp
settings:
  activation: logistic
  alpha: 0.1242
  max_iter: 6
  n_hidden: 50
  standardize: true

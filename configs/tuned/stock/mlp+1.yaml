# Found by: nsvm reproduce table1 --retune --only stock --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00109543
model: mlp
settings:
  activation: logistic
  alpha: 0.0002495
  max_iter: 1200
  n_hidden: 32
  standardize: true

# Found by: nsvm reproduce table1 --retune --only machine-cpu --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00620598
model: mlp
settings:
  activation: relu
  alpha: 0.00618
  max_iter: 252
  n_hidden: 11
  standardize: false

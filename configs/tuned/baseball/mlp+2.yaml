# Found by: nsvm reproduce table1 --retune --only baseball --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0236011
model: mlp
settings:
  activation: relu
  alpha: 1.017
  max_iter: 234
  n_hidden: 8
  standardize: false

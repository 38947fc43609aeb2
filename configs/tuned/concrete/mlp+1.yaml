# Found by: nsvm reproduce table1 --retune --only concrete --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00540232
model: mlp
settings:
  activation: relu
  alpha: 0.0161
  max_iter: 67
  n_hidden: 56
  standardize: false

# Found by: nsvm reproduce table1 --retune --only concrete --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0055176
model: mlp
settings:
  activation: relu
  alpha: 0.02559
  max_iter: 217
  n_hidden: 60
  standardize: false

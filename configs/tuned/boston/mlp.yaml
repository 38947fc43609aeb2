# Found by: nsvm reproduce table1 --retune --only boston --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00557554
model: mlp
settings:
  activation: relu
  alpha: 0.06045
  max_iter: 310
  n_hidden: 50
  standardize: false

# Found by: nsvm reproduce table1 --retune --only boston --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00570296
model: mlp
settings:
  activation: relu
  alpha: 0.9976
  max_iter: 190
  n_hidden: 12
  standardize: true

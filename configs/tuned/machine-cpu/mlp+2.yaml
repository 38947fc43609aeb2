# Found by: nsvm reproduce table1 --retune --only machine-cpu --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00645661
model: mlp
settings:
  activation: relu
  alpha: 2.335
  max_iter: 325
  n_hidden: 62
  standardize: true

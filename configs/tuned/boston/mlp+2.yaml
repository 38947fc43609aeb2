# Found by: nsvm reproduce table1 --retune --only boston --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0056945
model: mlp
settings:
  activation: relu
  alpha: 1.615
  max_iter: 191
  n_hidden: 58
  standardize: true
